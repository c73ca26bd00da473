"""A walkthrough as the stepper's slides."""

from markupsafe import Markup

from snakekit.drills.figures import text_of
from snakekit.drills.pictures import draw
from snakekit.drills.walkthrough import Moment
from snakekit.visuals.diagrams.sketch import PAPER
from snakekit.visuals.pages import render
from snakekit.visuals.slides import Listing, Slides, Step
from snakekit.visuals.stepper import listing_of
from snakekit.visuals.structures import Picture

WIDEST = 380  # of a row of figures; a wider one would be shrunk on a phone
NAME_HEIGHT = 20
NO_CODE = Listing(1, [])


def slides_of(moments: list[Moment], with_code: bool) -> Markup:
    lines = [moment.line for moment in moments if moment.line and with_code]
    listing = listing_of(lines[0].code) if lines else NO_CODE
    steps = []
    for moment in moments:
        line = moment.line if with_code else None
        if line:
            listing = listing_of(line.code)
        steps.append(
            Step(listing, line.number if line else None, picture_of(moment), moment.caption)
        )
    return Markup(Slides(steps)._repr_html_())


def picture_of(moment: Moment) -> Picture:
    """Put the figures side by side in one image, and go on below when a row is full."""
    placed = []
    x = y = width = height = 0
    for figure in moment.figures:
        marked = [box for name, box in moment.marked if name == figure.name]
        visited = [box for name, box in moment.visited if name == figure.name]
        drawing = draw(figure, marked=marked, visited=visited)
        room = max(drawing.width, 8 * len(drawing.name) + 12)
        if x and x + room > WIDEST:
            x, y = 0, height
        placed.append((x, y + NAME_HEIGHT, drawing))
        x += room
        width, height = max(width, x), max(height, y + NAME_HEIGHT + drawing.height)
    description = ". ".join(map(text_of, moment.figures))
    sizes = {"width": width, "height": height, "paper": PAPER}
    svg = render("practice/moment.svg", placed=placed, description=description, **sizes)
    return Picture(str(svg), description, width)

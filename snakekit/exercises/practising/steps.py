"""A walkthrough as the stepper's slides."""

import ast
import textwrap
from types import CodeType

from markupsafe import Markup

from snakekit.drills.figures import text_of
from snakekit.drills.pictures import draw
from snakekit.drills.walkthrough import Moment
from snakekit.language.documents import translated_code
from snakekit.language.widths import width_of
from snakekit.visuals.diagrams.sketch import PAPER
from snakekit.visuals.pages import render
from snakekit.visuals.slides import Listing, Slides, Step
from snakekit.visuals.stepper import listing_of
from snakekit.visuals.structures import Picture

WIDEST = 380  # of a row of figures; a wider one would be shrunk on a phone
NAME_HEIGHT = 20
NO_CODE = Listing(1, [])


def slides_of(moments: list[Moment], with_code: bool) -> Markup:
    codes = [moment.line.code for moment in moments if moment.line and with_code]
    listings = {code: translated_listing(code) for code in dict.fromkeys(codes)}
    listing = listings[codes[0]][0] if codes else NO_CODE
    steps = []
    for moment in moments:
        number = None
        if moment.line and with_code:
            listing, moved = listings[moment.line.code]
            number = moved.get(moment.line.number, moment.line.number)
        steps.append(Step(listing, number, picture_of(moment), moment.caption))
    return Markup(Slides(steps)._repr_html_())


def translated_listing(code: CodeType) -> tuple[Listing, dict[int, int]]:
    """Return each line's new number too, as a translated comment may take more lines, or fewer."""
    first, lines = listing_of(code)
    english = textwrap.dedent("".join(lines))
    translated = translated_code(english)
    pairs = zip(line_numbers_in(english, first), line_numbers_in(translated, first), strict=True)
    return Listing(first, translated.splitlines(keepends=True)), dict(pairs)


def line_numbers_in(source: str, first: int) -> list[int]:
    nodes = ast.walk(ast.parse(source))
    return [node.lineno + first - 1 for node in nodes if isinstance(node, ast.stmt | ast.expr)]


def picture_of(moment: Moment) -> Picture:
    """Put the figures side by side in one image, and go on below when a row is full."""
    placed = []
    x = y = width = height = 0
    for figure in moment.figures:
        marked = [box for name, box in moment.marked if name == figure.name]
        visited = [box for name, box in moment.visited if name == figure.name]
        drawing = draw(figure, marked=marked, visited=visited)
        room = max(drawing.width, 8 * width_of(drawing.name) + 12)
        if x and x + room > WIDEST:
            x, y = 0, height
        placed.append((x, y + NAME_HEIGHT, drawing))
        x += room
        width, height = max(width, x), max(height, y + NAME_HEIGHT + drawing.height)
    description = ". ".join(map(text_of, moment.figures))
    sizes = {"width": width, "height": height, "paper": PAPER}
    svg = render("practice/moment.svg", placed=placed, description=description, **sizes)
    return Picture(str(svg), description, width)

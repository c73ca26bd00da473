"""A set, as members with no slots and no indices."""

from snakekit.language import gettext, grouped, ngettext
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.subjects import Container
from snakekit.visuals.diagrams.view import size_of

LINE_HEIGHT = 30
MAX_MEMBERS = 32
MAX_LINES = 4


def fits(container: Container) -> bool:
    return container.entry.shape in ("set", "frozenset")


def draw(sketch: Sketch, container: Container) -> None:
    """Draw a set's members with no indices. They are sorted, as a set has no order to show."""
    texts = [container.view.label(item) for item in container.entry.items[:MAX_MEMBERS]]
    texts.sort(key=lambda text: (len(text), text))  # so that 9 comes before 10
    width = pen.box_width(texts) + 12
    in_a_line = pen.WIDTH // width
    texts = texts[: in_a_line * MAX_LINES]
    for place, text in enumerate(texts):
        line, column = divmod(place, in_a_line)
        x, y = pen.MARGIN + (column + 0.5) * width - 2, sketch.bottom + 17 + line * LINE_HEIGHT
        sketch.pill(x, y, width - 4, 26, pen.USED)
        sketch.text(x, y, text, room=width - 12)
    sketch.bottom = y + 18
    # Translators: of a set.
    sketch.describe(gettext("Members: {members}.").format(members="; ".join(texts)))
    if hidden := size_of(container.entry) - len(texts):
        words = ngettext("… and {count} more", "… and {count} more", hidden)
        sketch.say(words.format(count=grouped(hidden)), pen.FAINT)

"""A sequence of records as a column of slots, so that it reads like a table of scores."""

from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.arrays import array_of
from snakekit.visuals.diagrams.phrases import more_text
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.subjects import Container

SLOT_HEIGHT = 24
MAX_SLOTS = 14
SAMPLE = 32  # items


def fits(container: Container) -> bool:
    """Return whether every item is a tuple with words in it, such as (27, "Racer")."""
    if container.told.shape:
        return container.told.shape == "table"
    entries = map(container.view.entry, container.entry.items[:SAMPLE])
    return all(each.shape == "tuple" and str in map(type, each.items) for each in entries)


def draw(sketch: Sketch, container: Container) -> None:
    """Draw the slots from the top down, as the rows of a table, with pointers on the right."""
    array = array_of(container)
    runs = array.runs(MAX_SLOTS)
    sketch.describe(array.describe(runs))
    size = len(array.values)
    left = pen.MARGIN + pen.width_of(str(size), pen.SMALL) + 8
    width = pen.box_width((array.text(run.start) for run in runs if len(run) == 1), most=280)
    sketch.bottom += 4
    for run in runs:
        y = sketch.bottom + SLOT_HEIGHT / 2
        if len(run) > 1:
            sketch.text(left + width / 2, y, more_text(len(run)), pen.FAINT, pen.SMALL)
        else:
            style = array.style(run.start)
            sketch.box(left, sketch.bottom, width, SLOT_HEIGHT, style)
            sketch.text(left + width / 2, y, array.text(run.start), style.ink, room=width - 4)
            _mark_line(sketch, run.start, array.names_at(run.start), left, left + width)
        sketch.bottom += SLOT_HEIGHT
    # "After the last row" is a place too, as for a search's `high`.
    if names := array.names_at(size):
        _mark_line(sketch, size, names, left, left + width)
        sketch.bottom += SLOT_HEIGHT


def _mark_line(sketch: Sketch, index: int, names: list[str], left: float, right: float) -> None:
    """Write a slot's index on its left, and the names that point at it on its right."""
    y, text = sketch.bottom + SLOT_HEIGHT / 2, ", ".join(names)
    sketch.text((pen.MARGIN + left) / 2 - 3, y, str(index), pen.FAINT, pen.SMALL)
    if names:
        sketch.arrow((right + 18, y), (right + 3, y), ink=pen.POINTER)
        sketch.text(right + 22 + pen.width_of(text) / 2, y, text, pen.POINTER)

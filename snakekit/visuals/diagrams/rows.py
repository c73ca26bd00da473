"""A sequence as a row of slots, which wraps onto more lines if it is long."""

from snakekit.language.widths import width_of
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.arrays import Array, array_of
from snakekit.visuals.diagrams.phrases import more_lines
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.subjects import Container

SLOT_HEIGHT = 30
MAX_SLOTS = 32
MAX_LINES = 4


def draw(sketch: Sketch, container: Container) -> None:
    draw_row(sketch, array_of(container))


def draw_row(sketch: Sketch, array: Array) -> None:
    """Draw the slots in lines, each with its index below and any pointers above."""
    runs = array.runs(MAX_SLOTS)
    texts = [text for run in runs for text in _lines_of(array, run)]
    width = pen.box_width(texts, 44) + 2
    if max(map(width_of, texts)) <= len("(10, 10)"):
        width = min(width, pen.WIDTH // 8)  # the smallest array of cells fits in one line
    in_a_line = pen.WIDTH // width
    if len(runs) > in_a_line * MAX_LINES:
        runs = array.runs(in_a_line * MAX_LINES)
    sketch.describe(array.describe(runs))
    for first in range(0, len(runs), in_a_line):
        line = runs[first : first + in_a_line]
        top = sketch.bottom + pen.pointer_height(array.names_at(run.start) for run in line)
        for column, run in enumerate(line):
            _draw_run(sketch, array, run, pen.MARGIN + column * width, top, width)
        sketch.bottom = top + SLOT_HEIGHT + 16


def _lines_of(array: Array, run: range) -> list[str]:
    return [array.text(run.start)] if len(run) == 1 else more_lines(len(run))


def _draw_run(
    sketch: Sketch, array: Array, run: range, left: float, top: float, width: int
) -> None:
    x, y = left + width / 2, top + SLOT_HEIGHT / 2
    if len(run) > 1:
        for level, text in enumerate(more_lines(len(run))):
            sketch.text(x, y - 6 + 13 * level, text, pen.FAINT, pen.SMALL)
        return
    style = array.style(run.start)
    sketch.box(left, top, width - 2, SLOT_HEIGHT, style)
    sketch.text(x - 1, y, array.text(run.start), style.ink, room=width - 4)
    sketch.text(x - 1, top + SLOT_HEIGHT + 8, str(run.start), pen.FAINT, pen.SMALL)
    if names := array.names_at(run.start):
        is_crowded = array.names_at(run.start - 1) or array.names_at(run.start + 1)
        sketch.pointer(x - 1, top, names, width if is_crowded else width + 24)

"""The slots of a list, a deque or a body's array, in a row or a column. And a set's members."""

from dataclasses import dataclass, field

from snakekit.runtime.snapshot import Entry, Value
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.elision import elide
from snakekit.visuals.diagrams.sketch import Sketch, Style
from snakekit.visuals.diagrams.view import View, size_of

SLOT_HEIGHT = 30
MAX_SLOTS = 32
MAX_LINES = 4
COLUMN_SLOT_HEIGHT = 24
MAX_IN_A_COLUMN = 14
MAX_NAMES = 4  # above one slot or node


@dataclass
class Row:
    """What to draw of an array. In a body, `length` slots are in use, from `start` and round."""

    view: View
    values: list[Value]
    length: int | None = None
    start: int = 0
    pointers: dict[str, int] = field(default_factory=dict)
    changed: list[int] = field(default_factory=list)

    def in_use(self, index: int) -> bool:
        if self.length is None:
            return self.values[index] is not None
        return (index - self.start) % len(self.values) < self.length

    def style(self, index: int) -> Style:
        if index in self.changed:
            return pen.CHANGED
        if not self.in_use(index):
            return pen.UNUSED
        return pen.HEAD if self.length and index == self.start else pen.USED

    def text(self, index: int) -> str:
        empty = self.values[index] is None and not self.in_use(index)
        return "" if empty else self.view.label(self.values[index])

    def names_at(self, index: int) -> list[str]:
        return [name for name, place in self.pointers.items() if place == index][:MAX_NAMES]

    def runs(self, most: int) -> list[range]:
        """Return the slots to draw, and the gaps between them."""
        size = len(self.values)
        ends = [self.start, (self.start + self.length - 1) % size] if self.length and size else []
        return elide(size, [*self.pointers.values(), *ends, *self.changed], most)

    def describe(self, runs: list[range]) -> str:
        return f"Slots: {'; '.join(map(self._describe_run, runs))}."

    def _describe_run(self, run: range) -> str:
        if len(run) > 1:
            return f"{len(run):,} more"
        text = self.text(run.start)
        if text and not self.in_use(run.start):
            text += ", not in use"
        return f"{run.start}: {text or 'empty'}"


def draw_row(sketch: Sketch, row: Row) -> None:
    """Draw the slots in lines, each with its index below and any pointers above."""
    runs = row.runs(MAX_SLOTS)
    texts = [row.text(run.start) if len(run) == 1 else f"{len(run):,}" for run in runs]
    width = pen.box_width(texts, 44) + 2
    if max(map(len, texts)) <= len("(10, 10)"):
        width = min(width, pen.WIDTH // 8)  # the smallest array of cells fits in one line
    in_a_line = pen.WIDTH // width
    if len(runs) > in_a_line * MAX_LINES:
        runs = row.runs(in_a_line * MAX_LINES)
    sketch.sentences.append(row.describe(runs))
    for first in range(0, len(runs), in_a_line):
        line = runs[first : first + in_a_line]
        top = sketch.bottom + pen.pointer_height(row.names_at(run.start) for run in line)
        for column, run in enumerate(line):
            _draw_run(sketch, row, run, pen.MARGIN + column * width, top, width)
        sketch.bottom = top + SLOT_HEIGHT + 16


def _draw_run(sketch: Sketch, row: Row, run: range, left: float, top: float, width: int) -> None:
    x, y = left + width / 2, top + SLOT_HEIGHT / 2
    if len(run) > 1:
        sketch.text(x, y - 6, f"{len(run):,}", pen.FAINT, pen.SMALL)
        sketch.text(x, y + 7, "more", pen.FAINT, pen.SMALL)
        return
    style = row.style(run.start)
    sketch.box(left, top, width - 2, SLOT_HEIGHT, style)
    sketch.text(x - 1, y, row.text(run.start), style.ink, room=width - 4)
    sketch.text(x - 1, top + SLOT_HEIGHT + 8, str(run.start), pen.FAINT, pen.SMALL)
    if names := row.names_at(run.start):
        is_crowded = row.names_at(run.start - 1) or row.names_at(run.start + 1)
        sketch.pointer(x - 1, top, names, width if is_crowded else width + 24)


def holds_records(row: Row) -> bool:
    """Return whether every item is a tuple with words in it, such as (27, "Racer")."""
    things = map(row.view.entry, row.values[:MAX_SLOTS])
    return all(each.shape == "tuple" and str in map(type, each.items) for each in things)


def draw_column(sketch: Sketch, row: Row) -> None:
    """Draw the slots from the top down, as the rows of a table, with pointers on the right."""
    runs = row.runs(MAX_IN_A_COLUMN)
    sketch.sentences.append(row.describe(runs))
    size = len(row.values)
    left = pen.MARGIN + pen.width_of(str(size), pen.SMALL) + 8
    width = pen.box_width((row.text(run.start) for run in runs if len(run) == 1), most=280)
    sketch.bottom += 4
    for run in runs:
        y = sketch.bottom + COLUMN_SLOT_HEIGHT / 2
        if len(run) > 1:
            sketch.text(left + width / 2, y, f"{len(run):,} more", pen.FAINT, pen.SMALL)
        else:
            style = row.style(run.start)
            sketch.box(left, sketch.bottom, width, COLUMN_SLOT_HEIGHT, style)
            sketch.text(left + width / 2, y, row.text(run.start), style.ink, room=width - 4)
            _mark_line(sketch, run.start, row.names_at(run.start), left, left + width)
        sketch.bottom += COLUMN_SLOT_HEIGHT
    if names := row.names_at(size):  # "after the last row" is a place too, as for a search's `high`
        _mark_line(sketch, size, names, left, left + width)
        sketch.bottom += COLUMN_SLOT_HEIGHT


def _mark_line(sketch: Sketch, index: int, names: list[str], left: float, right: float) -> None:
    y, text = sketch.bottom + COLUMN_SLOT_HEIGHT / 2, ", ".join(names)
    sketch.text((pen.MARGIN + left) / 2 - 3, y, str(index), pen.FAINT, pen.SMALL)
    if names:
        sketch.arrow((right + 18, y), (right + 3, y), ink=pen.POINTER)
        sketch.text(right + 22 + pen.width_of(text) / 2, y, text, pen.POINTER)


def draw_set(sketch: Sketch, view: View, members: Entry) -> None:
    """Draw a set's members with no indices. They are sorted, as a set has no order to show."""
    texts = sorted(map(view.label, members.items[:MAX_SLOTS]), key=lambda text: (len(text), text))
    width = pen.box_width(texts) + 12
    in_a_line = pen.WIDTH // width
    texts = texts[: in_a_line * MAX_LINES]
    for place, text in enumerate(texts):
        line, column = divmod(place, in_a_line)
        x, y = pen.MARGIN + (column + 0.5) * width - 2, sketch.bottom + 17 + line * SLOT_HEIGHT
        sketch.pill(x, y, width - 4, 26, pen.USED)
        sketch.text(x, y, text, room=width - 12)
    sketch.bottom = y + 18
    sketch.sentences.append(f"Members: {'; '.join(texts)}.")
    if hidden := size_of(members) - len(texts):
        sketch.say(f"… and {hidden:,} more", pen.FAINT)

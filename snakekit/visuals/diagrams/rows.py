"""Slots side by side: a list, a deque, or the array inside a body."""

from dataclasses import dataclass, field
from typing import Any

from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.reading import label
from snakekit.visuals.diagrams.sketch import Sketch, Style

SLOT_WIDTH = 60
SLOT_HEIGHT = 30
SLOTS_IN_A_LINE = 8
MOST_SLOTS = 32


@dataclass
class Row:
    """What to draw of an array. In a body, `length` slots are in use, from `start` and round."""

    values: list[Any]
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
        if self.values[index] is None:
            return pen.WRONG
        return pen.HEAD if self.length and index == self.start else pen.USED

    def text(self, index: int) -> str:
        empty = self.values[index] is None and not self.in_use(index)
        return "" if empty else label(self.values[index])

    def names_at(self, index: int) -> list[str]:
        return [name for name, place in self.pointers.items() if place == index]

    def runs(self, most: int) -> list[range]:
        """Return the slots to draw, and the gaps between them."""
        size = len(self.values)
        ends = [self.start, (self.start + self.length - 1) % size] if self.length and size else []
        return pen.elide(size, [*self.pointers.values(), *ends, *self.changed], most)

    def describe(self, most: int) -> str:
        parts = [self._describe_run(run) for run in self.runs(most)]
        return f"Slots: {'; '.join(parts)}."

    def _describe_run(self, run: range) -> str:
        if len(run) > 1:
            return f"{len(run):,} more"
        text = self.text(run.start)
        if text and not self.in_use(run.start):
            text += ", not in use"
        return f"{run.start}: {text or 'empty'}"


def draw_row(sketch: Sketch, row: Row) -> None:
    """Draw the slots in lines, each with its index below and any pointers above."""
    if not row.values:
        sketch.say("It is empty.", pen.FAINT)
        return
    sketch.sentences.append(row.describe(MOST_SLOTS))
    runs = row.runs(MOST_SLOTS)
    for first in range(0, len(runs), SLOTS_IN_A_LINE):
        line = runs[first : first + SLOTS_IN_A_LINE]
        top = sketch.bottom + pen.pointer_height(row.names_at(run.start) for run in line)
        for column, run in enumerate(line):
            _draw_run(sketch, row, run, pen.MARGIN + column * SLOT_WIDTH, top)
        sketch.bottom = top + SLOT_HEIGHT + 16


def _draw_run(sketch: Sketch, row: Row, run: range, left: float, top: float) -> None:
    x, y, below = left + SLOT_WIDTH / 2, top + SLOT_HEIGHT / 2, top + SLOT_HEIGHT + 8
    if len(run) > 1:
        sketch.text(x, y - 7, "…", pen.FAINT)
        sketch.text(x, y + 7, f"{len(run):,} more", pen.FAINT, 10, room=SLOT_WIDTH + 2)
        return
    style = row.style(run.start)
    sketch.box(left + 1, top, SLOT_WIDTH - 2, SLOT_HEIGHT, style)
    sketch.text(x, y, row.text(run.start), style.ink, room=SLOT_WIDTH - 4)
    sketch.text(x, below, str(run.start), pen.FAINT, 10)
    if names := row.names_at(run.start):
        sketch.pointer(x, top, names, SLOT_WIDTH)

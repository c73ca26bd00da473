"""An array bent into a circle, so that the slot after the last is slot 0."""

import math

from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.rows import Row
from snakekit.visuals.diagrams.sketch import Point, Sketch, Style

MOST_LABELLED = 16  # with more slots, a cell's text does not fit
MOST_DIVIDED = 64  # with more, the lines between slots run together
THICKNESS = 56
ROOM_BESIDE = 96  # for the pointers' names
ROOM_ABOVE = 40


class Dial:
    """Where things are on a ring of `size` slots. Slot 0 is at the top; they run clockwise."""

    def __init__(self, size: int, top: float) -> None:
        self.size = size
        self.outer = 140 if 8 < size <= MOST_LABELLED else 104
        self.inner = self.outer - (THICKNESS if size <= MOST_LABELLED else THICKNESS // 2)
        self.x = pen.MARGIN + ROOM_BESIDE + self.outer
        self.y = top + ROOM_ABOVE + self.outer

    def point(self, slot: float, radius: float) -> Point:
        angle = math.tau * slot / self.size
        return self.x + radius * math.sin(angle), self.y - radius * math.cos(angle)

    def band(self, first: int, count: int, style: Style) -> str:
        """Return the shape of `count` slots. Each edge is two arcs, as one cannot be a circle."""
        marks = [first - 0.5 + count * part for part in (0, 0.5, 1)]
        a, b, c = ("{:.1f} {:.1f}".format(*self.point(mark, self.outer)) for mark in marks)
        d, e, f = ("{:.1f} {:.1f}".format(*self.point(mark, self.inner)) for mark in marks)
        out, back = f"A{self.outer} {self.outer} 0 0 1 ", f"A{self.inner} {self.inner} 0 0 0 "
        return f'<path d="M{a}{out}{b}{out}{c}L{f}{back}{e}{back}{d}z" {style.attributes}/>'


def draw_ring(sketch: Sketch, row: Row) -> None:
    """Draw the slots round a circle, with indices inside it and pointers outside."""
    size = len(row.values)
    dial = Dial(size, sketch.bottom)
    sketch.sentences.append(row.describe(MOST_LABELLED))
    if size <= MOST_DIVIDED:
        unused_first = sorted(range(size), key=row.in_use)  # so that solid outlines lie on top
        sketch.shapes += [dial.band(index, 1, row.style(index)) for index in unused_first]
    else:
        sketch.shapes.append(dial.band(0, size, pen.UNUSED))
        sketch.shapes.append(dial.band(row.start, min(max(row.length or 0, 0), size), pen.USED))
    if size <= MOST_LABELLED:
        _label_slots(sketch, row, dial)
    else:
        sketch.text(dial.x, dial.y - 8, f"{size:,} slots", pen.FAINT)
        sketch.text(dial.x, dial.y + 8, "cells not shown", pen.FAINT, 10)
        for index in range(0, size, math.ceil(size / 4)):
            sketch.text(*dial.point(index, dial.inner - 15), str(index), pen.FAINT, 10)
    _draw_pointers(sketch, row, dial)
    sketch.reach(dial.x + dial.outer + ROOM_BESIDE)
    sketch.bottom = dial.y + dial.outer + ROOM_ABOVE


def _label_slots(sketch: Sketch, row: Row, dial: Dial) -> None:
    for index in range(dial.size):
        middle = dial.point(index, dial.outer - THICKNESS / 2 + 2)
        sketch.text(*middle, row.text(index), row.style(index).ink, 11, room=THICKNESS - 8)
        sketch.text(*dial.point(index, dial.inner - 10), str(index), pen.FAINT, 10)


def _draw_pointers(sketch: Sketch, row: Row, dial: Dial) -> None:
    """Point at slots from outside. Names that would overlap share one label."""
    labels: dict[int, list[str]] = {}
    for name, index in row.pointers.items():
        if 0 <= index < dial.size:
            tip = dial.point(index, dial.outer + 2)
            sketch.arrow(dial.point(index, dial.outer + 18), tip, ink=pen.POINTER)
            near = (other for other in labels if math.dist(tip, dial.point(other, dial.outer)) < 40)
            labels.setdefault(next(near, index), []).append(name)
    for index, names in labels.items():
        text = ", ".join(names)
        x, y = dial.point(index, dial.outer + 26)
        half = min(pen.width_of(text), ROOM_BESIDE - 20) / 2
        outward = math.sin(math.tau * index / dial.size)
        sketch.text(x + half * outward, y, text, pen.POINTER, room=ROOM_BESIDE - 20)

"""An array bent into a circle, so that the slot after the last is slot 0."""

import math
from itertools import groupby

from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.rows import Row
from snakekit.visuals.diagrams.sketch import Point, Sketch

MAX_LABELLED = 16  # with more slots, a cell's text does not fit
MAX_DIVIDED = 64  # with more, the lines between slots run together
THICKNESS = 60
ROOM_BESIDE = 64  # for the pointers' names
ROOM_ABOVE = 36
UNUSED_FILL = "#e4e8ed"


class Dial:
    """Where things are on a ring of `size` slots. Slot 0 is at the top; they run clockwise."""

    def __init__(self, size: int, top: float) -> None:
        self.size = size
        self.outer = 110 if size <= 8 else 170 if size <= MAX_LABELLED else 135
        self.inner = self.outer - (THICKNESS if size <= MAX_LABELLED else THICKNESS // 2)
        self.x = pen.MARGIN + ROOM_BESIDE + self.outer
        self.y = round(top + ROOM_ABOVE + self.outer)

    def point(self, slot: float, radius: float) -> Point:
        angle = math.tau * slot / self.size
        return self.x + radius * math.sin(angle), self.y - radius * math.cos(angle)

    def bands(self, fills: list[tuple[str, int]]) -> str:
        """Return the ring, given each run of slots as its colour and length.

        A run is one dash of a thick circle, and so is each line between two slots.
        """
        radius = (self.outer + self.inner) // 2
        slot = math.tau * radius / self.size
        strokes, start = [], 0
        for fill, count in fills:
            if fill != UNUSED_FILL:
                strokes.append((fill, f"0 {start * slot:.0f} {count * slot:.0f} 999"))
            start += count
        if self.size <= MAX_DIVIDED:
            strokes.append(("#fff", f"2 {slot - 2:.2f}"))
        circles = "".join(
            f'<circle r="{radius}" stroke="{fill}" stroke-dasharray="{dashes}"/>'
            for fill, dashes in strokes
        )
        return (
            f'<g transform="translate({self.x} {self.y})rotate({-90 - 180 / self.size:.0f})" '
            f'fill="none" stroke-width="{self.outer - self.inner}">'
            f'<circle r="{radius}" stroke="{UNUSED_FILL}"/>{circles}</g>'
        )


def draw_ring(sketch: Sketch, row: Row) -> None:
    """Draw the slots round a circle, with indices inside it and pointers outside."""
    size = len(row.values)
    dial = Dial(size, sketch.bottom)
    sketch.sentences.append(row.describe(row.runs(MAX_LABELLED)))
    sketch.backdrop.append(dial.bands(_fills(row)))
    if size <= MAX_LABELLED:
        for index in range(size):
            middle = dial.point(index, dial.outer - THICKNESS / 2)
            sketch.text(*middle, row.text(index), row.style(index).ink, pen.SMALL, THICKNESS)
    else:
        ends = [at for at in dict.fromkeys(row.pointers.values()) if 0 <= at < size][:2]
        lines = [f"{size:,} slots", *(f"{at}: {row.text(at) or 'empty'}" for at in ends)]
        for level, text in enumerate([*lines, "and more"]):
            sketch.text(dial.x, dial.y - 22 + 15 * level, text, pen.FAINT, pen.SMALL, 120)
    numbered = range(0, size, 1 if size <= MAX_LABELLED else math.ceil(size / 4))
    inset = 6 + 3 * len(str(size))
    sketch.numbers({index: dial.point(index, dial.inner - inset) for index in numbered})
    _draw_pointers(sketch, row, dial)
    sketch.reach(dial.x + dial.outer + ROOM_BESIDE)
    sketch.bottom = dial.y + dial.outer + ROOM_ABOVE


def _fills(row: Row) -> list[tuple[str, int]]:
    """Return runs of slots of one colour. A big ring is sampled: a slot is thinner than a pixel."""
    size = len(row.values)
    step = math.ceil(size / (4 * MAX_DIVIDED))
    styles = (row.style(index) for index in range(0, size, step))
    return [
        (UNUSED_FILL if style is pen.UNUSED else style.fill, step * len(list(run)))
        for style, run in groupby(styles)
    ]


def _draw_pointers(sketch: Sketch, row: Row, dial: Dial) -> None:
    """Point at slots from outside. Names that would overlap share one label."""
    labels: dict[int, list[str]] = {}
    for name, index in row.pointers.items():
        if 0 <= index < dial.size:
            tip = dial.point(index, dial.outer + 2)
            sketch.arrow(dial.point(index, dial.outer + 18), tip, ink=pen.POINTER)
            near = (other for other in labels if math.dist(tip, dial.point(other, dial.outer)) < 36)
            labels.setdefault(next(near, index), []).append(name)
    for index, names in labels.items():
        x, y = dial.point(index, dial.outer + 26)
        outward = math.sin(math.tau * index / dial.size)
        lines = names if abs(outward) > 0.5 else [", ".join(names)]
        for level, text in enumerate(lines):
            half = min(pen.width_of(text), ROOM_BESIDE - 16) / 2
            down = 14 * (level - (len(lines) - 1) / 2)
            room = ROOM_BESIDE - 16 if abs(outward) > 0.5 else 2 * ROOM_BESIDE
            sketch.text(x + half * outward, y + down, text, pen.POINTER, room=room)

"""An array bent into a circle, so that the slot after the last is slot 0."""

import math
from itertools import groupby
from typing import NamedTuple

from snakekit.language import grouped, ngettext, pgettext
from snakekit.visuals.diagrams import kit
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.arrays import Array, array_of, body_base, ends_of
from snakekit.visuals.diagrams.sketch import Point, Sketch
from snakekit.visuals.diagrams.subjects import Container
from snakekit.visuals.diagrams.told import is_called

MAX_LABELLED = 16  # with more slots, a cell's text does not fit
MAX_DIVIDED = 64  # with more, the lines between slots run together
THICKNESS = 60
ROOM_BESIDE = 64  # for the pointers' names
ROOM_ABOVE = 36
UNUSED_FILL = "#e4e8ed"


class Band(NamedTuple):
    """A run of slots of one colour."""

    fill: str
    slots: int


class Dial:
    """Where things are on a ring of `size` slots. Slot 0 is at the top; they run clockwise."""

    def __init__(self, size: int, top: float) -> None:
        self.size = size
        if size <= MAX_LABELLED:
            self.outer = 110 if size <= 8 else 170
            self.inner = self.outer - THICKNESS
        else:
            self.outer = 135
            self.inner = self.outer - THICKNESS // 2
        self.x = pen.MARGIN + ROOM_BESIDE + self.outer
        self.y = round(top + ROOM_ABOVE + self.outer)

    def point(self, slot: float, radius: float) -> Point:
        angle = math.tau * slot / self.size
        return self.x + radius * math.sin(angle), self.y - radius * math.cos(angle)

    def svg(self, bands: list[Band]) -> str:
        """Return the ring as an element.

        A band is one dash of a thick circle, and so is each line between two slots.
        """
        radius = (self.outer + self.inner) // 2
        slot = math.tau * radius / self.size
        strokes, start = [], 0
        for fill, count in bands:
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


def fits(container: Container) -> bool:
    """Return whether these are a ring body's slots, or those of a class that is called a ring."""
    owner = container.owner
    if container.entry.missing:
        return False  # its last slot would be drawn beside its first, with some left out
    if container.told.shape:
        return container.told.shape == "ring"
    if body_base(container) == kit.RING:
        return True
    is_called_ring = is_called("ring", owner.kinds) or is_called("circular", owner.kinds)
    return is_called_ring and bool(ends_of(owner))


def draw(sketch: Sketch, container: Container) -> None:
    """Draw the slots round a circle, with indices inside it and pointers outside."""
    array = array_of(container)
    size = len(array.values)
    dial = Dial(size, sketch.bottom)
    sketch.describe(array.describe(array.runs(MAX_LABELLED)))
    sketch.backdrop.append(dial.svg(_bands(array)))
    if size <= MAX_LABELLED:
        _write_values(sketch, array, dial)
        numbered = range(size)
    else:
        _write_summary(sketch, array, dial)
        numbered = range(0, size, math.ceil(size / 4))
    inset = 6 + 3 * len(str(size))
    sketch.numbers({index: dial.point(index, dial.inner - inset) for index in numbered})
    _draw_pointers(sketch, array, dial)
    sketch.reach(dial.x + dial.outer + ROOM_BESIDE)
    sketch.bottom = dial.y + dial.outer + ROOM_ABOVE


def _bands(array: Array) -> list[Band]:
    """Return the ring's colours. A big ring is sampled: a slot is thinner than a pixel."""
    size = len(array.values)
    step = math.ceil(size / (4 * MAX_DIVIDED))
    styles = (array.style(index) for index in range(0, size, step))
    return [
        Band(UNUSED_FILL if style is pen.UNUSED else style.fill, step * len(list(run)))
        for style, run in groupby(styles)
    ]


def _write_values(sketch: Sketch, array: Array, dial: Dial) -> None:
    for index in range(dial.size):
        middle = dial.point(index, dial.outer - THICKNESS / 2)
        sketch.text(*middle, array.text(index), array.style(index).ink, pen.SMALL, THICKNESS)


def _write_summary(sketch: Sketch, array: Array, dial: Dial) -> None:
    """Write in the middle of a big ring its size, and what its first two pointers find."""
    ends = [index for index in dict.fromkeys(array.pointers.values()) if 0 <= index < dial.size]
    size = ngettext("{count} slot", "{count} slots", dial.size).format(count=grouped(dial.size))
    # Translators: ends a list of a few slots, inside a ring. There is room for 18 letters.
    lines = [size, *map(array.slot_text, ends[:2]), pgettext("slots", "and more")]
    for level, text in enumerate(lines):
        sketch.text(dial.x, dial.y - 22 + 15 * level, text, pen.FAINT, pen.SMALL, 120)


def _draw_pointers(sketch: Sketch, array: Array, dial: Dial) -> None:
    """Point at slots from outside. Names that would overlap share one label."""
    labels: dict[int, list[str]] = {}
    for name, index in array.pointers.items():
        if 0 <= index < dial.size:
            tip = dial.point(index, dial.outer + 2)
            sketch.arrow(dial.point(index, dial.outer + 18), tip, ink=pen.POINTER)
            near = (other for other in labels if math.dist(tip, dial.point(other, dial.outer)) < 36)
            labels.setdefault(next(near, index), []).append(name)
    for index, names in labels.items():
        _write_label(sketch, dial, index, names)


def _write_label(sketch: Sketch, dial: Dial, index: int, names: list[str]) -> None:
    """Stack names that are beside the ring. Above or below it, put them in one line."""
    x, y = dial.point(index, dial.outer + 26)
    outward = math.sin(math.tau * index / dial.size)  # from -1 on the left to 1 on the right
    if abs(outward) > 0.5:
        lines, room = names, ROOM_BESIDE - 16
    else:
        lines, room = [", ".join(names)], 2 * ROOM_BESIDE
    for level, text in enumerate(lines):
        half = min(pen.width_of(text), ROOM_BESIDE - 16) / 2
        down = 14 * (level - (len(lines) - 1) / 2)
        sketch.text(x + half * outward, y + down, text, pen.POINTER, room=room)

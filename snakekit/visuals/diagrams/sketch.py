"""A sheet to draw on, from the top down, which also keeps a description in words."""

import math
import textwrap
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from snakekit.visuals.diagrams.reading import shortened

Point = tuple[float, float]

MARGIN = 12
LINE_HEIGHT = 17
FONT_SIZE = 12
LETTER_WIDTH = 0.61  # of the font size, in a monospace font
LETTERS_IN_A_LINE = 64

# A picture brings its own paper, so it reads the same in a light theme, a dark one and a PDF.
PAPER = "#fbfcfd"
INK = "#1f2933"
FAINT = "#66727f"
POINTER = "#1a5fb4"
TROUBLE = "#b3261e"


class Style(NamedTuple):
    """How a slot or a node is painted."""

    fill: str
    outline: str
    ink: str
    dashed: bool = False

    @property
    def attributes(self) -> str:
        dashes = ' stroke-dasharray="4 3"' if self.dashed else ""
        return f'fill="{self.fill}" stroke="{self.outline}"{dashes}'


USED = Style("#d5f0dc", "#2f7d46", INK)
HEAD = Style("#94d9a8", "#2f7d46", INK)
CHANGED = Style("#ffe9a8", "#9a6700", INK)
UNUSED = Style("#f0f2f5", "#aab3bd", FAINT, dashed=True)
WRONG = Style("#fde3e1", TROUBLE, TROUBLE)


class Sketch:
    """Shapes, and sentences that say the same. `bottom` is where the next part can start."""

    def __init__(self) -> None:
        self.shapes: list[str] = []
        self.sentences: list[str] = []
        self.right: float = 0
        self.bottom: float = MARGIN

    def reach(self, x: float) -> None:
        """Make the sheet wide enough for `x`."""
        self.right = max(self.right, x)

    def box(self, x: float, y: float, width: float, height: float, style: Style) -> None:
        self.reach(x + width)
        self.shapes.append(
            f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" rx="3" '
            f"{style.attributes}/>"
        )

    def text(
        self, x: float, y: float, text: str, ink: str = INK, size: int = FONT_SIZE, room: float = 0
    ) -> None:
        """Write `text` centred on a point. Given `room`, shrink and then cut it to fit."""
        if room:
            size = max(9, min(size, int(room / LETTER_WIDTH / max(1, len(text)))))
            text = shortened(text, int(room / LETTER_WIDTH / size))
        self.reach(x + width_of(text, size) / 2)
        self.shapes.append(
            f'<text x="{x:.0f}" y="{y + size / 3:.0f}" fill="{ink}" font-size="{size}" '
            f'text-anchor="middle">{escape(text)}</text>'
        )

    def paragraph(self, text: str, ink: str = INK) -> None:
        """Write lines of text below all that is drawn so far."""
        for line in textwrap.wrap(text, LETTERS_IN_A_LINE):
            self.reach(MARGIN + width_of(line))
            self.shapes.append(
                f'<text x="{MARGIN}" y="{self.bottom + FONT_SIZE:.0f}" fill="{ink}">'
                f"{escape(line)}</text>"
            )
            self.bottom += LINE_HEIGHT

    def say(self, text: str, ink: str = INK) -> None:
        """Write a paragraph that belongs in the description too."""
        self.paragraph(text, ink)
        self.sentences.append(text.removesuffix(".") + ".")

    def arrow(self, *points: Point, ink: str = INK) -> None:
        """Draw a line through `points`, with a tip at the last."""
        (from_x, from_y), (x, y) = points[-2:]
        angle = math.degrees(math.atan2(y - from_y, x - from_x))
        route = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
        self.reach(max(x for x, _ in points))
        self.shapes.append(
            f'<polyline points="{route}" fill="none" stroke="{ink}" stroke-width="1.4" '
            f'stroke-linejoin="round"/><path d="M1 0l-8 -4v8z" fill="{ink}" '
            f'transform="translate({x:.0f} {y:.0f}) rotate({angle:.0f})"/>'
        )

    def pointer(self, x: float, y: float, names: list[str], room: float) -> None:
        """Stack `names` above a point, with an arrow down to it."""
        for level, name in enumerate(reversed(names)):
            self.text(x, y - 24 - 14 * level, name, POINTER, room=room)
        self.arrow((x, y - 16), (x, y - 2), ink=POINTER)

    def description(self) -> str:
        return " ".join(self.sentences)

    def svg(self) -> str:
        width, height = round(self.right + MARGIN), round(self.bottom + MARGIN)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" aria-label="{escape(self.description())}" '
            f'font-family="ui-monospace, Menlo, Consolas, monospace" font-size="{FONT_SIZE}" '
            f'style="max-width:100%;height:auto"><rect x="0.5" y="0.5" width="{width - 1}" '
            f'height="{height - 1}" rx="6" fill="{PAPER}" stroke="#d5dae0"/>'
            f"{''.join(self.shapes)}</svg>"
        )


def width_of(text: str, size: int = FONT_SIZE) -> float:
    return len(text) * size * LETTER_WIDTH


def pointer_height(stacks: Iterable[list[str]]) -> int:
    """Return the room that `Sketch.pointer` needs for the tallest of some stacks of names."""
    tallest = max(map(len, stacks), default=0)
    return 22 + 14 * tallest if tallest else 4


def elide(count: int, important: Iterable[int], most: int) -> list[range]:
    """Split `range(count)` into about `most` runs. A run of one is drawn; a longer one is a gap.

    The two ends and the `important` places are kept first, and then their neighbours.
    """
    if count <= most:
        return [range(index, index + 1) for index in range(count)]
    seeds = [index for index in dict.fromkeys([0, count - 1, *important]) if 0 <= index < count]
    seeds = seeds[:most]
    kept = set(seeds)
    nearby = (seed + side * far for far in range(1, most) for seed in seeds for side in (1, -1))
    gaps = sum(index + 1 not in kept for index in kept) - 1
    for index in nearby:
        if len(kept) + gaps >= most:
            break
        if 0 <= index < count and index not in kept:
            gaps -= index - 1 in kept and index + 1 in kept
            kept.add(index)
    edges = sorted(kept | {index + 1 for index in kept})
    return [range(start, stop) for start, stop in zip(edges, edges[1:], strict=False)]

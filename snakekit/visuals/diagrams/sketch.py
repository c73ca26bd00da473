"""A sheet to draw on, from the top down, which also keeps a description in words.

Shapes that are painted alike share one element, because a live game sends a picture on each tick.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import NamedTuple

from snakekit.language import widths
from snakekit.visuals.diagrams.view import shortened

Point = tuple[float, float]

MARGIN = 12
WIDTH = 468  # between the margins; a wider picture would be shrunk in a narrow window
LINE_HEIGHT = 18
FONT_SIZE = 13
SMALL = 11
LETTER_WIDTH = 0.605  # of the font size, in a monospace font; a Chinese character counts as two
LETTERS_IN_A_LINE = 59
MAX_NAMES = 4  # that point at one slot or node
FULL_STOPS = (".", "。")
NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")

# A picture brings its own paper, so it reads the same in a light theme, a dark one and a PDF.
PAPER = "#fbfcfd"
INK = "#123"
FAINT = "#567"
POINTER = "#15b"
ASIDE = "#849"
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


USED = Style("#d5f0dc", "#374", INK)
HEAD = Style("#94d9a8", "#374", INK)
LINK = Style(PAPER, "#374", INK)
KEY = Style("#dde9fa", "#57a", INK)
CHANGED = Style("#ffe9a8", "#960", INK)
SHARED = Style("#eadcf5", ASIDE, INK)
UNUSED = Style("#f0f2f5", "#abc", FAINT, dashed=True)
WRONG = Style("#fde3e1", TROUBLE, TROUBLE)


class Font(NamedTuple):
    """How a text is written."""

    ink: str
    size: int
    centred: bool = True

    @property
    def attributes(self) -> str:
        attributes = f'fill="{self.ink}"'
        if self.size != FONT_SIZE:
            attributes += f' font-size="{self.size}"'
        if not self.centred:
            attributes += ' text-anchor="start"'
        return attributes


class Sketch:
    """Shapes, and sentences that say the same. `bottom` is where the next part can start."""

    def __init__(self) -> None:
        self.backdrop: list[str] = []  # whole elements, which lie under all the others
        self.areas: dict[Style, str] = defaultdict(str)
        self.lines: dict[str, str] = defaultdict(str)
        self.patches = ""  # of paper, over the lines
        self.texts: dict[Font, str] = defaultdict(str)
        self.sentences: list[str] = []
        self.right: float = 0
        self.bottom: float = MARGIN

    def reach(self, x: float) -> None:
        """Make the sheet wide enough for `x`."""
        self.right = max(self.right, x)

    def box(self, x: float, y: float, width: float, height: float, style: Style) -> None:
        """Draw a rectangle with its top left corner at a point."""
        self.reach(x + width)
        self.areas[style] += f"M{x:.0f} {y:.0f}h{width:.0f}v{height:.0f}h-{width:.0f}z"

    def pill(self, x: float, y: float, width: float, height: float, style: Style) -> None:
        """Draw a box with round ends, centred on a point."""
        self.reach(x + width / 2)
        flat, end = round(max(0, width - height)), "a1 1 0 0 1 0"
        self.areas[style] += (
            f"M{x + flat / 2:.0f} {y - height / 2:.0f}{end} {height}h-{flat}{end}-{height}z"
        )

    def text(
        self, x: float, y: float, text: str, ink: str = INK, size: int = FONT_SIZE, room: float = 0
    ) -> None:
        """Write `text` centred on a point. Given `room`, shrink and then cut it to fit."""
        if room and width_of(text, size) > room:
            size, text = SMALL, shortened(text, max(2, int(room / LETTER_WIDTH / SMALL)))
        if text:
            half = width_of(text, size) / 2
            x = max(x, half)  # the sheet can grow only to the right
            self.reach(x + half)
            self.texts[Font(ink, size)] += text_element(x, y + size / 3, text)

    def tag(self, x: float, y: float, text: str, ink: str = INK) -> None:
        """Write small text that hides any line behind it."""
        width = width_of(text, SMALL) + 2
        self.patches += f"M{x - width / 2:.0f} {y - 6:.0f}h{width:.0f}v12h-{width:.0f}z"
        self.text(x, y, text, ink, SMALL)

    def numbers(self, places: dict[int, Point]) -> None:
        """Write many small numbers as one element, which gives each digit its own place."""
        xs, ys = [], []
        for number, (x, y) in places.items():
            digits = str(number)
            middle = (len(digits) - 1) / 2
            for place, digit in enumerate(digits):
                xs.append(f"{x + width_of(digit, SMALL) * (place - middle):.0f}")
                ys.append(f"{y + SMALL / 3:.0f}")
        text = "".join(map(str, places))
        self.texts[Font(FAINT, SMALL)] += (
            f'<text x="{" ".join(xs)}" y="{" ".join(ys)}">{text}</text>'
        )

    def say(self, text: str, ink: str = INK) -> None:
        """Write lines of text below all that is drawn so far, and in the description."""
        font = Font(ink, FONT_SIZE, centred=False)
        for line in widths.wrapped(shortened(text, 6 * LETTERS_IN_A_LINE), LETTERS_IN_A_LINE):
            self.reach(MARGIN + width_of(line))
            self.texts[font] += text_element(MARGIN, self.bottom + 12, line)
            self.bottom += LINE_HEIGHT
        self.describe(text if text.endswith(FULL_STOPS) else f"{text}.")

    def describe(self, sentence: str) -> None:
        """Add a sentence to the description alone, for those who cannot see the shapes."""
        self.sentences.append(sentence)

    def line(self, *points: Point, ink: str = INK) -> None:
        """Draw a line through `points`."""
        self.reach(max(x for x, _ in points))
        self.lines[ink] += "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in points)

    def arrow(self, *points: Point, ink: str = INK) -> None:
        """Draw a line through `points`, with a tip at the last."""
        self.line(*points, ink=ink)
        self.tip(points, ink)

    def tip(self, points: Sequence[Point], ink: str = INK) -> None:
        """Draw an arrow's tip at the end of a line."""
        (from_x, from_y), (x, y) = points[-2:]
        angle = math.atan2(y - from_y, x - from_x)
        left, right = (
            (x - 8 * math.cos(a), y - 8 * math.sin(a)) for a in (angle - 0.5, angle + 0.5)
        )
        self.line(left, (x, y), right, ink=ink)

    def pointer(self, x: float, y: float, names: list[str], room: float) -> None:
        """Stack `names` above a point, with an arrow down to it."""
        for level, name in enumerate(reversed(names)):
            self.text(x, y - 24 - 14 * level, name, POINTER, room=room)
        self.arrow((x, y - 16), (x, y - 2), ink=POINTER)

    def description(self) -> str:
        return NOT_IN_XML.sub("?", " ".join(self.sentences))

    @property
    def width(self) -> int:
        return round(self.right + MARGIN)

    def svg(self, label: str) -> str:
        """Return the sheet as an element. A screen reader says `label` for it."""
        width, height = self.width, round(self.bottom + MARGIN)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" text-anchor="middle" style="font:{FONT_SIZE}px '
            f'Menlo,monospace;background:{PAPER};border-radius:6px" '
            f'role="img" aria-label="{escape(NOT_IN_XML.sub("?", label))}">'
            f"{''.join(self._layers())}</svg>"
        )

    def _layers(self) -> Iterator[str]:
        """Yield the elements, each lying over those before it."""
        yield from self.backdrop
        for style, path in self.areas.items():
            yield f'<path d="{path}" {style.attributes}/>'
        for ink, path in self.lines.items():
            yield f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="1.4"/>'
        if self.patches:
            yield f'<path d="{self.patches}" fill="{PAPER}"/>'
        for font, elements in self.texts.items():
            yield f"<g {font.attributes}>{elements}</g>"


def text_element(x: float, y: float, text: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}">{escape(NOT_IN_XML.sub("?", text), quote=False)}</text>'


def box_width(texts: Iterable[str], least: int = 40, most: int = 170) -> int:
    """Return how wide a box must be to hold any of `texts`."""
    return round(min(most, max([least, *(width_of(text) + 10 for text in texts)])))


def width_of(text: str, size: int = FONT_SIZE) -> float:
    """Return how many pixels wide `text` is."""
    return widths.width_of(text) * size * LETTER_WIDTH


def pointer_height(stacks: Iterable[list[str]]) -> int:
    """Return the room that `Sketch.pointer` needs for the tallest of some stacks of names."""
    tallest = max(map(len, stacks), default=0)
    return 22 + 14 * tallest if tallest else 4

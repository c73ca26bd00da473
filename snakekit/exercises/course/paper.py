"""A stand-in for ipycanvas's `Canvas` that writes down what is painted, so a check can look."""

import math
import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise
from typing import Any

from snakekit.bodies import Cell
from snakekit.exercises.course.colours import check_colour
from snakekit.language import gettext, recorded

Point = tuple[float, float]
Mark = tuple[str, str, tuple[Any, ...]]  # a kind of shape, its colour, and its numbers

BARE = ""  # the colour of a place that has no paint
SPOTS = ((0.5, 0.5), (0.32, 0.32), (0.68, 0.32), (0.32, 0.68), (0.68, 0.68))  # within a cell
ARC_STEPS = 12
ACROSS, DOWNWARDS = 0, 1

# These draw outlines or set up the pen. None of them can fill the middle of a cell.
DECORATIONS = {"flush", "set_line_dash", "stroke_text", "stroke_rect", "stroke_rects"}
DECORATIONS |= {"stroke_circle", "stroke_circles", "stroke_arc", "stroke_polygon"}


class PaperCanvas:
    """Has the drawing methods of a `Canvas`. `marks` lists what they painted, oldest first."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.fill_style = self.stroke_style = "black"
        self.line_width = 1.0
        self.font = "12px serif"
        self.text_align, self.text_baseline = "start", "alphabetic"
        self.marks: list[Mark] = []
        self._paths: list[list[Point]] = []
        self._view = (0.0, 0.0, 1.0, 1.0)  # where (0, 0) is, and the scale across and down
        self._saved: list[dict[str, Any]] = []

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("fill_style", "stroke_style"):
            check_colour(value)
        super().__setattr__(name, value)

    def __getattr__(self, name: str) -> Any:
        if name in DECORATIONS:
            return lambda *_, **__: None
        # Translators: every word with an underscore is a method's name, and so is "clear".
        message = recorded(
            "The check's canvas has no {name}. It has fill_rect, fill_circle, fill_polygon, "
            "fill_text, clear, clear_rect, lines and paths."
        )
        raise AttributeError(message.format(name=name))

    def clear(self) -> None:
        self.marks.append(("box", BARE, (0, 0, self.width, self.height)))

    def clear_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        self._box(BARE, x, y, width, height)

    def fill_rect(self, x: float, y: float, width: float, height: float | None = None) -> None:
        self._box(self.fill_style.lower(), x, y, width, height)

    def fill_rects(self, x: Any, y: Any, width: Any, height: Any = None) -> None:
        for numbers in side_by_side(x, y, width, height):
            self.fill_rect(*numbers)

    def fill_circle(self, x: float, y: float, radius: float) -> None:
        numbers = (*self._at(x, y), self._stretched(radius))
        self.marks.append(("disc", self.fill_style.lower(), numbers))

    def fill_circles(self, x: Any, y: Any, radius: Any) -> None:
        for numbers in side_by_side(x, y, radius):
            self.fill_circle(*numbers)

    def fill_arc(self, x: float, y: float, *arc: Any) -> None:
        self.fill_polygon([(x, y), *arc_points(x, y, *arc)])

    def fill_polygon(self, points: Iterable[Point]) -> None:
        corners = tuple(self._at(x, y) for x, y in points)
        self.marks.append(("polygon", self.fill_style.lower(), corners))

    def fill_text(self, text: str, x: float, y: float, max_width: float | None = None) -> None:
        """One character, such as an emoji, can stand for a thing. Longer text is a caption."""
        pixels = re.search(r"([\d.]+)px", self.font)
        if pixels and len(str(text).rstrip("\ufe0f")) == 1:
            side = float(pixels[1])
            left = x - side * {"center": 0.5, "right": 1, "end": 1}.get(self.text_align, 0)
            top = y - side * {"top": 0, "hanging": 0, "middle": 0.5}.get(self.text_baseline, 0.85)
            self._box(f"{text} in {self.fill_style}", left, top, side, side)

    def stroke_line(self, x1: float, y1: float, x2: float, y2: float) -> None:
        numbers = (*self._at(x1, y1), *self._at(x2, y2), self._stretched(self.line_width))
        self.marks.append(("line", self.stroke_style.lower(), numbers))

    def stroke_lines(self, points: Iterable[Point]) -> None:
        for start, end in pairwise(points):
            self.stroke_line(*start, *end)

    def begin_path(self) -> None:
        self._paths = []

    def move_to(self, x: float, y: float) -> None:
        self._paths.append([(x, y)])

    def line_to(self, x: float, y: float) -> None:
        if not self._paths:
            self._paths.append([])
        self._paths[-1].append((x, y))

    def close_path(self) -> None:
        if self._paths:
            self.line_to(*self._paths[-1][0])

    def rect(self, x: float, y: float, width: float, height: float) -> None:
        self._paths.append([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
        self.close_path()

    def arc(self, x: float, y: float, *arc: Any) -> None:
        for point in arc_points(x, y, *arc):
            self.line_to(*point)

    def fill(self, rule_or_path: str = "nonzero") -> None:
        for path in self._paths:
            self.fill_polygon(path)

    def stroke(self) -> None:
        for path in self._paths:
            self.stroke_lines(path)

    def translate(self, x: float, y: float) -> None:
        _left, _top, across, down = self._view
        self._view = (*self._at(x, y), across, down)

    def scale(self, x: float, y: float | None = None) -> None:
        left, top, across, down = self._view
        self._view = (left, top, across * x, down * (x if y is None else y))

    def save(self) -> None:
        self._saved.append(dict(vars(self)))

    def restore(self) -> None:
        if self._saved:
            vars(self).update(self._saved.pop())

    def _stretched(self, length: float) -> float:
        """Return a radius or a line's width in pixels. It follows the scale across."""
        _left, _top, across, _down = self._view
        return length * across

    def _at(self, x: float, y: float) -> Point:
        """Return the pixel that a point is on, after every `translate` and `scale`."""
        left, top, across, down = self._view
        return (left + x * across, top + y * down)

    def _box(self, colour: str, x: float, y: float, width: float, height: float | None) -> None:
        left, top = self._at(x, y)
        right, bottom = self._at(x + width, y + (width if height is None else height))
        edges = (min(left, right), min(top, bottom), max(left, right), max(top, bottom))
        self.marks.append(("box", colour, edges))


def side_by_side(*columns: Any) -> Iterable[tuple[Any, ...]]:
    """Zip lists of numbers together. A single number is the same in every row."""
    rows = min((len(each) for each in columns if hasattr(each, "__len__")), default=1)
    lists = [each if hasattr(each, "__len__") else [each] * rows for each in columns]
    return zip(*lists, strict=False)


def arc_points(
    x: float, y: float, radius: float, start: float, end: float, anticlockwise: bool = False
) -> list[Point]:
    """Return points along an arc, from the angle `start` to `end`."""
    way = -1 if anticlockwise else 1
    sweep = math.tau if abs(end - start) >= math.tau else way * (end - start) % math.tau
    angles = [start + way * sweep * step / ARC_STEPS for step in range(ARC_STEPS + 1)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def covers(mark: Mark, x: float, y: float) -> bool:
    """Return whether the mark puts paint on this point."""
    match mark:
        case ("box", _, (left, top, right, bottom)):
            return bool(left <= x < right and top <= y < bottom)
        case ("disc", _, (middle_x, middle_y, radius)):
            return bool(math.hypot(x - middle_x, y - middle_y) <= radius)
        case ("line", _, (x1, y1, x2, y2, width)):
            dx, dy = x2 - x1, y2 - y1
            # How far along the line its nearest point is, from 0 to 1.
            along = min(1, max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1)))
            return bool(math.hypot(x - x1 - along * dx, y - y1 - along * dy) <= width / 2)
    _kind, _colour, corners = mark
    return is_inside(corners, x, y)


def is_inside(corners: Sequence[Point], x: float, y: float) -> bool:
    """Test a point by ray casting: from inside a polygon, a ray crosses an odd number of edges."""
    if not corners:
        return False
    crossings = 0
    for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]]):
        spans_the_ray = (y1 > y) != (y2 > y)
        if spans_the_ray and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            crossings += 1
    return crossings % 2 == 1


def colour_at(marks: Sequence[Mark], x: float, y: float) -> str:
    """Return the colour of the newest mark that covers this point."""
    for mark in reversed(marks):
        if covers(mark, x, y):
            _kind, colour, _numbers = mark
            return colour
    return BARE


def cell_colours(marks: Sequence[Mark], width: int, height: int, size: int) -> dict[Cell, str]:
    """Return the main colour in the middle of each cell. Gaps, outlines and eyes do not count."""

    def main_colour(row: list[Mark], x: int, y: int) -> str:
        near = reaching(row, ACROSS, x * size, (x + 1) * size)
        seen = [colour_at(near, (x + dx) * size, (y + dy) * size) for dx, dy in SPOTS]
        return max(seen, key=seen.count)

    rows = [reaching(marks, DOWNWARDS, y * size, (y + 1) * size) for y in range(height)]
    return {(x, y): main_colour(rows[y], x, y) for y in range(height) for x in range(width)}


def reaching(marks: Sequence[Mark], axis: int, start: float, end: float) -> list[Mark]:
    """Leave out the boxes that miss a row or a column, to save testing each spot in it."""
    # A box's numbers are left, top, right and bottom, so its far edge is two after its near one.
    return [
        (kind, colour, numbers)
        for kind, colour, numbers in marks
        if kind != "box" or (numbers[axis] < end and numbers[axis + 2] > start)
    ]


def picture_of(marks: Sequence[Mark], width: int, height: int, size: int) -> str:
    """Return the canvas as SVG, with faint lines to show where the cells are."""
    right, bottom = width * size, height * size
    grid = [f"M{x * size} 0V{bottom}" for x in range(width + 1)]
    grid += [f"M0 {y * size}H{right}" for y in range(height + 1)]
    shapes = "".join(map(svg_of, [("box", BARE, (0, 0, right, bottom)), *marks]))
    # Translators: shorten the unit, so that it suits any number.
    label = gettext("A canvas, {width} by {height} pixels").format(width=right, height=bottom)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" aria-label="{escape(label)}"'
        f' width="{width * 32}" height="{height * 32}" viewBox="0 0 {right} {bottom}">{shapes}'
        f'<path d="{"".join(grid)}" stroke="#8888" stroke-width="{size / 32}"/></svg>'
    )


def svg_of(mark: Mark) -> str:
    _kind, paint, numbers = mark
    colour = escape(paint or "white")
    match mark:
        case ("box", _, (left, top, right, bottom)):
            return f'<path d="M{left:f} {top:f}H{right:f}V{bottom:f}H{left:f}z" fill="{colour}"/>'
        case ("disc", _, (x, y, radius)):
            return f'<circle cx="{x:f}" cy="{y:f}" r="{radius:f}" fill="{colour}"/>'
        case ("line", _, (x1, y1, x2, y2, width)):
            pen = f'stroke="{colour}" stroke-width="{width:f}" stroke-linecap="round"'
            return f'<path d="M{x1:f} {y1:f}L{x2:f} {y2:f}" {pen}/>'
    points = " ".join(f"{x:f},{y:f}" for x, y in numbers)
    return f'<polygon points="{points}" fill="{colour}"/>'

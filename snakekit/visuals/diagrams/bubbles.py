"""Drawing one node of a tree or a graph as a bubble, and an edge between two bubbles."""

import math
from typing import NamedTuple

from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.sketch import Point, Sketch, Style

MAX_LETTERS = 16
CURVE_STEPS = 6


class Bubble(NamedTuple):
    """A node's main value, with smaller notes under it."""

    text: str
    notes: tuple[str, ...] = ()
    style: Style = pen.USED

    @property
    def width(self) -> int:
        notes = (pen.width_of(note, pen.SMALL) + 6 for note in self.notes)
        return round(max([14, pen.width_of(self.text), *notes])) + 14

    @property
    def height(self) -> int:
        return 28 + 12 * len(self.notes)

    def draw(self, sketch: Sketch, x: float, y: float) -> None:
        """Draw the bubble centred on a point: a box if it has notes, and a pill if not."""
        if self.notes:
            sketch.box(x - self.width / 2, y - self.height / 2, self.width, self.height, self.style)
        else:
            sketch.pill(x, y, self.width, self.height, self.style)
        top = y - 6 * len(self.notes)
        sketch.text(x, top, self.text)
        for line, note in enumerate(self.notes, 1):
            sketch.text(x, top + 1 + 12 * line, note, pen.FAINT, pen.SMALL)


class Placed(NamedTuple):
    """A bubble at its place on the sheet."""

    bubble: Bubble
    centre: Point

    def rim(self, toward: Point) -> Point:
        """Return where a line from the centre leaves the bubble."""
        (x, y), (to_x, to_y) = self.centre, toward
        dx, dy = to_x - x, to_y - y
        across = abs(dx) / (self.bubble.width / 2 + 2)
        down = abs(dy) / (self.bubble.height / 2 + 2)
        to_box = max(across, down)
        to_pill = (across**2.5 + down**2.5) ** 0.4  # a pill is close to a superellipse
        scale = to_box if self.bubble.notes else to_pill
        if scale == 0:
            return self.centre
        return x + dx / scale, y + dy / scale


class Route(NamedTuple):
    """The line of an edge, and the place for its text."""

    points: list[Point]
    text_at: Point


def draw_edge(
    sketch: Sketch, start: Placed, end: Placed, text: str, bend: float = 0, ink: str = pen.INK
) -> list[Point]:
    """Draw an arrow between two bubbles, bent sideways by `bend`, and return its points."""
    route = _loop(start, text) if start.centre == end.centre else _curve(start, end, bend)
    sketch.arrow(*route.points, ink=ink)
    if text:
        sketch.tag(*route.text_at, text)
    return route.points


def _loop(placed: Placed, text: str) -> Route:
    """Return the route from a bubble back to itself."""
    x, y = placed.centre
    right = x + placed.bubble.width / 2
    points = [(right, y + 5), (right + 16, y + 9), (right + 16, y - 9), (right + 2, y - 5)]
    return Route(points, text_at=(right + 18 + pen.width_of(text) / 2, y))


def _curve(start: Placed, end: Placed, bend: float) -> Route:
    """Return a quadratic Bézier curve, whose control point is `bend` to one side of the middle."""
    (x, y), (to_x, to_y) = start.centre, end.centre
    scale = bend / math.dist(start.centre, end.centre)
    control = (x + to_x) / 2 + scale * (to_y - y), (y + to_y) / 2 - scale * (to_x - x)
    first, last = start.rim(control), end.rim(control)

    def point_at(t: float) -> Point:
        x, y = (
            (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c
            for a, b, c in zip(first, control, last, strict=True)
        )
        return x, y

    points = [first, last]
    if bend != 0:
        points = [point_at(step / CURVE_STEPS) for step in range(CURVE_STEPS + 1)]
    is_long = math.dist(first, last) > 120  # long edges tend to cross at their middles
    return Route(points, text_at=point_at(0.3 if is_long else 0.5))

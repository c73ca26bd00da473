"""How a board looks, as plain shapes that both the live canvas and the still pictures draw.

All sizes are in cells: the cell (x, y) is the square from (x, y) to (x + 1, y + 1). The board
brings its own dark ground, so it reads the same in every theme. The snake, its head and the food
differ in shape and in lightness, and not by hue alone.
"""

from collections.abc import Sequence
from typing import NamedTuple

from snakekit.bodies import Cell
from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP, Direction
from snakekit.language.widths import is_wide

Point = tuple[float, float]

WALL = "#34425a"
OPEN_WALL = "#0b111c"  # one that leads to the opposite side
GROUND = ("#141c2b", "#1b2538")  # the two colours of the chequered floor
INK = "#f1f5f9"
FAINT_INK = "#b4c0d3"
FOOD = "#ff6347"
LEAF = "#a3e635"
PUPIL = "#0b1220"
MARK = "#ffd84d"
SCREEN = "#05080d"  # behind the text looks

THICKNESS = 0.75


class Skin(NamedTuple):
    body: str
    head: str


SKINS = (Skin("#3ecf8e", "#8ff0bd"), Skin("#5aa9ff", "#b3d7ff"))  # one for each player


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str


class Chequer(NamedTuple):
    """Every second cell of a board, starting with (1, 0)."""

    width: int
    height: int
    colour: str


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str


class Stroke(NamedTuple):
    """A line with round ends and corners."""

    points: Sequence[Point]
    width: float
    colour: str


class Label(NamedTuple):
    """Text in a fixed-width font, with its middle at the height `y`."""

    x: float
    y: float
    text: str
    size: float
    colour: str
    align: str = "center"


Shape = Rect | Chequer | Disc | Stroke | Label


class Letters(NamedTuple):
    """A look made of text: what stands for each thing."""

    body: str
    food: str
    empty: str
    floor: str  # the walls above and below
    side: str
    corner: str


TEXT_LOOKS = {
    "terminal": Letters(body="[]", food="##", empty="  ", floor="--", side="|", corner="+"),
    "ascii": Letters(body="# ", food="* ", empty=". ", floor="--", side="|", corner="+"),
}
LOOKS = ("canvas", *TEXT_LOOKS)


def middle(cell: Cell) -> Point:
    return (cell[0] + 0.5, cell[1] + 0.5)


def touches(cell: Cell, other: Cell) -> bool:
    """Return whether two cells share a side. Only such cells are drawn joined."""
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1]) == 1


def floor(width: int, height: int) -> list[Shape]:
    """Return the chequered ground of a whole board."""
    return [Rect(0, 0, width, height, GROUND[0]), Chequer(width, height, GROUND[1])]


def body(points: Sequence[Point], skin: Skin) -> Shape:
    """Return a stretch of the snake that runs through `points`."""
    if len(points) == 1:
        return Disc(*points[0], THICKNESS / 2, skin.body)
    return Stroke(points, THICKNESS, skin.body)


def piece(cell: Cell, neighbours: Sequence[Cell], skin: Skin) -> list[Shape]:
    """Return as much of `body` as lies within `cell`, so that one cell can be drawn alone."""
    x, y = middle(cell)
    half = THICKNESS / 2
    left, right, up, down = (_arm(cell, way, neighbours) for way in (LEFT, RIGHT, UP, DOWN))
    shapes = []
    is_straight = (left and right) or (up and down)
    if not is_straight:  # an end or a corner, which is round
        shapes.append(body([(x, y)], skin))
    if left or right:
        shapes.append(Rect(x - left, y - half, left + right, THICKNESS, skin.body))
    if up or down:
        shapes.append(Rect(x - half, y - up, THICKNESS, up + down, skin.body))
    return shapes


def _arm(cell: Cell, direction: Direction, neighbours: Sequence[Cell]) -> float:
    """Return how far the snake reaches from the middle of `cell`: to the side, or not at all."""
    (x, y), (dx, dy) = cell, direction
    return 0.5 if any((nx, ny) == (x + dx, y + dy) for nx, ny in neighbours) else 0.0


def head(cell: Cell, direction: Direction | None, skin: Skin, alive: bool = True) -> list[Shape]:
    """Return a face that looks in `direction`, or at the reader if there is none."""
    x, y = middle(cell)
    dx, dy = direction or (0, -1)
    eyes = [(x + 0.1 * dx + side * dy, y + 0.1 * dy + side * dx) for side in (-0.2, 0.2)]
    shapes: list[Shape] = [Disc(x, y, 0.46, skin.head)]
    if not alive:
        return shapes + [line for eye in eyes for line in cross(eye, 0.1, 0.08, PUPIL)]
    gaze = 0.05 if direction else 0
    shapes += [Disc(*eye, 0.17, "#fff") for eye in eyes]
    return shapes + [Disc(ex + gaze * dx, ey + gaze * dy, 0.1, PUPIL) for ex, ey in eyes]


def food(cell: Cell) -> list[Shape]:
    """Return an apple."""
    x, y = middle(cell)
    return [
        Disc(x - 0.08, y + 0.08, 0.31, FOOD),
        Disc(x + 0.08, y + 0.08, 0.31, FOOD),
        Disc(x - 0.16, y - 0.02, 0.07, "#ffc9bd"),
        Stroke([(x + 0.03, y - 0.26), (x + 0.17, y - 0.37)], 0.15, LEAF),
    ]


def bitten_food(cell: Cell) -> list[Shape]:
    """Return a small apple that shows beside a head which is on the same cell."""
    x, y = cell[0] + 0.22, cell[1] + 0.78
    return [Disc(x, y, 0.21, FOOD), Stroke([(x, y - 0.17), (x + 0.08, y - 0.25)], 0.1, LEAF)]


def pile(cell: Cell, count: int) -> list[Shape]:
    """Return a badge that says how many parts of the snake share `cell`."""
    x, y = cell[0] + 0.72, cell[1] + 0.28
    return [Disc(x, y, 0.26, MARK), Label(x, y, str(count) if count < 10 else "+", 0.42, PUPIL)]


def mark(cell: Cell) -> list[Shape]:
    """Return a ring round `cell`."""
    x, y = cell
    corners = [(0.06, 0.06), (0.94, 0.06), (0.94, 0.94), (0.06, 0.94), (0.06, 0.06)]
    return [Stroke([(x + across, y + down) for across, down in corners], 0.09, MARK)]


def label(cell: Cell, text: str, on_colour: bool) -> Shape:
    """Return one or two characters within `cell`: dark on a colour, and light on the ground."""
    x, y = middle(cell)
    size = 0.45 if len(text) > 1 and any(map(is_wide, text)) else 0.6
    return Label(x, y + 0.07, text, size, PUPIL if on_colour else FAINT_INK)


def cross(centre: Point, reach: float, width: float, colour: str) -> list[Shape]:
    x, y = centre
    return [
        Stroke([(x - reach, y - slope), (x + reach, y + slope)], width, colour)
        for slope in (-reach, reach)
    ]


def lettering(cell: Cell, text: str, colour: str) -> Shape:
    """Return one or two characters of a text look, filling `cell`."""
    text = text.strip()
    return Label(*middle(cell), text, 0.78 if len(text) > 1 else 0.9, colour)

"""Snakes and boards to use in cases."""

from collections import deque
from collections.abc import Callable
from random import Random

from snakekit import DOWN, LEFT, RIGHT, UP
from snakekit.bodies import ArrayBody, Body, Cell, CountedDeque, LinkedBody, RingBody

WAYS = (RIGHT, DOWN, LEFT, UP)
BodyKind = Callable[[list[Cell]], Body]
OUR_BODIES: tuple[BodyKind, ...] = (RingBody, LinkedBody, ArrayBody, CountedDeque)
BODIES: tuple[BodyKind, ...] = (deque, *OUR_BODIES)  # a part must play on them all

# What it means when a part fails on one of those.
EVERY_BODY = (
    "Your code must work on every body, and they all have just these: `appendleft`, `pop`, "
    "`count`, `len`, `in`, `for` and reading `body[index]`."
)
CANNOT_SLICE = "A body is not a list: it cannot be sliced with [a:b]. A list made from it can."
BODY_ERRORS = {
    "not 'slice'": CANNOT_SLICE,
    "cannot be sliced": CANNOT_SLICE,
    "Body' object": EVERY_BODY,
    "deque' object has no attribute": EVERY_BODY,
}


def winding(length: int, width: int = 4) -> list[Cell]:
    """Return a snake, head first, whose tail is on (0, 0) and that winds down row by row."""
    cells = []
    for place in range(length):
        y, across = divmod(place, width)
        cells.append((across if y % 2 == 0 else width - 1 - across, y))
    return cells[::-1]


def any_size(rng: Random, most: int = 40) -> int:
    """Return a size that is as likely to be tiny as to be large."""
    return rng.randint(1, rng.choice([3, min(8, most), most]))


def any_cell(rng: Random, width: int = 40, height: int = 40) -> Cell:
    return (rng.randrange(width), rng.randrange(height))


def any_snake(rng: Random, width: int, height: int, most: int = 60) -> list[Cell]:
    """Return a snake, head first, that has wandered over a board until it was long or trapped."""
    length = any_size(rng, most)
    cells = [any_cell(rng, width, height)]
    while len(cells) < length:
        head_x, head_y = cells[0]
        beside = [(head_x + dx, head_y + dy) for dx, dy in WAYS]
        on_board = [(x, y) for x, y in beside if 0 <= x < width and 0 <= y < height]
        free = [cell for cell in on_board if cell not in cells]
        if not free:
            break
        cells.insert(0, rng.choice(free))
    return cells


def any_step(rng: Random, cell: Cell) -> Cell:
    """Return a cell beside `cell`, which may be off the board."""
    dx, dy = rng.choice(WAYS)
    return (cell[0] + dx, cell[1] + dy)

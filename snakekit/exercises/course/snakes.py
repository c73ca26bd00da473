"""Snakes and boards to use in cases."""

from collections import deque
from random import Random

from snakekit import DOWN, LEFT, RIGHT, UP
from snakekit.bodies import ArrayBody, Cell, CountedDeque, LinkedBody, RingBody

WAYS = (RIGHT, DOWN, LEFT, UP)
BODIES = (deque, RingBody, LinkedBody, ArrayBody, CountedDeque)  # a part must play on them all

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
    length, cells = any_size(rng, most), [any_cell(rng, width, height)]
    while len(cells) < length:
        beside = [(cells[0][0] + dx, cells[0][1] + dy) for dx, dy in WAYS]
        free = [(x, y) for x, y in beside if 0 <= x < width and 0 <= y < height]
        if not (free := [cell for cell in free if cell not in cells]):
            break
        cells.insert(0, rng.choice(free))
    return cells


def any_step(rng: Random, cell: Cell) -> Cell:
    dx, dy = rng.choice(WAYS)
    return (cell[0] + dx, cell[1] + dy)

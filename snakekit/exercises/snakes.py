"""Snakes to use in cases."""

from random import Random

from snakekit.bodies import Cell
from snakekit.engine.directions import DIRECTIONS
from snakekit.engine.rules import next_head


def winding(length: int, width: int = 4) -> list[Cell]:
    """Return a snake, head first, whose tail is on (0, 0) and that winds down row by row."""
    cells = []
    for place in range(length):
        y, across = divmod(place, width)
        cells.append((across if y % 2 == 0 else width - 1 - across, y))
    return cells[::-1]


def wandering(length: int, rng: Random) -> list[Cell]:
    """Return a snake, head first, that never touches itself and has room to go on."""
    cells = [(rng.randrange(3, 9), rng.randrange(3, 9))]
    while len(cells) < length:
        ahead = [next_head(cells[0], way) for way in DIRECTIONS if way != (-1, 0)]  # never trapped
        cells.insert(0, rng.choice([c for c in ahead if c not in cells[:2] and c[1] >= 0]))
    return cells

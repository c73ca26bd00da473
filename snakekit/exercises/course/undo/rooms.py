"""Boards for the cases, as sets of free cells."""

from itertools import product
from math import isqrt
from random import Random
from typing import Any

from snakekit import Board
from snakekit.bodies import Cell

Case = tuple[Cell, set[Cell], set[Cell]]  # the start, the free cells, and an empty room


def drawn(drawing: str) -> Case:
    """Return a case from rows of text: # is blocked, S is a free start and X a blocked one."""
    rows = drawing.split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    start = next(cell for cell, letter in letters.items() if letter in "SX")
    return start, {cell for cell, letter in letters.items() if letter in "S."}, set()


def any_board(rng: Random) -> Case:
    cells = list(product(range(rng.randint(2, 6)), range(rng.randint(2, 6))))
    free = rng.sample(cells, rng.randint(len(cells) // 2, len(cells)))
    return free[0], set(free), set()


def open_board(cells: int) -> Case:
    side = range(isqrt(cells))
    return (0, 0), set(product(side, side)), set()


def draw_room(_: Any, start: Cell, free: set[Cell], room: set[Cell]) -> Board:
    """Draw the start as food, blocked cells in grey, and a ring on each cell of the room."""
    width, height = (max(numbers) + 1 for numbers in zip(start, *free, strict=True))
    blocked = [cell for cell in product(range(width), range(height)) if cell not in free]
    return Board([], width, height, food=start, marks=room, colours=dict.fromkeys(blocked, "grey"))

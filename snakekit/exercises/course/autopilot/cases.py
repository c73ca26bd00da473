"""Random mazes, and what can be wrong with any list of cells."""

from collections import Counter, deque
from collections.abc import Container
from itertools import pairwise, product
from random import Random
from typing import Any

from snakekit.bodies import Cell
from snakekit.engine.autopilot import distance
from snakekit.engine.rules import hits_wall
from snakekit.language import gettext

Maze = tuple[Cell, Cell, set[Cell], int, int]  # start, goal, blocked, width, height


def any_maze(rng: Random) -> Maze:
    width, height = rng.randint(2, 8), rng.randint(2, 8)
    cells = list(product(range(width), range(height)))
    start, goal, *blocked = rng.sample(cells, 2 + rng.randint(len(cells) // 8, len(cells) // 3))
    return start, goal, set(blocked), width, height


def flaw_in_cells(cells: Any, width: int, height: int) -> str | None:
    """Say what is wrong, unless `cells` is a list of cells on the board with none twice."""
    if cells is None:
        return gettext("Your code gave back None, but a list is needed here.")
    if not isinstance(cells, list | deque):
        return gettext("The answer should be a list of cells, with square brackets.")
    for cell in cells:
        if type(cell) is not tuple or [type(number) for number in cell] != [int, int]:
            return gettext("Each item should be a cell, a tuple like (2, 1), but one is not.")
        if hits_wall(cell, width, height):
            flaw = gettext("{cell} is off the board, so it must not be in your list.")
            return flaw.format(cell=cell)
    if twice := [cell for cell, count in Counter(cells).items() if count > 1]:
        return gettext("{cell} is in your list more than once.").format(cell=twice[0])
    return None


def flaw_in_steps(cells: list[Cell], blocked: Container[Cell] = ()) -> str | None:
    """Say what is wrong, unless each cell after the first is free and one step from the last."""
    for cell, following in pairwise(cells):
        if following in blocked:
            flaw = gettext("{cell} is blocked, so the snake cannot go there.")
            return flaw.format(cell=following)
        if distance(cell, following) != 1:
            flaw = gettext("From {cell} to {following} is not one step up, down, left or right.")
            return flaw.format(cell=cell, following=following)
    return None

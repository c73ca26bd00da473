"""`neighbours`, the free cells beside a cell, in any order."""

from itertools import product
from random import Random
from typing import Any

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.rules import hits_wall
from snakekit.exercises.course.autopilot.cases import any_maze, flaw_in_cells, flaw_in_steps
from snakekit.exercises.course.autopilot.solutions import neighbours
from snakekit.language import gettext

Case = tuple[Cell, set[Cell], int, int]  # cell, blocked, width, height


def cells_to_look_round() -> list[Case]:
    return [
        ((1, 1), set(), 3, 3),
        *((cell, set(), 4, 3) for cell in product(range(4), range(3))),
        ((2, 0), {(1, 0), (1, 1)}, 5, 3),
        *(((1, 2), {cell}, 3, 4) for cell in [(1, 1), (1, 3), (0, 2), (2, 2), (1, 2)]),
        ((0, 0), {(1, 0), (0, 1)}, 3, 3),
        ((0, 0), set(), 1, 1),
        ((20, 11), {(20, 12)}, 32, 24),
    ]


def any_cell_in_a_maze(rng: Random) -> Case:
    start, _goal, blocked, width, height = any_maze(rng)
    return start, blocked, width, height


def flaw_in_neighbours(found: Any, cell: Cell, blocked: set[Cell], *size: int) -> str | None:
    if flaw := flaw_in_cells(found, *size):
        return flaw
    for each in found:
        if flaw := flaw_in_steps([cell, each], blocked):
            return flaw
    for each in neighbours(cell, blocked, *size):
        if each not in found:
            return gettext(
                "{neighbour} is free and beside {cell}, but yours leaves it out."
            ).format(neighbour=each, cell=cell)
    return None


MISTAKES = Mistakes()


@MISTAKES.add
def includes_corners(cell: Cell, blocked: set[Cell], width: int, height: int) -> list[Cell]:
    """Yours includes cells that touch only at a corner. A snake goes up, down, left or right."""
    around = [(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    return [each for each in around if each not in blocked and not hits_wall(each, width, height)]


@MISTAKES.add
def one_too_far(cell: Cell, blocked: set[Cell], width: int, height: int) -> list[Cell]:
    """Your answers fit a board that is one cell bigger each way. Counting starts at 0, so the last
    column is `width - 1`, and the last row is `height - 1`."""
    return neighbours(cell, blocked, width + 1, height + 1)


@MISTAKES.add
def gives_directions(cell: Cell, blocked: set[Cell], width: int, height: int) -> list[Cell]:
    """Yours lists the directions that lead to the free cells. List those cells themselves."""
    return [(x - cell[0], y - cell[1]) for x, y in neighbours(cell, blocked, width, height)]


EXERCISE = Exercise(
    neighbours,
    cases=cells_to_look_round,
    generate=any_cell_in_a_maze,
    hidden=lambda: [(cell, {(1, 1), (0, 4)}, 2, 6) for cell in product((0, 1), range(6))],
    accept=lambda found, *case: flaw_in_neighbours(found, *case) or True,
    picture=lambda found, cell, blocked, width, height: Board(
        [cell, *sorted(blocked - {cell})], width, height, marks=found or []
    ),
    mistakes=MISTAKES,
    hints=[
        "There is one cell to try for each direction. What are the two reasons to skip one?",
        "Start an empty list. For each (dx, dy) of UP, DOWN, LEFT and RIGHT, add it to the cell. "
        "Keep the result if it is on the board and not in `blocked`. Return the list.",
    ],
    why="The four directions are data, so one loop and one test serve them all.",
)

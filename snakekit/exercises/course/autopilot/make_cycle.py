"""`make_cycle`. Any round trip is right that visits each cell once."""

from itertools import product
from typing import Any

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.autopilot import distance, make_cycle
from snakekit.exercises.course.autopilot.cases import flaw_in_cells, flaw_in_steps
from snakekit.language import gettext


def flaw_in_cycle(cycle: Any, width: int, height: int) -> str | None:
    if flaw := flaw_in_cells(cycle, width, height):
        return flaw
    if missed := set(product(range(width), range(height))) - set(cycle):
        return gettext("Your cycle never visits {cell}.").format(cell=min(missed))
    if flaw := flaw_in_steps(list(cycle)):
        return flaw
    if distance(cycle[-1], cycle[0]) > 1:
        return gettext("Your list ends on {last}, which is not beside its start, {first}.").format(
            last=cycle[-1], first=cycle[0]
        )
    return None


MISTAKES = Mistakes()


@MISTAKES.add
def uses_whole_rows(width: int, height: int) -> list[Cell]:
    """Yours visits every cell, but it ends far from its start. One column must stay out of the
    rows, as the way home."""
    return [(width - 1 - x if y % 2 else x, y) for y in range(height) for x in range(width)]


EXERCISE = Exercise(
    make_cycle,
    cases=[(4, 4), (3, 2), (2, 2), (5, 4), (2, 6), (3, 6), (12, 10)],
    generate=lambda rng: (rng.randint(2, 7), 2 * rng.randint(1, 4)),
    hidden=[(9, 2), (6, 10)],
    accept=lambda cycle, *size: flaw_in_cycle(cycle, *size) or True,
    picture=lambda cycle, width, height: cycle and Board(reversed(cycle), width, height),
    mistakes=MISTAKES,
    hints=[
        "Rows 0, 2, 4 and so on go right, and the others go left. `y % 2` tells them apart.",
        "For each y, list the cells from x = 1 to the last column, reverse that row if y is odd, "
        "and add it to the cycle. Then add column 0, from the bottom row up to row 0.",
    ],
    why="With an even number of rows, the last one ends beside column 0, which leads home.",
)

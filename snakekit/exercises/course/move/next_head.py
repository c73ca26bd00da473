"""`next_head`: the cell ahead."""

from itertools import product

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.engine.rules import next_head
from snakekit.exercises.course.snakes import (
    WAYS,
    any_cell,
)

MISTAKES = Mistakes()


@MISTAKES.add
def y_goes_up(head: Cell, direction: Direction) -> Cell:
    """Up and down are the wrong way round. On the board, y grows downward, and the direction
    already has the right sign."""
    return (head[0] + direction[0], head[1] - direction[1])


@MISTAKES.add
def steps_backward(head: Cell, direction: Direction) -> Cell:
    """Your snake steps away from where it is facing. The direction is the step itself, with the
    right signs already."""
    return (head[0] - direction[0], head[1] - direction[1])


@MISTAKES.add
def swaps_the_step(head: Cell, direction: Direction) -> Cell:
    """x and y are swapped in the step. A direction is (dx, dy): first across, then down."""
    return (head[0] + direction[1], head[1] + direction[0])


@MISTAKES.add
def joins_tuples(head: Cell, direction: Direction) -> tuple[int, ...]:
    """Your answer has four numbers: the head's two, and then the direction's. A cell has two: the
    sum for x, and the sum for y."""
    return head + direction


@MISTAKES.add
def stops_at_zero(head: Cell, direction: Direction) -> Cell:
    """Your snake stops at 0. The cell ahead may be off the board, with x or y below 0: the walls
    are another rule's job."""
    x, y = next_head(head, direction)
    return (max(x, 0), max(y, 0))


@MISTAKES.add
def stays(head: Cell, direction: Direction) -> Cell:
    """That is the head's own cell. A direction is a tuple, (dx, dy), and the cell ahead is that far
    from the head."""
    return head


EXERCISE = Exercise(
    next_head,
    cases=lambda: product([(2, 1), (1, 3), (0, 0), (31, 23), (-1, 7), (250, 99)], WAYS),
    generate=lambda rng: (any_cell(rng), rng.choice(WAYS)),
    hidden=lambda: product([(4, 9), (19, 0), (0, 12), (1000, -5)], WAYS),
    mistakes=MISTAKES,
    hints=[
        "A direction says how much x changes in one step, and how much y changes.",
        "Unpack `head` into x and y, and `direction` into dx and dy. Add each pair, and return the "
        "two sums as a tuple.",
    ],
    why="A direction is the step itself, so one sum serves all four directions, with no `if`.",
    picture=lambda ahead, head, direction: Board(
        [head], direction=direction, marks=[ahead] if ahead else []
    ),
)

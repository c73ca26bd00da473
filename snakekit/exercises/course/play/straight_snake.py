"""`straight_snake`: a list of cells, built in a loop."""

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.play.solutions import straight_snake
from snakekit.exercises.course.snakes import any_cell, any_size

MISTAKES = Mistakes()


@MISTAKES.add
def lies_to_the_right(head: Cell, length: int) -> list[Cell]:
    """Your snake lies to the right of its head. Going left, does x get bigger or smaller?"""
    return [(head[0] + steps, head[1]) for steps in range(length)]


@MISTAKES.add
def lies_upward(head: Cell, length: int) -> list[Cell]:
    """Your snake lies along a column. In a row, y stays the same and x changes."""
    return [(head[0], head[1] - steps) for steps in range(length)]


@MISTAKES.add
def leaves_out_the_head(head: Cell, length: int) -> list[Cell]:
    """Your snake starts one cell too far left. The first cell of the list is the head itself."""
    return straight_snake(head, length + 1)[1:]


@MISTAKES.add
def one_too_long(head: Cell, length: int) -> list[Cell]:
    """Your snake is one cell too long. The head counts as one of its cells."""
    return straight_snake(head, length + 1)


@MISTAKES.add
def one_too_short(head: Cell, length: int) -> list[Cell]:
    """Your snake is one cell too short. It needs `length` cells, from 0 steps to `length - 1` steps
    left of the head."""
    return straight_snake(head, length - 1)


@MISTAKES.add
def returns_too_soon(head: Cell, length: int) -> list[Cell]:
    """Your list has only the head. It must have all `length` cells before it is returned."""
    return [head]


@MISTAKES.add
def piles_up(head: Cell, length: int) -> list[Cell]:
    """All of your snake is on one cell. Each cell must be one step further left than the one before
    it."""
    return [head] * length


@MISTAKES.add
def repeats_the_neck(head: Cell, length: int) -> list[Cell]:
    """Your snake piles up one step from the head. Each cell must be one step further away."""
    return [head] + [(head[0] - 1, head[1])] * (length - 1)


@MISTAKES.add
def tail_first(head: Cell, length: int) -> list[Cell]:
    """The cells are right, but the list is back to front. The head comes first."""
    return straight_snake(head, length)[::-1]


@MISTAKES.add
def has_two_heads(head: Cell, length: int) -> list[Cell]:
    """The head is in your list twice. The cell that is 0 steps from the head is the head itself."""
    return [head, *straight_snake(head, length)]


@MISTAKES.add
def has_two_heads_and_no_tail(head: Cell, length: int) -> list[Cell]:
    """The head is in your list twice. The cell that is 0 steps from the head is the head itself."""
    return [head, *straight_snake(head, length - 1)]


EXERCISE = Exercise(
    straight_snake,
    cases=[((3, 2), 3), ((2, 1), 1), ((1, 0), 2), ((4, 3), 5), ((30, 12), 25)],
    generate=lambda rng: (any_cell(rng), any_size(rng)),
    hidden=[((9, 4), 7), ((0, 6), 1), ((70, 0), 60)],
    mistakes=MISTAKES,
    hints=[
        "The cells are 0, 1, 2 and so on steps to the left of the head. `range(length)` gives "
        "those numbers.",
        "Unpack `head`, and start an empty list. For each number in `range(length)`, append the "
        "cell whose x is that much smaller. After the loop, return the list.",
    ],
    why="`range` starts at 0, and 0 steps from the head is the head, so it needs no special case.",
    picture=lambda cells, head, length: Board(cells or [head]),
)

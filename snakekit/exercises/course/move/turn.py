"""`turn`: any direction but straight back."""

from itertools import product

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Exercise, Mistakes
from snakekit.engine.directions import Direction
from snakekit.engine.rules import next_head, turn
from snakekit.exercises.course.snakes import (
    WAYS,
)


def heading(result: Direction | None, current: Direction, _: Direction) -> Board:
    """Draw a snake that came by way of `current`, and mark the cell that its head will enter."""
    head = (1, 1)
    neck = (1 - current[0], 1 - current[1])
    direction = result or current
    return Board([head, neck], 3, 3, direction=direction, marks=[next_head(head, direction)])


MISTAKES = Mistakes()


@MISTAKES.add
def allows_reversal(current: Direction, wanted: Direction) -> Direction:
    """Your snake can turn straight back into its own neck. When `wanted` is the opposite of
    `current`, the result must be `current`."""
    return wanted


@MISTAKES.add
def never_turns(current: Direction, wanted: Direction) -> Direction:
    """Your snake does not turn here. Only a reversal should be ignored."""
    return current


@MISTAKES.add
def only_reverses(current: Direction, wanted: Direction) -> Direction:
    """It is the wrong way round: yours allows a reversal, and ignores a turn to the side."""
    return wanted if wanted == (-current[0], -current[1]) else current


@MISTAKES.add
def knows_two_reversals(current: Direction, wanted: Direction) -> Direction:
    """Your snake can turn straight back into its own neck. When `wanted` is the opposite of
    `current`, the result must be `current`."""
    return current if (current, wanted) in [(RIGHT, LEFT), (UP, DOWN)] else wanted


EXERCISE = Exercise(
    turn,
    cases=lambda: product(WAYS, [UP, LEFT, DOWN, RIGHT]),  # all sixteen, so none can be hidden
    mistakes=MISTAKES,
    hints=[
        "Write LEFT and RIGHT as numbers, one under the other. Then UP and DOWN. What do you see?",
        "The opposite of (dx, dy) is (-dx, -dy). If `wanted` is the opposite of `current`, return "
        "`current`. Otherwise return `wanted`.",
    ],
    why="Opposite directions cancel, so changing both signs gives the one turn to refuse.",
    picture=heading,
)

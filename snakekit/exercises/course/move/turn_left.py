"""`turn_left`: a quarter turn of a vector."""

from snakekit import Board, Exercise, Mistakes
from snakekit.engine.directions import LEFT, Direction
from snakekit.engine.rules import next_head
from snakekit.exercises.course.move.solutions import turn_left
from snakekit.exercises.course.snakes import WAYS


def heading(result: Direction | None, direction: Direction) -> Board:
    """Draw a snake that goes in `direction`, and mark the cell that the result leads to."""
    head = (1, 1)
    neck = (1 - direction[0], 1 - direction[1])
    marks = [next_head(head, result)] if result else []
    return Board([head, neck], 3, 3, direction=direction, marks=marks)


MISTAKES = Mistakes()


@MISTAKES.add
def turns_right(direction: Direction) -> Direction:
    """Yours turns to the snake's right. Remember that y counts down, so `UP` is (0, -1)."""
    return (-direction[1], direction[0])


@MISTAKES.add
def changes_no_sign(direction: Direction) -> Direction:
    """Yours turns left from `UP` and `DOWN`, but right from `LEFT` and `RIGHT`. Compare the numbers
    of `RIGHT` with those of `UP`: what happens to the 1?"""
    return (direction[1], direction[0])


@MISTAKES.add
def changes_both_signs(direction: Direction) -> Direction:
    """Yours turns left from `LEFT` and `RIGHT`, but right from `UP` and `DOWN`. Compare the numbers
    of `DOWN` with those of `RIGHT`: what happens to the 1?"""
    return (-direction[1], -direction[0])


@MISTAKES.add
def reverses(direction: Direction) -> Direction:
    """Yours gives the opposite direction. After a quarter turn, a snake that went along a row goes
    along a column."""
    return (-direction[0], -direction[1])


@MISTAKES.add
def left_of_the_board(direction: Direction) -> Direction:
    """Yours gives `LEFT`, which is toward the left of the board. The snake's own left depends on
    the way that it is going."""
    return LEFT


EXERCISE = Exercise(
    turn_left,
    cases=[(way,) for way in WAYS],  # all four, so none can be hidden
    mistakes=MISTAKES,
    hints=[
        "Write each direction as numbers, beside the one to its left. Where does `dx` go? Where "
        "does `dy` go?",
        "Unpack the direction. The two numbers change places, and the one that was `dx` changes "
        "its sign.",
    ],
    why="A quarter turn swaps across with down, and changes one sign. Change the other sign in its "
    "place, and you turn right.",
    picture=heading,
)

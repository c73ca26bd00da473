"""`same_row`: a comparison as a result."""

from itertools import product

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.play.solutions import same_row
from snakekit.exercises.course.snakes import any_cell


def board_with_both(result: object, first: Cell, second: Cell) -> Board | None:
    """Draw the two cells once, for "before". The result adds nothing to the picture."""
    if result is not None:
        return None
    return Board([first], marks=[second])


MISTAKES = Mistakes()


@MISTAKES.add
def compares_columns(first: Cell, second: Cell) -> bool:
    """Your answers fit the columns, and not the rows. A row goes across the board: which number
    stays the same in it?"""
    return first[0] == second[0]


@MISTAKES.add
def compares_whole_cells(first: Cell, second: Cell) -> bool:
    """These cells are different, but they are in one row. Only one of the two numbers matters."""
    return first == second


@MISTAKES.add
def answers_in_words(first: Cell, second: Cell) -> str:
    """Yours gives a piece of text. The values True and False have no quotes."""
    return str(same_row(first, second))


@MISTAKES.add
def says_the_opposite(first: Cell, second: Cell) -> bool:
    """Your answer is the opposite of the right one. It should be True when the rows are the
    same."""
    return not same_row(first, second)


@MISTAKES.add
def always_true(first: Cell, second: Cell) -> bool:
    """Yours says True, but these rows are different. The y of `first` must be compared with the y
    of `second`, and those are two separate values."""
    return True


EXERCISE = Exercise(
    same_row,
    cases=lambda: product([(1, 2), (0, 0), (25, 300)], [(4, 2), (1, 0), (1, 2), (2, 1), (3, 300)]),
    generate=lambda rng: (any_cell(rng, 9, 3), any_cell(rng, 9, 3)),
    hidden=lambda: product([(6, 7), (7, 6)], [(6, 6), (7, 7), (0, 7)]),
    mistakes=MISTAKES,
    hints=[
        "(1, 2) and (4, 2) are in the same row. What do they have in common?",
        "Unpack each cell, with different names for the two. Compare the two y numbers with `==`, "
        "and return the result.",
    ],
    why="A comparison is already True or False, so you can return it with no `if`.",
    picture=board_with_both,
)

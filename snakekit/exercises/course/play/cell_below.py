"""`cell_below`: which way y grows."""

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.play.solutions import cell_below
from snakekit.exercises.course.snakes import any_cell

MISTAKES = Mistakes()


@MISTAKES.add
def goes_up(cell: Cell) -> Cell:
    """That is the cell above. Row 0 is at the top, so does y get bigger or smaller going down?"""
    return (cell[0], cell[1] - 1)


@MISTAKES.add
def goes_right(cell: Cell) -> Cell:
    """That is the cell to the right. x counts across. Which number counts down?"""
    return (cell[0] + 1, cell[1])


@MISTAKES.add
def goes_left(cell: Cell) -> Cell:
    """That is the cell to the left. x counts across. Which number counts down?"""
    return (cell[0] - 1, cell[1])


@MISTAKES.add
def stays(cell: Cell) -> Cell:
    """That is the same cell. The cell below is a new tuple, with the same x and another y."""
    return cell


@MISTAKES.add
def gives_only_y(cell: Cell) -> int:
    """That is the new y alone. A cell needs both of its numbers, in round brackets."""
    return cell[1] + 1


EXERCISE = Exercise(
    cell_below,
    cases=[(3, 1), (0, 0), (1, 3), (31, 22), (7, 150)],
    generate=any_cell,
    hidden=[(5, 5), (0, 9), (400, 2)],
    mistakes=MISTAKES,
    hints=[
        "Look at a board. Going down from (3, 1), which number changes, and which stays?",
        "Unpack `cell` into x and y. Return a tuple with the same x, and a y that is 1 bigger.",
    ],
    why="Row 0 is at the top, so going down adds 1 to y. The column, x, stays the same.",
    picture=lambda below, cell: Board([cell], marks=[below] if below else []),
)

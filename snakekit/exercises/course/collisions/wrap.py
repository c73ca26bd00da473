"""`wrap`: off one side of the board, and back in at the other."""

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.rules import wrap
from snakekit.exercises.course.collisions.cases import CellOnBoard, on_boards, one_step_on_any_board


def over_one_wall(*sizes: tuple[int, int]) -> list[CellOnBoard]:
    """Return the cells round the edges, but none beyond two walls: no step is diagonal."""
    return [
        ((x, y), width, height)
        for (x, y), width, height in on_boards(*sizes)
        if 0 <= x < width or 0 <= y < height
    ]


MISTAKES = Mistakes()


@MISTAKES.add
def lands_one_short(cell: Cell, width: int, height: int) -> Cell:
    """Your answers fit a board that is one cell smaller each way. A board 4 wide has 4 columns, and
    x = 3 is still on it."""
    return wrap(cell, max(1, width - 1), max(1, height - 1))


@MISTAKES.add
def skips_the_far_edge(cell: Cell, width: int, height: int) -> Cell:
    """Leaving on the left or at the top, your snake skips a cell. What is the biggest x?"""
    x, y = wrap(cell, width, height)
    if cell[0] < 0:
        x -= 1
    if cell[1] < 0:
        y -= 1
    return (x, y)


@MISTAKES.add
def gives_it_back(cell: Cell, width: int, height: int) -> Cell:
    """Yours gives every cell back just as it came, even one that is off the board."""
    return cell


@MISTAKES.add
def wraps_too_late(cell: Cell, width: int, height: int) -> Cell:
    """Yours leaves this cell off the board. A cell whose x equals the width is already outside, and
    the same goes for y and the height."""
    x, y = wrap(cell, width, height)
    return (width if cell[0] == width else x, height if cell[1] == height else y)


@MISTAKES.add
def wraps_with_swapped_sides(cell: Cell, width: int, height: int) -> Cell:
    """Your answers fit a board whose width and height are swapped. x goes across, so it belongs
    with the width; y with the height."""
    return wrap(cell, height, width)


@MISTAKES.add
def sticks_to_the_wall(cell: Cell, width: int, height: int) -> Cell:
    """Your snake stops at the wall. It should come back in on the opposite side."""
    return (min(max(cell[0], 0), width - 1), min(max(cell[1], 0), height - 1))


@MISTAKES.add
def drops_the_sign(cell: Cell, width: int, height: int) -> Cell:
    """Leaving on the left or at the top, your snake comes back at 1. One step before 0 is the far
    side: the last column, or the last row."""
    return wrap((abs(cell[0]), abs(cell[1])), width, height)


@MISTAKES.add
def wraps_only_the_far_edges(cell: Cell, width: int, height: int) -> Cell:
    """Yours leaves this cell off the board. A snake can leave on the left or at the top too, where
    x or y is below 0."""
    x, y = cell
    return (x % width if x > 0 else x, y % height if y > 0 else y)


EXERCISE = Exercise(
    wrap,
    cases=lambda: [*over_one_wall((4, 3), (3, 5), (1, 1), (32, 24)), ((1, 1), 4, 3)],
    generate=one_step_on_any_board,
    hidden=lambda: over_one_wall((7, 2), (45, 61)),
    mistakes=MISTAKES,
    hints=[
        "The ring's indices also went off one end and came back at the other. What did that?",
        "Use `%` on x with the width, and on y with the height. Return the two as a tuple.",
    ],
    why="`%` leaves 0 to width - 1 alone, turns the width into 0, and turns -1 into width - 1.",
    picture=lambda result, cell, width, height: Board([result or cell], width, height),
)

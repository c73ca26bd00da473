"""`hits_wall`: whether a cell is off the board."""

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.rules import hits_wall
from snakekit.exercises.course.collisions.cases import on_boards, one_step_on_any_board


def board_with_hit(hit: object, cell: Cell, width: int, height: int) -> Board:
    """Draw the cell, with a mark if the result says that it hit a wall."""
    return Board([cell], width, height, marks=[cell] if hit else [])


MISTAKES = Mistakes()


@MISTAKES.add
def one_too_far(cell: Cell, width: int, height: int) -> bool:
    """Your snake can go one cell too far. Counting starts at 0, so on a board 4 wide, what is the
    biggest x?"""
    return hits_wall(cell, width + 1, height + 1)


@MISTAKES.add
def dies_on_the_far_edge(cell: Cell, width: int, height: int) -> bool:
    """The last column and the last row are still part of the board, but yours calls them wall."""
    return hits_wall(cell, width - 1, height - 1)


@MISTAKES.add
def dies_on_zero(cell: Cell, width: int, height: int) -> bool:
    """Column 0 and row 0 are part of the board, but yours calls them wall."""
    return hits_wall(cell, width, height) or 0 in cell


@MISTAKES.add
def no_near_walls(cell: Cell, width: int, height: int) -> bool:
    """Yours misses a wall here. There are walls on the left and at the top too: beyond them, x or y
    is below 0."""
    return cell[0] >= width or cell[1] >= height


@MISTAKES.add
def no_top_or_bottom(cell: Cell, width: int, height: int) -> bool:
    """Yours misses the walls at the top and at the bottom. A cell is also off the board when its y
    is."""
    return not 0 <= cell[0] < width


@MISTAKES.add
def swaps_sides(cell: Cell, width: int, height: int) -> bool:
    """Your answers fit a board whose width and height are swapped. x goes across, so it belongs
    with the width; y with the height."""
    return hits_wall(cell, height, width)


@MISTAKES.add
def needs_two_walls(cell: Cell, width: int, height: int) -> bool:
    """Yours says False for a cell that is beyond one wall. Any one wall is enough: the cell need
    not be beyond two at once."""
    return not 0 <= cell[0] < width and not 0 <= cell[1] < height


@MISTAKES.add
def never_hits(cell: Cell, width: int, height: int) -> bool:
    """Yours says False, but this cell is off the board. To be beyond any one wall is enough."""
    return False


@MISTAKES.add
def says_the_opposite(cell: Cell, width: int, height: int) -> bool:
    """Yours says whether the cell is on the board. The question is whether it is off it."""
    return not hits_wall(cell, width, height)


@MISTAKES.add
def only_just_outside(cell: Cell, width: int, height: int) -> bool:
    """Yours misses a cell that is more than one step outside. Every cell beyond a wall is off the
    board, however far."""
    return cell[0] in (-1, width) or cell[1] in (-1, height)


EXERCISE = Exercise(
    hits_wall,
    cases=lambda: [
        *on_boards((4, 3), (3, 5), (1, 1), (32, 24)),
        *((cell, 4, 3) for cell in [(6, 1), (1, 5), (-3, 1), (1, -3), (1, 1), (2, 2)]),
    ],
    generate=one_step_on_any_board,
    hidden=lambda: on_boards((7, 2), (45, 61)),
    mistakes=MISTAKES,
    hints=[
        "On a board 4 wide, which values of x are on the board? List them.",
        "There are four ways to be off the board: x is below 0, x is `width` or more, and the "
        "same two for y and `height`. Any one of them is enough.",
    ],
    why="The columns are 0 to width - 1, so x equal to the width is already outside.",
    picture=board_with_hit,
)

"""Lesson 00: three small functions on cells, to learn how checks work."""

from itertools import product
from typing import Any

from snakekit import Board, Exercise
from snakekit.bodies import Cell
from snakekit.exercises.course.snakes import any_cell, any_size


def cell_below(cell: Cell) -> Cell:
    """Return the cell that is just below `cell`."""
    x, y = cell
    return (x, y + 1)


def goes_up(cell: Cell) -> Cell:
    """That is the cell above. Row 0 is at the top, so does y get bigger or smaller going down?"""
    return (cell[0], cell[1] - 1)


def goes_right(cell: Cell) -> Cell:
    """That is the cell to the right. x counts across. Which number counts down?"""
    return (cell[0] + 1, cell[1])


def goes_left(cell: Cell) -> Cell:
    """That is the cell to the left. x counts across. Which number counts down?"""
    return (cell[0] - 1, cell[1])


def stays(cell: Cell) -> Cell:
    """That is the same cell. Changing x or y does not change `cell`: return a new tuple."""
    return cell


def gives_only_y(cell: Cell) -> Any:
    """That is the new y alone. A cell needs both of its numbers, in round brackets."""
    return cell[1] + 1


CELL_BELOW = Exercise(
    cell_below,
    cases=[(3, 1), (0, 0), (1, 3), (31, 22), (7, 150)],
    generate=any_cell,
    hidden=[(5, 5), (0, 9), (400, 2)],
    mistakes=[goes_up, goes_right, goes_left, stays, gives_only_y],
    hints=[
        "Look at a board. Going down from (3, 1), which number changes, and which stays?",
        "Unpack `cell` into x and y. Return a tuple with the same x, and a y that is 1 bigger.",
    ],
    why="Row 0 is at the top, so going down adds 1 to y. The column, x, stays the same.",
    picture=lambda below, cell: Board([cell], marks=[below] if below else []),
)


def same_row(first: Cell, second: Cell) -> bool:
    """Return True if the two cells are in the same row, and False if they are not."""
    x1, y1 = first
    x2, y2 = second
    return y1 == y2


def compares_columns(first: Cell, second: Cell) -> bool:
    """You compare the columns. A row goes across the board: which number stays the same in it?"""
    return first[0] == second[0]


def compares_whole_cells(first: Cell, second: Cell) -> bool:
    """These cells are different, but they are in one row. Only one of the two numbers matters."""
    return first == second


def answers_in_words(first: Cell, second: Cell) -> Any:
    """With quotes, that is a piece of text. Write True and False with no quotes."""
    return str(same_row(first, second))


def says_the_opposite(first: Cell, second: Cell) -> bool:
    """Yours says True when the rows are different. `==` asks whether two values are equal."""
    return not same_row(first, second)


SAME_ROW = Exercise(
    same_row,
    cases=lambda: product([(1, 2), (0, 0), (25, 300)], [(4, 2), (1, 0), (1, 2), (2, 1), (3, 300)]),
    generate=lambda rng: (any_cell(rng, 9, 3), any_cell(rng, 9, 3)),
    hidden=lambda: product([(6, 7), (7, 6)], [(6, 6), (7, 7), (0, 7)]),
    mistakes=[compares_columns, compares_whole_cells, answers_in_words, says_the_opposite],
    hints=[
        "(1, 2) and (4, 2) are in the same row. What do they have in common?",
        "Unpack each cell, with different names for the two. Compare the two y numbers with `==`, "
        "and return the result.",
    ],
    why="A comparison is already True or False, so you can return it with no `if`.",
    picture=lambda result, first, second: result is None and Board([first], marks=[second]),
)


def straight_snake(head: Cell, length: int) -> list[Cell]:
    """Return a list of `length` cells: first `head`, then each cell to the left of the last."""
    x, y = head
    cells = []
    for steps in range(length):
        cells.append((x - steps, y))
    return cells


def lies_to_the_right(head: Cell, length: int) -> list[Cell]:
    """Your snake lies to the right of its head. Going left, does x get bigger or smaller?"""
    return [(head[0] + steps, head[1]) for steps in range(length)]


def lies_upward(head: Cell, length: int) -> list[Cell]:
    """Your snake lies along a column. In a row, y stays the same and x changes."""
    return [(head[0], head[1] - steps) for steps in range(length)]


def leaves_out_the_head(head: Cell, length: int) -> list[Cell]:
    """Your snake starts one cell too far left. The first cell of the list is the head itself."""
    return straight_snake(head, length + 1)[1:]


def one_too_long(head: Cell, length: int) -> list[Cell]:
    """Your snake is one cell too long. The head counts as one of its cells."""
    return straight_snake(head, length + 1)


def one_too_short(head: Cell, length: int) -> list[Cell]:
    """Your snake is one cell too short. How many times does your loop run?"""
    return straight_snake(head, length - 1)


def returns_too_soon(head: Cell, length: int) -> list[Cell]:
    """You have only the head. Is your `return` inside the loop? It ends the function at once."""
    return [head]


def piles_up(head: Cell, length: int) -> list[Cell]:
    """All of your snake is on one cell. x must be different each time round the loop."""
    return [head] * length


def repeats_the_neck(head: Cell, length: int) -> list[Cell]:
    """Your snake piles up one step from the head. Each cell must be one step further away."""
    return [head] + [(head[0] - 1, head[1])] * (length - 1)


def tail_first(head: Cell, length: int) -> list[Cell]:
    """The cells are right, but the list is back to front. The head comes first."""
    return straight_snake(head, length)[::-1]


STRAIGHT_SNAKE = Exercise(
    straight_snake,
    cases=[((3, 2), 3), ((2, 1), 1), ((1, 0), 2), ((4, 3), 5), ((30, 12), 25)],
    generate=lambda rng: (any_cell(rng), any_size(rng)),
    hidden=[((9, 4), 7), ((0, 6), 1), ((70, 0), 60)],
    mistakes=[
        lies_to_the_right,
        lies_upward,
        leaves_out_the_head,
        one_too_long,
        one_too_short,
        returns_too_soon,
        piles_up,
        repeats_the_neck,
        tail_first,
    ],
    hints=[
        "The cells are 0, 1, 2 and so on steps to the left of the head. `range(length)` gives "
        "those numbers.",
        "Unpack `head`, and start an empty list. For each number in `range(length)`, append the "
        "cell whose x is that much smaller. After the loop, return the list.",
    ],
    why="`range` starts at 0, and 0 steps from the head is the head, so it needs no special case.",
    picture=lambda cells, head, length: Board(cells or [head]),
)

"""`board_text`, the board as a string."""

from random import Random
from typing import Any

from snakekit import Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.draw.solutions import board_text
from snakekit.exercises.course.snakes import any_cell, any_size, any_snake, winding


def any_board(rng: Random) -> tuple[list[Cell], Cell | None, int, int]:
    width, height = any_size(rng, 8), any_size(rng, 8)
    cells, food = any_snake(rng, width, height), any_cell(rng, width, height)
    return cells, None if food in cells else food, width, height


MISTAKES = Mistakes()


@MISTAKES.add
def columns_for_rows(*board: Any) -> str:
    """Your board is on its side. A line of text is one row, so which loop goes outside: x or y?"""
    return "\n".join(map("".join, zip(*board_text(*board).split(), strict=True)))


@MISTAKES.add
def one_line(*board: Any) -> str:
    r"""All the rows are on one line. Put "\n" between them."""
    return "".join(board_text(*board).split())


@MISTAKES.add
def first_row_only(*board: Any) -> str:
    """Only the first row is there. Is your return inside a loop?"""
    return board_text(*board).split()[0]


@MISTAKES.add
def last_row_only(*board: Any) -> str:
    """Only the last row is there. Is each row kept before the next one starts?"""
    return board_text(*board).split()[-1]


@MISTAKES.add
def rows_pile_up(*board: Any) -> str:
    """Each line has the rows before it too. Start with an empty string for every row."""
    rows = board_text(*board).split()
    return "\n".join("".join(rows[: end + 1]) for end in range(len(rows)))


@MISTAKES.add
def no_food(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """The food is missing. It is one cell, not a list of cells, so compare it with ==."""
    return board_text(cells, None, width, height)


@MISTAKES.add
def y_before_x(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """The snake is in the wrong place. A cell is (x, y), even when the y loop is the outer one."""
    return board_text([(y, x) for x, y in cells], food, width, height)


@MISTAKES.add
def y_before_x_for_both(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """Things are in the wrong places. A cell is (x, y), even when the y loop is the outer one."""
    if food is not None:
        food = (food[1], food[0])
    return board_text([(y, x) for x, y in cells], food, width, height)


@MISTAKES.add
def dot_after_snake(*board: Any) -> str:
    """A cell of the snake gets two characters. With `if`, `elif` and `else`, only one runs."""
    return board_text(*board).replace("#", "#.")


EXERCISE = Exercise(
    board_text,
    cases=lambda: [
        ([(1, 0)], (2, 1), 3, 2),
        ([(0, 1), (0, 2)], (1, 0), 2, 3),
        (winding(6), (3, 2), 4, 3),
        ([(1, 0), (0, 0)], (2, 0), 3, 1),
        (winding(8), None, 4, 2),
    ],
    generate=any_board,
    hidden=lambda: [(winding(13, 6), (5, 4), 6, 5), ([(0, 0)], None, 1, 1)],
    accept=lambda text, *_, expected: text in (expected, expected + "\n"),  # they print the same
    mistakes=MISTAKES,
    hints=[
        "You need a loop inside a loop, as in `place_food`. One builds a row, a character at a "
        "time. The other goes through the rows.",
        "Start with an empty list of rows. For each y, start an empty string. For each x, add "
        '"#", "*" or "." to it. Then append the row to the list. At the end, join the rows.',
    ],
    why="Text is written row by row, so y is the outer loop. Each cell gets exactly one character.",
)

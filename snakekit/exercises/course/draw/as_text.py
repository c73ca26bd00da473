"""`board_text`, the board as a string."""

from random import Random
from typing import Any

from snakekit import Exercise
from snakekit.bodies import Cell
from snakekit.exercises.course.snakes import any_cell, any_size, any_snake, winding


def board_text(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """Return the board as one string of lines: # is snake, * is food, . is empty."""
    rows = []
    for y in range(height):
        row = ""
        for x in range(width):
            if (x, y) in cells:
                row += "#"
            elif (x, y) == food:
                row += "*"
            else:
                row += "."
        rows.append(row)
    return "\n".join(rows)


def any_board(rng: Random) -> Any:
    width, height = any_size(rng, 8), any_size(rng, 8)
    cells, food = any_snake(rng, width, height), any_cell(rng, width, height)
    return cells, None if food in cells else food, width, height


def columns_for_rows(*board: Any) -> str:
    """Your board is on its side. A line of text is one row, so which loop goes outside: x or y?"""
    return "\n".join(map("".join, zip(*board_text(*board).split(), strict=True)))


def one_line(*board: Any) -> str:
    r"""All the rows are on one line. Put "\n" between them."""
    return "".join(board_text(*board).split())


def first_row_only(*board: Any) -> str:
    """Only the first row is there. Is your return inside a loop?"""
    return board_text(*board).split()[0]


def last_row_only(*board: Any) -> str:
    """Only the last row is there. Is each row kept before the next one starts?"""
    return board_text(*board).split()[-1]


def rows_pile_up(*board: Any) -> str:
    """Each line has the rows before it too. Start with an empty string for every row."""
    rows = board_text(*board).split()
    return "\n".join("".join(rows[: end + 1]) for end in range(len(rows)))


def no_food(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """The food is missing. It is one cell, not a list of cells, so compare it with ==."""
    return board_text(cells, None, width, height)


def y_before_x(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """The snake is in the wrong place. A cell is (x, y), even when the y loop is the outer one."""
    return board_text([(y, x) for x, y in cells], food, width, height)


def y_before_x_for_both(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """Things are in the wrong places. A cell is (x, y), even when the y loop is the outer one."""
    return y_before_x(cells, food and (food[1], food[0]), width, height)


def dot_after_snake(*board: Any) -> str:
    """A cell of the snake gets two characters. With `if`, `elif` and `else`, only one runs."""
    return board_text(*board).replace("#", "#.")


BOARD_TEXT = Exercise(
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
    mistakes=[
        columns_for_rows,
        one_line,
        first_row_only,
        last_row_only,
        rows_pile_up,
        no_food,
        y_before_x,
        y_before_x_for_both,
        dot_after_snake,
    ],
    hints=[
        "You need a loop inside a loop, as in `place_food`. One builds a row, a character at a "
        "time. The other goes through the rows.",
        "Start with an empty list of rows. For each y, start an empty string. For each x, add "
        '"#", "*" or "." to it. Then append the row to the list. At the end, join the rows.',
    ],
    why="Text is written row by row, so y is the outer loop. Each cell gets exactly one character.",
)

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
    """Your board is on its side. A line of text is one row: its cells all have the same y, and x
    goes from 0 up."""
    return "\n".join(map("".join, zip(*board_text(*board).split(), strict=True)))


@MISTAKES.add
def one_line(*board: Any) -> str:
    r"""All the rows are on one line. There must be a "\n" between each row and the next."""
    return "".join(board_text(*board).split())


@MISTAKES.add
def first_row_only(*board: Any) -> str:
    """Only the first row is there. The text must have every row before it is returned."""
    return board_text(*board).split()[0]


@MISTAKES.add
def last_row_only(*board: Any) -> str:
    """Only the last row is there. The text must keep all the earlier rows too."""
    return board_text(*board).split()[-1]


@MISTAKES.add
def rows_pile_up(*board: Any) -> str:
    """Each line has the rows before it too. A line must have only the cells of its own row."""
    rows = board_text(*board).split()
    return "\n".join("".join(rows[: end + 1]) for end in range(len(rows)))


@MISTAKES.add
def no_food(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """The food is missing from your text. `food` is one cell, not a list of cells, and the cell
    that equals it gets a "*"."""
    return board_text(cells, None, width, height)


@MISTAKES.add
def y_before_x(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """The snake is in the wrong place, with x and y swapped. A cell is (x, y): x is the place in a
    line, and y says which line."""
    return board_text([(y, x) for x, y in cells], food, width, height)


@MISTAKES.add
def y_before_x_for_both(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """Things are in the wrong places, with x and y swapped. A cell is (x, y): x is the place in a
    line, and y says which line."""
    if food is not None:
        food = (food[1], food[0])
    return board_text([(y, x) for x, y in cells], food, width, height)


@MISTAKES.add
def dot_after_snake(*board: Any) -> str:
    """Each "#" in your text has an extra "." after it. Every cell must get exactly one
    character."""
    return board_text(*board).replace("#", "#.")


@MISTAKES.add
def slash_the_wrong_way(*board: Any) -> str:
    r"""Your text has "/n" between the rows. A new line is "\n", with the slash the other way."""
    return board_text(*board).replace("\n", "/n")


@MISTAKES.add
def rows_are_alike(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """All your rows are the same, and each has the things of every row. A row must have only what
    is on its own y, so no two rows can share one list."""
    row = board_text([(x, 0) for x, _ in cells], food and (food[0], 0), width, 1)
    return "\n".join([row] * height)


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

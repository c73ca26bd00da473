"""Boards as sets of free cells, and what the two flood fills share: they do one job."""

from collections.abc import Callable
from itertools import product
from math import isqrt
from random import Random
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.rules import next_head

Case = tuple[Cell, set[Cell], set[Cell]]  # the start, the free cells, and an empty room
Fill = Callable[[Cell, set[Cell], set[Cell]], None]

BOARDS = [
    "S#.",
    "S.",
    "S..",
    "..S",
    "S . .",
    ". . S",
    ".X.",
    "S# #.",
    "S.#. ..#.",
    "#.# .S. #.#",
    "... .#. ..S",
    "S#... .#.#. ...#.",
    "..#... .S#.#. ###...",
]

HIDDEN_BOARDS = ["..#. .X#. ....", "..... .###. .#S#. .###. .....", "." * 60 + "S"]
WHAT_N_IS = "Here n is the number of free cells."
SET_ERRORS = {
    "'set' object has no attribute 'append'": "A set has no `append`. Its method is `add`."
}


def drawn(drawing: str) -> Case:
    """Return a case from rows of text: # is blocked, S is a free start and X a blocked one."""
    rows = drawing.split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    start = next(cell for cell, letter in letters.items() if letter in "SX")
    return start, {cell for cell, letter in letters.items() if letter in "S."}, set()


def any_board(rng: Random) -> Case:
    cells = list(product(range(rng.randint(2, 6)), range(rng.randint(2, 6))))
    free = rng.sample(cells, rng.randint(len(cells) // 2, len(cells)))
    return free[0], set(free), set()


def open_board(cells: int) -> Case:
    side = range(isqrt(cells))
    return (0, 0), set(product(side, side)), set()


def draw_room(_: object, start: Cell, free: set[Cell], room: set[Cell]) -> Board:
    """Draw the start as food, blocked cells in grey, and a ring on each cell of the room."""
    width, height = (max(numbers) + 1 for numbers in zip(start, *free, strict=True))
    blocked = [cell for cell in product(range(width), range(height)) if cell not in free]
    return Board([], width, height, food=start, marks=room, colours=dict.fromkeys(blocked, "grey"))


def mistakes_of(fill: Fill) -> Mistakes:
    """Return wrong answers that are made from the right one, `fill`."""
    mistakes = Mistakes()

    @mistakes.add
    def only_the_start(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours adds the first cell and no other. Each of its four neighbours that is free belongs
        in the room too, and so do theirs."""
        fill(start, free & {start}, room)

    @mistakes.add
    def only_one_step(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours reaches the neighbours of the first cell, and no further. Each new cell has
        neighbours of its own, and the free ones belong in the room too."""
        near = {next_head(start, way) for way in (UP, DOWN, LEFT, RIGHT)}
        fill(start, free & {start, *near}, room)

    @mistakes.add
    def trusts_the_start(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours adds the first cell, but here that cell is not free. Then nothing should be
        added."""
        fill(start, free | {start}, room)

    @mistakes.add
    def uses_up_free(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours removes cells from `free`, which the game still needs. `room` already says which
        cells are done."""
        fill(start, free, room)
        free -= room

    @mistakes.add
    def cuts_corners(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours goes between cells that touch only at a corner. A snake cannot step that way."""
        if start in free and start not in room:
            room.add(start)
            for way in product([-1, 0, 1], [-1, 0, 1]):
                cuts_corners(next_head(start, way), free, room)

    @mistakes.add
    def visits_directions(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours reaches the neighbours of (0, 0), and not those of each cell. A direction such as
        (1, 0) is only a step: a neighbour is the cell plus that step."""
        if start in free:
            room |= free & {start, UP, DOWN, LEFT, RIGHT}

    return mistakes


FILL_OPTIONS: dict[str, Any] = {
    "cases": lambda: map(drawn, BOARDS),
    "generate": any_board,
    "hidden": lambda rng: [*map(drawn, HIDDEN_BOARDS), *map(any_board, [rng] * 10)],
    "picture": draw_room,
}

"""Comparing flood fills: how far each one gets, and in which order it goes."""

from collections import deque
from itertools import product
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Results, guarded, label_of, race, yours_or_ours
from snakekit.bodies import Cell
from snakekit.exercises.course.undo.cases import Fill, open_board
from snakekit.language import gettext, ngettext, pgettext

ROOM_SIZES = (25, 225, 2500)
SIDE, MIDDLE, CELLS_WATCHED = 9, (4, 4), 25


def race_fills(*fills: Fill) -> Results:
    """Run each fill on open rooms of three sizes, and count its lines."""
    entrants = [yours_or_ours(fill) for fill in fills]
    title, axis = gettext("Lines of Python run"), pgettext("how many, in a race", "Cells")
    return race(title, entrants, ROOM_SIZES, lines_to_fill, axis=axis)


def lines_to_fill(fill: Fill, size: int) -> int | str:
    start, free, room = open_board(size)
    outcome = guarded(fill, start, free, room)
    if outcome.problem and outcome.problem.kind == "recursion":
        # This is the lesson's point, and no fault in the code.
        return gettext("It went too many calls deep.")
    if outcome.problem:
        return str(outcome.problem.told())
    lines_run: int = outcome.lines_run
    return lines_run if room == free else gettext("It filled the wrong room.")


class WatchedRoom(set[Cell]):
    """A set that remembers in which order its cells came."""

    def __init__(self) -> None:
        self.order: list[Cell] = []

    def add(self, cell: Cell) -> None:
        if cell not in self:
            self.order.append(cell)
        super().add(cell)


def first_cells(fill: Fill) -> tuple[list[Cell], Any]:
    """Return the first cells that `fill` adds on an open board, and its problem if it has one."""
    room = WatchedRoom()
    outcome = guarded(fill, MIDDLE, set(product(range(SIDE), repeat=2)), room)
    return room.order[:CELLS_WATCHED], outcome.problem


def watch_fill(fill: Fill) -> Board:
    """Draw the first cells that `fill` adds, from the middle of an open board."""
    fill = yours_or_ours(fill)
    cells, problem = first_cells(fill)
    if problem:
        print(problem.told())
    else:
        words = ngettext(
            "The first {count} cell that {function} gave to room.add:",
            "The first {count} cells that {function} gave to room.add:",
            len(cells),
        )
        print(words.format(count=len(cells), function=label_of(fill)))
    shades = {cell: f"hsl(200, 90%, {85 - 2 * place}%)" for place, cell in enumerate(cells)}
    return Board([], SIDE, SIDE, food=MIDDLE, colours=shades)


def fill_with_queue(start: Cell, free: set[Cell], room: set[Cell]) -> None:
    """Flood fill, always from the cell that has waited longest."""
    waiting = deque([start])
    while len(waiting) > 0:
        cell = waiting.popleft()
        if cell in free and cell not in room:
            room.add(cell)
            for dx, dy in [UP, DOWN, LEFT, RIGHT]:
                waiting.append((cell[0] + dx, cell[1] + dy))

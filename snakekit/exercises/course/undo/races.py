"""Comparing flood fills: how far each one gets, and in which order it goes."""

from collections import deque
from itertools import product
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Table, guarded
from snakekit.bodies import Cell
from snakekit.exercises.course.objects import yours_or_ours
from snakekit.exercises.course.undo.cases import Fill, open_board

ROOM_SIZES = (25, 225, 2500)
SIDE, MIDDLE, CELLS_WATCHED = 9, (4, 4), 25


def race_fills(*fills: Any) -> Table:
    """Run each fill on open rooms of three sizes, and count its lines. A stub is replaced."""
    rows = [
        [name_of(fill), *(work_of(fill, size) for size in ROOM_SIZES)]
        for fill in map(yours_or_ours, fills)
    ]
    return Table("Lines of Python run", ["", *(f"{size:,} cells" for size in ROOM_SIZES)], rows)


def name_of(fill: Fill) -> str:
    return f"{fill.__name__} ({'ours' if fill.__module__.startswith('snakekit') else 'yours'})"


def work_of(fill: Fill, size: int) -> str:
    start, free, room = open_board(size)
    outcome = guarded(fill, start, free, room)
    if outcome.problem:
        return "too many calls deep" if outcome.problem.kind == "recursion" else "failed"
    return f"{outcome.lines_run:,}" if room == free else "wrong room"


class WatchedRoom(set[Cell]):
    """A set that remembers in which order its cells came."""

    def __init__(self) -> None:
        self.order: list[Cell] = []

    def add(self, cell: Cell) -> None:
        if cell not in self:
            self.order.append(cell)
        super().add(cell)


def first_cells(fill: Fill) -> tuple[list[Cell], object]:
    """Return the first cells that `fill` adds on an open board, and its problem if it has one."""
    room = WatchedRoom()
    outcome = guarded(fill, MIDDLE, set(product(range(SIDE), repeat=2)), room)
    return room.order[:CELLS_WATCHED], outcome.problem


def watch_fill(fill: Any) -> Any:
    """Draw the first cells that `fill` adds, from the middle of an open board."""
    fill = yours_or_ours(fill)
    cells, problem = first_cells(fill)
    print(problem or f"The first {len(cells)} cells that {name_of(fill)} gave to room.add:")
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

"""Comparing flood fills: how far each one gets, and in which order it goes."""

from collections import deque
from itertools import product

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Results, guarded, label_of, race, yours_or_ours
from snakekit.bodies import Cell
from snakekit.exercises.course.undo.cases import Fill, open_board

ROOM_SIZES = (25, 225, 2500)
SIDE, MIDDLE, CELLS_WATCHED = 9, (4, 4), 25


def race_fills(*fills: Fill) -> Results:
    """Run each fill on open rooms of three sizes, and count its lines."""
    entrants = [yours_or_ours(fill) for fill in fills]
    return race("Lines of Python run", entrants, ROOM_SIZES, lines_to_fill, axis="Cells")


def lines_to_fill(fill: Fill, size: int) -> int | str:
    start, free, room = open_board(size)
    outcome = guarded(fill, start, free, room)
    if outcome.problem and outcome.problem.kind == "recursion":
        return "It went too many calls deep."  # the lesson's point, and no fault in the code
    if outcome.problem:
        return str(outcome.problem)
    lines_run: int = outcome.lines_run
    return lines_run if room == free else "It filled the wrong room."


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


def watch_fill(fill: Fill) -> Board:
    """Draw the first cells that `fill` adds, from the middle of an open board."""
    fill = yours_or_ours(fill)
    cells, problem = first_cells(fill)
    print(problem or f"The first {len(cells)} cells that {label_of(fill)} gave to room.add:")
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

"""`FreeCells`."""

from random import Random
from typing import Any

from snakekit import Calls, Cost, Exercise
from snakekit.bodies import Cell
from snakekit.exercises.course.snakes import any_cell

NO_SEARCH = "`self.places` knows where the cell is, and only the last cell has to move."


class FreeCells:
    """Cells in a list with no gaps, and a dict that gives the index of each. No method scans."""

    def __init__(self) -> None:
        """Start with an empty list in `self.cells`, and an empty dict in `self.places`."""
        self.cells: list[Cell] = []
        self.places: dict[Cell, int] = {}

    def add(self, cell: Cell) -> None:
        """Put `cell`, which is new, at the end of the list. Keep its index in the dict."""
        self.places[cell] = len(self.cells)
        self.cells.append(cell)

    def remove(self, cell: Cell) -> None:
        """Take `cell`, which is there, out of the list and the dict. The last fills its place."""
        place = self.places[cell]
        last = self.cells[-1]
        self.cells[place] = last
        self.places[last] = place
        self.cells.pop()
        del self.places[cell]  # only now, because `cell` may itself be the last


def row(length: int) -> Any:
    return Calls([(x, 0) for x in range(length)])


def filled(kind: Any, cells: list[Cell]) -> Any:
    free = kind()
    for cell in cells:
        free.add(cell)
    return free


def tell_start(cells: list[Cell]) -> str:
    return f"FreeCells()  # then add {', '.join(map(str, cells))}" if cells else "FreeCells()"


def any_calls(rng: Random, most: int = 12) -> Any:
    calls, inside = row(0), set[Cell]()
    for _ in range(rng.randint(1, most)):
        cell = any_cell(rng, 3, 2)
        calls = calls.remove(cell) if cell in inside else calls.add(cell)
        inside ^= {cell}
    return calls


class IndexTooHigh(FreeCells):
    """Each index in the dict is 1 too high. What is the index of a list's last item?"""

    def add(self, cell: Cell) -> None:
        self.cells.append(cell)
        self.places[cell] = len(self.cells)


class DictIsBackwards(FreeCells):
    """Your dict leads from an index to a cell, as the list does already. Make the cell the key."""

    def add(self, cell: Any) -> None:
        index: Any = len(self.cells)
        self.places[index] = cell
        self.cells.append(cell)


class ClosesTheGap(FreeCells):
    """The later cells all shifted, so their indices in the dict are wrong. Move only the last."""

    def remove(self, cell: Cell) -> None:
        self.cells.pop(self.places.pop(cell))


class ForgetsTheMove(FreeCells):
    """The last cell moved in the list, but the dict still has its old index."""

    def remove(self, cell: Cell) -> None:
        self.cells[self.places.pop(cell)] = self.cells[-1]
        self.cells.pop()


class KeepsTheKey(FreeCells):
    """The cell has left the list, but it is still a key of the dict."""

    def remove(self, cell: Cell) -> None:
        place = self.places[cell]
        super().remove(cell)
        self.places[cell] = place


class PutsTheKeyBack(FreeCells):
    """Here the cell to remove is itself the last one, and it is still in the dict afterwards. Do
    you delete its key, and then write it again?"""

    def remove(self, cell: Cell) -> None:
        place, last = self.places.pop(cell), self.cells[-1]
        self.cells[place], self.places[last] = last, place
        self.cells.pop()


class PopsTooSoon(FreeCells):
    """Here the cell to remove is itself the last one. After a pop, its place is no longer in the
    list. Can you pop later?"""

    def remove(self, cell: Cell) -> None:
        place, last = self.places[cell], self.cells.pop()
        self.cells[place], self.places[last] = last, place
        del self.places[cell]


FREE_CELLS = Exercise(
    FreeCells,
    cases=lambda: [
        row(0),
        row(0).add((0, 0)),
        row(0).add((0, 0)).add((4, 2)).add((1, 3)),
        *(row(3).remove((x, 0)) for x in range(3)),
        row(1).remove((0, 0)),
        row(4).remove((1, 0)).remove((3, 0)).add((1, 0)),
    ],
    generate=any_calls,
    hidden=lambda rng: [row(20).remove((7, 0)), *(any_calls(rng, most=40) for _ in range(8))],
    cost=[
        Cost("O(1)", lambda n: row(n).add((n, 0)), advice="The list's length gives the index."),
        Cost("O(1)", lambda n: row(n).remove((n // 2, 0)), advice=NO_SEARCH),
    ],
    make=filled,
    describe=tell_start,
    state=lambda free: {"cells": free.cells, "places": free.places},
    mistakes=[
        IndexTooHigh,
        DictIsBackwards,
        ClosesTheGap,
        ForgetsTheMove,
        KeepsTheKey,
        PutsTheKeyBack,
        PopsTooSoon,
    ],
    errors={
        "no attribute 'cells'": "`__init__` must set `self.cells`, with `self.` before it.",
        "no attribute 'places'": "`__init__` must set `self.places`, with `self.` before it.",
    },
    hints={
        "__init__": [
            "The other methods need two things: a list of cells, and a dict of places.",
            "`[]` is an empty list, and `{}` is an empty dict. Start each with `self.`.",
        ],
        "add": [
            "If a list has 3 items, which index will the next one get?",
            "Set `self.places[cell]` to the length of the list. Then append the cell.",
        ],
        "remove": [
            "Start with two variables: the cell's index, from the dict, and the list's last cell.",
            "Write the last cell at that index, and give it that index in the dict. Only then pop "
            "the list, and delete the key of the cell that is leaving.",
        ],
    },
    why="The dict finds the cell with no scan, and the last cell fills the gap with no shift. The "
    "order changes, but a random draw does not care about order.",
)

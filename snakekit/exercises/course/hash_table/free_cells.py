"""`FreeCells`: a list to draw from, and a dict to find a cell in it."""

from random import Random
from typing import Any

from snakekit import Calls, Cost, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.hash_table.cases import filled
from snakekit.exercises.course.hash_table.solutions import FreeCells
from snakekit.exercises.course.snakes import any_cell
from snakekit.language import recorded


def row(length: int) -> Calls:
    return Calls([(x, 0) for x in range(length)])


def tell_start(cells: list[Cell]) -> str:
    comment = recorded("then add {cells}").format(cells=", ".join(map(str, cells)))
    return f"FreeCells()  # {comment}" if cells else "FreeCells()"


def any_calls(rng: Random, most: int = 12) -> Calls:
    calls, inside = row(0), set[Cell]()
    for _ in range(rng.randint(1, most)):
        cell = any_cell(rng, 3, 2)
        if cell in inside:
            calls = calls.remove(cell)
            inside.remove(cell)
        else:
            calls = calls.add(cell)
            inside.add(cell)
    return calls


MISTAKES = Mistakes()


@MISTAKES.add
class IndexTooHigh(FreeCells):
    """Each index in the dict is 1 too high. What is the index of a list's last item?"""

    def add(self, cell: Cell) -> None:
        self.cells.append(cell)
        self.places[cell] = len(self.cells)


@MISTAKES.add
class DictIsBackwards(FreeCells):
    """Your dict leads from an index to a cell, as the list does already. The cell must be the key,
    and its index the value."""

    def add(self, cell: Any) -> None:
        index: Any = len(self.cells)
        self.places[index] = cell
        self.cells.append(cell)


@MISTAKES.add
class ClosesTheGap(FreeCells):
    """The later cells all shifted, so their indices in the dict are wrong. Only the last cell
    should move, into the gap."""

    def remove(self, cell: Cell) -> None:
        self.cells.pop(self.places.pop(cell))


@MISTAKES.add
class ForgetsTheMove(FreeCells):
    """The last cell moved in the list, but the dict still has its old index."""

    def remove(self, cell: Cell) -> None:
        self.cells[self.places.pop(cell)] = self.cells[-1]
        self.cells.pop()


@MISTAKES.add
class KeepsTheKey(FreeCells):
    """The cell has left the list, but it is still a key of the dict."""

    def remove(self, cell: Cell) -> None:
        place = self.places[cell]
        super().remove(cell)
        self.places[cell] = place


@MISTAKES.add
class PutsTheKeyBack(FreeCells):
    """Here the cell to remove is itself the last one, and it is still in the dict afterwards. The
    cell that leaves and the cell that moves are then the same, and its key must be gone at the
    end."""

    def remove(self, cell: Cell) -> None:
        place, last = self.places.pop(cell), self.cells[-1]
        self.cells[place], self.places[last] = last, place
        self.cells.pop()


@MISTAKES.add
class PopsTooSoon(FreeCells):
    """Here the cell to remove is itself the last one. Once the list is shorter, that cell's index
    is no longer in it."""

    def remove(self, cell: Cell) -> None:
        place, last = self.places[cell], self.cells.pop()
        self.cells[place], self.places[last] = last, place
        del self.places[cell]


EXERCISE = Exercise(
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
        Cost("O(1)", lambda n: row(n).add((n, 0))),
        Cost("O(1)", lambda n: row(n).remove((n // 2, 0))),
    ],
    make=filled,
    describe=tell_start,
    state=lambda free: {"cells": free.cells, "places": free.places},
    mistakes=MISTAKES,
    errors={
        "'FreeCells' object has no attribute 'cells'": "Nothing has set `self.cells` by then. "
        "`__init__` must set `self.cells`.",
        "'FreeCells' object has no attribute 'places'": "Nothing has set `self.places` by then. "
        "`__init__` must set `self.places`.",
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

"""The engine's own body: a deque, with a tally of its cells beside it."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator

from snakekit.bodies.base import Cell, ShowsItself


class CountedDeque(ShowsItself):
    """A body that answers `count` and `in` at once, however long it is."""

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        self.cells = deque(cells)
        self.tally = Counter(self.cells)

    def appendleft(self, cell: Cell) -> None:
        self.tally[cell] += 1
        self.cells.appendleft(cell)

    def pop(self) -> Cell:
        cell = self.cells.pop()
        self.tally[cell] -= 1
        if self.tally[cell] == 0:
            self.tally.pop(cell)  # or the tally would keep every cell that was ever visited
        return cell

    def count(self, cell: Cell) -> int:
        return self.tally.get(cell, 0)

    def __contains__(self, cell: object) -> bool:
        return cell in self.tally

    def __len__(self) -> int:
        return len(self.cells)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells)

    def __getitem__(self, index: int) -> Cell:
        return self.cells[index]

    def __repr__(self) -> str:
        return f"CountedDeque({list(self)})"

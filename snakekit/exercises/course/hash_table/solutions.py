"""The solutions of lesson 16: a hash function, two hash tables, and free cells to draw from."""

from snakekit.bodies import Cell
from snakekit.exercises.course.hash_table.base import Hash, ProbingBase, TableBase


def hash_cell(cell: Cell) -> int:
    """Return a whole number for `cell`, the same every time. Do not use Python's `hash`.

    A snake of up to 16 cells gets 16 buckets, one of up to 32 gets 32, and so on.
    The hash `%` the number of buckets must put at most 7 of its cells in any one.
    """
    x, y = cell
    return (x * 736_481 + y * 291_857) % 1_000_003


class CellSet(TableBase):
    """A set of `self.length` cells, kept in `self.buckets`, which is a list of lists.

    `list(self)` gives all the cells, and `self.empty_buckets(8)` gives 8 new buckets.
    Do not use Python's `set` or `dict`.
    """

    def bucket_for(self, cell: Cell) -> list[Cell]:
        """Return the bucket whose index is `self.hash_of(cell)`, % the number of buckets."""
        return self.buckets[self.hash_of(cell) % len(self.buckets)]

    def __contains__(self, cell: Cell) -> bool:
        """Return whether `cell` is in the set. Look in one bucket only."""
        return cell in self.bucket_for(cell)

    def remove(self, cell: Cell) -> None:
        """Take `cell`, which is in the set, out of its bucket. Keep `self.length` right."""
        self.bucket_for(cell).remove(cell)
        self.length -= 1

    def grow(self) -> None:
        """Double the number of buckets, and put each cell where it belongs now."""
        cells = list(self)
        self.buckets = self.empty_buckets(2 * len(self.buckets))
        for cell in cells:
            self.bucket_for(cell).append(cell)

    def add(self, cell: Cell) -> None:
        """If `cell` is new, put it in and count it. Grow first if cells are as many as buckets."""
        if cell not in self:
            if self.length == len(self.buckets):
                self.grow()
            self.bucket_for(cell).append(cell)
            self.length += 1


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


def enemies(hash_of: Hash) -> list[Cell]:
    """Return a list of 16 different cells for which `hash_of(cell) % 16` is 0.

    A board of 100 by 100 has enough of them.
    """
    cells = []
    for x in range(100):
        for y in range(100):
            if hash_of((x, y)) % 16 == 0:
                cells.append((x, y))
            if len(cells) == 16:
                return cells
    return cells


class ProbingSet(ProbingBase):
    """A set of `self.length` cells, kept in the list `self.slots`, with no buckets.

    A search starts at `self.home_of(cell)`, and goes right, and round the end.
    Where clusters are short, each method is O(1). Do not use Python's `set` or `dict`.
    """

    def slot_for(self, cell: Cell) -> int:
        """Return the index where a search ends: at `cell`, or else at the first None."""
        index = self.home_of(cell)
        while self.slots[index] is not None and self.slots[index] != cell:
            index = (index + 1) % len(self.slots)
        return index

    def __contains__(self, cell: Cell) -> bool:
        """Return whether `cell` is in the set."""
        return self.slots[self.slot_for(cell)] is not None

    def add(self, cell: Cell) -> None:
        """If `cell` is new, put it in and count it. Grow only if over half would be full."""
        if cell not in self:
            if 2 * self.length == len(self.slots):
                self.grow()
            self.slots[self.slot_for(cell)] = cell
            self.length += 1

    def remove(self, cell: Cell) -> None:
        """Take out `cell`, which is in the set. A search must still find every other cell."""
        index = self.slot_for(cell)
        self.slots[index] = None
        self.length -= 1
        index = (index + 1) % len(self.slots)
        while self.slots[index] is not None:  # the gap may have cut these off from their homes
            other = self.slots[index]
            self.slots[index] = None
            self.slots[self.slot_for(other)] = other
            index = (index + 1) % len(self.slots)

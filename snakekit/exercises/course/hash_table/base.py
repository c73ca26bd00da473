"""What the learner is given: the buckets, or the slots, that a hash table starts with."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from snakekit.bodies import Cell

Hash = Callable[[Cell], int]


class TableBase:
    """Cells in `self.buckets`, a list of lists. `self.hash_of(cell)` decides which has each."""

    def __init__(self, cells: Iterable[Cell] = (), hash_of: Hash = hash) -> None:
        """Start with 4 buckets, doubled until there are at least as many as `cells`."""
        different = dict.fromkeys(cells)
        count = 4
        while count < len(different):
            count *= 2
        self.hash_of = hash_of
        self.length = len(different)
        self.buckets = self.empty_buckets(count)
        for cell in different:
            self.buckets[hash_of(cell) % count].append(cell)

    def empty_buckets(self, count: int) -> list[list[Cell]]:
        """Return a list of `count` empty lists."""
        return [[] for _ in range(count)]  # [[]] * count would be one list, many times over

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Cell]:
        for bucket in self.buckets:
            yield from bucket


class ProbingBase:
    """Cells in `self.slots`, one in each. An empty slot holds None."""

    def __init__(self, cells: Iterable[Cell] = (), hash_of: Hash = hash) -> None:
        """Start with 8 slots, doubled until `cells` fill at most half of them."""
        different = dict.fromkeys(cells)
        count = 8
        while count < 2 * len(different):
            count *= 2
        self.hash_of = hash_of
        self.length = len(different)
        self._lay_out(different, count)

    def home_of(self, cell: Cell) -> int:
        """Return the index of the slot where a search for `cell` starts."""
        return self.hash_of(cell) % len(self.slots)

    def grow(self) -> None:
        """Double the number of slots, and place each cell again."""
        self._lay_out(list(self), 2 * len(self.slots))

    def _lay_out(self, cells: Iterable[Cell], count: int) -> None:
        self.slots: list[Any] = [None for _ in range(count)]
        for cell in cells:
            index = self.home_of(cell)
            while self.slots[index] is not None:
                index = (index + 1) % count
            self.slots[index] = cell

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Cell]:
        for slot in self.slots:
            if isinstance(slot, tuple):  # so neither None nor a tombstone
                yield slot

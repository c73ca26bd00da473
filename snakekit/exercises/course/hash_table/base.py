"""What the learner is given: the buckets that a hash table starts with."""

from collections.abc import Callable, Iterable, Iterator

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

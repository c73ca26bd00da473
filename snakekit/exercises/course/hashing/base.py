"""What a hash table starts with, and the shapes of snake that test one."""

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


def x_plus_y(cell: Cell) -> int:
    """A poor hash, but one that a reader can work out."""
    x, y = cell
    return x + y


def stairs_down(length: int) -> list[Cell]:
    return [((step + 1) // 2, step // 2) for step in range(length)]


def stairs_up(length: int) -> list[Cell]:
    return [(x, (length - 1) // 2 - y) for x, y in stairs_down(length)]

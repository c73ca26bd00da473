"""What every body can do, and the methods that are the same however it is stored."""

from collections.abc import Iterator
from typing import Protocol, Self

Cell = tuple[int, int]  # (x, y), with y growing downward


class Body(Protocol):
    """All that the rules ask of a body. A `collections.deque` of cells is one."""

    def appendleft(self, cell: Cell, /) -> None: ...
    def pop(self) -> Cell: ...
    def count(self, cell: Cell, /) -> int: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Cell]: ...
    def __contains__(self, cell: object, /) -> bool: ...
    def __getitem__(self, index: int, /) -> Cell: ...


class BodyBase:
    """The methods that need only `length` and a way to visit the cells, head first."""

    length: int

    def __new__(cls, *_: object, **__: object) -> Self:
        body = super().__new__(cls)
        if not cls.__iter__.__module__.startswith("snakekit."):
            # A class that finds its cells in its own way may give the attributes other meanings,
            # so a picture must not hold it to ours.
            vars(body)["_has_own_layout"] = True
        return body

    def __iter__(self) -> Iterator[Cell]:
        raise NotImplementedError

    def __len__(self) -> int:
        return self.length

    def __contains__(self, cell: object) -> bool:
        return cell in list(self)

    def count(self, cell: Cell) -> int:
        """Return how many parts of the snake are on `cell`."""
        return list(self).count(cell)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)})"


def steps_from_head(index: int, length: int) -> int:
    """Turn an index, which may count back from the tail, into a distance from the head."""
    if isinstance(index, slice):
        raise TypeError("a body cannot be sliced; make a list of it first, with list(body)")
    if not -length <= index < length:
        raise IndexError(f"a body of length {length} has no index {index}")
    return index % length

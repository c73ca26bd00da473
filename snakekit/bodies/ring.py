"""The snake in a ring of slots: the cells stay put, and two indices move round them."""

from collections.abc import Iterable, Iterator

from snakekit.bodies.base import BodyBase, Cell
from snakekit.bodies.slots import Slots


class RingBase(BodyBase):
    """A ring's slots and indices. The cells run from slot `head` up and round to slot `tail`."""

    def __init__(self, cells: Iterable[Cell] = (), capacity: int | None = None) -> None:
        cells = list(cells)
        self.slots = Slots.holding(cells, capacity)
        self.length = len(cells)
        self.head = 0
        self.tail = (self.length - 1) % len(self.slots)

    def __iter__(self) -> Iterator[Cell]:
        size = len(self.slots)
        return (self.slots[(self.head + steps) % size] for steps in range(self.length))


class RingBody(RingBase):
    """A body in a ring of `self.slots`, from slot `self.head` to slot `self.tail`."""

    def __getitem__(self, index: int) -> Cell:
        """Return the cell at `index`: 0 is the head, -1 the tail. Raise IndexError if none is."""
        if index < 0:
            index += self.length
        if index < 0 or index >= self.length:
            raise IndexError("the body has no such index")
        cell: Cell = self.slots[(self.head + index) % len(self.slots)]
        return cell

    def appendleft(self, cell: Cell) -> None:
        """Put `cell` in the slot before the head. If the ring is full, grow it first."""
        if self.length == len(self.slots):
            self.grow()
        self.head = (self.head - 1) % len(self.slots)
        self.slots[self.head] = cell
        self.length += 1

    def pop(self) -> Cell:
        """Remove the tail's cell and return it. Raise IndexError if the body is empty."""
        if self.length == 0:
            raise IndexError("pop from an empty body")
        cell: Cell = self.slots[self.tail]
        self.tail = (self.tail - 1) % len(self.slots)
        self.length -= 1
        return cell

    def grow(self) -> None:
        """Move the cells to a ring with twice as many slots."""
        bigger = Slots(2 * len(self.slots))
        for index in range(self.length):
            bigger[index] = self[index]  # in the snake's order, which may not be the slots' order
        self.slots = bigger
        self.head = 0
        self.tail = self.length - 1

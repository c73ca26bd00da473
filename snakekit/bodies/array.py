"""The snake in a row of slots, with its head in slot 0."""

from collections.abc import Iterable, Iterator

from snakekit.bodies.base import BodyBase, Cell, steps_from_head
from snakekit.bodies.slots import Slots


def shift(cells: list[Cell], head: Cell) -> None:
    """Move every cell one slot toward the tail and put `head` first. The length stays."""
    for index in range(len(cells) - 1, 0, -1):  # from the back, so no cell is lost too soon
        cells[index] = cells[index - 1]
    cells[0] = head


class ArrayBase(BodyBase):
    """All of an array body but `appendleft` and `pop`. The first `length` slots are in use."""

    def __init__(self, cells: Iterable[Cell] = (), capacity: int | None = None) -> None:
        cells = list(cells)
        self.slots = Slots.holding(cells, capacity)
        self.length = len(cells)

    def make_room(self) -> None:
        """If every slot is in use, move to twice as many."""
        if self.length == len(self.slots):
            bigger = Slots(2 * len(self.slots))
            for index in range(self.length):
                bigger[index] = self.slots[index]
            self.slots = bigger

    def __iter__(self) -> Iterator[Cell]:
        cells: list[Cell] = self.slots[: self.length]
        return iter(cells)

    def __getitem__(self, index: int) -> Cell:
        cell: Cell = self.slots[steps_from_head(index, self.length)]
        return cell


class ArrayBody(ArrayBase):
    """A body in a row of slots: `self.slots` holds the cells and `self.length` counts them."""

    def appendleft(self, cell: Cell) -> None:
        """Make room, move every cell one slot toward the tail, and put `cell` in slot 0."""
        self.make_room()
        for index in range(self.length, 0, -1):
            self.slots[index] = self.slots[index - 1]
        self.slots[0] = cell
        self.length += 1

    def pop(self) -> Cell:
        """Remove the tail's cell and return it. Raise IndexError if the body is empty."""
        if self.length == 0:
            raise IndexError("pop from an empty body")
        self.length -= 1  # the old cell stays in its slot, but no longer counts
        cell: Cell = self.slots[self.length]
        return cell

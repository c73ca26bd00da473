"""The solution to lesson 03's stretch. `RingBody` is in `snakekit.bodies`."""

from snakekit.bodies import Cell, RingBody


class TwoWayRing(RingBody):
    """A RingBody that can also add at its right end and remove at its left end, in O(1)."""

    def append(self, cell: Cell) -> None:
        """Put `cell` in the slot after the tail. If the ring is full, grow it first."""
        if self.length == len(self.slots):
            self.grow()
        self.tail = (self.tail + 1) % len(self.slots)
        self.slots[self.tail] = cell
        self.length += 1

    def popleft(self) -> Cell:
        """Remove the head's cell and return it. Raise IndexError if the body is empty."""
        if self.length == 0:
            raise IndexError("pop from an empty body")
        cell: Cell = self.slots[self.head]
        self.head = (self.head + 1) % len(self.slots)
        self.length -= 1
        return cell

"""The solutions of lesson 15: a doubly linked body."""

from typing import Any

from snakekit.bodies import Cell
from snakekit.exercises.course.both_ways.base import TwoWayBase, TwoWayNode


def link_between(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Put a new TwoWayNode for `cell` between two neighbours: `before.next` is `after`."""
    node = TwoWayNode(cell)
    node.prev = before
    node.next = after
    before.next = node
    after.prev = node


def unlink(node: TwoWayNode) -> Any:
    """Take `node` out of its chain, and return its cell. It has a neighbour on each side."""
    node.prev.next = node.next
    node.next.prev = node.prev
    return node.cell


class TwoWayBody(TwoWayBase):
    """Nodes between two sentinels. The head is beside `front`, or beside `back` if `flipped`."""

    def reverse(self) -> None:
        """Make the tail the head, and the head the tail, in O(1)."""
        self.flipped = not self.flipped

    def appendleft(self, cell: Cell) -> None:
        """Add a node for `cell` as the new head, in O(1)."""
        if self.flipped:
            link_between(self.back.prev, cell, self.back)
        else:
            link_between(self.front, cell, self.front.next)
        self.length += 1

    def pop(self) -> Any:
        """Remove the tail's node and return its cell, in O(1). Raise IndexError if it is empty."""
        if self.length == 0:
            raise IndexError("pop from an empty body")
        self.length -= 1
        if self.flipped:
            return unlink(self.front.next)
        return unlink(self.back.prev)

    def cut(self, cell: Cell) -> int:
        """Drop cells from the tail until `cell` has been dropped once. Return how many went.

        `cell` is always in the body. Do not visit the cells that stay.
        """
        dropped = 1
        while self.pop() != cell:
            dropped += 1
        return dropped


def move_to_front(body: TwoWayBase, node: TwoWayNode) -> None:
    """Move `node`, which is in `body`, to just after the sentinel `body.front`, in O(1).

    Change only links, and make no new node. The other nodes keep their order.
    """
    unlink(node)
    first = body.front.next  # only now, because `node` may itself have been the first
    node.prev = body.front
    node.next = first
    body.front.next = node
    first.prev = node

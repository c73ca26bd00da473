"""The snake as a chain of nodes.

The links run from the tail to the head. A move drops the tail, and the node that becomes the
new tail is then one link away. With links the other way, finding it would take a whole walk.
"""

from collections.abc import Iterable, Iterator

from snakekit.bodies.base import BodyBase, Cell, steps_from_head


class Node:
    """One cell, and a link to the next node toward the head."""

    def __init__(self, cell: Cell, next: "Node | None" = None) -> None:
        self.cell = cell
        self.next = next

    def __repr__(self) -> str:
        return f"Node({self.cell})"


class LinkedBase(BodyBase):
    """All of a linked body but `appendleft` and `pop`. When it is empty, both ends are None."""

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        self.head: Node | None = None
        self.tail: Node | None = None
        self.length = 0
        for cell in cells:
            self.tail = Node(cell, next=self.tail)
            if self.head is None:
                self.head = self.tail
            self.length += 1

    def __iter__(self) -> Iterator[Cell]:
        cells = []
        visited = set()  # a wrong link can make a circle, and a walk round it would never end
        node = self.tail
        while node is not None:
            if id(node) in visited:
                raise ValueError("the links go round in a circle, so the walk never ends")
            visited.add(id(node))
            cells.append(node.cell)
            node = node.next
        return reversed(cells)

    def __getitem__(self, index: int) -> Cell:
        steps = steps_from_head(index, self.length)
        if steps == 0 and self.head is not None:
            return self.head.cell
        node = self.tail  # the links run toward the head, so a walk starts at the far end
        for _ in range(self.length - 1 - steps):
            if node is not None:
                node = node.next
        if node is None:
            raise IndexError(f"length is {self.length}, but the links from tail end too soon")
        return node.cell


class LinkedBody(LinkedBase):
    """A body of nodes, linked from `self.tail` to `self.head`. `self.length` counts them."""

    def appendleft(self, cell: Cell) -> None:
        """Add a node for `cell` as the new head."""
        node = Node(cell)
        if self.head is None:
            self.tail = node  # the only node is both ends
        else:
            self.head.next = node
        self.head = node
        self.length += 1

    def pop(self) -> Cell:
        """Remove the tail's node and return its cell. Raise IndexError if the body is empty."""
        if self.tail is None:
            raise IndexError("pop from an empty body")
        cell = self.tail.cell
        self.tail = self.tail.next
        if self.tail is None:
            self.head = None  # the only node has gone
        self.length -= 1
        return cell

"""What the learner is given: a node with two links, and a chain of them between two sentinels."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import Any

from snakekit.bodies.base import BodyBase, Cell, steps_from_head
from snakekit.language import recorded

SENTINEL = "guard"  # what a sentinel holds in place of a cell


class TwoWayNode:
    """One cell, and a link to the node on each side of it."""

    def __init__(self, cell: Any) -> None:
        self.cell = cell
        self.next: Any = None
        self.prev: Any = None

    def __repr__(self) -> str:
        return f"TwoWayNode({self.cell!r})"


def chain_of(cells: Iterable[Any]) -> list[TwoWayNode]:
    """Return a node for each cell, each linked to its neighbours."""
    nodes = [TwoWayNode(cell) for cell in cells]
    for before, after in pairwise(nodes):
        before.next, after.prev = after, before
    return nodes


class TwoWayBase(BodyBase):
    """The `next` links run from the sentinel `front` to the sentinel `back`.

    The head is beside `front`, or beside `back` if the body is `flipped`.
    """

    def __init__(self, cells: Iterable[Cell] = (), flipped: bool = False) -> None:
        in_order = list(cells)[::-1] if flipped else list(cells)
        nodes = chain_of([SENTINEL, *in_order, SENTINEL])
        self.front, self.back = nodes[0], nodes[-1]
        self.length = len(in_order)
        self.flipped = flipped

    def __iter__(self) -> Iterator[Cell]:
        return self._walk(from_back=self.flipped)

    def __getitem__(self, index: int) -> Cell:
        steps = steps_from_head(index, self.length)
        from_back = self.flipped
        if steps > self.length // 2:  # the tail is nearer
            steps, from_back = self.length - 1 - steps, not from_back
        for cell in islice(self._walk(from_back), steps, None):
            return cell
        # Translators: "length" is the name of an attribute.
        words = recorded("length is {length}, but the links end too soon")
        raise IndexError(words.format(length=self.length))

    def _walk(self, from_back: bool) -> Iterator[Cell]:
        node, end = (self.back.prev, self.front) if from_back else (self.front.next, self.back)
        visited = set()  # a wrong link can make a circle, and a walk round it would never end
        while node is not end:
            if node is None or id(node) in visited:
                raise ValueError(recorded("the links do not lead from one sentinel to the other"))
            visited.add(id(node))
            yield node.cell
            node = node.prev if from_back else node.next

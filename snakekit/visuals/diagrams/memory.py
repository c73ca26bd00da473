"""What the stepper's earlier pictures showed, so that the next one can show what changed."""

import sys
from collections import Counter, deque
from itertools import islice

from snakekit.runtime.snapshot import Ref, Snapshot, Value, snapshot
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.diagrams.families import Family
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.view import View, size_of

MAX_CHANGES = 32
MAX_KEPT = 100  # nodes; of a longer chain, too few are drawn for their places to matter


class Memory:
    """Keeps the nodes of the last chain alive, so that one which is lost can still be drawn."""

    def __init__(self) -> None:
        self.families: dict[str, Family] = {}
        self.tree_changes = TreeChanges()
        self.earlier: list[int] = []  # where the kept nodes are in the latest snapshot
        self.lost: set[int] = set()
        self._kept: list[object] = []
        self._rows: dict[int, tuple[object, list[Value]]] = {}

    def snapshot(self, values: list[object], max_entries: int | None) -> Snapshot:
        """Return a snapshot whose roots are `values` and then the kept nodes, and let those go."""
        references = self._references()
        taken = snapshot(*values, *self._kept, max_entries=max_entries)
        self.earlier = [root.index for root in taken.roots[len(values) :]]
        self.lost = lost_among(dict(zip(self.earlier, references, strict=True)), taken)
        self._kept = []
        return taken

    def earlier_in_chains(self, view: NodeView) -> list[int]:
        """Return the nodes of the last picture's chain, unless they have turned out to branch."""
        return [node for node in self.earlier if view.is_in_chain(node)]

    def keep(self, view: View, nodes: list[int]) -> None:
        """Keep the nodes that this picture draws, so that the next one can draw them too."""
        self._kept = [view.originals[node] for node in nodes] if len(nodes) <= MAX_KEPT else []

    def changes(self, view: View, array: Ref) -> list[int]:
        """Return the places in a container that differ from last time."""
        original = view.originals[array.index]
        items = [
            fingerprint(view, item) if type(item) is Ref else item
            for item in view.entry(array).items
        ]
        _, before = self._rows.get(id(original), (None, items))
        self._rows[id(original)] = original, items  # keeping it stops its id being reused
        if before == items:
            return []
        places = (at for at, item in enumerate(items) if at >= len(before) or before[at] != item)
        return list(islice(places, MAX_CHANGES))

    def _references(self) -> list[int]:
        """Return how many references each kept node has, apart from our own."""
        self._kept.append(object())  # only we refer to this one
        *counts, ours = map(sys.getrefcount, self._kept)
        self._kept.pop()
        return [count - ours for count in counts]


def fingerprint(view: View, item: Ref) -> tuple[int, int]:
    """Return what changes when a slot gets another object, or its bucket another length."""
    return id(view.originals[item.index]), size_of(view.entry(item))


def lost_among(references: dict[int, int], taken: Snapshot) -> set[int]:
    """Return the nodes that only other lost nodes refer to, as Python's own collector finds them.

    This is trial deletion. Take away the references that the nodes hold to each other: a node with
    any left is held from outside, so it is alive, and so is all that it leads to.
    A walk from the variables would not do: a global, a closure or a half-done line may hold a node.
    """
    links = {
        node: [end.index for end in taken.entries[node].fields.values() if type(end) is Ref]
        for node in references
    }
    from_each_other = Counter(end for ends in links.values() for end in ends)
    alive = deque(node for node, count in references.items() if count > from_each_other[node])
    lost = set(references).difference(alive)
    while alive:
        for end in links[alive.popleft()]:
            if end in lost:
                lost.remove(end)
                alive.append(end)
    return lost

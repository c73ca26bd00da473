"""Which nodes of a tree have just changed, so that folding can leave them in view."""

from collections import defaultdict
from collections.abc import Hashable

from snakekit.runtime.snapshot import Ref, Value
from snakekit.visuals.diagrams.view import View


class TreeChanges:
    """Compares each picture of a run with the one before. A change counts until the next one."""

    def __init__(self) -> None:
        self._held: dict[Hashable, dict[int, list[Value]]] = defaultdict(dict)
        self._latest: dict[Hashable, set[int]] = defaultdict(set)

    def among_nodes(self, view: View, nodes: list[int]) -> list[set[int]]:
        """Return the nodes of the latest change, and those at the ends of the latest new links.

        An insertion links its node, and may then change a size on each step back up.
        """
        node_at = {id(view.originals[node]): node for node in nodes}
        held = self._held["nodes"]
        changed: set[int] = set()
        linked: set[int] = set()
        for address, node in node_at.items():
            values = [lasting(view, value) for value in view.entries[node].fields.values()]
            old = held.get(address, values)
            held[address] = values
            if old != values:
                ends = {each.index for each in values if type(each) is Ref and each not in old}
                changed |= {address, *ends}
                linked |= ends
        latest = [self._remember("nodes", changed), self._remember("links", linked)]
        return [{node_at[each] for each in group if each in node_at} for group in latest]

    def among_slots(self, view: View, name: str, values: list[Value]) -> set[int]:
        """Return the indices with a new value, in the heap that is called `name`."""
        key = ("heap", name)
        held = {index: [lasting(view, value)] for index, value in enumerate(values)}
        before = self._held[key] or held  # in the first picture, nothing is new
        self._held[key] = held
        return self._remember(key, {index for index in held if before.get(index) != held[index]})

    def _remember(self, key: Hashable, changed: set[int]) -> set[int]:
        """Return the latest change: this one, unless it is empty."""
        if changed:
            self._latest[key] = changed
        return self._latest[key]


def lasting(view: View, value: Value) -> Value:
    """Return a value as the next snapshot will have it too: an object goes by its address."""
    return Ref(id(view.originals[value.index])) if type(value) is Ref else value

"""Reading the nodes of a snapshot: their links, their contents and their labels."""

from collections.abc import Sequence
from itertools import islice

from snakekit.runtime.snapshot import Ref, Snapshot, Value
from snakekit.visuals.diagrams.families import Family, find_nodes, tell_shape
from snakekit.visuals.diagrams.told import Telling, told_in
from snakekit.visuals.diagrams.view import MAX_PARTS, View


class NodeView(View):
    """A view that knows nodes. A node goes by its index in the snapshot.

    `known` is what earlier snapshots of the same run have shown.
    """

    def __init__(
        self,
        taken: Snapshot,
        tellings: Sequence[Telling] = (),
        known: dict[str, Family] | None = None,
    ) -> None:
        super().__init__(taken)
        self.families = {} if known is None else known
        self.family_of = find_nodes(self, self.families)
        self.told = told_in(self, tellings)
        for index, told in self.told.items():
            if index in self.family_of:
                tell_shape(self.family_of[index], told.shape)

    def is_node(self, value: Value) -> bool:
        return type(value) is Ref and value.index in self.family_of

    def is_in_chain(self, node: int) -> bool:
        return node in self.family_of and self.family_of[node].is_chain

    def links(self, node: int) -> dict[str, Value]:
        """Return what each link of a node holds. The link that leads onward is first."""
        fields = self.entries[node].fields
        return {name: fields[name] for name in self.family_of[node].links if name in fields}

    def onward(self, node: int) -> Value:
        """Return what comes after a node in its chain."""
        return next(iter(self.links(node).values()), None)

    def is_linked(self, node: int) -> bool:
        """Return whether any link of a node holds something."""
        return any(end is not None for end in self.links(node).values())

    def contents(self, node: int) -> dict[str, Value]:
        """Return what a node holds, apart from its links."""
        links, fields = self.family_of[node].links, self.entries[node].fields
        held = ((name, value) for name, value in fields.items() if name not in links)
        return dict(islice(held, MAX_PARTS))

    def node_label(self, node: int, depth: int = 2) -> str:
        """Return a short text for a node's contents."""
        return ", ".join(self.label(value, depth) for value in self.contents(node).values())

    def _untagged_label(self, value: Ref, depth: int) -> str:
        """A node's text does not follow its links."""
        if not self.is_node(value):
            return super()._untagged_label(value, depth)
        held = list(self.contents(value.index).values())
        if depth == 0:
            inside = "…"
        elif len(held) > 1 and not self.is_in_chain(value.index):
            # More bare values after the first would read as the node's children.
            inside = f"{self.label(held[0], min(depth - 1, 1))}, …"
        else:
            inside = self.node_label(value.index, min(depth - 1, 1))
        return f"{self.entry(value).kinds[0][:20]}({inside})"

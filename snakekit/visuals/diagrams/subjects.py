"""What a diagram is given to draw: one container, or a group of linked nodes."""

from dataclasses import dataclass
from functools import cached_property

from snakekit.runtime.snapshot import Entry, Value
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.diagrams.forest import Forest
from snakekit.visuals.diagrams.memory import Memory
from snakekit.visuals.diagrams.node_graph import drop_sentinel, graph_of_nodes
from snakekit.visuals.diagrams.nodes import NodeView


@dataclass
class Container:
    """A list, a tuple, a deque, a set or a dict, and what is known about it."""

    view: NodeView
    entry: Entry  # its shape and its items
    name: str  # of the variable or attribute that holds it
    owner: Entry  # the object that has that attribute, or else the container itself
    pointers: dict[str, int]  # the variables that index it
    changed: list[int]  # places in `entry.items` that differ from the last picture
    tree_changes: TreeChanges | None

    def nodes(self) -> list[Value]:
        """Return the items that are nodes."""
        if not self.view.families:
            return []  # with no need to look through a long list
        return [item for item in self.entry.items if self.view.is_node(item)]


@dataclass
class NodeGroup:
    """Some nodes, which stand for all that they lead to. Either all are in chains, or none is."""

    view: NodeView
    names: dict[int, list[str]]  # each node, and the names that refer to it
    memory: Memory | None
    tree_changes: TreeChanges | None

    @property
    def has_many(self) -> bool:
        """Whether some of the nodes keep their links in a container."""
        return any(self.view.family_of[node].has_many for node in self.names)

    @cached_property
    def forest(self) -> Forest:
        """The nodes as trees. `forest.graph` has all their edges, but for those to a sentinel."""
        graph = graph_of_nodes(self.view, self.names)
        if not self.has_many:
            drop_sentinel(graph)
        if self.tree_changes:
            graph.changes = self.tree_changes.among_nodes(self.view, list(graph.edges))
        return Forest(graph)

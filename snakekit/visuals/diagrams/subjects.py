"""What a diagram is given to draw: one container, or a group of linked nodes."""

from dataclasses import dataclass
from functools import cached_property

from snakekit.runtime.snapshot import Entry, Ref, Value
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.diagrams.forest import Forest
from snakekit.visuals.diagrams.memory import Memory
from snakekit.visuals.diagrams.node_graph import drop_sentinel, graph_of_nodes
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.told import Told


@dataclass
class Container:
    """A list, a tuple, a deque, a set or a dict, and what is known about it."""

    view: NodeView
    entry: Entry  # its shape and its items
    name: str  # of the variable or attribute that holds it; "a, b" if there are several
    owner: Entry  # the object that has that attribute, or else the container itself
    told: Told  # by `drawn_as`
    numbers: list[int]  # kept beside it; any one of them may say how much of it is in use
    pointers: dict[str, int]  # the variables that index it
    changed: list[int]  # places in `entry.items` that differ from the last picture
    tree_changes: TreeChanges | None

    def nodes(self) -> list[Value]:
        """Return the items that are nodes, unless their labels have told all that there is."""
        if not self.view.families:
            return []  # with no need to look through a long list
        nodes = [item for item in self.entry.items if self.view.is_node(item)]
        return nodes if any(map(self._has_more_to_tell, nodes)) else []

    def _has_more_to_tell(self, node: Ref) -> bool:
        view, index = self.view, node.index
        is_cut_short = not view.is_in_chain(index) and len(view.contents(index)) > 1
        return view.is_linked(index) or is_cut_short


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

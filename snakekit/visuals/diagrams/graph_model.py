"""A directed graph as adjacency lists: what the diagrams of trees, heaps and graphs start from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from snakekit.language import pgettext
from snakekit.visuals.diagrams.bubbles import Bubble
from snakekit.visuals.diagrams.sketch import MAX_NAMES
from snakekit.visuals.diagrams.view import shortened


class Side(IntEnum):
    """Where a child hangs under its parent. Sides sort from left to right."""

    LEFT = -1
    ANY = 0
    RIGHT = 1

    @property
    def word(self) -> str:
        if self is Side.LEFT:
            return pgettext("on a link of a tree", "left")
        if self is Side.RIGHT:
            return pgettext("on a link of a tree", "right")
        return ""


class Edge(NamedTuple):
    """A link to the node `end`, with a `text` to write on it."""

    end: int
    text: str = ""
    side: Side = Side.ANY


@dataclass
class Graph:
    """Nodes by number, and the edges from each."""

    edges: dict[int, list[Edge]]
    bubble: Callable[[int], Bubble]  # a function, as most nodes of a big graph are never drawn
    names: dict[int, list[str]] = field(default_factory=dict)  # that refer to some of the nodes
    parents: dict[int, Edge] = field(default_factory=dict)  # links that are meant to lead up
    stand_ins: dict[int, int] = field(default_factory=dict)  # leaves for subtrees, and their sizes
    changes: list[set[int]] = field(default_factory=list)  # the nodes of each recent change
    is_cut: bool = False  # whether there are more nodes than were read
    has_sentinel: bool = False  # whether the links to a sentinel were dropped

    def ends(self, node: int) -> list[int]:
        """Return the nodes that `node` has an edge to."""
        return [edge.end for edge in self.edges[node]]

    def name(self, node: int) -> str:
        """Return the names that refer to a node, as one short text."""
        return shortened(", ".join(self.names.get(node, [])[:MAX_NAMES]), 22)

    def describe(self, node: int) -> str:
        """Return a node in words, such as "50 (size 8) [root]"."""
        bubble = self.bubble(node)
        words = bubble.text
        if bubble.notes:
            words += f" ({', '.join(bubble.notes)})"
        if name := self.name(node):
            words += f" [{name}]"
        return words

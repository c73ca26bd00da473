"""A graph's spanning forest, found by breadth-first search.

Each node hangs under the first node that leads to it, so it is in exactly one tree, even if the
graph has circles or shared nodes. That lets a broken tree be drawn as a tree with extra edges.
"""

from collections import deque

from snakekit.visuals.diagrams.graph_model import Edge, Graph


class Forest:
    """The trees of a graph, with the size and the height of the subtree at each node."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.parent: dict[int, int | None] = {}  # in the order of the search, level by level
        self.roots: list[int] = []
        self.is_tree = True  # whether no node is reached twice
        led_to = {edge.end for edges in graph.edges.values() for edge in edges}
        sources = [node for node in graph.edges if node not in led_to]
        for node in [*sources, *graph.edges]:  # a circle may have no source
            if node not in self.parent:
                self._grow(node)
        self.sizes = dict.fromkeys(self.parent, 1) | graph.stand_ins
        # A stand-in is for part of a heap, whose levels are full.
        self.heights = {node: size.bit_length() for node, size in self.sizes.items()}
        self._add_up_subtrees()

    def children(self, node: int) -> list[Edge]:
        """Return one edge to each child of `node`, from left to right."""
        first_edge_to = {edge.end: edge for edge in reversed(self.graph.edges[node])}
        edges = [edge for edge in reversed(first_edge_to.values()) if self.parent[edge.end] == node]
        return sorted(edges, key=lambda edge: edge.side)

    def path_to(self, node: int) -> list[int]:
        """Return the nodes from the top of the tree down to `node`."""
        path = [node]
        while (parent := self.parent[path[-1]]) is not None:
            path.append(parent)
        return path[::-1]

    def longest_path(self, root: int) -> list[int]:
        """Return the nodes from `root` down to its deepest leaf."""
        path = [root]
        while edges := self.children(path[-1]):
            tallest = max(edges, key=lambda edge: self.heights[edge.end])
            path.append(tallest.end)
        return path

    def _grow(self, root: int) -> None:
        self.roots.append(root)
        self.parent[root] = None
        waiting = deque([root])
        while waiting:
            node = waiting.popleft()
            for edge in self.graph.edges[node]:
                if edge.end in self.parent:
                    self.is_tree = False
                else:
                    self.parent[edge.end] = node
                    waiting.append(edge.end)

    def _add_up_subtrees(self) -> None:
        for node, parent in reversed(self.parent.items()):  # children before their parents
            if parent is not None:
                self.sizes[parent] += self.sizes[node]
                self.heights[parent] = max(self.heights[parent], self.heights[node] + 1)

"""A web's nodes as trees: which to draw, and what the folds of the others hide."""

from typing import NamedTuple

from snakekit.visuals.diagrams.webs import Edge, Web

MAX_NODES = 31
MAX_LEVELS = 8
TOP_LEVELS = MAX_LEVELS - 3  # of a taller tree, which needs room for a fold and two nodes below
MAX_CHANGED = 3


class Fold(NamedTuple):
    """Nodes that are drawn as one bubble, and the shown nodes that hang under them."""

    size: int
    levels: int
    side: int
    below: list[Edge]


class Forest:
    """A web's nodes, each under the first that leads to it. Other edges are drawn as curves."""

    def __init__(self, web: Web) -> None:
        self.web = web
        self.above: dict[int, int | None] = {}  # in the order of a walk, level by level
        self.roots: list[int] = []
        self.is_tree = True  # whether no node is reached twice
        led_to = {edge[0] for edges in web.edges.values() for edge in edges}
        for node in [*(node for node in web.edges if node not in led_to), *web.edges]:
            if node not in self.above:
                self._grow(node)
        self.sizes = dict.fromkeys(self.above, 1) | web.weights
        # A leaf with a weight stands for part of a heap, whose levels are full.
        self.heights = {node: size.bit_length() for node, size in self.sizes.items()}
        for node, parent in reversed(self.above.items()):
            if parent is not None:
                self.sizes[parent] += self.sizes[node]
                self.heights[parent] = max(self.heights[parent], self.heights[node] + 1)

    def _grow(self, root: int) -> None:
        self.roots.append(root)
        self.above[root] = None
        found = [root]
        for node in found:
            for end, _, _ in self.web.edges[node]:
                if end in self.above:
                    self.is_tree = False
                else:
                    self.above[end] = node
                    found.append(end)

    def children(self, node: int) -> list[Edge]:
        own = {edge[0]: edge for edge in reversed(self.web.edges[node])}.values()
        below = [edge for edge in own if self.above[edge[0]] == node][::-1]
        return sorted(below, key=lambda edge: edge[2])

    def path_to(self, node: int) -> list[int]:
        """Return the nodes from the top of the tree down to `node`."""
        path = [node]
        while (parent := self.above[path[-1]]) is not None:
            path.append(parent)
        return path[::-1]

    def most_telling(self, root: int) -> list[int]:
        """Return nodes in the order to keep: names, changes, a lean, and then level by level."""
        levels = MAX_LEVELS if self.heights[root] <= MAX_LEVELS else TOP_LEVELS
        kept = [root]
        for node in list(self.web.names)[:MAX_NODES]:
            path = self.path_to(node)[-MAX_LEVELS:]
            if root in path:
                kept += path[path.index(root) :]
        for change in self.web.changes:
            kept += self._deepest(change, root)
        if self.heights[root] > self.sizes[root].bit_length():  # taller than a balanced tree
            path = self._longest_path(root)
            kept += [path[-1], *path[:levels], path[-2]]
        level = [root]
        for _ in range(levels - 1):
            level = [edge[0] for node in level for edge in self.children(node)][:MAX_NODES]
            kept += level
        return [node for node in dict.fromkeys(kept) if node not in self.web.weights]

    def _deepest(self, change: set[int], root: int) -> list[int]:
        """Return a few nodes of a change. Those higher up often have only a new size."""
        changed = [node for node in reversed(self.above) if node in change]
        return [node for node in changed[:MAX_CHANGED] if root in self.path_to(node)]

    def _longest_path(self, root: int) -> list[int]:
        path = [root]
        while edges := self.children(path[-1]):
            path.append(max((edge[0] for edge in edges), key=self.heights.__getitem__))
        return path

    def folds(self, node: int, shown: set[int], above_shown: set[int]) -> dict[int, Fold]:
        """Return the folds under `node`, by first child. Children of one height share a fold."""
        folds: dict[int, Fold] = {}
        first_of_height: dict[int, int] = {}
        for child, _, side in self.children(node):
            if child in shown:
                continue
            if child in above_shown:
                folds[child] = self._fold_above(child, side, shown, above_shown)
            elif (first := first_of_height.setdefault(self.heights[child], child)) == child:
                folds[child] = Fold(self.sizes[child], self.heights[child], side, [])
            else:
                size = folds[first].size + self.sizes[child]
                folds[first] = folds[first]._replace(size=size, side=0)
        return folds

    def _fold_above(self, top: int, side: int, shown: set[int], above_shown: set[int]) -> Fold:
        """Return the fold from `top` down to the nodes that are shown again."""
        size, levels, below = self.sizes[top], 0, []
        waiting = [(top, 1)]
        for node, level in waiting:
            levels = max(levels, level)
            for edge in self.children(node):
                if edge[0] in shown:
                    size -= self.sizes[edge[0]]
                    below.append(edge)
                elif edge[0] in above_shown:
                    waiting.append((edge[0], level + 1))
                else:
                    levels = max(levels, level + self.heights[edge[0]])
        return Fold(size, levels, side, below)

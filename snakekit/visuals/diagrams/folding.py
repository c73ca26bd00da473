"""Folding a big tree into a small one that still tells its size, its height and what is new.

This is a degree-of-interest tree. `by_interest` ranks the nodes, and the first few are shown.
Each connected piece of the others is contracted to one fold, which counts its nodes and levels.
The invariant: every node is either shown or counted in exactly one fold.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from snakekit.language import ngettext
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.bubbles import Bubble
from snakekit.visuals.diagrams.forest import Forest
from snakekit.visuals.diagrams.graph_model import Edge, Side
from snakekit.visuals.diagrams.phrases import count_text, more_lines, more_text

MAX_NODES = 31
MAX_LEVELS = 8
TOP_LEVELS = MAX_LEVELS - 3  # of a taller tree, which needs room for a fold and two nodes below
MAX_CHANGED = 3


@dataclass(eq=False)
class Branch:
    """One bubble of a folded tree, and all that hangs under it."""

    node: int | None  # None for a fold
    bubble: Bubble
    children: list["Branch"]
    side: Side
    edge_text: str = ""  # on the edge from its parent
    name: str = ""
    fold: "Fold | None" = None

    @property
    def is_fold(self) -> bool:
        return self.node is None

    def walk(self) -> Iterator["Branch"]:
        """Yield this branch and all those under it, in preorder."""
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Fold:
    """Nodes that are drawn as one bubble, and the edges to the shown nodes under them."""

    size: int
    levels: int
    side: Side
    below: list[Edge] = field(default_factory=list)

    def bubble(self, is_cut: bool) -> Bubble:
        text, *notes = more_lines(self.size, is_cut)
        if self.levels > 1:
            # Translators: the height of a part of a tree that is left out. Keep it short.
            levels = ngettext("{count} level", "{count} levels", self.levels)
            notes.append(levels.format(count=count_text(self.levels, is_cut)))
        return Bubble(text, tuple(notes), pen.UNUSED)

    def describe(self, is_cut: bool) -> str:
        more = more_text(self.size, is_cut)
        if self.levels == 1:
            return more
        # Translators: a part of a tree that is left out, such as "13 more in 4 levels".
        words = ngettext("{more} in {count} level", "{more} in {count} levels", self.levels)
        return words.format(more=more, count=count_text(self.levels, is_cut))


def by_interest(forest: Forest, root: int) -> list[int]:
    """Return the nodes under `root` that are worth showing, the most telling first."""
    levels = MAX_LEVELS if forest.heights[root] <= MAX_LEVELS else TOP_LEVELS
    ranked = [
        root,
        *_paths_to_names(forest, root),
        *_changed(forest, root),
        *_lean(forest, root, levels),
        *_top_levels(forest, root, levels),
    ]
    return [node for node in dict.fromkeys(ranked) if node not in forest.graph.stand_ins]


def _paths_to_names(forest: Forest, root: int) -> Iterator[int]:
    """Yield the way down to each named node that is not too deep."""
    for node in list(forest.graph.names)[:MAX_NODES]:
        path = forest.path_to(node)[-MAX_LEVELS:]
        if root in path:
            yield from path[path.index(root) :]


def _changed(forest: Forest, root: int) -> Iterator[int]:
    """Yield the deepest nodes of each change. Those higher up often have only a new size."""
    for change in forest.graph.changes:
        deepest_first = [node for node in reversed(forest.parent) if node in change]
        for node in deepest_first[:MAX_CHANGED]:
            if root in forest.path_to(node):
                yield node


def _lean(forest: Forest, root: int, levels: int) -> list[int]:
    """Return both ends of the longest path, if the tree is taller than a balanced one."""
    balanced_height = forest.sizes[root].bit_length()
    if forest.heights[root] <= balanced_height:
        return []
    path = forest.longest_path(root)
    return [path[-1], *path[:levels], path[-2]]


def _top_levels(forest: Forest, root: int, levels: int) -> Iterator[int]:
    level = [root]
    for _ in range(levels - 1):
        level = [edge.end for node in level for edge in forest.children(node)][:MAX_NODES]
        yield from level


def fold_tree(forest: Forest, root: int, shown: set[int]) -> Branch:
    """Return the tree at `root`, with all but the `shown` nodes folded."""
    return _Folder(forest, shown).branch(Edge(root))


class _Folder:
    """Makes the branches of one folded tree."""

    def __init__(self, forest: Forest, shown: set[int]) -> None:
        self.forest = forest
        self.shown = shown
        self.leads_to_shown = {above for node in shown for above in forest.path_to(node)}

    def branch(self, edge: Edge) -> Branch:
        """Return the branch of the shown node at the end of `edge`."""
        graph, node = self.forest.graph, edge.end
        edges = self.forest.children(node)
        children = [self.branch(each) for each in edges if each.end in self.shown]
        hidden = [each for each in edges if each.end not in self.shown]
        if len(edges) <= 2 and all(map(self._is_a_small_leaf, hidden)):
            children += map(self._without_notes, hidden)
            hidden = []
        for fold in self._folds(hidden):
            below = [self.branch(each) for each in fold.below]
            children.append(Branch(None, fold.bubble(graph.is_cut), below, fold.side, fold=fold))
        children.sort(key=lambda child: child.side)
        return Branch(node, graph.bubble(node), children, edge.side, edge.text, graph.name(node))

    def _is_a_small_leaf(self, edge: Edge) -> bool:
        """Return whether a node's own value takes no more room than "1 more" would."""
        graph, node = self.forest.graph, edge.end
        if self.forest.sizes[node] > 1 or graph.is_cut or graph.name(node) or edge.text:
            return False
        fold = Fold(size=1, levels=1, side=edge.side)
        return self._without_notes(edge).bubble.width <= fold.bubble(is_cut=False).width

    def _without_notes(self, edge: Edge) -> Branch:
        return Branch(
            edge.end, self.forest.graph.bubble(edge.end)._replace(notes=()), [], edge.side
        )

    def _folds(self, edges: list[Edge]) -> list[Fold]:
        """Return the folds for a node's hidden children. Subtrees of one height share a fold."""
        folds = []
        fold_of_height: dict[int, Fold] = {}
        for edge in edges:
            size, height = self.forest.sizes[edge.end], self.forest.heights[edge.end]
            if edge.end in self.leads_to_shown:
                folds.append(self._fold_down_to_shown(edge))
            elif height in fold_of_height:
                fold_of_height[height].size += size
                fold_of_height[height].side = Side.ANY
            else:
                fold_of_height[height] = Fold(size, height, edge.side)
                folds.append(fold_of_height[height])
        return folds

    def _fold_down_to_shown(self, top: Edge) -> Fold:
        """Return the fold from the end of `top` down to the nodes that are shown again."""
        forest = self.forest
        fold = Fold(forest.sizes[top.end], levels=0, side=top.side)
        waiting = deque([(top.end, 1)])
        while waiting:
            node, level = waiting.popleft()
            fold.levels = max(fold.levels, level)
            for edge in forest.children(node):
                if edge.end in self.shown:
                    fold.size -= forest.sizes[edge.end]
                    fold.below.append(edge)
                elif edge.end in self.leads_to_shown:
                    waiting.append((edge.end, level + 1))
                else:
                    fold.levels = max(fold.levels, level + forest.heights[edge.end])
        return fold

"""Drawing trees, with the root on top. `folding` says what is shown, and `tree_layout` where."""

from collections import defaultdict

from snakekit.language import gettext, grouped, ngettext
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.bubbles import Placed, draw_edge
from snakekit.visuals.diagrams.folding import MAX_NODES, Branch, by_interest, fold_tree
from snakekit.visuals.diagrams.forest import Forest
from snakekit.visuals.diagrams.graph_model import Graph, Side
from snakekit.visuals.diagrams.phrases import count_text
from snakekit.visuals.diagrams.sketch import Point, Sketch
from snakekit.visuals.diagrams.subjects import NodeGroup
from snakekit.visuals.diagrams.tree_layout import GAP, NAME_ARROW, TreeLayout

SIZES = (MAX_NODES, 23, 15, 11, 9, 7, 5, 3, 1)  # how many nodes to show: the first that fits
MAX_TREES = 4


def draw(sketch: Sketch, group: NodeGroup) -> None:
    """Draw linked nodes as trees."""
    draw_forest(sketch, group.forest)
    if group.forest.graph.has_sentinel:
        sketch.say(gettext("The links to the sentinel are not drawn."), pen.FAINT)


def draw_forest(sketch: Sketch, forest: Forest) -> None:
    """Draw the trees side by side. A named node that is folded away gets a tree of its own."""
    graph = forest.graph
    left, top = pen.MARGIN, sketch.bottom
    drawn: dict[int, Placed] = {}
    trees: dict[int, Branch] = {}
    for root in [*forest.roots[:MAX_TREES], *filter(graph.name, graph.names)]:
        if root in drawn or len(trees) >= 2 * MAX_TREES:
            continue
        nodes = [node for node in by_interest(forest, root) if node not in drawn]
        layout = _largest_that_fits(forest, root, nodes)
        if left > pen.MARGIN and left + layout.width > pen.WIDTH:
            left, top = pen.MARGIN, sketch.bottom
        drawn |= _draw_tree(sketch, graph, layout.places(left, top))
        trees[root] = layout.root
        left += round(layout.width) + 3 * GAP
    for node in drawn:
        _draw_other_edges(sketch, forest, node, drawn)
    if forest.is_tree:
        _say_heights(sketch, forest, trees)
    if hidden := sum(forest.sizes[root] for root in forest.roots if root not in drawn):
        words = ngettext(
            "… and {count} more, in another tree", "… and {count} more, in other trees", hidden
        )
        sketch.say(words.format(count=grouped(hidden)), pen.FAINT)


def _largest_that_fits(forest: Forest, root: int, nodes: list[int]) -> TreeLayout:
    """Show fewer and fewer of `nodes`, until the tree fits across the sheet."""
    for size in SIZES:
        layout = TreeLayout(fold_tree(forest, root, set(nodes[:size])))
        if layout.width <= pen.WIDTH:
            break
    return layout


def _draw_tree(sketch: Sketch, graph: Graph, places: dict[Branch, Point]) -> dict[int, Placed]:
    """Draw and describe one tree. Return where its nodes are."""
    placed = {branch: Placed(branch.bubble, centre) for branch, centre in places.items()}
    for branch, (x, y) in places.items():
        branch.bubble.draw(sketch, x, y)
        sketch.bottom = max(sketch.bottom, y + branch.bubble.height / 2 + 8)
        if branch.name:
            _draw_name(sketch, branch.name, x - branch.bubble.width / 2, y)
        for child in branch.children:
            points = draw_edge(sketch, placed[branch], placed[child], child.edge_text)
            if _links_back(graph, child, branch):
                sketch.tip(points[::-1])
    told = [_describe(graph, each) for each in places if not each.is_fold or each.children]
    sketch.describe(gettext("Tree: {nodes}.").format(nodes="; ".join(told)))
    return {branch.node: placed[branch] for branch in places if branch.node is not None}


def _draw_name(sketch: Sketch, name: str, rim: float, y: float) -> None:
    sketch.text(rim - NAME_ARROW - pen.width_of(name) / 2, y, name, pen.POINTER)
    sketch.arrow((rim - 15, y), (rim - 2, y), ink=pen.POINTER)


def _links_back(graph: Graph, child: Branch, parent: Branch) -> bool:
    return child.node in graph.parents and graph.parents[child.node].end == parent.node


def _describe(graph: Graph, branch: Branch) -> str:
    children = ", ".join(_describe_child(graph, child) for child in branch.children)
    if fold := branch.fold:
        # Translators: nodes of a tree that are left out, and the nodes under them.
        words = ngettext(
            "that {count} leads to {children}", "those {count} lead to {children}", fold.size
        )
        return words.format(count=count_text(fold.size, graph.is_cut), children=children)
    assert branch.node is not None
    node = graph.describe(branch.node)
    if not branch.children:
        return node
    # Translators: a node of a tree and its children, such as "50 has left 30, right 70".
    return gettext("{node} has {children}").format(node=node, children=children)


def _describe_child(graph: Graph, child: Branch) -> str:
    text = child.fold.describe(graph.is_cut) if child.fold else child.bubble.text
    if child.edge_text or child.side is Side.ANY:
        return f"{child.edge_text} {text}".strip()
    # Translators: goes in "{node} has {children}".
    words = gettext("left {child}") if child.side is Side.LEFT else gettext("right {child}")
    return words.format(child=text).strip()


def _draw_other_edges(sketch: Sketch, forest: Forest, node: int, drawn: dict[int, Placed]) -> None:
    """Draw the links that no tree has: a second way to a node, or a parent that is elsewhere."""
    graph, start = forest.graph, drawn[node]
    in_tree = forest.children(node)
    others = [edge for edge in graph.edges[node] if edge not in in_tree]
    if node in graph.parents and graph.parents[node].end != forest.parent[node]:
        others.append(graph.parents[node])
    words: dict[int, list[str]] = defaultdict(list)  # links to one node share an arrow
    for edge in others:
        words[edge.end].append(edge.text or edge.side.word)
    for other, names in words.items():
        text = ", ".join(filter(None, names))
        if end := drawn.get(other):
            # A link down to the left bows under the node's name, which is on that side.
            bend = 20 if graph.name(node) and _is_down_left(start, end) else -44
            points = draw_edge(sketch, start, end, text, bend, pen.ASIDE)
            sketch.bottom = max(sketch.bottom, *(y + 8 for _, y in points))
        sketch.describe(_describe_other_edge(start.bubble.text, text, graph.bubble(other).text))


def _describe_other_edge(node: str, links: str, target: str) -> str:
    if not links:
        return gettext("{node} also has a link to {target}.").format(node=node, target=target)
    # Translators: {links} names one link or several, as in "30 also has parent 70."
    return gettext("{node} also has {links} {target}.").format(
        node=node, links=links, target=target
    )


def _is_down_left(start: Placed, end: Placed) -> bool:
    (x, y), (to_x, to_y) = start.centre, end.centre
    return to_x < x and to_y > y


def _say_heights(sketch: Sketch, forest: Forest, trees: dict[int, Branch]) -> None:
    """Tell the height of each folded tree, since its levels cannot be counted by eye."""
    for root, tree in trees.items():
        if any(branch.is_fold for branch in tree.walk()):
            levels = forest.heights[root]
            words = _height_sentence(levels, forest.graph.is_cut, is_alone=len(trees) == 1)
            sketch.say(words.format(count=grouped(levels), node=tree.bubble.text), pen.FAINT)


def _height_sentence(levels: int, is_cut: bool, is_alone: bool) -> str:
    if is_alone and is_cut:
        return ngettext(
            "The tree has at least {count} level.", "The tree has at least {count} levels.", levels
        )
    if is_alone:
        return ngettext("The tree has {count} level.", "The tree has {count} levels.", levels)
    if is_cut:
        return ngettext(
            "The tree from {node} down has at least {count} level.",
            "The tree from {node} down has at least {count} levels.",
            levels,
        )
    return ngettext(
        "The tree from {node} down has {count} level.",
        "The tree from {node} down has {count} levels.",
        levels,
    )

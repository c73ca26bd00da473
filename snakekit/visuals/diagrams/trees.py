"""Trees, with the root on top. What does not fit is folded into a count of nodes and levels."""

from itertools import zip_longest

from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.forest import MAX_NODES, Fold, Forest
from snakekit.visuals.diagrams.sketch import Point, Sketch
from snakekit.visuals.diagrams.webs import Bubble, Edge, Web, draw_edge

SIZES = (
    MAX_NODES,
    23,
    15,
    11,
    9,
    7,
    5,
    3,
    1,
)  # how many nodes to draw: the first that fits is used
MAX_TREES = 4
GAP = 8  # between two bubbles side by side
LEAN = 22  # how far to its side an only child stands

# How far a subtree reaches to the left and to the right of its root, on each level.
Outline = list[tuple[float, float]]


class Layout:
    """Where the `shown` nodes of one tree stand. The key ~node is the fold that begins at node."""

    def __init__(self, forest: Forest, root: int, shown: set[int]) -> None:
        self.forest, self.shown = forest, shown
        self.above_shown = {each for node in shown for each in forest.path_to(node)}
        self.folds: dict[int, Fold] = {}
        self.bubbles: dict[int, Bubble] = {}
        self.below: dict[int, list[tuple[Edge, float]]] = {}  # each child, and how far across
        outline = self._arrange(root)
        self.left = -min(left for left, _ in outline)
        self.width = self.left + max(right for _, right in outline)

    def _arrange(self, node: int) -> Outline:
        """Place each subtree as close to the one before it as their outlines allow."""
        name = self.forest.web.name(node)
        edges = self._children(node)
        outline: Outline = []
        shifts = []
        for end, text, _ in edges:
            other = self._arrange(end)
            half = max(other[0][1], pen.width_of(text, pen.SMALL))
            other[0] = (min(other[0][0], -half), half)
            overlaps = (old[1] - new[0] + GAP for old, new in zip(outline, other, strict=False))
            shifts.append(shift := max(overlaps, default=0))
            moved = [(left + shift, right + shift) for left, right in other]
            outline = [((a or b)[0], (b or a)[1]) for a, b in zip_longest(outline, moved)]
        half = self.bubbles[node].width / 2
        middle = -max(LEAN, half) * edges[0][2] if len(edges) == 1 else sum(shifts[-1:]) / 2
        self.below[node] = [(edge, at - middle) for edge, at in zip(edges, shifts, strict=True)]
        top = (-half - (pen.width_of(name) + 18) * bool(name), half)
        return [top, *((left - middle, right - middle) for left, right in outline)]

    def _children(self, node: int) -> list[Edge]:
        if node < 0:
            return self.folds[node].below
        forest = self.forest
        self.bubbles[node] = forest.web.bubble(node)
        edges = [edge for edge in forest.children(node) if edge[0] in self.shown]
        for first, fold in forest.folds(node, self.shown, self.above_shown).items():
            self.folds[~first] = fold
            self.bubbles[~first] = bubble_of_fold(fold, forest.web.is_cut)
            edges.append((~first, "", fold.side))
        return sorted(edges, key=lambda edge: edge[2])

    def places(self, node: int, x: float, y: float, drop: int) -> dict[int, Point]:
        found = {node: (x, y)}
        for (end, _, _), across in self.below[node]:
            found |= self.places(end, x + across, y + drop, drop)
        return found


def bubble_of_fold(fold: Fold, is_cut: bool) -> Bubble:
    plus = "+" if is_cut else ""
    notes = ("more", f"{fold.levels:,}{plus} levels") if fold.levels > 1 else ("more",)
    return Bubble(f"{fold.size:,}{plus}", notes, pen.UNUSED)


def draw_forest(sketch: Sketch, forest: Forest) -> None:
    """Draw the trees side by side. A named node that is folded away gets a tree of its own."""
    web, left, top = forest.web, pen.MARGIN, sketch.bottom
    at: dict[int, Point] = {}
    bubbles: dict[int, Bubble] = {}
    tops: list[int] = []
    folded: list[int] = []
    for root in [*forest.roots[:MAX_TREES], *filter(web.name, web.names)]:
        if root in at or len(tops) >= 2 * MAX_TREES:
            continue
        nodes = [node for node in forest.most_telling(root) if node not in at]
        layouts = (Layout(forest, root, set(nodes[:size])) for size in SIZES)
        layout = next(each for each in layouts if each.width <= pen.WIDTH or len(each.shown) == 1)
        if left > pen.MARGIN and left + layout.width > pen.WIDTH:
            left, top = pen.MARGIN, sketch.bottom
        above_others = [node for node in layout.bubbles if node >= 0 or layout.below[node]]
        tallest = max(layout.bubbles[node].height for node in above_others)
        has_texts = any(edge[1] for below in layout.below.values() for edge, _ in below)
        drop = tallest + 24 + 18 * has_texts
        places = layout.places(root, left + layout.left, top + 6 + tallest / 2, drop)
        at |= places
        bubbles |= layout.bubbles
        tops.append(root)
        if layout.folds and forest.is_tree:
            folded.append(root)
        _draw_tree(sketch, web, layout, places)
        sketch.bottom = max(
            sketch.bottom, *(y + bubbles[node].height / 2 + 8 for node, (_, y) in places.items())
        )
        left += round(layout.width) + 3 * GAP
    _draw_other_edges(sketch, forest, at, bubbles)
    for root in folded:
        tree = "The tree" if len(tops) == 1 else f"The tree from {bubbles[root].text} down"
        at_least = "at least " if web.is_cut else ""
        sketch.say(f"{tree} has {at_least}{forest.heights[root]:,} levels.", pen.FAINT)
    if hidden := sum(forest.sizes[root] for root in forest.roots if root not in at):
        sketch.say(f"… and {hidden:,} more, in other trees", pen.FAINT)


def _draw_tree(sketch: Sketch, web: Web, layout: Layout, at: dict[int, Point]) -> None:
    told = []
    for node, (x, y) in at.items():
        bubble = layout.bubbles[node]
        bubble.draw(sketch, x, y)
        if name := web.name(node):
            edge = x - bubble.width / 2
            sketch.text(edge - 18 - pen.width_of(name) / 2, y, name, pen.POINTER)
            sketch.arrow((edge - 15, y), (edge - 2, y), ink=pen.POINTER)
        below = []
        for (end, text, side), _ in layout.below[node]:
            child = layout.bubbles[end]
            points = draw_edge(sketch, [(bubble, (x, y)), (child, at[end])], text, 0)
            sketch.tip(points)
            if web.parents.get(end) == node:
                sketch.tip(points[::-1])
            way = text or ("", "right", "left")[side]
            words = child.text if end >= 0 else f"{child.text} {' in '.join(child.notes)}"
            below.append(f"{way} {words}".strip())
        if node >= 0:
            told.append(web.describe(node) + f" has {', '.join(below)}" * bool(below))
        elif below:
            told.append(f"those {bubble.text} lead to {', '.join(below)}")
    sketch.sentences.append(f"Tree: {'; '.join(told)}.")


def _draw_other_edges(
    sketch: Sketch, forest: Forest, at: dict[int, Point], bubbles: dict[int, Bubble]
) -> None:
    """Draw the links that no tree has: a second way to a node, or a parent that is elsewhere."""
    web = forest.web
    for node in (node for node in at if node >= 0):
        own = forest.children(node)
        others = [edge for edge in web.edges[node] if edge not in own]
        if web.parents.get(node, forest.above[node]) != forest.above[node]:
            others.append((web.parents[node], "parent", 0))
        for end, text, side in others:
            text = text or ("", "right", "left")[side]
            if end in at:
                ends = [(bubbles[each], at[each]) for each in (node, end)]
                # A link down to the left bows under the node's name, which is on that side.
                is_down_left = at[end][0] < at[node][0] and at[end][1] > at[node][1]
                bend = 20 if is_down_left and web.name(node) else -44
                sketch.tip(draw_edge(sketch, ends, text, bend, pen.ASIDE), pen.ASIDE)
            told = f"{bubbles[node].text} also has {text or 'a link to'} {web.bubble(end).text}."
            sketch.sentences.append(told)

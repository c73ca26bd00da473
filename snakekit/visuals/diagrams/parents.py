"""A dict from each item to its parent, drawn as a forest. A root is its own parent.

This is how union-find is stored. Each leaf gets a column, and each parent stands over the middle of
its leaves. The trees follow each other as words do, in lines.
"""

from html import escape

from snakekit.language import gettext
from snakekit.runtime.snapshot import Value
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.bubbles import Bubble
from snakekit.visuals.diagrams.forest import Forest
from snakekit.visuals.diagrams.graph_model import Edge, Graph
from snakekit.visuals.diagrams.sketch import Point, Sketch, Style
from snakekit.visuals.diagrams.subjects import Container
from snakekit.visuals.diagrams.view import pairs

MAX_ITEMS = 40
MAX_LETTERS = 2
DISC, GAP, LEVEL = 22, 4, 40  # pixels
COLUMN = DISC + GAP
WIDEST = pen.WIDTH - DISC  # between the middles of two items


def fits(container: Container) -> bool:
    """Return whether this is said to be a forest, is one, and has room in the picture."""
    entry = container.entry
    if container.told.shape != "forest" or entry.shape != "dict" or entry.missing:
        return False
    parent = dict(pairs(entry))
    if len(parent) > MAX_ITEMS or not all(each in parent for each in parent.values()):
        return False
    if any(len(container.view.label(item)) > MAX_LETTERS for item in parent):
        return False
    return _forest_of(container).is_tree


def draw(sketch: Sketch, container: Container) -> None:
    forest, items = _forest_of(container), container.entry.items[::2]
    colours = dict(container.told.colours)
    left, top = 0.0, sketch.bottom
    for root in forest.roots:
        places = _places(forest, root)
        width = max(x for x, _ in places.values()) + DISC
        if left > 0 and left + width > pen.WIDTH:
            left, top = 0, sketch.bottom + 2 * GAP
        across, down = pen.MARGIN + left + DISC / 2, top + GAP + DISC / 2
        places = {node: (across + x, down + y) for node, (x, y) in places.items()}
        _draw_tree(sketch, forest, places, _style(colours.get(items[root])))
        left += width + 2 * GAP
    told = "; ".join(_describe(forest, node) for node in forest.parent)
    sketch.describe(gettext("Forest: {items}.").format(items=told))


def _forest_of(container: Container) -> Forest:
    """Number the items in the dict's order, and give each an edge to each of its children."""
    items: list[Value] = container.entry.items[::2]
    edges: dict[int, list[Edge]] = {node: [] for node in range(len(items))}
    for node, (item, parent) in enumerate(pairs(container.entry)):
        if parent != item:
            edges[items.index(parent)].append(Edge(node))
    return Forest(Graph(edges, lambda node: Bubble(container.view.label(items[node]))))


def _places(forest: Forest, root: int) -> dict[int, Point]:
    """Lay out one tree from (0, 0). In a level that is too full, every second item hangs lower."""
    columns: dict[int, float] = {}
    leaves = _fill_columns(forest, root, 0, columns)
    pitch = min(COLUMN, WIDEST / leaves)
    places: dict[int, Point] = {}
    level, y = [root], 0
    while level:
        xs = _spread([columns[node] * pitch for node in level])
        drop = DISC if len(level) * DISC > WIDEST else 0
        for place, (node, x) in enumerate(zip(level, xs, strict=True)):
            places[node] = (x, y + place % 2 * drop)
        level = [child for node in level for child in forest.graph.ends(node)]
        y += LEVEL + drop
    return places


def _fill_columns(forest: Forest, node: int, free: int, columns: dict[int, float]) -> int:
    """Give columns to a subtree, starting at the first `free` one. Return the next free one."""
    children = forest.graph.ends(node)
    if not children:
        columns[node] = free
        return free + 1
    for child in children:
        free = _fill_columns(forest, child, free, columns)
    columns[node] = (columns[children[0]] + columns[children[-1]]) / 2
    return free


def _spread(xs: list[float]) -> list[float]:
    """Push apart the items of one level, as far as the picture has room."""
    gap = min(COLUMN, WIDEST / len(xs))
    spread: list[float] = []
    for place, x in enumerate(xs):
        least = spread[-1] + gap if spread else 0
        most = WIDEST - gap * (len(xs) - 1 - place)
        spread.append(min(max(x, least), most))
    return spread


def _draw_tree(sketch: Sketch, forest: Forest, places: dict[int, Point], style: Style) -> None:
    for node, (x, y) in places.items():
        sketch.pill(x, y, DISC, DISC, style)
        sketch.text(x, y, forest.graph.bubble(node).text, size=pen.SMALL)
        sketch.bottom = max(sketch.bottom, y + DISC / 2)
        if (parent := forest.parent[node]) is not None:
            parent_x, parent_y = places[parent]
            sketch.line((x, y - DISC / 2), (parent_x, parent_y + DISC / 2), ink=pen.FAINT)


def _style(colour: str | None) -> Style:
    return Style(escape(colour) if colour else pen.UNUSED.fill, pen.FAINT, pen.INK)


def _describe(forest: Forest, node: int) -> str:
    name, parent = forest.graph.describe, forest.parent[node]
    if parent is None:
        return gettext("{item} is a root").format(item=name(node))
    return gettext("{item} is under {parent}").format(item=name(node), parent=name(parent))

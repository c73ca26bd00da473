"""A small dict from each vertex to its neighbours, drawn as a graph."""

from itertools import islice

from snakekit.runtime.snapshot import Value
from snakekit.visuals.diagrams.bubbles import MAX_LETTERS, Bubble
from snakekit.visuals.diagrams.families import MAX_EDGES, Neighbour
from snakekit.visuals.diagrams.graph_layout import MAX_CELLS, MAX_VERTICES, on_a_grid
from snakekit.visuals.diagrams.graph_model import Edge, Graph
from snakekit.visuals.diagrams.graphs import draw_graph
from snakekit.visuals.diagrams.node_graph import edge_text
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.subjects import Container
from snakekit.visuals.diagrams.view import View, pairs, shortened

Adjacency = dict[Value, list[Neighbour]]


def fits(container: Container) -> bool:
    """Return whether this is a small dict of containers, most of whose items are its own keys."""
    view, entry = container.view, container.entry
    if entry.shape != "dict" or not 1 < len(entry.items) // 2 <= MAX_CELLS**2:
        return False
    for _, value in pairs(entry):
        around = view.container(value)
        if around is None or any(map(view.is_shared, [value, *around.items[:MAX_EDGES]])):
            return False  # a graph has no place for a tag
    adjacency = _read(container)
    vertices, ends = _vertices(adjacency), _ends(adjacency)
    is_small = len(vertices) <= MAX_VERTICES or on_a_grid(vertices) is not None
    known_ends = [end for end in ends if end in adjacency]
    return is_small and len(known_ends) > len(ends) / 2


def draw(sketch: Sketch, container: Container) -> None:
    """Draw the graph. Its vertices are numbered in the order in which the dict names them."""
    view, adjacency = container.view, _read(container)
    vertices = _vertices(adjacency)

    def bubble(node: int) -> Bubble:
        return Bubble(shortened(view.label(vertices[node]), MAX_LETTERS))

    edges = {}
    for node, vertex in enumerate(vertices):
        neighbours = adjacency.get(vertex, [])
        edges[node] = [Edge(vertices.index(end), edge_text(view, tag)) for end, tag in neighbours]
    draw_graph(sketch, Graph(edges, bubble), on_a_grid(vertices))


def _read(container: Container) -> Adjacency:
    view = container.view
    keys = {key for key, _ in pairs(container.entry)}
    adjacency = {}
    for key, value in pairs(container.entry):
        around = view.entry(value)
        if around.shape == "dict":
            adjacency[key] = [Neighbour(*pair) for pair in islice(pairs(around), MAX_EDGES)]
        else:
            adjacency[key] = [_neighbour(view, item, keys) for item in around.items[:MAX_EDGES]]
    return adjacency


def _neighbour(view: View, item: Value, keys: set[Value]) -> Neighbour:
    """Read an item as a bare vertex, or as a pair of a vertex and a weight in either order."""
    parts = view.members(item)
    if item not in keys and len(parts) == 2:
        first, second = parts
        if first in keys:
            return Neighbour(first, second)
        if second in keys:
            return Neighbour(second, first)
    return Neighbour(item)


def _ends(adjacency: Adjacency) -> list[Value]:
    return [neighbour.end for neighbours in adjacency.values() for neighbour in neighbours]


def _vertices(adjacency: Adjacency) -> list[Value]:
    return list(dict.fromkeys([*adjacency, *_ends(adjacency)]))

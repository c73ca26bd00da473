"""A small dict from each vertex to its neighbours, drawn as a graph."""

from collections.abc import Callable

from snakekit.runtime.snapshot import Value
from snakekit.visuals.diagrams.bubbles import MAX_LETTERS, Bubble
from snakekit.visuals.diagrams.families import MAX_EDGES, Neighbour
from snakekit.visuals.diagrams.graph_layout import MAX_CELLS, MAX_VERTICES, on_a_grid
from snakekit.visuals.diagrams.graph_model import Edge, Graph
from snakekit.visuals.diagrams.graphs import draw_graph
from snakekit.visuals.diagrams.node_graph import edge_text
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.subjects import Container
from snakekit.visuals.diagrams.told import is_called
from snakekit.visuals.diagrams.view import View, pairs, shortened, size_of

Adjacency = dict[Value, list[Neighbour]]
Way = Callable[[View, Value], Neighbour | None]  # to read one item of a vertex's list


def fits(container: Container) -> bool:
    """Return whether this is a small dict of containers that is a graph, by name or by its data."""
    view, entry = container.view, container.entry
    if entry.shape != "dict" or entry.missing or len(entry.items) // 2 > MAX_CELLS**2:
        return False
    for _, value in pairs(entry):
        around = view.container(value)
        if around is None or size_of(around) > MAX_EDGES:
            return False
        if any(map(view.is_shared, [value, *around.items])):
            return False  # a graph has no place for a tag
    adjacency = _read(container)
    if adjacency is None:
        return False
    vertices = _vertices(adjacency)
    return len(vertices) <= MAX_VERTICES or on_a_grid(vertices) is not None


def draw(sketch: Sketch, container: Container) -> None:
    """Draw the graph. Its vertices are numbered in the order in which the dict names them."""
    view, adjacency = container.view, _read(container) or {}
    vertices = _vertices(adjacency)

    def bubble(node: int) -> Bubble:
        return Bubble(shortened(view.label(vertices[node]), MAX_LETTERS))

    edges = {}
    for node, vertex in enumerate(vertices):
        neighbours = adjacency.get(vertex, [])
        edges[node] = [Edge(vertices.index(end), edge_text(view, tag)) for end, tag in neighbours]
    cells = vertices
    if columns := container.told.columns:
        cells = [(node % columns, node // columns) for node in edges]
    draw_graph(sketch, Graph(edges, bubble), on_a_grid(cells))


def _read(container: Container) -> Adjacency | None:
    """Return the one reading in which every edge ends on a key, or None if there is no such one.

    What is said to be a graph takes the reading in which most do; of equals, the first.
    """
    if container.told.shape not in ("", "graph"):
        return None
    readings = [_read_with(container, way) for way in (_bare, _vertex_first, _vertex_last)]
    possible = [reading for reading in readings if reading is not None]
    closed = [reading for reading in possible if _is_closed(reading)]
    if container.told.shape or is_called("graph", [container.name, *container.owner.kinds]):
        return max(possible, key=_count_ends_on_keys)
    if len(container.entry.items) // 2 > 1 and closed and _ends(closed[0]):
        return closed[0] if all(reading == closed[0] for reading in closed) else None
    return None


def _read_with(container: Container, way: Way) -> Adjacency | None:
    """Read the items of every list in one way. A dict of neighbours needs none."""
    view = container.view
    adjacency = {}
    for key, value in pairs(container.entry):
        around = view.entry(view.unwrapped(value))
        if around.shape == "dict":
            adjacency[key] = [Neighbour(*pair) for pair in pairs(around)]
            continue
        adjacency[key] = []
        for item in around.items:
            neighbour = way(view, item)
            if neighbour is None:
                return None
            adjacency[key].append(neighbour)
    return adjacency


def _bare(view: View, item: Value) -> Neighbour:
    return Neighbour(item)


def _vertex_first(view: View, item: Value) -> Neighbour | None:
    parts = view.members(item)
    return Neighbour(*parts) if len(parts) == 2 else None


def _vertex_last(view: View, item: Value) -> Neighbour | None:
    parts = view.members(item)
    return Neighbour(*reversed(parts)) if len(parts) == 2 else None


def _count_ends_on_keys(adjacency: Adjacency) -> int:
    return sum(end in adjacency for end in _ends(adjacency))


def _is_closed(adjacency: Adjacency) -> bool:
    return _count_ends_on_keys(adjacency) == len(_ends(adjacency))


def _ends(adjacency: Adjacency) -> list[Value]:
    return [neighbour.end for neighbours in adjacency.values() for neighbour in neighbours]


def _vertices(adjacency: Adjacency) -> list[Value]:
    return list(dict.fromkeys([*adjacency, *_ends(adjacency)]))

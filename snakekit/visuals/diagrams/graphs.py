"""Graphs: cells keep their places on the board, and other vertices stand round a circle."""

import math
from collections.abc import Container
from itertools import islice

from snakekit.runtime.snapshot import Entry, Value
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.families import MAX_EDGES
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.sketch import Point, Sketch
from snakekit.visuals.diagrams.view import pairs, shortened
from snakekit.visuals.diagrams.webs import MAX_LETTERS, Bubble, Edge, Web, draw_edge, edge_text

MAX_VERTICES = 12  # round a circle
MAX_CELLS = 5  # along each side of a grid
CELL_PITCH = 100, 68


def draw_adjacency(sketch: Sketch, view: NodeView, graph: Entry) -> bool:
    """Draw a small dict from each vertex to its neighbours. Return whether this dict is one."""
    keys = graph.items[::2]
    if not 1 < len(keys) <= MAX_CELLS**2 or not all(map(view.container, graph.items[1::2])):
        return False
    known = set(keys)
    around = {key: _neighbours(view, value, known) for key, value in pairs(graph)}
    ends = [end for each in around.values() for end, _ in each]
    vertices = list(dict.fromkeys(keys + ends))
    places = _on_a_grid(vertices)
    is_small = bool(places) or len(vertices) <= MAX_VERTICES
    if not is_small or 2 * sum(end in known for end in ends) <= len(ends):
        return False
    edges: dict[int, list[Edge]] = {
        at: [(vertices.index(end), edge_text(view, tag), 0) for end, tag in around.get(key, [])]
        for at, key in enumerate(vertices)
    }
    web = Web(edges, lambda node: Bubble(shortened(view.label(vertices[node]), MAX_LETTERS)))
    draw_graph(sketch, web, places)
    return True


def _neighbours(view: NodeView, value: Value, keys: Container[Value]) -> list[tuple[Value, Value]]:
    """Return each neighbour with its weight, from a dict, from pairs, or from bare vertices."""
    thing = view.entry(value)
    if thing.shape == "dict":
        return list(islice(pairs(thing), MAX_EDGES))
    found = []
    for item in thing.items[:MAX_EDGES]:
        parts = [] if item in keys else view.members(item)
        if len(parts) == 2 and parts[0] not in keys:
            parts.reverse()
        found.append((parts[0], parts[1]) if len(parts) == 2 and parts[0] in keys else (item, None))
    return found


def _on_a_grid(cells: list[Value]) -> dict[int, Point]:
    if not all(type(cell) is tuple and len(cell) == 2 for cell in cells):
        return {}
    xs, ys = zip(*cells, strict=True)
    if max(max(xs) - min(xs), max(ys) - min(ys)) >= MAX_CELLS:
        return {}
    across, down = CELL_PITCH
    return {at: ((x - min(xs)) * across, (y - min(ys)) * down) for at, (x, y) in enumerate(cells)}


def _on_a_circle(web: Web) -> dict[int, Point]:
    """Place the vertices nearest to the named ones, depth first so that few edges cross."""
    near = dict.fromkeys(islice(web.names or web.edges, MAX_VERTICES))
    for _ in range(MAX_VERTICES):
        ends = [end for node in near for end, *_ in web.edges[node]]
        near = dict.fromkeys(islice(dict.fromkeys([*near, *ends]), MAX_VERTICES))
    order: dict[int, None] = {}
    waiting = list(near)[::-1]
    while waiting:
        if (node := waiting.pop()) not in order:
            order[node] = None
            waiting += [end for end, *_ in reversed(web.edges[node]) if end in near]
    radius, turn = 30 + 12 * len(order), math.tau / len(order)
    widest = max(web.bubble(node).width for node in order)
    wide = min(radius + widest, (pen.WIDTH - widest) / 2)
    return {
        node: (-wide * math.cos(at * turn), -radius * math.sin(at * turn))
        for at, node in enumerate(order)
    }


def draw_graph(sketch: Sketch, web: Web, places: dict[int, Point] | None = None) -> None:
    """Draw each edge as an arrow. One that has a twin the other way has a tip at both ends."""
    is_grid = bool(places)  # where a long straight edge would run through other cells
    places = places or _on_a_circle(web)
    bubbles = {node: web.bubble(node) for node in places}
    left = pen.MARGIN - min(x - bubbles[node].width / 2 for node, (x, _) in places.items())
    top = sketch.bottom + 18 - min(y - bubbles[node].height / 2 for node, (_, y) in places.items())
    at = {node: (left + x, top + y) for node, (x, y) in places.items()}
    edges = {(node, end, text): 0 for node in at for end, text, _ in web.edges[node] if end in at}
    joined = {edge[:2] for edge in edges}
    for node, end, text in edges:
        has_twin = node != end and (end, node, text) in edges
        if not has_twin or node < end:
            is_long = is_grid and math.dist(at[node], at[end]) > sum(CELL_PITCH) * 0.75
            bend = 56 if is_long else 24 * (not has_twin and (end, node) in joined)
            ends = [(bubbles[each], at[each]) for each in (node, end)]
            points = draw_edge(sketch, ends, text, bend)
            sketch.tip(points)
            if has_twin:
                sketch.tip(points[::-1])
    told = []
    for node, (x, y) in at.items():
        bubbles[node].draw(sketch, x, y)
        if name := web.name(node):
            x = max(x, pen.width_of(name) / 2 + 2)
            sketch.tag(x, y - bubbles[node].height / 2 - 9, name, pen.POINTER)
        leads = (f"{web.bubble(end).text} {text}".strip() for end, text, _ in web.edges[node])
        told.append(f"{web.describe(node)} leads to {', '.join(leads) or 'nothing'}")
    sketch.sentences.append(f"Graph: {'; '.join(told)}.")
    sketch.bottom = max(y + bubbles[node].height / 2 for node, (_, y) in at.items()) + 8
    if hidden := len(web.edges) - len(at):
        sketch.say(f"… and {hidden:,}{'+' * web.is_cut} more, and their edges", pen.FAINT)

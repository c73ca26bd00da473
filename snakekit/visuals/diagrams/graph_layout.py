"""Placing a graph's vertices: cells as on the board, and any others round a circle.

The second is a circular layout. With all vertices on a circle, a straight edge between two of them
runs through no other. Finding the order with the fewest crossings is NP-hard; depth-first order is
a cheap stand-in, because it puts most vertices next to a neighbour.
"""

import math
from collections import deque
from itertools import islice

from snakekit.runtime.snapshot import Value
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.graph_model import Graph
from snakekit.visuals.diagrams.sketch import Point

MAX_VERTICES = 12  # round a circle
MAX_CELLS = 5  # along each side of a grid
CELL_WIDTH = 100
CELL_HEIGHT = 68


def on_a_grid(cells: list[Value]) -> dict[int, Point] | None:
    """Return a place for each index of `cells`, or None unless they are cells close together."""
    if not all(type(cell) is tuple and len(cell) == 2 for cell in cells):
        return None
    xs, ys = zip(*cells, strict=True)
    left, top = min(xs), min(ys)
    if max(xs) - left >= MAX_CELLS or max(ys) - top >= MAX_CELLS:
        return None
    return {
        index: ((x - left) * CELL_WIDTH, (y - top) * CELL_HEIGHT)
        for index, (x, y) in enumerate(cells)
    }


def on_a_circle(graph: Graph) -> dict[int, Point]:
    """Return places for the vertices nearest to the named ones. Wide bubbles make an ellipse."""
    order = _depth_first(graph, _nearest(graph))
    widest = max(graph.bubble(node).width for node in order)
    half_height = 30 + 12 * len(order)
    half_width = min(half_height + widest, (pen.WIDTH - widest) / 2)
    turn = math.tau / len(order)
    return {
        node: (-half_width * math.cos(step * turn), -half_height * math.sin(step * turn))
        for step, node in enumerate(order)
    }


def _nearest(graph: Graph) -> list[int]:
    """Return the first vertices that a breadth-first search from the named ones finds."""
    found = list(islice(graph.names or graph.edges, MAX_VERTICES))
    waiting = deque(found)
    while waiting:
        for end in graph.ends(waiting.popleft()):
            if end not in found and len(found) < MAX_VERTICES:
                found.append(end)
                waiting.append(end)
    return found


def _depth_first(graph: Graph, nodes: list[int]) -> list[int]:
    order = []
    stack = nodes[::-1]
    while stack:
        node = stack.pop()
        if node not in order:
            order.append(node)
            stack += [end for end in reversed(graph.ends(node)) if end in nodes]
    return order

"""Drawing a graph: a bubble for each vertex, and an arrow for each edge."""

import math
from typing import NamedTuple

from snakekit.language import gettext, ngettext
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.bubbles import Placed, draw_edge
from snakekit.visuals.diagrams.graph_layout import CELL_HEIGHT, CELL_WIDTH, on_a_circle
from snakekit.visuals.diagrams.graph_model import Graph
from snakekit.visuals.diagrams.phrases import count_text
from snakekit.visuals.diagrams.sketch import Point, Sketch
from snakekit.visuals.diagrams.subjects import NodeGroup

LONG_EDGE = 0.75 * (CELL_WIDTH + CELL_HEIGHT)  # on a grid: a little over one diagonal step


class Arrow(NamedTuple):
    start: int
    end: int
    text: str


def fits(group: NodeGroup) -> bool:
    """Return whether nodes with any number of links share some. Binary ones are a broken tree."""
    return group.has_many and not group.forest.is_tree


def draw(sketch: Sketch, group: NodeGroup) -> None:
    """Draw linked nodes as a graph."""
    draw_graph(sketch, group.forest.graph)


def draw_graph(sketch: Sketch, graph: Graph, grid: dict[int, Point] | None = None) -> None:
    """Draw the vertices at their places on a `grid` or, without one, round a circle."""
    placed = _onto_sheet(graph, grid or on_a_circle(graph), sketch.bottom)
    _draw_edges(sketch, graph, placed, is_grid=grid is not None)
    for node, (bubble, (x, y)) in placed.items():
        bubble.draw(sketch, x, y)
        sketch.bottom = max(sketch.bottom, y + bubble.height / 2 + 8)
        if name := graph.name(node):
            on_sheet = max(x, pen.width_of(name) / 2 + 2)
            sketch.tag(on_sheet, y - bubble.height / 2 - 9, name, pen.POINTER)
    told = "; ".join(_describe(graph, node) for node in placed)
    sketch.describe(gettext("Graph: {vertices}.").format(vertices=told))
    if hidden := len(graph.edges) - len(placed):
        # Translators: the vertices of a graph that are left out.
        words = ngettext(
            "… and {count} more, and its edges", "… and {count} more, and their edges", hidden
        )
        sketch.say(words.format(count=count_text(hidden, graph.is_cut)), pen.FAINT)


def _onto_sheet(graph: Graph, places: dict[int, Point], below: float) -> dict[int, Placed]:
    """Move a layout so that it starts at the left margin, under what is drawn so far."""
    bubbles = {node: graph.bubble(node) for node in places}
    left = pen.MARGIN - min(x - bubbles[node].width / 2 for node, (x, _) in places.items())
    top = below + 18 - min(y - bubbles[node].height / 2 for node, (_, y) in places.items())
    return {node: Placed(bubbles[node], (left + x, top + y)) for node, (x, y) in places.items()}


def _draw_edges(sketch: Sketch, graph: Graph, placed: dict[int, Placed], is_grid: bool) -> None:
    """Draw each edge. Twins, which are alike but for their direction, share one line."""
    arrows = _arrows_among(graph, placed)
    joined = {(arrow.start, arrow.end) for arrow in arrows}
    for start, end, text in arrows:
        has_twin = start != end and Arrow(end, start, text) in arrows
        if has_twin and start > end:
            continue
        if is_grid and math.dist(placed[start].centre, placed[end].centre) > LONG_EDGE:
            bend = 56  # round the cells between
        elif not has_twin and (end, start) in joined:
            bend = 24  # clear of the edge that comes back
        else:
            bend = 0
        points = draw_edge(sketch, placed[start], placed[end], text, bend)
        if has_twin:
            sketch.tip(points[::-1])


def _arrows_among(graph: Graph, placed: dict[int, Placed]) -> list[Arrow]:
    """Return the edges that have both ends in the picture, without repeats."""
    arrows = [
        Arrow(node, edge.end, edge.text)
        for node in placed
        for edge in graph.edges[node]
        if edge.end in placed
    ]
    return list(dict.fromkeys(arrows))


def _describe(graph: Graph, node: int) -> str:
    ends = [f"{graph.bubble(edge.end).text} {edge.text}".strip() for edge in graph.edges[node]]
    vertex = graph.describe(node)
    if neighbours := ", ".join(ends):
        return gettext("{vertex} leads to {neighbours}").format(
            vertex=vertex, neighbours=neighbours
        )
    return gettext("{vertex} leads to nothing").format(vertex=vertex)

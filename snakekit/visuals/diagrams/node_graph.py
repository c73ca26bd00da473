"""Reading linked nodes as a graph."""

from collections import deque
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from snakekit.runtime.snapshot import Value
from snakekit.visuals.diagrams.bubbles import MAX_LETTERS, Bubble
from snakekit.visuals.diagrams.families import (
    CONTENT,
    MAX_EDGES,
    SIDEWAYS,
    Family,
    neighbours_in,
)
from snakekit.visuals.diagrams.graph_model import Edge, Graph, Side
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.view import shortened, size_of

MAX_NOTES = 3
SENTINEL_NAMES = ("nil", "sentinel")


class LinkStyle(NamedTuple):
    """How the edges of one attribute, such as `left`, are drawn."""

    text: str
    side: Side


def graph_of_nodes(view: NodeView, names: dict[int, list[str]]) -> Graph:
    """Return all the nodes that the named ones lead to, found by a breadth-first search."""
    bubble = cache(partial(_bubble_of, view))  # each try at a layout asks for the same ones
    graph = Graph({}, bubble, names, is_cut=view.is_cut)
    styles = _link_styles(view)
    waiting = deque(names)
    while waiting:
        node = waiting.popleft()
        if node in graph.edges:
            continue
        edges = graph.edges[node] = []
        for link, target in view.links(node).items():
            if target is None:
                continue
            if view.is_node(target):
                waiting.append(target.index)
                if style := styles.get(link):
                    edges.append(Edge(target.index, style.text, style.side))
                else:
                    graph.parents[node] = Edge(target.index, shortened(link, 10))
            else:
                found = _edges_in(view, target)
                edges += found
                waiting.extend(edge.end for edge in found)
                graph.is_cut |= size_of(view.entry(target)) > MAX_EDGES
    return graph


def _link_styles(view: NodeView) -> dict[str, LinkStyle]:
    """Return the style of each link that leads down, by the link's name."""
    return {
        link: _style_of(link, family)
        for family in view.families.values()
        for link in family.downward_links
    }


def _style_of(link: str, family: Family) -> LinkStyle:
    if SIDEWAYS.match(link):  # its side says as much as its name would
        return LinkStyle("", Side.LEFT if "left" in link.lower() else Side.RIGHT)
    text, links = shortened(link, 10), family.downward_links
    if len(links) == 2:
        return LinkStyle(text, Side.LEFT if link == links[0] else Side.RIGHT)
    return LinkStyle(text, Side.ANY)


def _edges_in(view: NodeView, container: Value) -> list[Edge]:
    return [
        Edge(neighbour.end.index, edge_text(view, neighbour.tag))
        for neighbour in neighbours_in(view, container)
        if view.is_node(neighbour.end)
    ]


def edge_text(view: NodeView, tag: Value) -> str:
    """Return what to write on an edge for its key or weight."""
    return "" if tag is None else shortened(view.label(tag), 8)


def _bubble_of(view: NodeView, node: int) -> Bubble:
    """Return a node's main value, with its other contents as notes."""
    held = view.contents(node)
    for name, end in view.links(node).items():
        if not _is_link_or_links(view, end):
            held[name] = end  # a link that holds something else
    tags = [
        f"{name} {view.tag(end)}"
        for name, end in view.links(node).items()
        if view.container(end) and view.is_shared(end) and name not in held
    ]
    if not held:
        return Bubble("", tuple(tags))
    first = next(iter(held))
    main = next(filter(CONTENT.match, held), first)
    value = held.pop(main)
    text = view.label(value)
    if type(value) is bool:
        text = f"{main} {text}"  # True alone would say nothing
    notes = (shortened(f"{name} {view.label(value)}", MAX_LETTERS) for name, value in held.items())
    return Bubble(shortened(text, MAX_LETTERS), (*tags, *islice(notes, MAX_NOTES)))


def _is_link_or_links(view: NodeView, end: Value) -> bool:
    """Return whether arrows can show what a link holds."""
    container = view.container(end)
    if container is None:
        return end is None or view.is_node(end)
    return all(item is None for item in container.items) or bool(_edges_in(view, end))


def drop_sentinel(graph: Graph) -> None:
    """Drop the links to a leaf whose name says that it stands for "no node", if there is one."""
    sentinel = next((node for node in graph.names if _is_sentinel(graph, node)), None)
    if sentinel is None:
        return
    graph.has_sentinel = True
    for node, edges in graph.edges.items():
        graph.edges[node] = [edge for edge in edges if edge.end != sentinel]
    graph.parents = {
        node: edge for node, edge in graph.parents.items() if sentinel not in (node, edge.end)
    }


def _is_sentinel(graph: Graph, node: int) -> bool:
    names = [name.rpartition(".")[2].strip("_").lower() for name in graph.names[node]]
    is_leaf = all(end == node for end in graph.ends(node))
    return is_leaf and any(name in SENTINEL_NAMES for name in names)

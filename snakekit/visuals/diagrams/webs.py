"""What trees and graphs share: bubbles, and the edges between them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from snakekit.runtime.snapshot import Ref, Value
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.families import (
    CONTENT,
    MAX_EDGES,
    SIDEWAYS,
    UPWARD,
    Family,
    neighbours_in,
)
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.rows import MAX_NAMES
from snakekit.visuals.diagrams.sketch import Point, Sketch, Style
from snakekit.visuals.diagrams.view import shortened, size_of

MAX_LETTERS = 16

# An edge is its end, a text to write on it, and the side that it leaves on: -1, 1, or 0 for any.
Edge = tuple[int, str, int]


class Bubble(NamedTuple):
    """A node's main value, with smaller notes under it."""

    text: str
    notes: tuple[str, ...] = ()
    style: Style = pen.USED

    @property
    def width(self) -> int:
        notes = (pen.width_of(note, pen.SMALL) + 6 for note in self.notes)
        return round(max([14, pen.width_of(self.text), *notes])) + 14

    @property
    def height(self) -> int:
        return 28 + 12 * len(self.notes)

    def draw(self, sketch: Sketch, x: float, y: float) -> None:
        if self.notes:
            sketch.box(x - self.width / 2, y - self.height / 2, self.width, self.height, self.style)
        else:
            sketch.pill(x, y, self.width, self.height, self.style)
        top = y - 6 * len(self.notes)
        sketch.text(x, top, self.text)
        for line, note in enumerate(self.notes, 1):
            sketch.text(x, top + 1 + 12 * line, note, pen.FAINT, pen.SMALL)

    def rim(self, centre: Point, toward: Point) -> Point:
        """Return where a line from the centre leaves the bubble."""
        dx, dy = toward[0] - centre[0], toward[1] - centre[1]
        across, down = abs(dx) / (self.width / 2 + 2), abs(dy) / (self.height / 2 + 2)
        scale = (max(across, down) if self.notes else (across**2.5 + down**2.5) ** 0.4) or 1
        return centre[0] + dx / scale, centre[1] + dy / scale


@dataclass
class Web:
    """Nodes by number, and the edges from each. `parents` are links that are meant to lead up."""

    edges: dict[int, list[Edge]]
    bubble: Callable[[int], Bubble]
    names: dict[int, list[str]] = field(default_factory=dict)
    parents: dict[int, int] = field(default_factory=dict)
    weights: dict[int, int] = field(default_factory=dict)  # of leaves that stand for a subtree
    is_cut: bool = False
    changes: list[set[int]] = field(default_factory=list)  # the nodes of each recent one

    def drop_sentinel(self) -> bool:
        """Drop the links to a leaf that stands for "no node". Return whether there is one."""
        twice = (
            each[0][0]
            for each in self.edges.values()
            if len(each) == 2 and each[0][0] == each[1][0]
        )
        nil = next(twice, None)
        if nil is None or any(end != nil for end, _, _ in self.edges[nil]):
            return False
        links = sum(edge[0] == nil for edges in self.edges.values() for edge in edges)
        if links == 2 and self.bubble(nil).text != "None":
            return False  # more likely a slip: one node was made both children
        self.edges = {
            at: [each for each in edges if each[0] != nil] for at, edges in self.edges.items()
        }
        self.parents = {
            at: parent for at, parent in self.parents.items() if nil not in (at, parent)
        }
        self.names[nil] = self.names.get(nil) or ["sentinel"]
        return True

    def name(self, node: int) -> str:
        return shortened(", ".join(self.names.get(node, [])[:MAX_NAMES]), 22)

    def describe(self, node: int) -> str:
        text, notes, _ = self.bubble(node)
        name = self.name(node)
        return text + f" ({', '.join(notes)})" * bool(notes) + f" [{name}]" * bool(name)


def web_of_nodes(view: NodeView, names: dict[int, list[str]]) -> Web:
    """Return all the nodes that the named ones lead to."""
    web = Web({}, lambda node: bubble_of(view, node), names, is_cut=view.is_cut)
    waiting = list(names)
    roles = {link: _role(link, each) for each in view.families.values() for link in each.links}
    for node in waiting:
        if node in web.edges:
            continue
        web.edges[node] = edges = []
        for name, end in view.links(node).items():
            if type(end) is not Ref:
                continue
            if end.index not in view.family_of:
                web.is_cut |= size_of(view.entry(end)) > MAX_EDGES
                for to, tag in neighbours_in(view, end):
                    if to.index in view.family_of:
                        edges.append((to.index, edge_text(view, tag), 0))
                        waiting.append(to.index)
                continue
            if role := roles[name]:
                edges.append((end.index, *role))
            else:
                web.parents[node] = end.index
            waiting.append(end.index)
    return web


def _role(link: str, family: Family) -> tuple[str, int] | None:
    """Return the text and the side of a link's edges, or None if it leads to a parent."""
    if SIDEWAYS.match(link):
        return "", -1 if "left" in link.lower() else 1
    downward = [name for name in family.links if not UPWARD.match(name)]
    if link not in downward:
        return None
    return shortened(link, 10), 2 * downward.index(link) - 1 if len(downward) == 2 else 0


def edge_text(view: NodeView, tag: Value) -> str:
    return "" if tag is None else shortened(view.label(tag), 8)


def bubble_of(view: NodeView, node: int) -> Bubble:
    held = view.contents(node)
    for name, end in view.links(node).items():  # a link that holds something else
        if end is not None and not view.is_node(end) and not view.container(end):
            held[name] = end
    main = next(filter(CONTENT.match, held), next(iter(held), ""))
    text = view.label(held[main]) if held else ""
    if type(held.pop(main, None)) is bool:
        text = f"{main} {text}"  # True alone would say nothing
    notes = (shortened(f"{name} {view.label(value)}", MAX_LETTERS) for name, value in held.items())
    return Bubble(shortened(text, MAX_LETTERS), tuple(islice(notes, 3)))


def draw_edge(
    sketch: Sketch, ends: list[tuple[Bubble, Point]], text: str, bend: float, ink: str = pen.INK
) -> list[Point]:
    """Draw a line between two bubbles, bent sideways by `bend`, and return its points."""
    (first, (x, y)), (last, (to_x, to_y)) = ends
    if (x, y) == (to_x, to_y):
        right = x + first.width / 2
        points = [(right, y + 5), (right + 16, y + 9), (right + 16, y - 9), (right + 2, y - 5)]
        middle = (right + 18 + pen.width_of(text) / 2, y)
    else:
        scale = bend / math.dist((x, y), (to_x, to_y))
        knee = (x + to_x) / 2 + scale * (to_y - y), (y + to_y) / 2 - scale * (to_x - x)
        a, b = first.rim((x, y), knee), last.rim((to_x, to_y), knee)
        points = [_on_curve(a, knee, b, step / 6) for step in range(7)] if bend else [a, b]
        middle = _on_curve(a, knee, b, 0.3 if math.dist(a, b) > 120 else 0.5)  # long ones cross
    sketch.line(*points, ink=ink)
    if text:
        sketch.tag(*middle, text)
    return points


def _on_curve(a: Point, knee: Point, b: Point, t: float) -> Point:
    x, y = ((1 - t) ** 2 * a[i] + 2 * t * (1 - t) * knee[i] + t**2 * b[i] for i in (0, 1))
    return x, y

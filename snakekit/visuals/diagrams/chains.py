"""Nodes in a line, with an arrow for each link and each name that refers to one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from snakekit.language import gettext, pgettext
from snakekit.language.widths import clipped
from snakekit.runtime.snapshot import Ref, Value
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.chain_order import in_chain_order
from snakekit.visuals.diagrams.elision import elide
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.phrases import joined_by_and, more_lines, more_text
from snakekit.visuals.diagrams.sketch import MAX_NAMES, Point, Sketch, Style
from snakekit.visuals.diagrams.subjects import NodeGroup

GAP = 18  # between two nodes
CELL_HEIGHT = 28
LINK_HEIGHT = 20
LANE_HEIGHT = 9  # between arrows that pass under the nodes
MIN_NODES = 4
MAX_NODES = 8
MAX_NODE_WIDTH = 170


class Chain:
    """Every node that some names lead to, in the order to draw them.

    `earlier` nodes keep their places. Those that are `lost` are drawn faint.
    """

    def __init__(
        self,
        view: NodeView,
        names: dict[int, list[str]],
        earlier: Sequence[int] = (),
        lost: Collection[int] = (),
    ) -> None:
        self.view, self.names, self.lost = view, names, lost
        self.nodes = list(dict.fromkeys([*earlier, *in_chain_order(view, [*names, *earlier])]))
        self.place = {node: place for place, node in enumerate(self.nodes)}
        self.links = {node: view.links(node) for node in self.nodes}

    def place_of(self, target: Value) -> int | None:
        """Return where in the line a link leads, or None if it does not lead to a node."""
        return self.place.get(target.index) if type(target) is Ref else None

    def names_at(self, place: int) -> list[str]:
        return self.names.get(self.nodes[place], [])[:MAX_NAMES]

    def important(self) -> list[int]:
        """Return the places that have a name, or are at either end of an unusual link."""
        places = [self.place[node] for node, names in self.names.items() if names]
        for place, node in enumerate(self.nodes):
            for target in self.links[node].values():
                other = self.place_of(target)
                if other is None:
                    places.append(place)
                elif abs(other - place) != 1:
                    places += [place, other]
        return places

    def style(self, place: int) -> Style:
        if self.nodes[place] in self.lost:
            return pen.UNUSED
        is_head = any(name.rpartition(".")[2] == "head" for name in self.names_at(place))
        return pen.HEAD if is_head else pen.USED


class Columns(NamedTuple):
    """Where a chain is drawn. Each run of places has one column: a node, or a gap."""

    runs: list[range]
    width: int  # of one column
    top: float
    base: float  # the foot of the tallest node

    def left_of(self, place: int) -> int:
        column = next(column for column, run in enumerate(self.runs) if place in run)
        return pen.MARGIN + column * (self.width + GAP)


def fits(group: NodeGroup) -> bool:
    return all(map(group.view.is_in_chain, group.names))


def draw(sketch: Sketch, group: NodeGroup) -> None:
    """Draw the nodes, each a cell above its links."""
    view, memory = group.view, group.memory
    if memory:
        chain = Chain(view, group.names, memory.earlier_in_chains(view), memory.lost)
        memory.keep(view, chain.nodes)
    else:
        chain = Chain(view, group.names)
    columns = _fit_columns(chain, sketch.bottom)
    sketch.bottom = columns.base
    told = "; ".join(_describe(chain, run) for run in columns.runs)
    sketch.describe(gettext("Nodes: {nodes}.").format(nodes=told))
    for run in columns.runs:
        if len(run) == 1:
            _draw_node(sketch, chain, columns, run.start)
            _draw_links(sketch, chain, columns, run.start)
        else:
            _draw_gap(sketch, chain, columns, run)
    sketch.bottom += 6


def _fit_columns(chain: Chain, below: float) -> Columns:
    """Return as many columns as fit across the sheet."""
    important = chain.important()
    widest = _widest_node(chain)
    for most in range(MAX_NODES, MIN_NODES - 1, -1):
        runs = elide(len(chain.nodes), important, most)
        shown = [chain.nodes[run.start] for run in runs if len(run) == 1]
        link_names = [clipped(name, 10) for node in shown for name in chain.links[node]]
        width = pen.box_width([*map(chain.view.node_label, shown), *link_names], 44, widest)
        if len(runs) * (width + GAP) <= pen.WIDTH + GAP:
            break
    top = below + max(18, pen.pointer_height(chain.names_at(run.start) for run in runs))
    most_links = max(len(chain.links[chain.nodes[run[-1]]]) for run in runs)
    return Columns(runs, width, top, base=top + CELL_HEIGHT + LINK_HEIGHT * most_links)


def _widest_node(chain: Chain) -> int:
    """Return how wide a node may be. Small letters are better than a gap in a short chain."""
    nodes = chain.nodes[: MAX_NODES + 1]
    share = (pen.WIDTH + GAP) // len(nodes) - GAP
    words = [word for node in nodes for word in (chain.view.node_label(node), *chain.links[node])]
    all_fit = all(pen.width_of(word, pen.SMALL) <= share - 4 for word in words)
    if len(nodes) > MAX_NODES or not all_fit:
        share = (pen.WIDTH + GAP) // min(len(nodes), MIN_NODES) - GAP
    return min(MAX_NODE_WIDTH, share)


def _draw_node(sketch: Sketch, chain: Chain, columns: Columns, place: int) -> None:
    left, top, width = columns.left_of(place), columns.top, columns.width
    node, style, x = chain.nodes[place], chain.style(place), left + width / 2
    sketch.box(left, top, width, CELL_HEIGHT, style)
    sketch.text(x, top + CELL_HEIGHT / 2, chain.view.node_label(node), style.ink, room=width - 4)
    for level, (name, target) in enumerate(chain.links[node].items()):
        y = top + CELL_HEIGHT + LINK_HEIGHT * level
        sketch.box(left, y, width, LINK_HEIGHT, style if style is pen.UNUSED else pen.LINK)
        text = chain.view.label(target) if chain.place_of(target) is None else name
        sketch.text(x, y + LINK_HEIGHT / 2, text, style.ink, pen.SMALL, room=width - 4)
    if names := chain.names_at(place):
        sketch.pointer(x, top, names, width + GAP)
    elif node in chain.lost:
        sketch.text(x, top - 9, _lost(), pen.FAINT, pen.SMALL, room=width + GAP)


def _draw_gap(sketch: Sketch, chain: Chain, columns: Columns, gap: range) -> None:
    """Draw a count in place of some nodes, and the links that leave them."""
    x = columns.left_of(gap.start) + columns.width / 2
    for line, word in enumerate([*more_lines(len(gap), chain.view.is_cut), "…"]):
        sketch.text(x, columns.top + 8 + 13 * line, word, pen.FAINT, pen.SMALL)
    for end in (gap[-1], gap[0]):
        _draw_links(sketch, chain, columns, end, hidden=gap)


def _draw_links(
    sketch: Sketch, chain: Chain, columns: Columns, place: int, hidden: Collection[int] = ()
) -> None:
    """Draw an arrow for each link from one node to another, unless that one is `hidden`."""
    for level, target in enumerate(chain.links[chain.nodes[place]].values()):
        goal = chain.place_of(target)
        if goal is not None and goal not in hidden:
            route = _route(sketch, columns, place, goal, level)
            sketch.arrow(*route, ink=chain.style(place).ink)


def _route(sketch: Sketch, columns: Columns, start: int, goal: int, level: int) -> list[Point]:
    """Go straight to a neighbour; to any other node, take a new lane under the line.

    A node's first link leaves on the right, and the others on the left.
    """
    left, goal_left = columns.left_of(start), columns.left_of(goal)
    right, goal_right = left + columns.width, goal_left + columns.width
    y = columns.top + CELL_HEIGHT + LINK_HEIGHT * (level + 0.5)
    turns_back = level > 0
    if goal_left == right + GAP:
        return [(right - 4, y), (goal_left - 2, y)]
    if goal_right + GAP == left and turns_back:
        return [(left + 4, y), (goal_right + 2, y)]
    lane = max(sketch.bottom, columns.base + LANE_HEIGHT) + LANE_HEIGHT
    sketch.bottom = lane
    x = goal_left + columns.width / 2
    if turns_back:
        inside, outside = left + 4, left - 6
        x += 8  # beside any onward link to the same node
    else:
        inside, outside = right - 4, right + 6
    return [(inside, y), (outside, y), (outside, lane), (x, lane), (x, columns.base + 2)]


def _describe(chain: Chain, run: range) -> str:
    if len(run) > 1:
        return more_text(len(run), chain.view.is_cut)
    view, node = chain.view, chain.nodes[run.start]
    names = [_lost()] if node in chain.lost else chain.names_at(run.start)
    links = []
    for name, end in chain.links[node].items():
        if view.is_node(end):
            # Translators: {link} is an attribute, such as next. It goes in "{node}, whose {links}".
            words = gettext("{link} is the node {node}")
            links.append(words.format(link=name, node=view.node_label(end.index)))
        else:
            # Translators: such as "next is None". It goes in "{node}, whose {links}".
            links.append(gettext("{link} is {value}").format(link=name, value=view.label(end)))
    called = f" [{', '.join(names)}]" if names else ""
    label = view.node_label(node) + called
    if not links:
        return label
    # Translators: such as "(1, 0), whose next is None".
    return gettext("{node}, whose {links}").format(node=label, links=joined_by_and(links))


def _lost() -> str:
    # Translators: nothing refers to it any more. There is room for 9 letters.
    return pgettext("over a node", "lost")

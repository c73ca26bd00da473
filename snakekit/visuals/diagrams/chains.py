"""Nodes in a line, with an arrow for each link and each name that refers to one."""

from collections.abc import Iterable, Sequence
from typing import Any

from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.reading import cell_label, is_node, label, links_of
from snakekit.visuals.diagrams.sketch import Sketch, Style

NODE_WIDTH = 60
PITCH = 82  # from one node's left edge to the next one's
CELL_HEIGHT = 28
LINK_HEIGHT = 20
LANE_HEIGHT = 9  # between arrows that pass under the nodes
MOST_NODES = 6


class Chain:
    """Every node that some names lead to, in the order to draw them.

    `earlier` nodes keep their places, and are drawn as lost if no name leads to them now.
    """

    def __init__(self, names: dict[str, Any], earlier: Sequence[object] = ()) -> None:
        self.names = names
        self.links: dict[int, dict[str, Any]] = {}  # by id: a learner's `==` cannot be trusted
        self.nodes = self._in_order(names.values())
        self.reachable = set(self.links)
        if earlier:
            self.nodes = self._among(earlier)
        self.place = {id(node): place for place, node in enumerate(self.nodes)}

    def walk(self, node: object) -> tuple[list[object], bool]:
        """Return the nodes met by following first links, and whether they end in a circle."""
        met: dict[int, object] = {}
        while id(node) in self.links and id(node) not in met:
            met[id(node)] = node
            node = next(iter(self.links[id(node)].values()), None)
        return list(met.values()), id(node) in met

    def _in_order(self, starts: Iterable[object]) -> list[object]:
        """Find the nodes, and put each run of them just before the node that it leads to."""
        nodes: list[object] = []
        waiting = list(starts)
        for node in waiting:
            run: list[object] = []
            while id(node) not in self.links and (
                (run and type(node) is type(run[-1])) or is_node(node)
            ):
                run.append(node)
                self.links[id(node)] = links = links_of(node)
                node, *others = links.values() or [None]
                waiting += others
            if run:
                joins = (place for place, other in enumerate(nodes) if other is node)
                place = next(joins, len(nodes)) if id(node) in self.links else len(nodes)
                led_to = place > 0 and any(
                    target is node for target in self.links[id(nodes[place - 1])].values()
                )
                place = len(nodes) if led_to else place
                nodes[place:place] = run
        return nodes

    def _among(self, earlier: Sequence[object]) -> list[object]:
        for node in earlier:
            if id(node) not in self.links:
                self.links[id(node)] = links_of(node)
        return list({id(node): node for node in [*earlier, *self.nodes]}.values())

    def names_at(self, place: int) -> list[str]:
        return [name for name, node in self.names.items() if node is self.nodes[place]]

    def important(self) -> list[int]:
        """Return the places that have a name, or are at either end of an unusual link."""
        places = [self.place[id(node)] for node in self.names.values() if id(node) in self.place]
        for place, node in enumerate(self.nodes):
            for target in self.links[id(node)].values():
                other = self.place.get(id(target))
                if other != place + 1 and other != place - 1:
                    places += [place] if other is None else [place, other]
        return places


def draw_chain(sketch: Sketch, chain: Chain) -> None:
    """Draw the nodes, each a cell above its links."""
    runs = pen.elide(len(chain.nodes), chain.important(), MOST_NODES)
    top = sketch.bottom + pen.pointer_height(chain.names_at(run.start) for run in runs)
    most_links = max(len(chain.links[id(chain.nodes[run.start])]) for run in runs)
    sketch.bottom = base = top + CELL_HEIGHT + LINK_HEIGHT * most_links
    sketch.sentences.append(f"Nodes: {'; '.join(_describe(chain, run) for run in runs)}.")
    for column, run in enumerate(runs):
        left = _left(column)
        if len(run) > 1:
            middle = left + NODE_WIDTH / 2
            sketch.text(middle, top + 14, f"{len(run):,} more", pen.FAINT, 10, room=PITCH)
            sketch.text(middle, top + CELL_HEIGHT + 7, "…", pen.FAINT)
        else:
            _draw_node(sketch, chain, run.start, left, top)
        links = chain.links[id(chain.nodes[run[-1]])]
        for level, target in enumerate(links.values()):
            if id(target) in chain.place:
                place = chain.place[id(target)]
                goal = next(other for other, run in enumerate(runs) if place in run)
                y = top + CELL_HEIGHT + LINK_HEIGHT * (level + 0.5)
                ink = _style(chain, run[-1]).ink
                if len(run) == 1 or goal != column:
                    _draw_link(sketch, column, goal, y, base, ink, turns_back=level > 0)
    sketch.bottom += 6


def _left(column: int) -> int:
    return pen.MARGIN + column * PITCH


def _style(chain: Chain, place: int) -> Style:
    if id(chain.nodes[place]) not in chain.reachable:
        return pen.UNUSED
    is_head = any(name.rpartition(".")[2] == "head" for name in chain.names_at(place))
    return pen.HEAD if is_head else pen.USED


def _draw_node(sketch: Sketch, chain: Chain, place: int, left: float, top: float) -> None:
    node, style, x = chain.nodes[place], _style(chain, place), left + NODE_WIDTH / 2
    sketch.box(left, top, NODE_WIDTH, CELL_HEIGHT, style)
    sketch.text(x, top + CELL_HEIGHT / 2, cell_label(node), style.ink, room=NODE_WIDTH - 2)
    for level, (name, target) in enumerate(chain.links[id(node)].items()):
        y = top + CELL_HEIGHT + LINK_HEIGHT * level
        is_link = id(target) in chain.place
        paint = style._replace(fill=pen.PAPER) if is_link or target is None else pen.WRONG
        sketch.box(left, y, NODE_WIDTH, LINK_HEIGHT, paint)
        text = name if is_link else label(target)
        sketch.text(x, y + LINK_HEIGHT / 2, text, paint.ink, 11, room=NODE_WIDTH - 2)
    if names := chain.names_at(place):
        sketch.pointer(x, top, names, PITCH)
    elif style is pen.UNUSED:
        sketch.text(x, top - 9, "lost", pen.FAINT, 11)


def _draw_link(
    sketch: Sketch, column: int, goal: int, y: float, base: float, ink: str, turns_back: bool
) -> None:
    """Draw straight to a neighbour; to any other node, take a new lane under the line."""
    left, right = _left(column), _left(column) + NODE_WIDTH
    if goal == column + 1:
        sketch.arrow((right - 6, y), (_left(goal) - 2, y), ink=ink)
    elif goal == column - 1 and turns_back:
        sketch.arrow((left + 6, y), (_left(goal) + NODE_WIDTH + 2, y), ink=ink)
    else:
        sketch.bottom = lane = max(sketch.bottom, base + LANE_HEIGHT) + LANE_HEIGHT
        x = _left(goal) + NODE_WIDTH / 2
        route = (right - 6, y), (right + 8, y), (right + 8, lane), (x, lane), (x, base + 2)
        sketch.arrow(*route, ink=ink)


def _describe(chain: Chain, run: range) -> str:
    if len(run) > 1:
        return f"{len(run):,} more"
    node = chain.nodes[run.start]
    names = chain.names_at(run.start) if id(node) in chain.reachable else ["lost"]
    links = [
        f"{name} is "
        + (f"the node {cell_label(target)}" if id(target) in chain.place else label(target))
        for name, target in chain.links[id(node)].items()
    ]
    called = f" [{', '.join(map(str.strip, names))}]" if any(map(str.strip, names)) else ""
    return f"{cell_label(node)}{called}, whose {' and '.join(links) or 'link is missing'}"

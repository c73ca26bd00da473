"""Nodes in a line, with an arrow for each link and each name that refers to one."""

from collections.abc import Collection, Iterable

from snakekit.runtime.snapshot import Ref, Value
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.nodes import Nodes
from snakekit.visuals.diagrams.rows import MAX_NAMES
from snakekit.visuals.diagrams.sketch import Sketch, Style

GAP = 18  # between two nodes
CELL_HEIGHT = 28
LINK_HEIGHT = 20
LANE_HEIGHT = 9  # between arrows that pass under the nodes
MIN_NODES = 4
MAX_NODES = 8
NO_LINKS: list[Value] = [None]


class Chain:
    """Every node that some names lead to, in the order to draw them.

    `earlier` nodes keep their places. Those that are `lost` are drawn faint.
    """

    def __init__(
        self,
        view: Nodes,
        names: dict[int, list[str]],
        earlier: Iterable[int] = (),
        lost: Collection[int] = (),
    ) -> None:
        self.view, self.names, self.lost = view, names, lost
        self.links: dict[int, dict[str, Value]] = {}
        earlier = list(earlier)
        self.nodes = list(dict.fromkeys(earlier + self._in_order([*names, *earlier])))
        self.place = dict(zip(self.nodes, range(len(self.nodes)), strict=True))

    def _in_order(self, waiting: list[int]) -> list[int]:
        """Find the nodes, and put each run of them just before the run that it leads to."""
        runs: dict[int, list[int]] = {}  # by first node
        before: dict[int, int] = {}
        family, links_of, links = self.view.family, self.view.links, self.links
        for first in waiting:
            run, node = [], first
            while node not in links:
                run.append(node)
                links[node] = found = links_of(node)
                onward, *others = found.values() or NO_LINKS
                for other in others:
                    if family(other) and other.index not in links:
                        waiting.append(other.index)
                if not family(onward):
                    break
                node = onward.index
            if run:
                if node in runs:
                    before.setdefault(node, first)
                runs[first] = run
        nodes, moved = [], set(before.values())
        for last in [first for first in runs if first not in moved]:
            line = [last]
            while line[-1] in before:
                line.append(before[line[-1]])
            nodes += [node for first in reversed(line) for node in runs[first]]
        return nodes

    def place_of(self, target: Value) -> int | None:
        return self.place.get(target.index) if type(target) is Ref else None

    def names_at(self, place: int) -> list[str]:
        return self.names.get(self.nodes[place], [])[:MAX_NAMES]

    def important(self) -> list[int]:
        """Return the places that have a name, or are at either end of an unusual link."""
        places = [self.place[node] for node, names in self.names.items() if names]
        for place, node in enumerate(self.nodes):
            for target in self.links[node].values():
                other = self.place_of(target)
                if other != place + 1 and other != place - 1:
                    places += [place] if other is None else [place, other]
        return places

    def style(self, place: int) -> Style:
        if self.nodes[place] in self.lost:
            return pen.UNUSED
        is_head = any(name.rpartition(".")[2] == "head" for name in self.names_at(place))
        return pen.HEAD if is_head else pen.USED

    def count(self, run: range) -> str:
        return f"{len(run):,}{'+' * self.view.is_cut} more"


def draw_chain(sketch: Sketch, chain: Chain) -> None:
    """Draw the nodes, each a cell above its links."""
    important = chain.important()
    widest = _widest_node(chain)
    for most in range(MAX_NODES, MIN_NODES - 1, -1):
        runs = pen.elide(len(chain.nodes), important, most)
        shown = [chain.nodes[run.start] for run in runs if len(run) == 1]
        words = [name[:10] for node in shown for name in chain.links[node]]
        width = pen.box_width([*map(chain.view.node_label, shown), *words], 44, widest)
        if len(runs) * (width + GAP) <= pen.WIDTH + GAP:
            break
    top = sketch.bottom + max(18, pen.pointer_height(chain.names_at(run.start) for run in runs))
    most_links = max(len(chain.links[chain.nodes[run[-1]]]) for run in runs)
    sketch.bottom = base = top + CELL_HEIGHT + LINK_HEIGHT * most_links
    sketch.sentences.append(f"Nodes: {'; '.join(_describe(chain, run) for run in runs)}.")
    lefts = [pen.MARGIN + column * (width + GAP) for column in range(len(runs))]
    for left, run in zip(lefts, runs, strict=True):
        if len(run) > 1:
            for line, word in enumerate([*chain.count(run).split(), "…"]):
                sketch.text(left + width / 2, top + 8 + 13 * line, word, pen.FAINT, pen.SMALL)
        else:
            _draw_node(sketch, chain, run.start, left, top, width)
        ends = [run[-1]] if len(run) == 1 else [run[-1], run[0]]
        for end in ends:
            for level, target in enumerate(chain.links[chain.nodes[end]].values()):
                place = chain.place_of(target)
                if place is not None and (len(run) == 1 or place not in run):
                    goal = next(x for x, other in zip(lefts, runs, strict=True) if place in other)
                    y = top + CELL_HEIGHT + LINK_HEIGHT * (level + 0.5)
                    route = _route(sketch, left, goal, width, y, base, turns_back=level > 0)
                    sketch.arrow(*route, ink=chain.style(end).ink)
    sketch.bottom += 6


def _widest_node(chain: Chain) -> int:
    """Return how wide a node may be. Small letters are better than a gap in a short chain."""
    nodes = chain.nodes[: MAX_NODES + 1]
    share = (pen.WIDTH + GAP) // len(nodes) - GAP
    words = [word for node in nodes for word in (chain.view.node_label(node), *chain.links[node])]
    all_fit = all(pen.width_of(word, pen.SMALL) <= share - 4 for word in words)
    if len(nodes) > MAX_NODES or not all_fit:
        share = (pen.WIDTH + GAP) // min(len(nodes), MIN_NODES) - GAP
    return min(170, share)


def _draw_node(sketch: Sketch, chain: Chain, place: int, left: int, top: float, width: int) -> None:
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
        sketch.text(x, top - 9, "lost", pen.FAINT, pen.SMALL)


def _route(
    sketch: Sketch, left: int, goal: int, width: int, y: float, base: float, turns_back: bool
) -> list[pen.Point]:
    """Go straight to a neighbour; to any other node, take a new lane under the line."""
    right = left + width
    if goal == right + GAP:
        return [(right - 4, y), (goal - 2, y)]
    if goal + width + GAP == left and turns_back:
        return [(left + 4, y), (goal + width + 2, y)]
    sketch.bottom = lane = max(sketch.bottom, base + LANE_HEIGHT) + LANE_HEIGHT
    start, out = (left + 4, left - 6) if turns_back else (right - 4, right + 6)
    x = goal + width / 2 + 8 * turns_back
    return [(start, y), (out, y), (out, lane), (x, lane), (x, base + 2)]


def _describe(chain: Chain, run: range) -> str:
    if len(run) > 1:
        return chain.count(run)
    view, node = chain.view, chain.nodes[run.start]
    names = ["lost"] if node in chain.lost else chain.names_at(run.start)
    links = [
        f"{name} is "
        + (f"the node {view.node_label(end.index)}" if view.family(end) else view.label(end))
        for name, end in chain.links[node].items()
    ]
    called = f" [{', '.join(names)}]" if names else ""
    return f"{view.node_label(node)}{called}, whose {' and '.join(links) or 'link is missing'}"

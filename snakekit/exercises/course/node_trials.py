"""Trying a function on a chain of nodes. Cases and results are plain data, so nodes are listed."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from snakekit.bodies import Cell, Node
from snakekit.exercises.plain import Aside, Opaque
from snakekit.visuals.structures import show

Answer = Callable[..., Any]
Report = dict[str, Any]
MOST_NODES = 1_000  # more than any case has


def chain_of(cells: list[Cell]) -> list[Node]:
    """Return a node for each cell, each linked to the one after it."""
    nodes = [Node(cell) for cell in cells]
    for node, following in pairwise(nodes):
        node.next = following
    return nodes


def is_node(thing: object) -> bool:
    return hasattr(thing, "cell") and hasattr(thing, "next")


def walk(node: Any) -> tuple[list[Any], Any]:
    """Return the nodes from `node` on, each once, and what the last one's link holds."""
    met: dict[int, Any] = {}
    while is_node(node) and id(node) not in met and len(met) < MOST_NODES:
        met[id(node)] = node
        node = node.next
    return list(met.values()), node


def cells_from(first: Any) -> list[Any]:
    """Return the cells along a chain, and a remark if it does not end in None."""
    nodes, end = walk(first)
    remark = "round again" if is_node(end) else "not a node"
    return [node.cell for node in nodes] + ([] if end is None else [Opaque(f"<{remark}>")])


def named(thing: Any) -> Any:
    return Opaque(f"the node {thing.cell}") if is_node(thing) else thing


def wiring(nodes: list[Node], **names: Any) -> Aside:
    """List all that `drawn` needs. A link is a place in the list, or its junk in a tuple."""
    found = [node for start in [*nodes[:20], *names.values()] for node in walk(start)[0]]
    every = list({id(node): node for node in [*nodes, *found]}.values())
    place = {id(node): index for index, node in enumerate(every)}
    links = [(node.cell, place.get(id(node.next), (node.next,))) for node in every]
    return Aside((links, {name: place[id(node)] for name, node in names.items() if is_node(node)}))


def drawn(report: Report | None, cells: list[Cell], *head: Cell) -> str:
    """Return a picture of the chain before the call, or as a report found it afterwards."""
    if report is None:
        nodes = chain_of(cells)
        return (show(first=nodes[0], last=nodes[-1]) if head else show(node=first_of(nodes))).svg
    links, names = report["picture"].data
    nodes = [Node(cell) for cell, _ in links]
    for node, (_, link) in zip(nodes, links, strict=True):
        node.next = nodes[link] if isinstance(link, int) else link[0]
    return show(**{name: nodes[place] for name, place in names.items()}).svg


def first_of(nodes: list[Node]) -> Node | None:
    return nodes[0] if nodes else None


def try_counting(answer: Answer, cells: list[Cell]) -> Report:
    nodes = chain_of(cells)
    returned = answer(first_of(nodes))
    return {
        "returned": named(returned),
        "the chain": cells_from(first_of(nodes)),
        "picture": wiring(nodes, node=first_of(nodes)),
    }


def try_adding(answer: Answer, cells: list[Cell], cell: Cell) -> Report:
    nodes = chain_of(cells)
    returned = answer(nodes[-1], cell)
    return {
        "returned": named(returned),
        "the chain": cells_from(nodes[0]),
        "last.next is what was returned": nodes[-1].next is returned,
        "its own next": named(getattr(returned, "next", None)),
        "picture": wiring(nodes, first=nodes[0], last=nodes[-1], returned=returned),
    }


def try_reversing(answer: Answer, cells: list[Cell]) -> Report:
    nodes = chain_of(cells)
    returned = answer(first_of(nodes))
    old_cells = {id(node): cell for node, cell in zip(nodes, cells, strict=True)}
    kept = all(old_cells.get(id(node)) == node.cell for node in walk(returned)[0])
    return {
        "it returned": named(returned),
        "the chain from there": cells_from(returned),
        "each cell is in its old node": kept,
        "picture": wiring(nodes, node=first_of(nodes), returned=returned),
    }

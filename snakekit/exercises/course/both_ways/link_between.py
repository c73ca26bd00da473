"""`link_between`: a new node, and four links."""

from collections.abc import Callable
from random import Random
from typing import Any

from snakekit import Cost, Exercise, Mistakes, show
from snakekit.bodies import Cell
from snakekit.exercises.course.both_ways.base import TwoWayNode, chain_of
from snakekit.exercises.course.both_ways.solutions import link_between
from snakekit.language import recorded


def gap(length: int, index: int) -> tuple[TwoWayNode, Cell, TwoWayNode]:
    """Return the arguments: the gap after the node at `index`, and the cell that fills it."""
    new_x = index + 1
    nodes = chain_of((x, 0) for x in range(1, length + 2) if x != new_x)
    return nodes[index - 1], (new_x, 0), nodes[index]


def any_place(rng: Random) -> tuple[int, int]:
    length = rng.randint(2, 7)
    return length, rng.randint(1, length - 1)


def new_node(before: TwoWayNode, after: TwoWayNode) -> TwoWayNode | None:
    """Return the node that an answer put in the gap, if it put one there."""
    for linked in (before.next, after.prev):
        if isinstance(linked, TwoWayNode) and linked not in (before, after):
            return linked
    return None


def stranger(end: object) -> str | None:
    """Return what to call the end of a link, if it is nothing that the task names."""
    if end is None:
        return None
    # Translators: what a link leads to.
    return recorded("another node") if isinstance(end, TwoWayNode) else recorded("not a node")


def link_in_chain(answer: Callable[..., object], length: int, index: int) -> dict[str, Any]:
    """Return where each link leads afterwards."""
    before, cell, after = gap(length, index)
    outer_links = before.prev, after.next
    answer(before, cell, after)
    new = new_node(before, after)
    # Translators: what a link leads to: the snake's cell, where there should be a node.
    names = {id(before): "before", id(after): "after", id(cell): recorded("the cell")}
    links = {"before.next": before.next, "after.prev": after.prev}
    contents = {}
    if new is not None:
        names[id(new)] = "new"
        links |= {"new.prev": new.prev, "new.next": new.next}
        contents["new.cell"] = new.cell
    if (before.prev, after.next) != outer_links:
        links |= {"before.prev": before.prev, "after.next": after.next}
    leads_to = {link: names.get(id(end)) or stranger(end) for link, end in links.items()}
    return leads_to | contents | {"_nodes": (before, after)}


def draw(result: dict[str, Any] | None, length: int, index: int) -> object:
    if result is None:
        before, _, after = gap(length, index)
    else:
        before, after = result["_nodes"]
    return show(before=before, after=after)


MISTAKES = Mistakes()


@MISTAKES.add
def links_only_onward(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """The `next` links are right, but no `prev` link has changed. A walk backwards would miss the
    new node."""
    before.next = TwoWayNode(cell)
    before.next.next = after


@MISTAKES.add
def after_is_not_told(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Three links are right. But `after.prev` still skips the new node."""
    link_between(before, cell, after)
    after.prev = before


@MISTAKES.add
def before_is_not_told(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Three links are right. But `before.next` still skips the new node."""
    link_between(before, cell, after)
    before.next = after


@MISTAKES.add
def new_node_has_no_prev(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Three links are right. But the new node's own `prev` is still None."""
    link_between(before, cell, after)
    before.next.prev = None


@MISTAKES.add
def new_node_has_no_next(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Three links are right. But the new node's own `next` is still None."""
    link_between(before, cell, after)
    after.prev.next = None


@MISTAKES.add
def new_node_has_no_links(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Both neighbours link to the new node, but its own two links are still None."""
    before.next = after.prev = TwoWayNode(cell)


@MISTAKES.add
def only_sets_its_own(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """The chain has not changed: neither `before` nor `after` links to a new node. One link of each
    must lead to it."""
    node = TwoWayNode(cell)
    node.prev, node.next = before, after


@MISTAKES.add
def links_are_swapped(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """The new node's two links are the wrong way round. Its `prev` is the node before it."""
    link_between(before, cell, after)
    before.next.prev, before.next.next = after, before


@MISTAKES.add
def makes_two_nodes(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """`before` and `after` link to two different nodes. They must link to the very same one. Each
    `TwoWayNode(cell)` makes another."""
    link_between(before, cell, after)
    after.prev = TwoWayNode(cell)


@MISTAKES.add
def makes_two_bare_nodes(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """`before` and `after` link to two different nodes. There must be just one new node, and it
    needs its own two links as well."""
    before.next, after.prev = TwoWayNode(cell), TwoWayNode(cell)


@MISTAKES.add
def links_the_cell(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Your links refer to the cell itself. A link must refer to a node."""
    before.next = after.prev = cell


EXERCISE = Exercise(
    link_between,
    cases=[(2, 1), (3, 1), (3, 2), (4, 2)],
    generate=any_place,
    hidden=[(30, index) for index in (1, 12, 29)],
    run=link_in_chain,
    cost=[Cost("O(1)", lambda n: gap(n, n // 2))],
    describe=lambda length, index: f"link_between(before, {(index + 1, 0)}, after)",
    picture=draw,
    given=[TwoWayNode],
    mistakes=MISTAKES,
    bans={"Node": "A `Node` has only one link. Here you need a `TwoWayNode`."},
    hints=[
        "Draw the three nodes on paper. Two arrows leave the new node, and two arrive at it.",
        "Make the node. Set its `prev` to `before` and its `next` to `after`. Then set "
        "`before.next` and `after.prev` to the new node.",
    ],
    why="Each pair of neighbours is joined by two links. There are two new pairs, so four links.",
)

"""`link_between`: a new node, and four links."""

from random import Random

from snakekit import Cost, Exercise
from snakekit.bodies import Cell
from snakekit.exercises.course.both_ways import link_between
from snakekit.exercises.course.both_ways.base import TwoWayNode, chain_of


def gap(length: int, index: int) -> tuple[TwoWayNode, Cell, TwoWayNode]:
    """Return a case: the gap after the node at `index`, and the cell that fills it."""
    nodes = chain_of((x + (x > index), 0) for x in range(1, length + 1))
    return nodes[index - 1], (index + 1, 0), nodes[index]


def any_gap(rng: Random) -> tuple[TwoWayNode, Cell, TwoWayNode]:
    length = rng.randint(2, 7)
    return gap(length, rng.randint(1, length - 1))


def links_only_onward(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """The `next` links are right, but no `prev` link has changed. A walk backwards would miss the
    new node."""
    before.next = TwoWayNode(cell)
    before.next.next = after


def after_is_not_told(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Three links are right. But `after.prev` still skips the new node."""
    link_between(before, cell, after)
    after.prev = before


def before_is_not_told(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Three links are right. But `before.next` still skips the new node."""
    link_between(before, cell, after)
    before.next = after


def new_node_has_no_links(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Both neighbours link to the new node, but its own two links are still None."""
    before.next = after.prev = TwoWayNode(cell)


def only_sets_its_own(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """The chain has not changed: neither `before` nor `after` links to a new node. Which link of
    each must change?"""
    node = TwoWayNode(cell)
    node.prev, node.next = before, after


def links_are_swapped(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """The new node's two links are the wrong way round. Its `prev` is the node before it."""
    link_between(before, cell, after)
    before.next.prev, before.next.next = after, before


def links_the_cell(before: TwoWayNode, cell: Cell, after: TwoWayNode) -> None:
    """Your links refer to the cell itself. Make a node for it first, with `TwoWayNode(cell)`."""
    before.next = after.prev = cell


LINK_BETWEEN = Exercise(
    link_between,
    cases=lambda: [gap(2, 1), gap(3, 1), gap(3, 2), gap(4, 2)],
    generate=any_gap,
    hidden=lambda: [gap(30, index) for index in (1, 12, 29)],
    cost=[Cost("O(1)", lambda n: gap(n, n // 2), advice="You need no loop.")],
    describe=lambda before, cell, after: f"link_between(before, {cell}, after)",
    given=[TwoWayNode],
    mistakes=[
        links_only_onward,
        after_is_not_told,
        before_is_not_told,
        new_node_has_no_links,
        only_sets_its_own,
        links_are_swapped,
        links_the_cell,
    ],
    hints=[
        "Draw the three nodes on paper. Two arrows leave the new node, and two arrive at it.",
        "Make the node. Set its `prev` to `before` and its `next` to `after`. Then set "
        "`before.next` and `after.prev` to the new node.",
    ],
    why="Each pair of neighbours is joined by two links. There are two new pairs, so four links.",
)

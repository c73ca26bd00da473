"""`reverse_links`: turn a chain round in place."""

from snakekit import Exercise, Mistakes
from snakekit.bodies import Node
from snakekit.exercises.course.linked_list.cases import (
    LENGTHS,
    any_chain,
    chains,
    nodes_from,
    tell_chain,
)
from snakekit.exercises.course.linked_list.solutions import reverse_links

MISTAKES = Mistakes()


@MISTAKES.add
def loses_the_rest(node: Node | None) -> Node | None:
    """Only the first node is left in your chain. Once a node's `next` has changed, it no longer
    leads to the rest, so the way on must be kept somewhere else."""
    if node is not None:
        node.next = None
    return node


@MISTAKES.add
def returns_after_the_end(node: Node | None) -> None:
    """Yours gives back None. It must return the new first node, which was the last one."""
    reverse_links(node)


@MISTAKES.add
def builds_a_copy(node: Node | None) -> Node | None:
    """The order is right, but these are new nodes. Change the links of the old ones."""
    first = None
    while node is not None:
        first, node = Node(node.cell, next=first), node.next
    return first


@MISTAKES.add
def moves_the_cells(node: Node | None) -> Node | None:
    """The order is right, but the cells are in other nodes than before. Each cell must stay in its
    node: only the links change."""
    nodes = nodes_from(node)
    for each, cell in zip(nodes, [each.cell for each in reversed(nodes)], strict=True):
        each.cell = cell
    return node


@MISTAKES.add
def keeps_the_first_link(node: Node | None) -> Node | None:
    """Your chain ends in a circle: the old first node still links to the old second one. It is the
    last node now, so its `next` must be None."""
    second = node.next if node else None
    first = reverse_links(node)
    if node:
        node.next = second
    return first


EXERCISE = Exercise(
    reverse_links,
    cases=lambda: chains(*LENGTHS),
    generate=any_chain,
    hidden=lambda: chains(5, 33),
    describe=lambda node: tell_chain("reverse_links", node),
    mistakes=MISTAKES,
    hints=[
        "Each node must link to the one before it. So as you walk, you need three names: the node "
        "before, this node, and the node after.",
        "Start with `previous` as None. While `node` is not None: remember `node.next`, link "
        "`node` to `previous`, then move both names one node on. Return `previous`.",
    ],
    why="`previous` is always the first node of the part that is already turned round, and `node` "
    "is the first of the part that is not. Each time round, one node crosses over.",
)

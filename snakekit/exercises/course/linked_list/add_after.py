"""`add_after`: link a new node to the end of a chain."""

from typing import Any

from snakekit import Exercise, Mistakes
from snakekit.bodies import Cell, Node
from snakekit.exercises.course.linked_list.solutions import add_after
from snakekit.exercises.course.snakes import any_cell


def is_linked_after(node: Any, last: Any, cell: Cell, before: tuple[Node, Cell]) -> bool:
    """Return whether `node` holds `cell` and ends the chain, just after an unchanged `last`.

    Any class of node will do, so long as it has a `cell` and a `next`.
    """
    last_before, _ = before
    if last.next is not node:
        return False
    return (last.cell, node.cell, node.next) == (last_before.cell, cell, None)


MISTAKES = Mistakes()


@MISTAKES.add
def never_links(last: Node, cell: Cell) -> Node:
    """Yours returns a new node, but `last` does not link to it. Which attribute of `last` must
    refer to the new node?"""
    return Node(cell)


@MISTAKES.add
def links_backward(last: Node, cell: Cell) -> Node:
    """Your link points from the new node to `last`. It should point the other way."""
    return Node(cell, next=last)


@MISTAKES.add
def links_to_the_cell(last: Any, cell: Cell) -> Cell:
    """Afterwards, `last.next` is the cell itself. A link must refer to a node, with the cell inside
    it."""
    last.next = cell
    return cell


@MISTAKES.add
def returns_the_old_node(last: Node, cell: Cell) -> Node:
    """The link is right, but you return `last`. Return the new node."""
    add_after(last, cell)
    return last


@MISTAKES.add
def returns_the_cell(last: Node, cell: Cell) -> Cell:
    """The link is right, but you return the cell. Return the node that holds it."""
    return add_after(last, cell).cell


@MISTAKES.add
def makes_two_nodes(last: Node, cell: Cell) -> Node:
    """`last` links to one new node, and yours returns a different one. They must be the very same
    node. Each `Node(cell)` makes another."""
    add_after(last, cell)
    return Node(cell)


@MISTAKES.add
def links_both_ways(last: Node, cell: Cell) -> Node:
    """The two nodes link to each other, so the chain has no end. The new node is the last, so its
    `next` must be None."""
    last.next = Node(cell, next=last)
    return last.next


EXERCISE = Exercise(
    add_after,
    cases=lambda: [(Node((1, 0)), (2, 0)), (Node((2, 0)), (2, 1)), (Node((1, 0)), (1, 0))],
    generate=lambda rng: (Node(any_cell(rng)), any_cell(rng)),
    accept=is_linked_after,
    mistakes=MISTAKES,
    hints=[
        "Look at how `a`, `b` and `c` were made and joined. You need one of each kind of line.",
        "Make a Node for the cell, and give it a name. Set the `next` of `last` to it. "
        "Then return it.",
    ],
    why="`last` refers to the very node that is in the chain, so setting `last.next` changes the "
    "chain. A new node's own link is None, which makes it the new end.",
)

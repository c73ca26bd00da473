"""Chains of nodes to use in cases."""

from random import Random

from snakekit.bodies import Cell, Node
from snakekit.exercises.course.snakes import any_cell, any_size
from snakekit.language import recorded


def chain_of(cells: list[Cell]) -> Node | None:
    """Link a new node for each cell, and return the first."""
    first = None
    for cell in reversed(cells):
        first = Node(cell, next=first)
    return first


def nodes_from(node: Node | None) -> list[Node]:
    """Return the nodes of a chain, in order."""
    nodes = []
    while node is not None:
        nodes.append(node)
        node = node.next
    return nodes


def chains(*lengths: int) -> list[Node | None]:
    """Return a chain of each length."""
    return [chain_of([(x, 0) for x in range(1, length + 1)]) for length in lengths]


def any_chain(rng: Random) -> Node | None:
    """Return a chain on a tiny board, so that its cells repeat."""
    return chain_of([any_cell(rng, 3, 2) for _ in range(any_size(rng, 20))])


def tell_chain(name: str, node: Node | None) -> str:
    """Return the code to show for a call of the function `name` on this chain."""
    comment = recorded("nodes in the chain: {count}").format(count=len(nodes_from(node)))
    return f"{name}(node)  # {comment}"


# The empty chain is not first: a mistake that every chain shows is best seen on one with a node.
LENGTHS = (1, 2, 3, 0, 4, 7, 120)

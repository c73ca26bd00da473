"""The solutions to lesson 02. `LinkedBody` is in `snakekit.bodies`."""

from snakekit.bodies import Cell, Node


def count_nodes(node: Node | None) -> int:
    """Return how many nodes are in the chain that starts at `node`, which may be None."""
    count = 0
    while node is not None:
        count += 1
        node = node.next
    return count


def add_after(last: Node, cell: Cell) -> Node:
    """Link a new node for `cell` after the node `last`, and return the new node."""
    node = Node(cell)
    last.next = node
    return node


def reverse_links(node: Node | None) -> Node | None:
    """Turn round the chain that starts at `node`, which may be None. Return its new first node."""
    previous = None
    while node is not None:
        following = node.next  # remember the way on, before the link is changed
        node.next = previous
        previous = node
        node = following
    return previous

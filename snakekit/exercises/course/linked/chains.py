"""`count_nodes`, `add_after` and `reverse_links`."""

from random import Random
from typing import Any

from snakekit import Exercise
from snakekit.bodies import Cell, Node
from snakekit.exercises.course.snakes import any_cell, any_size


def chain_of(cells: list[Cell]) -> Node | None:
    first = None
    for cell in reversed(cells):
        first = Node(cell, next=first)
    return first


def nodes_from(node: Node | None) -> list[Node]:
    return [node, *nodes_from(node.next)] if node else []


def chains(*lengths: int) -> list[Node | None]:
    return [chain_of([(x, 0) for x in range(1, length + 1)]) for length in lengths]


def any_chain(rng: Random) -> Node | None:
    return chain_of([any_cell(rng, 3, 2) for _ in range(any_size(rng, 20))])


def tell_chain(name: str, node: Node | None) -> str:
    return f"{name}(node)  # nodes in the chain: {len(nodes_from(node))}"


# The empty chain is not first: a mistake that every chain shows is best seen on one with a node.
LENGTHS = (1, 2, 3, 0, 4, 7, 120)


def count_nodes(node: Node | None) -> int:
    """Return how many nodes are in the chain that starts at `node`, which may be None."""
    count = 0
    while node is not None:
        count += 1
        node = node.next
    return count


def misses_the_last(node: Any) -> int:
    """Your count is one too small. Does your loop stop at the last node, before it is counted?"""
    count = 0
    while node.next is not None:
        count += 1
        node = node.next
    return count


def needs_a_node(node: Any) -> int:
    """An empty chain is only None, and None has no `.next`. Test `node` itself, not its link."""
    return misses_the_last(node) + 1


def counts_none_too(node: Any) -> int:
    """Your count is one too big. What should it be before any node has been seen?"""
    return count_nodes(node) + 1


def returns_in_the_loop(node: Any) -> int | None:
    """Your function stops after one node. Is your return indented inside the loop, or is there
    an if where a while should be?"""
    return None if node is None else 1


def counts_only_the_first(node: Any) -> int:
    """Your function counts only the first node. An if runs once; a while repeats."""
    return 0 if node is None else 1


COUNT_NODES = Exercise(
    count_nodes,
    cases=lambda: chains(*LENGTHS),
    generate=any_chain,
    hidden=lambda: chains(5, 33),
    describe=lambda node: tell_chain("count_nodes", node),
    mistakes=[
        misses_the_last,
        needs_a_node,
        counts_none_too,
        returns_in_the_loop,
        counts_only_the_first,
    ],
    hints=[
        "`print_cells` visits every node once. What could you do there in place of printing?",
        "Start a count at 0. While `node` is not None, add 1 to the count and move `node` along "
        "its link. After the loop, return the count.",
    ],
    why="The test looks at `node` itself, so the last node is counted and an empty chain gives 0. "
    "Rebinding `node` moves only that name: the chain is not changed.",
)


def add_after(last: Node, cell: Cell) -> Node:
    """Link a new node for `cell` after the node `last`, and return the new node."""
    node = Node(cell)
    last.next = node
    return node


def never_links(last: Any, cell: Cell) -> Node:
    """You made a node, but nothing links to it. `last = ...` only rebinds a name. Which
    attribute of `last` must refer to the new node?"""
    return Node(cell)


def links_backward(last: Any, cell: Cell) -> Node:
    """Your link points from the new node to `last`. It should point the other way."""
    return Node(cell, next=last)


def links_to_the_cell(last: Any, cell: Cell) -> Any:
    """Your link holds the cell itself. A link must refer to a node, so put the cell in one."""
    last.next = cell
    return cell


def returns_the_old_node(last: Any, cell: Cell) -> Any:
    """The link is right, but you return `last`. Return the new node."""
    add_after(last, cell)
    return last


def returns_the_cell(last: Any, cell: Cell) -> Cell:
    """The link is right, but you return the cell. Return the node that holds it."""
    return add_after(last, cell).cell


def makes_two_nodes(last: Any, cell: Cell) -> Node:
    """Each `Node(cell)` makes another node. You link to one and return a different one. Make one
    node, and give it a name."""
    add_after(last, cell)
    return Node(cell)


def is_linked_after(node: Any, last: Any, cell: Cell, before: Any) -> bool:
    """Any class of node will do, so long as it has a `cell` and a `next`."""
    return last.next is node and (last.cell, node.cell, node.next) == (before[0].cell, cell, None)


ADD_AFTER = Exercise(
    add_after,
    cases=lambda: [(Node((1, 0)), (2, 0)), (Node((2, 0)), (2, 1)), (Node((1, 0)), (1, 0))],
    generate=lambda rng: (Node(any_cell(rng)), any_cell(rng)),
    accept=is_linked_after,
    mistakes=[
        never_links,
        links_backward,
        links_to_the_cell,
        returns_the_old_node,
        returns_the_cell,
        makes_two_nodes,
    ],
    hints=[
        "Look at how `a`, `b` and `c` were made and joined. You need one of each kind of line.",
        "Make a Node for the cell, and give it a name. Set the `next` of `last` to it. "
        "Then return it.",
    ],
    why="`last` refers to the very node that is in the chain, so setting `last.next` changes the "
    "chain. A new node's own link is None, which makes it the new end.",
)


def reverse_links(node: Node | None) -> Node | None:
    """Turn round the chain that starts at `node`, which may be None. Return its new first node."""
    previous = None
    while node is not None:
        following = node.next  # remember the way on, before the link is changed
        node.next = previous
        previous = node
        node = following
    return previous


def loses_the_rest(node: Any) -> Any:
    """Only the first node is left. Once you change `node.next`, it no longer leads to the rest
    of the chain. Keep the old link in a variable first."""
    if node is not None:
        node.next = None
    return node


def returns_after_the_end(node: Any) -> None:
    """Your function gave back None. Does it return a node? When the loop ends, `node` is None,
    so which variable refers to the last node that you saw?"""
    reverse_links(node)


def builds_a_copy(node: Any) -> Node | None:
    """The order is right, but these are new nodes. Change the links of the old ones."""
    first = None
    while node is not None:
        first, node = Node(node.cell, next=first), node.next
    return first


def moves_the_cells(node: Any) -> Any:
    """The order is right, but you moved the cells. Leave them, and change the links."""
    nodes = nodes_from(node)
    for each, cell in zip(nodes, [each.cell for each in reversed(nodes)], strict=True):
        each.cell = cell
    return node


REVERSE_LINKS = Exercise(
    reverse_links,
    cases=lambda: chains(*LENGTHS),
    generate=any_chain,
    hidden=lambda: chains(5, 33),
    describe=lambda node: tell_chain("reverse_links", node),
    mistakes=[loses_the_rest, returns_after_the_end, builds_a_copy, moves_the_cells],
    hints=[
        "Each node must link to the one before it. So as you walk, you need three names: the node "
        "before, this node, and the node after.",
        "Start with `previous` as None. While `node` is not None: remember `node.next`, link "
        "`node` to `previous`, then move both names one node on. Return `previous`.",
    ],
    why="`previous` is always the first node of the part that is already turned round, and `node` "
    "is the first of the part that is not. Each time round, one node crosses over.",
)

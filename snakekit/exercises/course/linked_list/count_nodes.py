"""`count_nodes`: walk a chain to its end."""

from typing import Any

from snakekit import Exercise, Mistakes
from snakekit.bodies import Node
from snakekit.exercises.course.linked_list.cases import LENGTHS, any_chain, chains, tell_chain
from snakekit.exercises.course.linked_list.solutions import count_nodes

MISTAKES = Mistakes()


@MISTAKES.add
def misses_the_last(node: Any) -> int:
    """Your count is one too small. Every node counts: the first, and also the last, whose `next` is
    None."""
    count = 0
    while node.next is not None:
        count += 1
        node = node.next
    return count


@MISTAKES.add
def needs_a_node(node: Node | None) -> int:
    """This chain is empty: `node` is None, and None has no `.next`. The count for it is 0."""
    return misses_the_last(node) + 1


@MISTAKES.add
def counts_none_too(node: Node | None) -> int:
    """Your count is one too big. Only nodes count, so a chain with no node has a count of 0."""
    return count_nodes(node) + 1


@MISTAKES.add
def returns_in_the_loop(node: Node | None) -> int | None:
    """Yours gives 1 for a longer chain. Every node must add 1 to the count, and the count is ready
    only at the end of the chain."""
    return None if node is None else 1


@MISTAKES.add
def counts_only_the_first(node: Node | None) -> int:
    """Yours counts at most one node. Every node must add 1 to the count."""
    return 0 if node is None else 1


@MISTAKES.add
def always_one(node: Node | None) -> int:
    """Yours gives 1, however many nodes there are. Every node must add 1 to the count."""
    return 1


@MISTAKES.add
def always_zero(node: Node | None) -> int:
    """Yours gives 0, but this chain is not empty. Every node must add 1 to the count that is
    returned."""
    return 0


EXERCISE = Exercise(
    count_nodes,
    cases=lambda: chains(*LENGTHS),
    generate=any_chain,
    hidden=lambda: chains(5, 33),
    describe=lambda node: tell_chain("count_nodes", node),
    mistakes=MISTAKES,
    hints=[
        "`print_cells` visits every node once. What could you do there in place of printing?",
        "Start a count at 0. While `node` is not None, add 1 to the count and move `node` along "
        "its link. After the loop, return the count.",
    ],
    why="The test looks at `node` itself, so the last node is counted and an empty chain gives 0. "
    "Rebinding `node` moves only that name: the chain is not changed.",
)

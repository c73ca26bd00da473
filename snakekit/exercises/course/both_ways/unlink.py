"""`unlink`: two links to mend."""

from collections.abc import Callable
from random import Random
from typing import Any

from snakekit import Cost, Exercise, Mistakes, show
from snakekit.exercises.course.both_ways.base import TwoWayNode, chain_of
from snakekit.exercises.course.both_ways.solutions import unlink
from snakekit.language import gettext, recorded

GOES_ON = "..."
NO_NODE = recorded("not a node")


def row_of(length: int) -> list[TwoWayNode]:
    return chain_of((x, 0) for x in range(1, length + 1))


def any_place(rng: Random) -> tuple[int, int]:
    length = rng.randint(3, 8)
    return length, rng.randint(1, length - 2)


def node_at(index: int) -> str:
    """Return the comment that says which node a call is given."""
    return recorded("the node of {cell}").format(cell=(index + 1, 0))


def cells_from(node: Any, link: str, most: int) -> list[Any]:
    """Return the cells on a walk, and then a mark if it does not end on None.

    Wrong links may make a circle, so it stops after `most`.
    """
    cells: list[Any] = []
    while isinstance(node, TwoWayNode) and len(cells) < most:
        cells.append(node.cell)
        node = getattr(node, link, None)
    if node is None:
        return cells
    return [*cells, GOES_ON if isinstance(node, TwoWayNode) else NO_NODE]


def unlink_in_chain(answer: Callable[..., object], length: int, index: int) -> dict[str, Any]:
    """Walk the chain afterwards. The node itself may keep its links, or lose them."""
    nodes = row_of(length)
    returned = answer(nodes[index])
    return {
        recorded("returned"): recorded("a node") if isinstance(returned, TwoWayNode) else returned,
        # Translators: the cells on a walk along the links that are called next.
        recorded("by next"): cells_from(nodes[0], "next", length),
        # Translators: the cells on a walk along the links that are called prev.
        recorded("by prev"): cells_from(nodes[-1], "prev", length),
        "_ends": (nodes[0], nodes[-1]),
    }


def is_unlinked(seen: dict[str, Any], length: int, index: int, expected: Any) -> bool | str:
    """Put a wrong walk into words, so that the mark at its end is never counted as a cell."""
    for link in ("next", "prev"):
        walk, right = seen[f"by {link}"], expected[f"by {link}"]
        if walk[-1] == NO_NODE:
            words = gettext(
                "The `{link}` link of the node of {cell} leads to something that is no node."
            )
            return words.format(link=link, cell=walk[-2])
        if any(walk.count(cell) > 1 for cell in walk):
            words = gettext(
                "Afterwards, a walk by `{link}` comes back to a cell that it has passed."
            )
            return words.format(link=link)
        if walk != right:
            words = gettext("Afterwards, a walk by `{link}` should find {right}, and then end.")
            return words.format(link=link, right=right)
    if seen["returned"] != expected["returned"]:
        words = gettext("The links are right. Return the cell that was in the node, {cell}.")
        return words.format(cell=expected["returned"])
    return True


def draw(result: dict[str, Any] | None, length: int, index: int) -> object:
    if result is None:
        nodes = row_of(length)
        return show(first=nodes[0], node=nodes[index], last=nodes[-1])
    first, last = result["_ends"]
    return show(first=first, last=last)


MISTAKES = Mistakes()


@MISTAKES.add
def mends_only_next(node: TwoWayNode) -> Any:
    """The `next` links skip the node, but a `prev` link still leads to it. Whose is that?"""
    node.prev.next = node.next
    return node.cell


@MISTAKES.add
def mends_only_prev(node: TwoWayNode) -> Any:
    """The `prev` links skip the node, but a `next` link still leads to it. Whose is that?"""
    node.next.prev = node.prev
    return node.cell


@MISTAKES.add
def links_to_themselves(node: TwoWayNode) -> Any:
    """A walk from either end now goes round in a circle. Each neighbour of the node must link to
    the neighbour on the other side."""
    node.prev.next = node.prev
    node.next.prev = node.next
    return node.cell


@MISTAKES.add
def only_lets_go(node: TwoWayNode) -> Any:
    """Both neighbours still link to the node, and a walk from either end now stops there. It is
    their links that must change, and not the node's own links."""
    node.prev = node.next = None
    return node.cell


@MISTAKES.add
def changes_its_own_links(node: TwoWayNode) -> Any:
    """Both neighbours still link to the node. It is their links that must change, and not the
    node's own links. The `next` link of the node before it is `node.prev.next`."""
    node.prev = node.next
    return node.cell


@MISTAKES.add
def returns_nothing(node: TwoWayNode) -> None:
    """The links are right, but yours gives back None. Return the cell that was in the node."""
    unlink(node)


@MISTAKES.add
def returns_the_node(node: TwoWayNode) -> TwoWayNode:
    """The links are right, but yours returns a node. Return the cell that is in it."""
    unlink(node)
    return node


@MISTAKES.add
def changes_nothing(node: TwoWayNode) -> Any:
    """The chain is as it was: both neighbours still link to the node. The `next` of the node before
    it must change, and so must the `prev` of the node after it."""
    return node.cell


EXERCISE = Exercise(
    unlink,
    cases=[(3, 1), (4, 1), (4, 2), (5, 2)],
    generate=any_place,
    hidden=[(30, index) for index in (1, 12, 28)],
    run=unlink_in_chain,
    accept=is_unlinked,
    cost=[Cost("O(1)", lambda n: row_of(n)[n // 2])],
    describe=lambda length, index: f"unlink(node)  # {node_at(index)}",
    picture=draw,
    mistakes=MISTAKES,
    errors={"name 'cell' is not": "The cell is an attribute of the node: `node.cell`."},
    hints=[
        "The neighbours are `node.prev` and `node.next`. Which link of each leads to `node` now?",
        "Set the `next` of `node.prev` to `node.next`. Set the `prev` of `node.next` to "
        "`node.prev`. Return `node.cell`.",
    ],
    why="The node knows both of its neighbours, so no walk is needed to find them.",
)

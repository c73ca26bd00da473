"""`move_to_front`: one node leaves its place, and is linked in again."""

from collections.abc import Callable
from random import Random
from typing import Any

from snakekit import Cost, Exercise, Mistakes, show
from snakekit.exercises.course.both_ways.base import TwoWayBase, TwoWayNode
from snakekit.exercises.course.both_ways.solutions import link_between, move_to_front, unlink
from snakekit.exercises.course.both_ways.unlink import cells_from, node_at
from snakekit.language import gettext, ngettext, recorded


def body_and_node(length: int, index: int) -> tuple[TwoWayBase, TwoWayNode]:
    body = TwoWayBase((x, 0) for x in range(1, length + 1))
    node = body.front.next
    for _ in range(index):
        node = node.next
    return body, node


def any_place(rng: Random) -> tuple[int, int]:
    length = rng.randint(1, 7)
    return length, rng.randrange(length)


def move_in_body(answer: Callable[..., object], length: int, index: int) -> dict[str, Any]:
    """Walk the chain afterwards, from each sentinel."""
    body, node = body_and_node(length, index)
    answer(body, node)
    return {
        # Translators: the cells on a walk along the links that are called next.
        recorded("by next"): cells_from(body.front, "next", length + 2),
        # Translators: the cells on a walk along the links that are called prev.
        recorded("by prev"): cells_from(body.back, "prev", length + 2),
        "_is first": body.front.next is node,
        "_body": body,
    }


def is_moved(seen: dict[str, Any], length: int, index: int, expected: Any) -> bool | str:
    for link in ("next", "prev"):
        if seen[f"by {link}"] != (right := expected[f"by {link}"]):
            words = gettext("Afterwards, a walk by `{link}` should find {right}, and then end.")
            return words.format(link=link, right=right)
    if not seen["_is first"]:
        return gettext(
            "The cells are in the right order, but it is `node` itself that must be first."
        )
    if (after := seen["_body"].length) != length:
        words = ngettext(
            "The body has {count} cell, as before, but its `length` is now {length}.",
            "The body has {count} cells, as before, but its `length` is now {length}.",
            length,
        )
        return words.format(count=length, length=after)
    return True


def draw(seen: dict[str, Any] | None, length: int, index: int) -> object:
    if seen is None:
        body, node = body_and_node(length, index)
        return show(body=body, node=node)
    return show(body=seen["_body"])


MISTAKES = Mistakes()


@MISTAKES.add
def only_unlinks(body: TwoWayBase, node: TwoWayNode) -> None:
    """The node has left the chain, and has not come back. It belongs just after `body.front`."""
    unlink(node)


@MISTAKES.add
def makes_a_new_node(body: TwoWayBase, node: TwoWayNode) -> None:
    """The cells are in the right order, but the first is not in `node`. Whoever holds `node` needs
    that same node to move."""
    link_between(body.front, unlink(node), body.front.next)


@MISTAKES.add
def leaves_the_old_links(body: TwoWayBase, node: TwoWayNode) -> None:
    """The node is after `body.front`, but its old neighbours still link to it. They must link to
    each other."""
    first = body.front.next
    node.prev, node.next = body.front, first
    body.front.next = first.prev = node


@MISTAKES.add
def forgets_a_prev(body: TwoWayBase, node: TwoWayNode) -> None:
    """The `next` links are right, but a walk by `prev` misses the node that moved. The node after
    it must link back to it."""
    move_to_front(body, node)
    node.next.prev = body.front


@MISTAKES.add
def follows_itself(body: TwoWayBase, node: TwoWayNode) -> None:
    """This node was first already, and now a walk by `next` never gets past it. Once it is out
    of the chain, another node is first."""
    first = body.front.next
    unlink(node)
    node.prev, node.next = body.front, first
    body.front.next = first.prev = node


@MISTAKES.add
def leaves_the_old_links_of_a_later_node(body: TwoWayBase, node: TwoWayNode) -> None:
    """The node is after `body.front`, but its old neighbours still link to it. They must link to
    each other."""
    if body.front.next is not node:
        leaves_the_old_links(body, node)


EXERCISE = Exercise(
    move_to_front,
    cases=[(2, 1), (3, 1), (3, 2), (2, 0), (1, 0)],
    generate=any_place,
    hidden=[(20, index) for index in (0, 1, 12, 19)],
    run=move_in_body,
    accept=is_moved,
    cost=[Cost("O(1)", lambda n: body_and_node(n, n // 2))],
    describe=lambda length, index: f"move_to_front(body, node)  # {node_at(index)}",
    picture=draw,
    given=[TwoWayNode, 'unlink = recall("unlink")'],
    mistakes=MISTAKES,
    hints=[
        "There are two jobs: take the node out, and put it in again. You have done each before. "
        "Between which two nodes does it go?",
        "Call `unlink(node)`. Only then look at `body.front.next`. Set four links, as in "
        "`link_between`, to put `node` between `body.front` and that node.",
    ],
    why="Six links change, however long the chain is. With the node out first, one that was at the "
    "front already needs no code of its own.",
)

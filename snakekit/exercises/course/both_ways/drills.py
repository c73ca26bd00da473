"""Lesson 15 by hand: which links change, and which end is the head."""

from random import Random
from typing import Any

from snakekit import Calls, Drill, drawn_as
from snakekit.exercises.course.both_ways import link_between, two_way_body, unlink
from snakekit.exercises.course.both_ways.base import TwoWayNode, chain_of
from snakekit.exercises.course.drill_cases import letters

TABLES = "Under each letter in `next` and `prev` is the node that it links to that way, if any. "


def links_of(nodes: list[TwoWayNode]) -> dict[str, object]:
    """The nodes are in the order of the alphabet, so each link has to be thought about."""
    nodes = sorted(nodes, key=lambda node: str(node.cell))
    return {
        "next": {node.cell: node.next and node.next.cell for node in nodes},
        "prev": {node.cell: node.prev and node.prev.cell for node in nodes},
    }


def gap_in_a_chain(rng: Random) -> tuple[object, ...]:
    new, *cells = letters(rng, 4)
    nodes, place = chain_of(cells), rng.randrange(2)
    return nodes[place], new, nodes[place + 1], nodes


def linking_view(_: object, before: Any, cell: str, after: Any, nodes: Any) -> dict[str, object]:
    new = {before.next, after.prev} - set(nodes)
    chain = drawn_as(nodes[0], "chain", marks={"before": before, "after": after})
    return {"chain": chain, **links_of([*nodes, *new])}


def node_in_a_chain(rng: Random) -> tuple[TwoWayNode, list[TwoWayNode]]:
    nodes = chain_of(letters(rng, 5))
    return nodes[rng.randint(1, 3)], nodes


def unlinking_view(cell: Any, node: TwoWayNode, nodes: list[TwoWayNode]) -> dict[str, object]:
    chain = drawn_as(nodes[0], "chain", marks={"node": node})
    return {"chain": chain, **links_of([each for each in nodes if each.cell != cell])}


def turns_and_moves(rng: Random) -> Calls:
    first, second, *cells = letters(rng, 6)
    calls = Calls(cells, flipped=rng.random() < 0.5).appendleft(first)
    if rng.random() < 0.5:
        return calls.pop().reverse().appendleft(second).pop()
    return calls.reverse().pop().appendleft(second).pop()


def from_front_to_back(_: object, body: Any) -> dict[str, object]:
    cells = list(body)[::-1] if body.flipped else list(body)
    return {"nodes": drawn_as(chain_of(cells)[0], "chain"), "flipped": body.flipped}


DRILLS = [
    Drill(
        link_between.EXERCISE,
        rule=TABLES + "A new node goes between `before` and `after`, with links both ways.",
        generate=gap_in_a_chain,
        view=linking_view,
        asks=["next", "prev"],
        mistakes={
            link_between.after_is_not_told: "You get that if `after` still links back to "
            "`before`. Four links change, and that is one of them.",
            link_between.before_is_not_told: "You get that if `before` still links on to `after`. "
            "Then a walk forward would miss the new node.",
            link_between.links_are_swapped: "The new node's two links are swapped. Its `prev` is "
            "`before`, and its `next` is `after`.",
            link_between.new_node_has_no_links: "The neighbours link to the new node, but it must "
            "link to each of them too.",
        },
    ),
    Drill(
        unlink.EXERCISE,
        rule=TABLES + "`node` leaves the chain, and its two neighbours link to each other.",
        generate=node_in_a_chain,
        view=unlinking_view,
        asks=["next", "prev"],
        mistakes={
            unlink.mends_only_next: "You get that if only the `next` link goes past the node. A "
            "walk backward would still reach it.",
            unlink.mends_only_prev: "You get that if only the `prev` link goes past the node. A "
            "walk forward would still reach it.",
            unlink.changes_nothing: "The two neighbours still link to the node that has left.",
        },
    ),
    Drill(
        two_way_body.EXERCISE,
        rule="These are the nodes between the sentinels. The head is on the left, or on the right "
        "if `flipped` is True. `reverse` changes only `flipped`. `appendleft` adds a new head. "
        "`pop` removes the tail, and returns its cell.",
        generate=turns_and_moves,
        view=from_front_to_back,
        asks=["returned", "nodes"],
        mistakes={
            two_way_body.NeverFlips: "You get that if the head stays at its end. After `reverse`, "
            "the other end is the head.",
            two_way_body.AlwaysAddsAtTheFront: "You get that if a new head always goes on the "
            "left. While `flipped` is True, it goes on the right.",
            two_way_body.AlwaysPopsAtTheBack: "You get that if `pop` always takes from the right. "
            "While `flipped` is True, the tail is on the left.",
        },
    ),
]

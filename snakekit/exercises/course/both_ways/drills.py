"""Lesson 15 by hand: which links change, and which end is the head."""

from random import Random
from typing import Any

from snakekit import Calls, Drill, drawn_as
from snakekit.exercises.course.both_ways import link_between, two_way_body, unlink
from snakekit.exercises.course.both_ways.base import TwoWayNode, chain_of
from snakekit.exercises.course.drill_cases import letters, shuffled, with_calls

TABLES = (
    "Each letter is a node of a doubly linked list. In the tables `next` and `prev`, under each "
    "node is the one that it links to. An empty box is None. "
)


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
    cells = letters(rng, rng.randint(5, 6))
    methods = shuffled(rng, "appendleft", "appendleft", "pop", "reverse")
    return with_calls(Calls(cells[2:], flipped=rng.random() < 0.5), [*methods, "pop"], cells[:2])


def from_front_to_back(_: object, body: Any) -> dict[str, object]:
    cells = list(body)[::-1] if body.flipped else list(body)
    return {"nodes": drawn_as(chain_of(cells)[0], "chain"), "flipped": body.flipped}


DRILLS = [
    Drill(
        link_between.EXERCISE,
        rule=TABLES
        + "The call links a new node, with the given letter, between the nodes `before` and "
        "`after`.",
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
        rule=TABLES
        + "The call takes `node` out of the chain, and links its two neighbours to each "
        "other.",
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
        rule="While `flipped` is False, the head is the left end and the tail is the right "
        "end. While it is True, they are the other way round. `reverse` switches "
        "`flipped`, and moves no node. `appendleft` adds a node at the head's end. `pop` "
        "removes the node at the tail's end, and returns its letter. Write the nodes from "
        "left to right.",
        generate=turns_and_moves,
        view=from_front_to_back,
        asks=["returned", "nodes"],
        boxes={"nodes": 6},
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

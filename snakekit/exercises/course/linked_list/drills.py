"""Lesson 02 by hand: following links, turning them round, and moving the two ends."""

from itertools import pairwise
from random import Random
from typing import Any

from snakekit import Calls, Drill, drawn_as
from snakekit.bodies import Cell, LinkedBody, Node
from snakekit.exercises.course.drill_cases import letters, shuffled, with_calls
from snakekit.exercises.course.linked_list import count_nodes, linked_body, reverse_links

TABLE = (
    "Each letter is a node. In the table `next`, under each node is the one that it links to. An "
    "empty box is None. "
)


def chain_of(rng: Random, count: int) -> list[Node]:
    nodes = [Node(letter) for letter in letters(rng, count)]
    for node, following in pairwise(nodes):
        node.next = following
    return nodes


def part_of_a_chain(rng: Random) -> tuple[Node, list[Node]]:
    nodes = chain_of(rng, 8)
    return nodes[rng.randint(1, 4)], nodes


def whole_chain(rng: Random) -> tuple[Node, list[Node]]:
    nodes = chain_of(rng, 5)
    return nodes[0], nodes


def as_links(result: Any, node: Node, nodes: list[Node]) -> dict[str, object]:
    """The nodes are in the order of the alphabet, so only the links tell the chain's order."""
    links = {each.cell: each.next.cell if each.next else None for each in nodes}
    returned = result.cell if isinstance(result, Node) else result
    return {"node": node.cell, "next": dict(sorted(links.items())), "returned": returned}


def as_a_count(count: int | None, node: Node, nodes: list[Node]) -> dict[str, object]:
    """A count alone could be guessed or copied, so the nodes that were counted are asked too."""
    shown = as_links(count, node, nodes)
    if count:
        shown["counted"] = [each.cell for each in nodes[nodes.index(node) :][:count]]
    return shown


def gives_the_old_first(node: Node) -> Node:
    reverse_links.EXERCISE.solution(node)
    return node


def adds_and_pops(rng: Random) -> Calls:
    cells = letters(rng, rng.randint(7, 9))
    adds, pops = rng.choice([(3, 1), (2, 2), (1, 3), (2, 3)])
    methods = shuffled(rng, *["appendleft"] * adds, *["pop"] * pops)
    return with_calls(Calls(cells[3:]), [*methods, "pop"], cells[:3])


def as_a_chain(_: object, body: Any) -> dict[str, object]:
    return {"nodes": drawn_as(body.tail, "chain", marks={"tail": body.tail, "head": body.head})}


class HasTheEndsSwapped(LinkedBody):
    def appendleft(self, cell: Cell) -> None:
        self.tail = Node(cell, next=self.tail)

    def pop(self) -> Cell:
        cell, *rest = self
        LinkedBody.__init__(self, rest)
        return cell


class PopsTheHead(LinkedBody):
    pop = HasTheEndsSwapped.pop


DRILLS = [
    Drill(
        count_nodes.EXERCISE,
        rule=TABLE
        + "The call counts the nodes in the chain that starts at `node`. In `counted`, list "
        "those nodes in the chain's order.",
        generate=part_of_a_chain,
        view=as_a_count,
        asks=["returned", "counted"],
        mistakes={
            count_nodes.misses_the_last: "That is the number of links. The last node links to "
            "nothing, but it counts too.",
            count_nodes.counts_none_too: "That is one too many. Count `node` and each node that "
            "a link leads to. The None at the end is no node.",
        },
    ),
    Drill(
        linked_body.EXERCISE,
        rule="The links run from the tail, on the left, to the head. `appendleft` adds a new "
        "head, after the old one: in this picture, on the right. `pop` removes the tail's "
        "node, and returns its letter. Write the nodes from the tail to the head.",
        generate=adds_and_pops,
        view=as_a_chain,
        asks=["returned", "nodes"],
        boxes={"nodes": 8},
        mistakes={
            HasTheEndsSwapped: "You get that if the head is on the left. Here the chain starts "
            "at the tail, and the head is its last node.",
            PopsTheHead: "You get that if `pop` takes the newest node. It takes the tail's, which "
            "is the oldest.",
            linked_body.PopsTheNeighbour: "You get that if `pop` returns the new tail's cell. It "
            "returns the cell that it removed.",
        },
    ),
    Drill(
        reverse_links.EXERCISE,
        rule=TABLE
        + "The call reverses every link of the chain that starts at `node`, and returns the "
        "chain's new first node.",
        generate=whole_chain,
        view=as_links,
        asks=["returned", "next"],
        mistakes={
            reverse_links.keeps_the_first_link: "You get that if the old first node keeps its "
            "link. It is the last node now, so it links to nothing.",
            gives_the_old_first: "The links are right, but that node is now the last. The chain "
            "starts at the other end.",
        },
    ),
]

"""Lesson 20 by hand: joining regions, felling walls, and two walks of a graph."""

from itertools import combinations, pairwise
from random import Random
from typing import Any

from snakekit import Calls, Drill, drawn_as
from snakekit.exercises.course.drill_cases import LETTERS, letters
from snakekit.exercises.course.mazes import disjoint_sets, key_order, kruskal, solutions, steps_from
from snakekit.exercises.course.mazes.solutions import DisjointSets, Graph, KeyGraph, Pair

ROOMS = list(range(6))
WALLS = list(combinations(ROOMS, 2))


def three_regions(rng: Random) -> Calls:
    """No two regions have one size, even after a union, so there is never a tie."""
    rooms = rng.sample(range(8), 8)
    above = [0, 0, 1, rng.randrange(3), 0, 5, 5, 7]  # regions of 5, 2 and 1
    parent = {room: rooms[place] for room, place in zip(rooms, above, strict=True)}
    first, second = [rooms[6], rooms[7]], [rng.choice(rooms[1:4]), rng.choice(rooms[6:])]
    return Calls(parent).union(*rng.sample(first, 2)).union(*rng.sample(second, 2))


def with_parents(kind: type[DisjointSets], parent: dict[int, int]) -> DisjointSets:
    regions = kind(sorted(parent))
    regions.parent.update(parent)
    for room in parent:
        if parent[room] != room:
            regions.size[regions.find(room)] += 1
    return regions


def as_a_forest(_: object, regions: DisjointSets) -> dict[str, object]:
    return {"trees": drawn_as(regions.parent, "forest"), "parent": regions.parent}


class IgnoresTheSizes(DisjointSets):
    def union(self, a: int, b: int) -> bool:
        self.parent[self.find(b)] = self.find(a)
        return True


class HangsTheBigger(DisjointSets):
    def union(self, a: int, b: int) -> bool:
        small, big = sorted([self.find(a), self.find(b)], key=self.size.__getitem__)
        self.parent[big] = small
        self.size[small] += self.size[big]
        return True


def walls_in_turn(rng: Random) -> tuple[list[int], list[Pair]]:
    """Every room gets joined. Left to chance, the first walls would nearly always fall."""
    while True:
        regions, walls, unused = DisjointSets(ROOMS), list[Pair](), rng.sample(WALLS, len(WALLS))
        staying = rng.sample(range(2, 9), 4)
        for turn in range(9):
            stays = turn in staying
            fit = [(a, b) for a, b in unused if (regions.find(a) == regions.find(b)) == stays]
            if not fit:
                break
            walls.append(fit[0])
            unused.remove(fit[0])
            regions.union(*fit[0])
        if len(walls) == 9 and min(staying) < 5:
            return ROOMS, walls


def as_lettered_walls(fallen: Any, rooms: list[int], walls: list[Pair]) -> dict[str, object]:
    return {
        "walls": dict(zip(LETTERS, walls, strict=False)),
        "returned": {LETTERS[walls.index(wall)] for wall in fallen or ()},
    }


def fells_the_first_five(rooms: list[int], walls: list[Pair]) -> list[Pair]:
    return walls[: len(rooms) - 1]


def keys_in_one_order(rng: Random) -> tuple[KeyGraph]:
    """Each key is behind the door of the one before, so there is only one order."""
    keys = letters(rng, 6)
    neighbours = list(pairwise(keys))
    shortcuts = rng.sample([pair for pair in combinations(keys, 2) if pair not in neighbours], 3)
    edges = sorted(neighbours + shortcuts)
    return ({key: [behind for door, behind in edges if door == key] for key in sorted(keys)},)


def graph_with_cycles(rng: Random) -> tuple[Graph, int]:
    rooms = rng.sample(range(7), 7)
    passages = [*pairwise(rooms), (rooms[0], rooms[5]), (rooms[rng.randint(2, 3)], rooms[6])]
    graph = solutions.make_graph(sorted(rooms), passages)
    return {room: sorted(graph[room]) for room in graph}, rooms[rng.randrange(2)]


DRILLS = [
    Drill(
        disjoint_sets.EXERCISE,
        "union",
        rule="Each tree is a set of numbers. In the table `parent`, under each number is its "
        "parent; a root is its own parent. `union` finds the roots of its two numbers. "
        "The root of the tree with fewer numbers gets the other root as its parent. No "
        "other parent changes.",
        generate=three_regions,
        make=with_parents,
        view=as_a_forest,
        asks="parent",
        mistakes={
            disjoint_sets.LinksTheRooms: "You get that by linking the two rooms themselves. Only "
            "a root gets a new parent, and that is the other root.",
            IgnoresTheSizes: "You get that if the first room's root always stays on top. The root "
            "of the bigger region does, which keeps the trees short.",
            HangsTheBigger: "You get that if the bigger region goes under the smaller. It is the "
            "other way round, which keeps the trees short.",
        },
    ),
    Drill(
        kruskal.EXERCISE,
        rule="There are six rooms, 0 to 5, and none is joined to another yet. In `walls`, "
        "under each wall's letter are the two rooms that it separates.\n"
        "Take the walls in order, from A. If the two rooms are joined already, even "
        "through other rooms, the wall stays. If not, it falls, and that joins them. List "
        "the letters of the walls that fall.",
        generate=walls_in_turn,
        view=as_lettered_walls,
        asks="returned",
        mistakes={
            kruskal.wants_a_new_room: "You get that if a wall falls only to open a new room. It "
            "also falls between two regions that are not joined yet.",
            fells_the_first_five: "Five walls fall, but not the first five. A way between two "
            "rooms may lead through several others.",
            kruskal.gives_those_that_stay: "Those are the walls that stay.",
        },
    ),
    Drill(
        key_order.EXERCISE,
        rule="The call puts six letters in topological order. Each letter that stands outside "
        "a box must come before every letter in that box. List all six, in the one order "
        "that allows this.",
        generate=keys_in_one_order,
        mistakes={
            key_order.one_door_is_enough: "You get that if a letter waits for only one other. A "
            "letter that is in two boxes comes after the letters of both.",
            key_order.goes_backwards: "That is the order backward. The first letter is the one "
            "that is in no box.",
            key_order.sorts_by_locks: "You get that by counting the boxes that each letter is in. "
            "What matters is whether their letters have come yet.",
        },
    ),
    Drill(
        steps_from.EXERCISE,
        rule="Each circle is a vertex. Under each vertex in the answer, write the fewest edges "
        "on a path to it from the vertex in the call. For that vertex itself, write 0.",
        generate=graph_with_cycles,
        view=lambda _, graph, start: {"graph": drawn_as(graph, "graph")},
        mistakes={
            steps_from.goes_deep_first: "You get that by following one way to its end. Find all "
            "the rooms that are 1 edge away, then all that are 2, and so on.",
            steps_from.counts_rooms: "That numbers the rooms in the order that they are found. "
            "Rooms that are equally far have the same number.",
        },
    ),
]

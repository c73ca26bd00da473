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
    return {"regions": drawn_as(regions.parent, "forest"), "parent": regions.parent}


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
    """Every room gets joined, and two walls or more stay before the last one falls."""
    while True:
        walls = rng.sample(WALLS, 9)
        fallen = solutions.kruskal(ROOMS, walls)
        if len(fallen) == 5 and walls.index(fallen[-1]) >= 6:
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
        rule="Under each room in `parent` is its parent, and a root is its own parent. `union` "
        "finds the root of each of the two rooms. The root of the region with fewer rooms gets "
        "the other root as its parent. No other parent changes.",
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
        rule="Each wall stands between two of the rooms 0 to 5. The walls take their turns from A. "
        "One falls if the walls that have fallen give no way between its rooms yet. List the "
        "letters of the walls that fall.",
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
        rule="Beside each key in `graph` are the keys that lie behind its door. You can get a key "
        "only when you have the key of every door that it lies behind. List the keys in the order "
        "that you get them.",
        generate=keys_in_one_order,
        mistakes={
            key_order.one_door_is_enough: "You get that if one open door is enough. A key that is "
            "behind two doors needs both of their keys first.",
            key_order.goes_backwards: "That is the order backward. The first key is the one that "
            "lies behind no door.",
            key_order.sorts_by_locks: "You get that by counting each key's doors. What matters is "
            "whether you have their keys yet.",
        },
    ),
    Drill(
        steps_from.EXERCISE,
        rule="Under each room, write the fewest edges on a way to it from the given room. For "
        "that room itself, it is 0.",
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

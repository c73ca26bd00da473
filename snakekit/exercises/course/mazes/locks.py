"""Hiding keys and doors in a maze, so that every key can be got."""

from collections.abc import Callable
from copy import deepcopy
from random import Random
from typing import NamedTuple

from snakekit.exercises.course.mazes.solutions import Graph, KeyGraph
from snakekit.language import gettext

KeyOrder = Callable[[KeyGraph], list[str]]
Ways = dict[int, list[int]]

LETTERS = "ABCD"
TRIES = 40


class Locks(NamedTuple):
    keys: dict[str, int]  # the room that each lies in
    doors: dict[str, int]  # the room that each leads into, coming from the start
    graph: KeyGraph
    order: list[str]


def ways_from(start: int, graph: Graph) -> Ways:
    """Return the rooms on the way to each room, both ends included. Near rooms come first."""
    ways, rooms = {start: [start]}, [start]
    for room in rooms:
        for neighbour in graph[room]:
            if neighbour not in ways:
                ways[neighbour] = [*ways[room], neighbour]
                rooms.append(neighbour)
    return ways


def dead_ends(ways: Ways) -> list[int]:
    """Return the rooms that are on the way to no other, farthest first."""
    passed = {room for way in ways.values() for room in way[:-1]}
    return [room for room in reversed(ways) if room not in passed]


def hide_keys(ways: Ways, goal: int, key_order: KeyOrder, rng: Random) -> Locks:
    """Try places at random. Of those that `key_order` can solve, keep the most tangled.

    If none will do, try with one key less. One key always does, as only the goal is behind it.
    """
    for count in range(len(LETTERS), 0, -1):
        tried = [any_locks(count, ways, goal, key_order, rng) for _ in range(TRIES)]
        solved = [locks for locks in tried if sorted(locks.order) == sorted(locks.keys)]
        if solved:
            return max(solved, key=lambda locks: sum(map(len, locks.graph.values())))
    raise ValueError(gettext("key_order finds no order even for one key. Run its check."))


def any_locks(count: int, ways: Ways, goal: int, key_order: KeyOrder, rng: Random) -> Locks:
    """Put keys in dead ends, one door before the goal, and the others on the ways to those."""
    start, *others = (room for room in ways if room != goal)
    ends = [room for room in dead_ends(ways) if room != goal]
    key_rooms = rng.sample(ends if len(ends) >= count else others, count)
    on_the_way = {room for end in [goal, *key_rooms] for room in ways[end]} - {start, goal}
    door_rooms = [goal, *rng.sample(sorted(on_the_way), count - 1)]
    rng.shuffle(door_rooms)
    keys = dict(zip(LETTERS, key_rooms, strict=False))
    doors = dict(zip(LETTERS, door_rooms, strict=False))
    graph = {door: [key for key in keys if doors[door] in ways[keys[key]]] for door in doors}
    return Locks(keys, doors, graph, working_order(graph, key_order))


def working_order(graph: KeyGraph, key_order: KeyOrder) -> list[str]:
    """Return what `key_order` gives, once it is seen to work. The player will rely on it."""
    order = key_order(deepcopy(graph))
    if not isinstance(order, list) or any(key not in list(graph) for key in order):
        raise ValueError(gettext("key_order gave no list of keys. Run its check."))
    for place, key in enumerate(order):
        for door in graph:
            if key in graph[door] and door not in order[:place]:
                words = gettext(
                    "key_order takes key {key} while door {door} is shut, in the graph {graph}. "
                    "Run its check."
                )
                raise ValueError(words.format(key=key, door=door, graph=graph))
    return order

"""One thing in several places is never drawn like several things."""

from collections import deque
from random import Random

import pytest

from snakekit import Node, Slots, show, step_through
from snakekit.visuals.diagrams.sketch import SHARED
from tests.visuals.specimens import Coordinate, Folder, Pile, holder

THINGS = {
    "list": lambda: [5],
    "empty list": list,
    "set": lambda: {5},
    "dict": lambda: {"a": 5},
    "deque": lambda: deque([5]),
    "bytearray": lambda: bytearray(2),
    "slots": lambda: Slots(2),
    "record": lambda: Coordinate(1, 2),
    "node": lambda: Node(5),
    "chain": lambda: Pile([1, 2]),
    "list in a tuple": lambda: ("a", [5]),
}
PLACES = {
    "buckets": lambda a, b: show([a, b]),
    "row": lambda a, b: show([a, 1, b]),
    "dict": lambda a, b: show({"a": a, "b": b}),
    "heap": lambda a, b: show(heap=[a, b]),
    "names": lambda a, b: show(a=a, b=b),
    "name and slot": lambda a, b: show(a=a, row=[b]),
    "two lists": lambda a, b: show(one=[a], two=[b]),
    "nested": lambda a, b: show([[a], [b]]),
    "attributes": lambda a, b: show(holder("Pair", a=a, b=b)),
    "records": lambda a, b: show([holder("Box", size=7, held=a), holder("Box", size=7, held=b)]),
    "nodes": lambda a, b: show(Node(a, Node(b))),
    "stepper": lambda a, b: step_through(lambda rows: None, [a, b]).steps[0].picture,
}


@pytest.mark.parametrize("thing", THINGS)
@pytest.mark.parametrize("place", PLACES)
def test_one_thing_twice_differs_from_two_things(thing, place):
    make, draw = THINGS[thing], PLACES[place]
    one = make()
    shared, apart = draw(one, one), draw(make(), make())
    assert shared.description != apart.description and shared.svg != apart.svg
    assert "#" not in apart.description


def test_one_list_in_every_bucket():
    buckets = [[]] * 3
    buckets[1].append(5)
    assert show(buckets).description == (
        "list. Lines: 0: #1 5; 1: #1 5; 2: #1 5. #1 is one list, in several places."
    )
    assert SHARED.fill in show(buckets).svg


def test_a_graph_whose_vertices_share_their_neighbours_is_a_table():
    assert "'a': #1 ['b']; 'b': #1 ['b']" in repr(show(graph=dict.fromkeys("ab", ["b"])))


def test_nodes_that_share_their_list_of_children():
    children = []
    told = repr(show(Folder("all", [Folder("a", children), Folder("b", children)])))
    assert "'a' (children #1)" in told and "'b' (children #1)" in told


def test_chains_that_meet_are_drawn_once():
    end = Node(9)
    assert repr(show([Node(1, end), Node(2, end)])).count("9, whose next is None") == 1


def test_what_cannot_change_has_no_tag():
    assert "#" not in repr(show([("a", 1), "text", frozenset([1]), len] * 2))


def test_a_list_that_holds_itself():
    knot = [1]
    knot.append(knot)
    assert repr(show(knot)).startswith("#1 list. Slots: 0: 1; 1: #1 [1, #1")


def test_values_that_differ_only_in_sharing_never_have_one_description():
    rng = Random(4)
    layouts = [
        lambda a, b, c, d: show([a, b, c, d]),
        lambda a, b, c, d: show([[a, b], [c, d]]),
        lambda a, b, c, d: show({"a": a, "b": (b, c)}, d=d),
        lambda a, b, c, d: show(a=a, b=b, rest=[c, d]),
        lambda a, b, c, d: show(holder("Game", a=a, b=b, rest={"c": c}), d=[d]),
    ]
    for layout in layouts:
        for make in (list, lambda: [0], dict, lambda: {1}):
            patterns = {}
            for _ in range(60):
                pool = [make() for _ in range(4)]
                picks = [rng.randrange(4) for _ in range(4)]
                pattern = [picks.index(pick) for pick in picks]
                told = layout(*(pool[pick] for pick in picks)).description
                assert patterns.setdefault(told, pattern) == pattern, told

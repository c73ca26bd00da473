"""The table of "are the same if" in docs/authors.md, on values that went through a snapshot."""

import math
from collections import deque, namedtuple
from dataclasses import dataclass

import pytest

from snakekit.checker.judge.comparing import same
from snakekit.checker.observe.evidence import Capture
from snakekit.runtime.rebuilding import CUT
from snakekit.runtime.snapshot import snapshot


class Node:
    def __init__(self, cell, following=None):
        self.cell = cell
        self.following = following


class Marked(Node):
    def __init__(self, cell):
        super().__init__(cell)
        self.mark = True


class Liar(Node):
    def __eq__(self, other):
        return True


@dataclass(frozen=True)
class Point:
    x: int
    y: int


def are_same(expected, actual, **options):
    one, other = (Capture(snapshot(value).as_text()).value for value in (expected, actual))
    return same(one, other, **options)


def chain(length, is_a_ring=False):
    first = last = Node(0)
    for _ in range(length - 1):
        first = Node(0, first)
    last.following = first if is_a_ring else None
    return first


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ((1, 2), namedtuple("Cell", "x y")(1, 2)),
        ({"a": 1, "b": [2]}, {"b": [2], "a": 1}),
        ({(0, 1), (1, 0)}, frozenset([(1, 0), (0, 1)])),
        ({Point(1, 2), Point(2, 1)}, {Point(2, 1), Point(1, 2)}),
        ({Point(1, 2): "a", Point(2, 1): "b"}, {Point(2, 1): "b", Point(1, 2): "a"}),
        (0.3, 0.1 + 0.2),
        (0.0, 1e-15),
        (3.0, 3),
        (math.nan, math.nan),
        (10**30, 10**30),
        (Node(1), Marked(1)),
    ],
)
def test_these_will_do(expected, actual):
    assert are_same(expected, actual)


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ((1, 2), [1, 2]),
        ([1, 2], deque([1, 2])),
        ([1, 2], [2, 1]),
        ([1], [1, 1]),
        ({"a": 1}, {"a": 2}),
        ({"a": 1}, {"b": 1}),
        ({Point(1, 2)}, {Point(2, 1)}),
        (3, 3.0),
        (1.0, 1.001),
        (1.0, "1.0"),
        (1.0, 10**400),
        (1.0, math.nan),
        (10**30, 10**30 + 1),
        (None, []),
        (Marked(1), Node(1)),
        (Node(1), Liar(2)),
        (Point(1, 2), (1, 2)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_these_will_not(expected, actual):
    assert not are_same(expected, actual)


def test_the_tolerance_is_a_share_of_the_right_value():
    assert are_same([1000.0], [1005.0], tolerance=0.01)
    assert not are_same([1.0], [1.05], tolerance=0.01)


def test_one_node_for_the_solution_must_be_one_node_for_the_answer():
    node = Node(1)
    assert are_same([node, node], [node, node])
    assert not are_same([node, node], [Node(1), Node(1)])
    assert not are_same([Node(1), Node(1)], [node, node])


def test_an_object_that_says_what_equal_means_may_be_shared_or_copied():
    point = Point(1, 2)
    assert are_same([point, point], [Point(1, 2), Point(1, 2)])


def test_rings_are_the_same_only_if_they_are_as_long():
    assert are_same(chain(3, is_a_ring=True), chain(3, is_a_ring=True))
    assert not are_same(chain(3, is_a_ring=True), chain(6, is_a_ring=True))
    assert not are_same(chain(3, is_a_ring=True), chain(3))


def test_a_chain_may_be_longer_than_python_can_recurse():
    assert are_same(chain(3_000), chain(3_000))
    assert not are_same(chain(3_000), chain(2_999))


def test_what_cannot_be_seen_is_not_even_the_same_as_itself():
    opaque = iter([1])
    assert not are_same(opaque, opaque)
    assert not same(CUT, CUT)

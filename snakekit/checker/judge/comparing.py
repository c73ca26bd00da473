"""Whether one value that was rebuilt from a snapshot will do for another.

The goal is structural equality of two graphs, which may have cycles. The method is a bisimulation:
walk both at once, breadth first, and take a pair that has been met before to be the same.

The invariant is that the two values are the same if and only if each pair that is waiting is.
Objects with no `__eq__` have an identity, so for those the pairing must also be one to one: what is
one node for the solution is one node for the answer.
"""

import math
from collections import deque
from collections.abc import Collection, Hashable
from typing import Any

from snakekit.runtime.snapshot import Record

SMALLEST_GAP = 1e-3  # as a share of the tolerance: what still counts as 0
KEY_DEPTH = 3
MAX_BITS = 64  # of a whole number that stands for a float
SETS = (set, frozenset)
HAVE_PARTS = (Record, tuple, list, deque, dict, *SETS)

Pair = tuple[Any, Any]  # what is expected, and what is actually there


def same(expected: object, actual: object, tolerance: float = 1e-9) -> bool:
    """A list is no tuple, and 3.0 is no index. What was cut off is never the same as anything."""
    waiting: deque[Pair] = deque([(expected, actual)])
    met: set[tuple[int, int]] = set()
    pairing = Pairing()
    while waiting:
        one, other = waiting.popleft()
        if type(one) not in HAVE_PARTS:
            if not same_atom(one, other, tolerance):
                return False
        elif (id(one), id(other)) not in met:
            met.add((id(one), id(other)))
            if has_identity(one) and not pairing.add(one, other):
                return False
            parts = paired_parts(one, other)
            if parts is None:
                return False
            waiting += parts
    return True


class Pairing:
    """Which of the answer's objects stands for which of the solution's."""

    def __init__(self) -> None:
        self.actual_for: dict[int, object] = {}
        self.expected_for: dict[int, object] = {}

    def add(self, expected: object, actual: object) -> bool:
        """Pair two objects. Return False if either has another partner already."""
        return (
            self.actual_for.setdefault(id(expected), actual) is actual
            and self.expected_for.setdefault(id(actual), expected) is expected
        )


def has_identity(value: object) -> bool:
    return type(value) is Record and value.__entry__.shape == "object"


def same_atom(expected: object, actual: object, tolerance: float) -> bool:
    if type(expected) is not float:
        return bool(expected == actual) and type(actual) is not float
    if type(actual) is int and actual.bit_length() <= MAX_BITS:
        actual = float(actual)
    if type(actual) is not float:
        return False
    if math.isnan(expected):
        return math.isnan(actual)
    return math.isclose(expected, actual, rel_tol=tolerance, abs_tol=tolerance * SMALLEST_GAP)


def paired_parts(expected: Any, actual: Any) -> list[Pair] | None:
    """Return the pairs inside two containers or objects, or None if they already differ."""
    if type(expected) is Record:
        return paired_fields(expected, actual) if type(actual) is Record else None
    are_sets = type(expected) in SETS and type(actual) in SETS
    are_of_a_kind = are_sets or type(expected) is type(actual)
    if not are_of_a_kind or len(expected) != len(actual):
        return None
    if isinstance(expected, tuple | list | deque):
        return list(zip(expected, actual, strict=True))
    keys = paired_keys(expected, actual)
    if keys is None or are_sets:
        return keys
    return keys + [(expected[one], actual[other]) for one, other in keys]


def paired_fields(expected: Record, actual: Record) -> list[Pair] | None:
    """The answer's object needs the solution's class and attributes, and may have more."""
    one, other = expected.__entry__, actual.__entry__
    if {one.shape, other.shape} & {"cut", "opaque"} or class_name(expected) not in other.kinds:
        return None
    if one.items != other.items or not vars(expected).keys() <= vars(actual).keys():
        return None
    return [(value, vars(actual)[name]) for name, value in vars(expected).items()]


def class_name(record: Record) -> str:
    return record.__entry__.kinds[0]


def paired_keys(expected: Collection[object], actual: Collection[object]) -> list[Pair] | None:
    """Match the items of two sets, or the keys of two dicts, whatever their order."""
    unpaired: dict[Hashable, deque[object]] = {}
    for key in actual:
        unpaired.setdefault(outline(key), deque()).append(key)
    try:
        return [(key, unpaired[outline(key)].popleft()) for key in expected]
    except LookupError:
        return None


def outline(key: object, depth: int = KEY_DEPTH) -> Hashable:
    """Return what equal keys share. A rebuilt object is equal only to itself, so look inside."""
    if type(key) is Record:
        fields = sorted(vars(key).items()) if depth else []
        return (*key.__entry__.items, *(outline(value, depth - 1) for _, value in fields))
    if type(key) is tuple:
        return tuple(outline(item, depth - 1) for item in key) if depth else len(key)
    return len(key) if isinstance(key, list | deque | dict | set) else key


def without_private_keys(value: object) -> object:
    """In a dict from `run` or `state`, a key that starts with _ is not compared or listed."""
    if type(value) is not dict:
        return value
    return {key: item for key, item in value.items() if not str(key).startswith("_")}

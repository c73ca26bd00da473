"""Whether one value that was rebuilt from a snapshot will do for another."""

import math
from collections import deque
from typing import Any

from snakekit.learner.snapshot import Record

SMALLEST_GAP = 1e-3  # as a share of the tolerance: what still counts as 0
KEY_DEPTH = 3


def same(expected: Any, got: Any, tolerance: float = 1e-9) -> bool:
    """A list is no tuple, and 3.0 is no index. What was cut off is never the same as anything.

    Objects need the solution's class and attributes. Unless their class says what equal means, one
    object of the solution's must also be one object of the answer's, wherever it appears.
    """
    waiting, visited = [(expected, got)], set()
    partners: dict[int, int] = {}
    taken: dict[int, int] = {}
    for one, other in waiting:
        if type(one) in (Record, tuple, list, deque, dict, set, frozenset):
            if (pair := (id(one), id(other))) in visited:
                continue
            visited.add(pair)
            is_object = type(one) is Record and one.__thing__.shape == "object"
            back = pair[::-1]
            if is_object and (partners.setdefault(*pair), taken.setdefault(*back)) != back:
                return False
            parts = parts_to_compare(one, other)
            if parts is None:
                return False
            waiting += parts
        elif not same_atom(one, other, tolerance):
            return False
    return True


def same_atom(expected: Any, got: Any, tolerance: float) -> bool:
    if type(expected) is not float:
        return bool(expected == got) and type(got) is not float
    if type(got) not in (int, float) or type(got) is int and got.bit_length() > 64:
        return False
    if math.isnan(expected):
        return math.isnan(got)
    return math.isclose(expected, got, rel_tol=tolerance, abs_tol=tolerance * SMALLEST_GAP)


def parts_to_compare(one: Any, other: Any) -> list[tuple[Any, Any]] | None:
    """Return the pairs inside two containers or objects, or None if they already differ."""
    if type(one) is Record:
        return fields_to_compare(one, other) if type(other) is Record else None
    is_a_set = {type(one), type(other)} <= {set, frozenset}
    if (type(one) is not type(other) and not is_a_set) or len(one) != len(other):
        return None
    if isinstance(one, tuple | list | deque):
        return list(zip(one, other, strict=True))
    keys = paired_keys(one, other)
    if keys is None or is_a_set:
        return keys
    return keys + [(one[mine], other[theirs]) for mine, theirs in keys]


def fields_to_compare(one: Record, other: Record) -> list[tuple[Any, Any]] | None:
    ours, theirs = one.__thing__, other.__thing__
    if {ours.shape, theirs.shape} & {"cut", "opaque"} or ours.kinds[0] not in theirs.kinds:
        return None
    if ours.items != theirs.items or not vars(one).keys() <= vars(other).keys():
        return None
    return [(value, vars(other)[name]) for name, value in vars(one).items()]


def paired_keys(one: Any, other: Any) -> list[tuple[Any, Any]] | None:
    """Match the items of two sets, or the keys of two dicts, whatever their order."""
    unpaired: dict[Any, list[Any]] = {}
    for key in reversed(list(other)):
        unpaired.setdefault(outline(key), []).append(key)
    try:
        return [(key, unpaired[outline(key)].pop()) for key in one]
    except LookupError:
        return None


def outline(key: Any, depth: int = KEY_DEPTH) -> Any:
    """Return what equal keys share. A rebuilt object is equal only to itself, so look inside."""
    if type(key) is Record:
        fields = sorted(vars(key).items()) if depth else []
        return (*key.__thing__.items, *(outline(value, depth - 1) for _, value in fields))
    if type(key) is tuple:
        return tuple(outline(item, depth - 1) for item in key) if depth else len(key)
    return len(key) if isinstance(key, list | deque | dict | set) else key

"""Looking inside a learner's objects without running any of their code, which may be broken."""

from collections import deque
from contextlib import suppress
from functools import lru_cache
from types import FunctionType, MemberDescriptorType, ModuleType
from typing import Any

from snakekit.bodies import Node, Slots

ROWS = (list, deque, Slots)
NEVER_RECORDS = (*ROWS, tuple, dict, set, type, FunctionType, ModuleType, BaseException)
LINK_NAMES = {"next", "prev", "previous", "link"}
VALUE_NAMES = {"cell", "value", "data", "item"}
MOST_PARTS = 4  # of a tuple or list, in a label
MOST_LETTERS = 24


@lru_cache(maxsize=64)
def _declared_slots(kind: type) -> list[MemberDescriptorType]:
    return [
        member
        for parent in kind.__mro__
        if "__slots__" in vars(parent)
        for member in vars(parent).values()
        if isinstance(member, MemberDescriptorType)
    ]


def fields(thing: object) -> dict[str, Any]:
    """Return what an object stores, by name. Properties are code, so they are left out."""
    kind: type = type(thing)
    found = dict(object.__getattribute__(thing, "__dict__")) if kind.__dictoffset__ else {}
    for member in _declared_slots(kind):
        with suppress(AttributeError):  # declared, but not yet set
            found[member.__name__] = member.__get__(thing)
    return found


def is_body(thing: object) -> bool:
    """Return whether `thing` is a container of the kit's or the learner's own making."""
    if isinstance(thing, NEVER_RECORDS) or is_node(thing):
        return False
    return hasattr(type(thing), "appendleft") or (
        hasattr(type(thing), "__len__") and bool(fields(thing))
    )


def is_node(thing: object) -> bool:
    """Return whether `thing` is a Node, or is shaped like one."""
    if isinstance(thing, Node):
        return True
    kind = type(thing)
    if isinstance(thing, NEVER_RECORDS) or hasattr(kind, "appendleft") or hasattr(kind, "__len__"):
        return False
    return bool(links_of(thing))


def links_of(node: object) -> dict[str, Any]:
    """Return the fields of a node that lead to another node, or are meant to."""
    return {
        name: value
        for name, value in fields(node).items()
        if name in LINK_NAMES
        or (name not in VALUE_NAMES and (value is None or type(value) is type(node)))
    }


def cell_label(node: object) -> str:
    """Return a short text for what a node holds, apart from its links."""
    links = links_of(node)
    return ", ".join(label(value) for name, value in fields(node).items() if name not in links)


def values_in(row: object) -> list[Any]:
    """Return what each slot of a list, deque or Slots holds."""
    if isinstance(row, Slots):
        return Slots.peek(row)
    kind: Any = next(kind for kind in (list, tuple, deque) if isinstance(row, kind))
    return list(kind.__iter__(row))


def label(value: object, depth: int = 2) -> str:
    """Return a short text for any value. A learner's `__repr__` may never end, so is not used."""
    if type(value) is int and value.bit_length() > 64:
        return "a huge int"
    if value is None or type(value) in (bool, int, float, range):
        return repr(value)
    if type(value) is str:
        return shortened(repr(value[:MOST_LETTERS]), MOST_LETTERS)
    if isinstance(value, tuple | list) and depth > 0:
        items = values_in(value)
        parts = [label(item, depth - 1) for item in items[:MOST_PARTS]]
        inside = ", ".join(parts + ["…"] * (len(items) > MOST_PARTS))
        return f"({inside})" if isinstance(value, tuple) else f"[{inside}]"
    return f"<{type(value).__name__}>"


def shortened(text: str, most: int) -> str:
    """Return `text`, cut to `most` letters with a mark where it was cut."""
    return text if len(text) <= most else text[: most - 1] + "…"

"""Any value as a bounded table of plain data, with its identities and cycles kept.

Taking a snapshot runs none of a learner's code, so their `__eq__` or `__repr__` cannot lie or hang.
Comparing, drawing and the grader's reply all start from one.
"""

import gc
import json
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import chain, islice
from random import Random
from types import (
    BuiltinFunctionType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any, NamedTuple

MAX_PARTS = 1_000_000  # items and attributes, over the whole snapshot
LETTERS_IN_A_PART = 8
LONGEST_INLINE = 4  # items of a tuple

CONTAINERS: dict[str, Any] = {
    kind.__name__: kind for kind in (tuple, list, deque, set, frozenset, dict)
}
VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))
NAMED = (type, FunctionType, BuiltinFunctionType, MethodType, ModuleType)
TOLD_BY_REPR = {"bytes", "bytearray", "complex", "range", "slice", "array", "Decimal"}
TOLD_BY_REPR |= {"date", "time", "datetime", "timedelta"}
WRITTEN_IN_C = 1 << 8  # a flag of a class


@dataclass(slots=True, unsafe_hash=True)  # a frozen one takes twice as long to make
class Ref:
    """A place in a snapshot's table."""

    index: int


# None, a number, a string, a short tuple of small numbers such as a cell, or a Ref.
Value = Any


class Entry(NamedTuple):
    """One container or object, as a snapshot has it.

    `shape` is a key of CONTAINERS; "object", or "value" if its class says what equal means; "text"
    for what one string tells whole; "opaque" for what cannot be looked into; or "cut".
    """

    shape: str
    kinds: tuple[str, ...]  # the name of its class, and then those of the base classes
    items: list[Value]  # for a dict: a key, its value, the next key, and so on
    fields: dict[str, Value]
    missing: int = 0  # how many more items were cut off


class Snapshot(NamedTuple):
    """Some values, and all that they lead to."""

    roots: list[Value]
    entries: list[Entry]
    originals: list[object]  # what each entry was taken from; empty in one that was read from text

    @property
    def is_cut(self) -> bool:
        return any(thing.missing or thing.shape == "cut" for thing in self.entries)

    def as_text(self) -> str:
        return ENCODER.encode([self.roots, self.entries])


class Record:
    """An object rebuilt from a snapshot. It has the attributes, but none of the methods."""

    __slots__ = ("__entry__", "__dict__")

    def __init__(self, thing: Entry) -> None:
        self.__entry__ = thing

    def __repr__(self) -> str:
        shape, kinds, items, *_ = self.__entry__
        return str(items[0]) if shape == "text" else f"<{kinds[0]}>"


ENCODER = json.JSONEncoder(
    separators=(",", ":"), check_circular=False, default=lambda ref: {"": ref.index}
)


def snapshot(*values: object, max_entries: int | None = None) -> Snapshot:
    """Return a snapshot of `values` as they are now.

    With `max_entries`, only about that many are read: the nearest, and the first of a container.
    """
    builder = SnapshotBuilder(max_entries)
    roots = list(map(builder.value_of, values))
    if not builder.found:
        return Snapshot(roots, [], [])
    with no_collections():
        # Reading a thing may find more, and the loop goes on to those.
        entries = list(map(builder.read, islice(builder.found, max_entries)))
        builder.room = 0
        entries += map(builder.read, islice(builder.found, len(entries), None))
    return Snapshot(roots, entries, builder.found)


@contextmanager
def no_collections() -> Iterator[None]:
    """For code that makes many objects and no garbage, so that each collection would be wasted."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


class SnapshotBuilder:
    """Gives each object a place in the table, and keeps count of the room that is left."""

    def __init__(self, max_entries: int | None = None) -> None:
        self.max_entries = max_entries
        self.found: list[object] = []
        self.places: dict[int, Ref] = {}
        self.room = MAX_PARTS

    def value_of(self, thing: Any) -> Value:
        """Return a small plain value as it is, and for anything else its place in the table."""
        kind: type = type(thing)
        if kind is tuple and len(thing) <= LONGEST_INLINE:
            for item in thing:
                if type(item) is not int or item.bit_length() > 64:
                    break
            else:
                return thing
        elif kind is bool or kind is float or thing is None:
            return thing
        elif kind is int:
            if thing.bit_length() <= 64:
                return thing
        elif kind is str and len(thing) <= LETTERS_IN_A_PART * self.room:
            self.room -= len(thing) // LETTERS_IN_A_PART
            return thing
        return self.place_of(thing)

    def place_of(self, thing: Any) -> Value:
        place = self.places.get(id(thing))
        if place is None:
            kind: type = type(thing)
            if may_be_plain(kind) and (plain := plain_form(thing)) is not thing:
                return self.value_of(plain)
            place = self.places[id(thing)] = Ref(len(self.found))
            self.found.append(thing)
        return place

    def read(self, thing: Any) -> Entry:
        kind: type = type(thing)
        if kind is Record:
            return self.reread(thing)
        shape, kinds = shape_of(kind)
        if self.room <= 0:
            return Entry("cut", kinds, [], {})
        if shape == "text":
            return self.text(thing, kinds)
        items, missing = self.items_of(thing, shape) if shape in CONTAINERS else ([], 0)
        fields = {} if kind is list or kind is dict else self.fields_of(thing)
        return tuple.__new__(Entry, (shape, kinds, items, fields, missing))  # quicker than Entry()

    def reread(self, record: Record) -> Entry:
        if self.room <= 0:
            return Entry("cut", record.__entry__.kinds, [], {})
        items = list(map(self.value_of, record.__entry__.items))
        return record.__entry__._replace(items=items, fields=self.fields_of(record))

    def text(self, thing: Any, kinds: tuple[str, ...]) -> Entry:
        text = text_of(thing)
        self.room -= 1 + len(text) // LETTERS_IN_A_PART
        return Entry("text", kinds, [text], {}) if self.room > 0 else Entry("cut", kinds, [], {})

    def items_of(self, thing: Any, shape: str) -> tuple[list[Value], int]:
        built_in: Any = type(thing) if isinstance(thing, VIEWS) else CONTAINERS[shape]
        size = built_in.__len__(thing)
        kept = min(size, self.room)
        self.room -= 1 + kept
        if not kept:
            return [], size
        width = 2 if shape == "dict" else 1
        every = chain.from_iterable(dict.items(thing)) if width == 2 else built_in.__iter__(thing)
        first = min(kept, self.max_entries or kept)
        items = list(map(self.value_of, islice(every, width * first)))
        if first < kept and shape == "list" and Ref not in map(type, items):
            items += map(self.value_of, islice(every, kept - first))  # any index may matter
        return items, size - len(items) // width

    def fields_of(self, thing: object) -> dict[str, Value]:
        fields = stored_in(thing)
        self.room -= len(fields)
        value_of = self.value_of
        for name, value in fields.items():
            if type(name) is not str:
                return {str(name): value_of(value) for name, value in stored_in(thing).items()}
            fields[name] = value_of(value)
        return fields


@lru_cache(maxsize=256)
def shape_of(kind: type) -> tuple[str, tuple[str, ...]]:
    """Return the shape of this class's objects, and the names of the class and its bases."""
    parents = kind.__mro__[:-1] or (kind,)
    kinds = tuple(parent.__name__ for parent in parents)
    return container_shape(kind) or other_shape(kind, parents), kinds


def container_shape(kind: type) -> str | None:
    if kind in VIEWS:
        return "list"
    return next((name for name, each in CONTAINERS.items() if issubclass(kind, each)), None)


def other_shape(kind: type, parents: tuple[type, ...]) -> str:
    in_c = [parent for parent in parents if parent.__flags__ & WRITTEN_IN_C]
    is_told_by_repr = kind in in_c and kind.__name__ in TOLD_BY_REPR
    if is_told_by_repr or issubclass(kind, (*NAMED, Enum, Random, int, str)):
        return "text"
    if in_c and not issubclass(kind, (BaseException, SimpleNamespace)):
        return "opaque"
    return "value" if any("__eq__" in vars(parent) for parent in parents) else "object"


@lru_cache(maxsize=256)
def may_be_plain(kind: type) -> bool:
    return kind is not int and (kind.__module__ == "numpy" or issubclass(kind, (int, float, str)))


def plain_form(thing: Any) -> Any:
    """Return the built-in value that a numpy value or a kind of number or string stands for."""
    kind = type(thing)
    if kind.__module__ == "numpy" and hasattr(kind, "tolist") and thing.size <= MAX_PARTS:
        return thing.tolist()
    if kind is not str and not issubclass(kind, Enum):
        for built_in, exact in ((int, int.__int__), (float, float.__float__), (str, str.__str__)):
            if issubclass(kind, built_in):
                return exact(thing)
    return thing


def text_of(thing: Any) -> str:
    if isinstance(thing, Enum):
        return f"{type(thing).__name__}.{thing._name_}"
    if isinstance(thing, NAMED):
        return f"<{'class' if isinstance(thing, type) else 'function'} {thing.__name__}>"
    if isinstance(thing, Random):
        return f"<Random {hash(Random.getstate(thing)[1]):x}>"
    return hex(thing) if type(thing) is int else repr(thing)  # Python will not spell a huge int


def stored_in(thing: object) -> dict[str, Any]:
    """Return what an object stores, by name. Properties are code, so they are left out."""
    kind: type = type(thing)
    stored = object.__getattribute__(thing, "__dict__") if kind.__dictoffset__ else {}
    if not isinstance(stored, dict):  # the class has a method of that name
        stored = object.__getstate__(thing)
    found = dict(stored) if isinstance(stored, dict) else {}
    for member in declared_slots(kind):
        try:
            found[member.__name__] = member.__get__(thing)
        except AttributeError:  # declared, but not yet set
            continue
    return found


@lru_cache(maxsize=256)
def declared_slots(kind: type) -> list[MemberDescriptorType]:
    return [
        member
        for parent in kind.__mro__
        if "__slots__" in vars(parent) and parent is not Record
        for member in vars(parent).values()
        if isinstance(member, MemberDescriptorType)
    ]


def from_text(text: str) -> Snapshot:
    """Undo `Snapshot.as_text`. Text from anywhere else gives a sound snapshot or a ValueError."""

    def value(item: Any) -> Value:
        if type(item) is dict:
            return Ref(range(len(rows))[item[""]])
        return tuple(map(int, item[:LONGEST_INLINE])) if type(item) is list else item

    def thing(shape: str, kinds: list[str], items: Any, fields: Any, missing: int) -> Entry:
        if not kinds or (shape == "text" and not items) or (shape == "dict" and len(items) % 2):
            raise ValueError("a row of the snapshot lacks a part")
        named = {name: value(item) for name, item in fields.items()}
        names = tuple(map(str, kinds))
        return Entry(
            str(shape), names, list(map(value, items)), named, range(2**62).index(int(missing))
        )

    try:
        roots, rows = json.loads(text)
        return Snapshot(list(map(value, roots)), [thing(*row) for row in rows], [])
    except (TypeError, LookupError, AttributeError, RecursionError, OverflowError) as error:
        raise ValueError("this is not a snapshot") from error

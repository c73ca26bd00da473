"""Copying a result as plain data, which is safe to compare, show and send between processes.

A learner's object can claim to equal anything. Its copy is only a description, and equals nothing
that we expect. Loading builds nothing but the types listed here, so it never runs their code.
"""

import io
import math
import pickle
import reprlib
from collections import deque
from functools import partial
from typing import Any, NamedTuple

from snakekit.learner.problem import Line, Problem

MOST_BYTES = 300_000


class Opaque(NamedTuple):
    """Stands for an object that is not plain data."""

    text: str

    def __repr__(self) -> str:
        return self.text


class Aside(NamedTuple):
    """Data that comes with a result for its picture's sake, and is neither compared nor listed."""

    data: Any


BUILT_IN: tuple[type, ...] = (tuple, list, deque, dict, set, frozenset, int, float, str)
PLAIN_TYPES: dict[str, type] = {
    kind.__name__: kind for kind in (*BUILT_IN, Opaque, Aside, Problem, Line)
}


def plain_type(kind: type) -> Any:
    """Mark a NamedTuple of ours as one that may be copied."""
    PLAIN_TYPES[kind.__name__] = kind
    return kind


class PlainPickler(pickle.Pickler):
    def reducer_override(self, thing: Any) -> Any:
        """Pickle asks this about everything that is not exactly a built-in value."""
        kind = thing if isinstance(thing, type) else type(thing)
        if PLAIN_TYPES.get(kind.__name__) is kind:
            return (kind, tuple(thing)) if isinstance(thing, tuple) else NotImplemented
        if kind.__module__ == "numpy" and getattr(thing, "shape", None) == ():
            return int if kind.__name__.startswith("bool") else type(thing.item()), (thing.item(),)
        for built_in in BUILT_IN:  # a namedtuple is as good as a tuple
            if isinstance(thing, built_in):
                return built_in, (built_in(thing),)
        return Opaque, (reprlib.repr(thing) if kind is not thing else f"<class {kind.__name__}>",)


class PlainUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if name not in PLAIN_TYPES:
            raise pickle.UnpicklingError(f"{module}.{name} is not plain data")
        return partial(PLAIN_TYPES[name])  # given the class itself, a pickle could alter it


def dump(thing: Any) -> bytes:
    contents = io.BytesIO()
    PlainPickler(contents).dump(thing)
    return contents.getvalue()


def load(contents: bytes) -> Any:
    return PlainUnpickler(io.BytesIO(contents)).load()


def plain(thing: Any) -> Any:
    """Return a copy of `thing` that holds only plain data."""
    contents = dump(thing)
    return load(contents) if len(contents) < MOST_BYTES else Opaque("<something very large>")


def same(expected: Any, got: Any) -> bool:
    """Return whether `got` will do for `expected`. A list is no tuple, and 3.0 is no cell's x."""
    if isinstance(expected, Aside):
        return True
    if isinstance(expected, tuple | list | deque):
        alike = type(got) is type(expected) and len(got) == len(expected)
        return alike and all(map(same, expected, got))
    if isinstance(expected, dict):
        alike = type(got) is dict and got.keys() == expected.keys()
        return alike and all(same(value, got[key]) for key, value in expected.items())
    if isinstance(expected, float):
        return isinstance(got, int | float) and math.isclose(expected, got, abs_tol=1e-12)
    return bool(expected == got) and not isinstance(got, float)


class Brief(reprlib.Repr):
    """`repr`, cut short where it would be long."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 4
        self.maxlist = self.maxtuple = self.maxdeque = self.maxset = self.maxdict = 10
        self.maxstring = self.maxother = 200

    def repr_deque(self, cells: deque[Any], level: int) -> str:
        return self.repr_list(list(cells), level)  # `deque(...)` round it would only be noise


brief = Brief().repr

"""What a picture is told about a value's shape, by `drawn_as` or outright by a name."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from snakekit.runtime.snapshot import Entry, Ref
from snakekit.visuals.diagrams.view import OBJECTS, ROWS, View

SHAPES = ("row", "table", "ring", "heap", "graph", "chain", "tree", "forest")
WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


class Told(NamedTuple):
    """A shape, and where its items are. Text in place of a number names an attribute."""

    shape: str = ""
    start: int | str = 0
    size: int | str | None = None
    pointers: tuple[tuple[str, int], ...] = ()
    colours: tuple[tuple[object, str], ...] = ()  # of a forest's trees, by root
    columns: int | None = None  # of a graph whose vertices stand in rows


class Telling(NamedTuple):
    """A real object, and what is told of it."""

    thing: object
    told: Told


UNTOLD = Told()


def told_in(view: View, tellings: Sequence[Telling]) -> dict[int, Told]:
    """Return what is told of a snapshot's entries. An object passes it on to what it holds."""
    found: dict[int, Told] = {}
    for thing, told in tellings:
        for index, original in enumerate(view.originals):
            if original is thing:
                entry = view.entries[index]
                for each in _standing_for(view, Ref(index), told.shape):
                    found[each.index] = _with_numbers(told, entry)
    return found


def _standing_for(view: View, value: Ref, shape: str) -> list[Ref]:
    """Return the values that take a shape: a container, an object's only one, or nodes."""
    if view.container(value):
        return [view.unwrapped(value)]
    held = [view.unwrapped(each) for each in view.entry(value).fields.values()]
    if shape in ("chain", "tree"):
        return [each for each in [value, *held] if view.entry(each).shape in OBJECTS]
    wanted = {"graph": ("dict",), "forest": ("dict",), "table": ("dict", *ROWS)}.get(shape, ROWS)
    containers = [each for each in held if view.entry(each).shape in wanted]
    return containers if len(containers) == 1 else []


def _with_numbers(told: Told, owner: Entry) -> Told:
    """Read the attributes that `told` names. If one holds no index, only a plain row is safe."""
    start, size = told.start, told.size
    if type(start) is str:
        start = owner.fields.get(start, -1)
    if type(size) is str:
        size = owner.fields.get(size, -1)
    if _is_index(start) and (told.size is None or _is_index(size)):
        return told._replace(start=start, size=size)
    return Told("row", pointers=told.pointers)


def _is_index(value: object) -> bool:
    return type(value) is int and value >= 0


@lru_cache(maxsize=256)
def words_in(name: str) -> list[str]:
    """Return the words of a name: "MinHeap" and "min_heap" both have "min" and "heap"."""
    return [word.lower() for word in WORD.findall(name)]


def is_called(word: str, kinds: Sequence[str]) -> bool:
    """Return whether the name of a class, or of one of its bases, has a word in it."""
    return any(word in words_in(kind) for kind in kinds)

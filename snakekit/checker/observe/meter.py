"""Counting the work that Python's own containers do, which takes no lines and so goes unseen.

Work is the lines that ran, plus the items that `in`, slices, `+` and calls such as `pop(0)` went
through. `instrumenting.py` makes an answer report those here. The tracer leaves this module
alone, so its own lines add nothing.
"""

import math
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from types import BuiltinFunctionType, MethodDescriptorType, MethodWrapperType
from typing import Any, TypeVar

from snakekit.runtime.ownership import package_of
from snakekit.runtime.tracer import Tracer

ROWS = (list, tuple, deque)
VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))
SIZED: tuple[type[Any], ...] = (*ROWS, set, frozenset, dict, range, *VIEWS)
WRITTEN_IN_C = (BuiltinFunctionType, MethodDescriptorType, MethodWrapperType)

# Built-in functions and methods, by the work that they do.
VISIT_ALL = {"sum", "min", "max", "any", "all", "list", "tuple", "set", "frozenset", "dict"}
VISIT_ALL |= {"deque", "Counter", "join", "extend", "extendleft", "update", "heapify"}
VISIT_ALL |= {"intersection", "shuffle", "fromkeys", "nsmallest", "nlargest"}
COPY = {"copy", "union", "difference"}
SEARCH = {"index", "count", "remove", "reverse", "__contains__", "find", "replace", "split"}
HALVE = {"heappush", "heappop", "heapreplace", "bisect", "bisect_left", "bisect_right"}
SORT = {"sorted", "sort"}
SHIFT = {"pop", "insert"}
INSORT = {"insort", "insort_left", "insort_right"}
MAY_HIDE_WORK = VISIT_ALL | COPY | SEARCH | HALVE | SORT | SHIFT | INSORT

Value = TypeVar("Value")


class Meter:
    """Adds up an answer's work. What runs inside `with meter:` is free."""

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.unseen = 0.0
        self.free_since: list[float] = []

    def reset(self) -> None:
        self.unseen = 0

    def work(self) -> float:
        return self.tracer.lines_run + self.unseen

    def __enter__(self) -> None:
        self.free_since.append(self.work())

    def __exit__(self, *_: object) -> None:
        self.unseen -= self.work() - self.free_since.pop()

    def made(self, value: Value) -> Value:
        """Count the items of a joined list or the like."""
        self.unseen += size_of(value)
        return value

    def sliced(self, value: object) -> object:
        """A string counts here but not in a `+`, which Python can often do in place."""
        self.unseen += len(value) if type(value) is str else size_of(value)
        return value

    def handed_on(self, value: Any) -> object:
        """Count the calls of a function that is called elsewhere, as in `key=foods.count`."""
        return partial(self.call, value) if type(value) in WRITTEN_IN_C else value

    def searched(self, container: Any) -> object:
        """Count `item in container`."""
        kind: type = type(container)
        if searches_in_order(kind):
            self.unseen += len(container)
        return container

    def spliced(self, row: Any) -> object:
        """Count `row[start:stop] = items`."""
        if type(row) in (list, deque):
            self.unseen += len(row)
        return row

    def delete(self, row: Any, index: object) -> None:
        """Count `del row[index]`, and do it."""
        start = (index.start or 0) if isinstance(index, slice) else index
        self.unseen += items_moved(row, start)
        del row[index]

    def call(self, function: Callable[..., Value], /, *arguments: Any, **keywords: Any) -> Value:
        with suppress(TypeError, IndexError):  # wrong arguments: the call itself will say so
            self.unseen += work_of_call(function, arguments)
        return function(*arguments, **keywords)


def size_of(value: Any) -> int:
    return len(value) if type(value) in SIZED else 0


@lru_cache(maxsize=64)
def searches_in_order(kind: type) -> bool:
    is_a_row = any(getattr(kind, "__contains__", None) is row.__contains__ for row in ROWS)
    return is_a_row or kind in (str, type({}.values()))


def items_moved(row: object, index: object) -> int:
    """Return how many items move when one goes in or out at `index`."""
    if not isinstance(row, list | deque) or not isinstance(index, int):
        return 0
    behind = max(0, len(row) - index) if index >= 0 else min(len(row), -index)
    if isinstance(row, deque):  # it works from the nearer end
        return min(behind, len(row) - behind)
    return behind


def work_of_call(function: Any, arguments: tuple[object, ...]) -> float:
    """Return the work of a call that runs no lines which the tracer counts."""
    if type(function) is MethodDescriptorType:  # as in `list.count(foods, food)`
        function, arguments = function.__get__(arguments[0]), arguments[1:]
    if type(function) not in (*WRITTEN_IN_C, type) and package_of(function) != "copy":
        return 0
    return work_of_built_in(function.__name__, getattr(function, "__self__", None), arguments)


def work_of_built_in(name: str, owner: object, arguments: tuple[object, ...]) -> float:
    own_items = len(owner) if isinstance(owner, SIZED) else 0
    given_items = sum(map(size_of, arguments))
    if name in SORT:
        items = own_items or given_items
        return items * math.log2(items + 1)
    if name in SHIFT:
        return items_moved(owner, arguments[0])
    if name in SEARCH and isinstance(owner, (*ROWS, str)):
        return len(owner)
    if name in HALVE:
        return math.log2(size_of(arguments[0]) + 1)
    if name in INSORT:
        return size_of(arguments[0])
    if name in COPY:
        return own_items + given_items
    if name in VISIT_ALL:
        return given_items
    return 0

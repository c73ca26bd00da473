"""Counting the work that Python's own containers do, which takes no lines and so goes unseen.

Work is the lines that ran, plus the items that `in`, slices, `+` and calls such as `pop(0)` went
through. `instrumenting.py` makes an answer report those here. The tracer leaves this module
alone, so its own lines add nothing.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from types import BuiltinFunctionType, MethodDescriptorType, MethodWrapperType
from typing import Any, NamedTuple, TypeVar

from snakekit.checker.observe.evidence import Labour
from snakekit.runtime.budget import Budget
from snakekit.runtime.ownership import package_of

ROWS = (list, tuple, deque)
VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))
SIZED: tuple[type[Any], ...] = (*ROWS, set, frozenset, dict, range, *VIEWS)
WRITTEN_IN_C = (BuiltinFunctionType, MethodDescriptorType, MethodWrapperType)

# Built-in functions and methods, by the work that they do.
VISIT_ALL = {"sum", "min", "max", "any", "all", "Counter", "join", "heapify", "shuffle"}
VISIT_ALL |= {"intersection", "isdisjoint", "issubset", "issuperset", "str", "repr"}
VISIT_ALL |= {"indexOf", "countOf", "prod", "fsum"}
COLLECT = {"list", "tuple", "set", "frozenset", "dict", "deque", "fromkeys", "array", "asarray"}
COLLECT |= {"extend", "extendleft", "update", "concat"}
COPY = {"copy", "union", "difference", "symmetric_difference"}
SEARCH = {"index", "count", "remove", "reverse", "__contains__", "find", "replace", "split"}
HALVE = {"heappush", "heappop", "heapreplace", "bisect", "bisect_left", "bisect_right"}
SORT = {"sorted", "sort"}
SHIFT = {"pop", "insert"}
INSORT = {"insort", "insort_left", "insort_right"}
# These make iterators, which work only when they are asked for an item.
TAKE_LAZILY = {"map", "zip", "filter", "enumerate", "islice", "takewhile", "dropwhile", "reduce"}
TAKE_LAZILY |= {"compress", "filterfalse", "starmap", "accumulate", "pairwise", "groupby"}
TAKE_LAZILY |= {"chain", "zip_longest"}
GIVE_LAZILY = {"iter", "reversed", "from_iterable", "product", "combinations", "permutations"}
MAY_HIDE_WORK = VISIT_ALL | COLLECT | COPY | SEARCH | HALVE | SORT | SHIFT | INSORT
MAY_HIDE_WORK |= TAKE_LAZILY | GIVE_LAZILY | {"contains"}

Value = TypeVar("Value")


class Charge(NamedTuple):
    labour: Labour
    amount: float


NO_CHARGE = Charge(Labour.VISITS, 0)


class Meter:
    """Adds up an answer's work. What runs inside `with meter:` is free."""

    def __init__(self, budget: Budget, listener: Callable[[Labour, float], None] | None = None):
        self.budget = budget
        self.listener = listener
        self.unseen = 0.0
        self.free_since: list[float] = []

    def reset(self) -> None:
        self.unseen = 0

    def work(self) -> float:
        return self.budget.lines + self.unseen

    def charge(self, labour: Labour, amount: float) -> None:
        self.unseen += amount
        if self.listener and amount:
            self.listener(labour, amount)

    def __enter__(self) -> None:
        self.free_since.append(self.work())

    def __exit__(self, *_: object) -> None:
        self.unseen -= self.work() - self.free_since.pop()

    def made(self, value: Value) -> Value:
        """Count the items of a joined list or the like."""
        if type(value) in SIZED:
            self.charge(Labour.COPIES, size_of(value))
        return value

    def sliced(self, value: object) -> object:
        """A string counts here but not in a `+`, which Python can often do in place."""
        if type(value) is not range:  # its slice is only another range
            self.charge(Labour.COPIES, len(value) if type(value) is str else size_of(value))
        return value

    def handed_on(self, value: Any) -> object:
        """Count the calls of a function that is called elsewhere, as in `key=foods.count`."""
        return partial(self.call, value) if type(value) in WRITTEN_IN_C else value

    def searched(self, container: Any) -> object:
        """Count `item in container`."""
        kind: type = type(container)
        if searches_in_order(kind):
            self.charge(Labour.VISITS, len(container))
        return container

    def splice(self, items: object, row: Any, place: slice) -> None:
        """Do `row[start:stop] = items`. The rest of a row moves only if its length changes."""
        length = size_of(row)
        row[place] = items
        if type(row) is list:
            replaced = range(length)[place]
            self.charge(Labour.COPIES, len(replaced) + len(row) - length)
            if len(row) != length:
                self.charge(Labour.MOVES, length - max(replaced.start, replaced.stop))

    def delete(self, row: Any, index: object) -> None:
        """Do `del row[index]`."""
        start = (index.start or 0) if isinstance(index, slice) else index
        self.charge(Labour.MOVES, items_from(row, start))
        del row[index]

    def call(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        if not hides_work(function):
            return function(*arguments, **keywords)
        if function.__name__ in TAKE_LAZILY:
            counted = [self.counting(each) if type(each) in SIZED else each for each in arguments]
            return function(*counted, **keywords)
        if function.__name__ in GIVE_LAZILY:
            return self.counting(function(*arguments, **keywords))
        with suppress(TypeError, IndexError):  # wrong arguments: the call itself will say so
            self.charge(*charge_for_call(function, arguments))
        return function(*arguments, **keywords)

    def counting(self, items: Iterable[Value]) -> Iterator[Value]:
        for item in items:
            self.charge(Labour.VISITS, 1)
            yield item


def size_of(value: Any) -> int:
    return len(value) if type(value) in SIZED else 0


@lru_cache(maxsize=64)
def searches_in_order(kind: type) -> bool:
    is_a_row = any(getattr(kind, "__contains__", None) is row.__contains__ for row in ROWS)
    return is_a_row or kind in (str, type({}.values()))


def items_from(row: object, index: object) -> int:
    """Return how many items move when one goes in or out at `index`."""
    if not isinstance(row, list | deque) or not isinstance(index, int):
        return 0
    behind = max(0, len(row) - index) if index >= 0 else min(len(row), -index)
    if isinstance(row, deque):  # it works from the nearer end
        return min(behind, len(row) - behind)
    return behind


def hides_work(function: object) -> bool:
    """Return whether a call runs no lines that would be counted."""
    if type(function) is type:
        return function.__module__ in ("builtins", "collections", "itertools", "array")
    return type(function) in WRITTEN_IN_C or package_of(function) in ("copy", "random")


def charge_for_call(function: Any, arguments: tuple[Any, ...]) -> Charge:
    if type(function) is MethodDescriptorType:  # as in `list.count(foods, food)`
        function, arguments = function.__get__(arguments[0]), arguments[1:]
    name, owner = function.__name__, getattr(function, "__self__", None)
    if name == "contains":  # the function in `operator`
        name, owner = "__contains__", arguments[0]
    own_items = len(owner) if isinstance(owner, SIZED) else 0
    given_items = sum(map(size_of, arguments))
    if name in SORT:
        items = own_items or given_items
        return Charge(Labour.STEPS, items * math.log2(items + 1))
    if name in SHIFT:
        return Charge(Labour.MOVES, items_moved(name, owner, arguments[0]))
    if name in SEARCH and isinstance(owner, (*ROWS, str)):
        return Charge(Labour.VISITS, len(owner))
    if name in HALVE:
        return Charge(Labour.STEPS, math.log2(size_of(arguments[0]) + 1))
    if name in INSORT:
        return Charge(Labour.VISITS, size_of(arguments[0]))
    if name in COPY:
        return Charge(Labour.COPIES, own_items + given_items)
    if name in COLLECT:
        return Charge(Labour.COPIES, given_items)
    return Charge(Labour.VISITS, given_items) if name in VISIT_ALL else NO_CHARGE


def items_moved(method: str, row: object, index: object) -> int:
    """The item that `pop` takes out does not move."""
    items = items_from(row, index)
    return max(items - 1, 0) if method == "pop" else items

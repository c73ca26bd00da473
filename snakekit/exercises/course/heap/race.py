"""Four ways to keep a priority queue in a list, timed."""

import heapq
from bisect import insort
from collections.abc import Callable
from random import Random
from timeit import Timer
from typing import Any

from snakekit import Table, guarded, is_unwritten

SIZES = (10, 1_000, 100_000)
SHORTEST_BATCH = 0.004  # seconds
BATCHES = 7  # other programs can only slow a batch down, so the quickest counts

Function = Callable[..., Any]


def scan_pop(items: list[int]) -> int:
    smallest = min(items)
    items.remove(smallest)
    return smallest


def race_heap(push: Function, pop: Function) -> Any:
    """Time one pop and one push for this heap, for two plain lists, and for Python's heap."""
    whose = {"our" if each.__module__.startswith("snakekit.") else "your" for each in (push, pop)}
    name = f"{whose.pop()} heap" if len(whose) == 1 else "a heap, half yours"
    runners: dict[str, tuple[Function, Function]] = {
        "a list, scanned": (list.append, scan_pop),
        "a list, kept sorted": (insort, lambda items: items.pop(0)),
        name: (push, pop),
        "Python's heapq": (heapq.heappush, heapq.heappop),
    }
    rows = [[name, *(timed(*pair, size) for size in SIZES)] for name, pair in runners.items()]
    headings = ["", *(f"{size:,} fruits" for size in SIZES)]
    return Table("Microseconds for one pop and one push", headings, rows)


def timed(push: Function, pop: Function, size: int) -> str:
    deadlines, rng = list(range(size)), Random(0)  # a sorted list is also a heap

    def replace_fruit() -> None:
        push(deadlines, pop(deadlines) + int(rng.random() * size))

    if is_unwritten(push) or is_unwritten(pop):
        return "not written yet"
    if problem := guarded(replace_fruit).problem:  # the guard is slow, so it is off when we time
        return str(problem.summary)
    timer, calls = Timer(replace_fruit), 1
    while timer.timeit(calls) < SHORTEST_BATCH:
        calls *= 2
    microseconds = min(timer.repeat(BATCHES, calls)) / calls * 1e6
    return f"{microseconds:,.0f}" if microseconds >= 10 else f"{microseconds:.1f}"

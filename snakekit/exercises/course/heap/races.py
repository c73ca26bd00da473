"""Comparing priority queues by their times, and searches by the cells that they explore."""

import heapq
from bisect import insort
from collections.abc import Callable
from random import Random
from timeit import Timer
from typing import Any

from snakekit import Board, Table, guarded, is_unwritten
from snakekit.exercises.course.heap.fields import Search, draw_search, field, flaw_in_way, path_to
from snakekit.exercises.course.heap.game import scan_pop

SIZES = (10, 1_000, 100_000)
SHORTEST_BATCH = 0.004  # seconds
BATCHES = 7  # other programs can only slow a batch down, so the quickest counts
Function = Callable[..., Any]

MEADOW = """
    ....................
    ....................
    ....................
    ....................
    ..........~~~.......
    ..........~~~~......
    ......S...~~~~...G..
    ..........~~~~......
    .........~~~~.......
    .........~~~~.......
    ..........~~........
    ....................
    ....................
"""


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


def show_search(search: Search, drawing: str = MEADOW) -> Board:
    """Run `search` on a field, and draw the cells that it explored and the way that it found."""
    if "G" not in drawing:
        raise ValueError("A field needs a G, to show where the goal is.")
    start, goal, costs = field(drawing)
    came_from, problem, *_ = guarded(search, start, goal, dict(costs))
    whose = "Our" if search.__module__.startswith("snakekit.") else "Your"
    name = f"{whose} {search.__name__}"
    if is_unwritten(search):
        print(f"{name} is not written yet.")
    elif flaw := problem or flaw_in_way(came_from, start, goal, costs):
        print(flaw)
        came_from = None
    elif goal in came_from:
        ticks = sum(costs[cell] for cell in path_to(goal, start, came_from))
        print(f"{name} explored {len(came_from)} cells. Its way takes {ticks} ticks.")
    else:
        print(f"{name} explored {len(came_from)} cells, and found no way.")
    return draw_search(came_from, start, goal, costs)

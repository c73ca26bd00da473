"""Comparing priority queues by their times, and searches by the cells that they explore."""

import heapq
from bisect import insort
from random import Random

from snakekit import Board, Results, best_time, guarded, is_unwritten, label_of, race
from snakekit.exercises.course.heap.fields import Search, draw_search, field, flaw_in_way, path_to
from snakekit.exercises.course.heap.game import Pop, Push, scan_pop
from snakekit.language import gettext, ngettext, pgettext

SIZES = (10, 1_000, 100_000)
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


def race_heap(push: Push, pop: Pop) -> Results:
    """Time one pop and one push for this heap, for two plain lists, and for Python's heap."""
    heap = gettext("a heap: {functions}").format(functions=label_of((push, pop)))
    entrants = {
        gettext("a list, scanned"): (list.append, scan_pop),
        gettext("a list, kept sorted"): (insort, lambda items: items.pop(0)),
        heap: (push, pop),
        gettext("Python's heapq"): (heapq.heappush, heapq.heappop),
    }
    title = gettext("Microseconds for one pop and one push")
    axis = pgettext("how many, in a race", "Fruits")
    return race(title, entrants, SIZES, time_a_new_fruit, axis=axis)


def time_a_new_fruit(queue: tuple[Push, Pop], size: int) -> float | str:
    push, pop = queue
    deadlines, rng = list(range(size)), Random(0)  # a sorted list is also a heap

    def replace_fruit() -> None:
        push(deadlines, pop(deadlines) + int(rng.random() * size))

    # A loop may be endless only in a deep heap, and a browser has no watchdog to stop it.
    if problem := guarded(replace_fruit).problem:
        return str(problem.told())
    seconds: float = best_time(replace_fruit)
    return seconds * 1e6


def show_search(search: Search, drawing: str = MEADOW, *, weight: int | None = None) -> Board:
    """Run `search` on a field, and draw the cells that it explored and the way that it found.

    A `weight` is passed on, as the search's fourth argument.
    """
    if "G" not in drawing:
        raise ValueError(gettext("A field needs a G, to show where the goal is."))
    start, goal, costs = field(drawing)
    weights = [] if weight is None else [weight]
    outcome = guarded(search, start, goal, dict(costs), *weights)
    came_from, name = outcome.value, label_of(search)
    if is_unwritten(search):
        print(gettext("{name} is not written yet.").format(name=name))
    elif outcome.problem:
        print(outcome.problem.told())
        came_from = None
    elif flaw := flaw_in_way(came_from, start, goal, costs):
        print(flaw)
        came_from = None
    elif goal in came_from:
        ticks = sum(costs[cell] for cell in path_to(goal, start, came_from))
        count = len(came_from)
        work = ngettext("{name} explored {count} cell.", "{name} explored {count} cells.", count)
        way = ngettext("Its way takes {count} tick.", "Its way takes {count} ticks.", ticks)
        print(work.format(name=name, count=count), way.format(count=ticks))
    else:
        words = ngettext(
            "{name} explored {count} cell, and found no way.",
            "{name} explored {count} cells, and found no way.",
            len(came_from),
        )
        print(words.format(name=name, count=len(came_from)))
    return draw_search(came_from, start, goal, costs)

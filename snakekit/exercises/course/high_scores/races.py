"""Racing searches and sorts. Comparisons are counted by the numbers, so Python's own count too."""

import timeit
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from snakekit import Table, guarded
from snakekit.exercises.course.high_scores.cases import rows, ticks_of

Runner = Callable[..., Any]
SEARCH_LENGTHS = (10, 1_000, 100_000)
SORT_LENGTHS = (10, 100, 1_000)


def counting(compare: Callable[[int, int], bool]) -> Any:
    def count_and_compare(first: int, second: int) -> bool:
        Counted.comparisons += 1
        return compare(first, second)

    return count_and_compare


class Counted(int):
    """A number that counts how often such numbers are compared."""

    comparisons = 0
    __lt__, __le__ = counting(int.__lt__), counting(int.__le__)
    __gt__, __ge__ = counting(int.__gt__), counting(int.__ge__)
    __eq__, __ne__ = counting(int.__eq__), counting(int.__ne__)
    __hash__ = int.__hash__


def race_searches(*searches: Runner) -> Table:
    """Let each `search(table, ticks)` find the place of a middling game."""
    cases = [(list(range(length)), length // 2) for length in SEARCH_LENGTHS]

    def is_right(search: Runner, ticks: list[int], new: int) -> bool:
        return bool(search(rows(*ticks), new) == bisect_right(ticks, new))

    return race("Comparisons to find one place", searches, cases, is_right)


def race_sorts(*sorts: Runner, nearly_sorted: bool = False) -> Table:
    """Let each `sort(table)` sort the same rows, in place or into a new list."""
    cases = [(Random(length).sample(range(length), length),) for length in SORT_LENGTHS]
    if nearly_sorted:
        cases = [([*range(length - 1), length // 2],) for length in SORT_LENGTHS]

    def is_right(sort: Runner, ticks: list[int]) -> bool:
        table = rows(*ticks)
        return bool((sort(table) or table) == sorted(rows(*ticks), key=ticks_of))

    what = "a sorted table with one new row" if nearly_sorted else "a shuffled table"
    return race(f"Comparisons to sort {what}", sorts, cases, is_right)


def race(title: str, runners: tuple[Runner, ...], cases: list[Any], is_right: Runner) -> Table:
    """Each case is the ticks of a table, and then any other arguments."""
    if not runners or not all(map(callable, runners)):
        raise TypeError("Give the functions to race, with no () after their names.")
    lengths = [f"{len(case[0]):,} rows" for case in cases]
    headings = ["function", *lengths, f"microseconds for {lengths[-1]}"]
    results = []
    for runner in runners:
        trial = guarded(is_right, runner, *cases[0])  # so that a loop with no end is stopped
        excuse = str(trial.problem or "It did not give the right result.")
        figures = measured(runner, cases) if trial.value else ["–"] * len(cases) + [excuse]
        results.append([label(runner), *figures])
    return Table(title, headings, results)


def measured(runner: Runner, cases: list[Any]) -> Iterator[str]:
    for ticks, *others in cases:
        Counted.comparisons = 0
        runner(rows(*map(Counted, ticks)), *others)
        yield f"{Counted.comparisons:,}"
    table = rows(*ticks)  # each run gets a copy, since a sort may change it
    seconds = min(timeit.timeit(partial(runner, table[:], *others), number=1) for _ in range(3))
    yield f"{seconds * 1e6:,.0f}"


def label(runner: Runner) -> str:
    is_ours = str(runner.__module__).startswith("snakekit.")
    return getattr(runner, "__name__", "function") + " (ours)" * is_ours

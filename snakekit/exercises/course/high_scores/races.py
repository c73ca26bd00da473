"""Racing searches and sorts. Comparisons are counted by the numbers, so Python's own count too."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import Any

from snakekit import Results, best_time, race
from snakekit.exercises.course.high_scores.cases import rows, ticks_of
from snakekit.exercises.course.high_scores.solutions import Row

Search = Callable[[list[Row], int], int]
Sort = Callable[[list[Row]], list[Row] | None]  # into a new list, or in place

SEARCH_LENGTHS = (10, 1_000, 100_000)
SORT_LENGTHS = (10, 100, 1_000)
WRONG = "It did not give the right result."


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


def comparisons_by(function: Callable[..., object], ticks: Iterable[int], *others: int) -> int:
    """Count the comparisons in `function(table, *others)`, for a table with these ticks."""
    Counted.comparisons = 0
    function(rows(*map(Counted, ticks)), *others)
    return Counted.comparisons


def race_searches(*searches: Search) -> Results:
    """Let each `search(table, ticks)` find the place of a middling game."""

    def flaw(search: Search) -> str | None:
        ticks = range(SEARCH_LENGTHS[0])
        new = len(ticks) // 2
        return None if search(rows(*ticks), new) == bisect_right(ticks, new) else WRONG

    def comparisons(search: Search, length: int) -> int:
        return comparisons_by(search, range(length), length // 2)

    def microseconds(search: Search, length: int) -> float:
        seconds: float = best_time(partial(search, rows(*range(length)), length // 2))
        return seconds * 1e6

    title = "Comparisons to find one place"
    also = {"microseconds": microseconds}
    return race(title, searches, SEARCH_LENGTHS, comparisons, axis="Rows", trial=flaw, also=also)


def shuffled_ticks(length: int) -> list[int]:
    return Random(length).sample(range(length), length)


def nearly_sorted_ticks(length: int) -> list[int]:
    return [*range(length - 1), length // 2]


def race_sorts(*sorts: Sort, nearly_sorted: bool = False) -> Results:
    """Let each `sort(table)` sort the same rows, in place or into a new list."""
    if nearly_sorted:
        title, ticks_for = (
            "Comparisons to sort a sorted table with one new row",
            nearly_sorted_ticks,
        )
    else:
        title, ticks_for = "Comparisons to sort a shuffled table", shuffled_ticks

    def flaw(sort: Sort) -> str | None:
        table = rows(*ticks_for(SORT_LENGTHS[0]))
        expected = sorted(table, key=ticks_of)
        return None if (sort(table) or table) == expected else WRONG

    def comparisons(sort: Sort, length: int) -> int:
        return comparisons_by(sort, ticks_for(length))

    def microseconds(sort: Sort, length: int) -> float:
        table = rows(*ticks_for(length))
        seconds: float = best_time(lambda: sort(table[:]))  # a copy, since a sort may change it
        return seconds * 1e6

    also = {"microseconds": microseconds}
    return race(title, sorts, SORT_LENGTHS, comparisons, axis="Rows", trial=flaw, also=also)

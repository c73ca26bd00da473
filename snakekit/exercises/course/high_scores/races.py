"""Racing searches and sorts. Comparisons are counted by the numbers, so Python's own count too."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from snakekit import Results, best_time, race
from snakekit.exercises.course.high_scores.cases import rows, ticks_of
from snakekit.exercises.course.high_scores.solutions import Row
from snakekit.exercises.course.high_scores.watching import Log, watched
from snakekit.language import N_, gettext, pgettext

Search = Callable[[list[Row], int], int]
Sort = Callable[[list[Row]], list[Row] | None]  # into a new list, or in place

SEARCH_LENGTHS = (10, 1_000, 100_000)
SORT_LENGTHS = (10, 100, 1_000)
SHALLOW_LENGTHS = (4, 40, 400)  # in its worst case, quicksort goes one call deeper for each row
WRONG = N_("It did not give the right result.")


def comparisons_by(function: Callable[..., object], ticks: Iterable[int], *others: int) -> int:
    """Count the comparisons in `function(table, *others)`, for a table with these ticks."""
    log: Log = []
    function(watched(rows(*ticks), log), *others)
    return len(log)


def race_searches(*searches: Search) -> Results:
    """Let each `search(table, ticks)` find the place of a middling game."""

    def flaw(search: Search) -> str | None:
        ticks = range(SEARCH_LENGTHS[0])
        new = len(ticks) // 2
        return None if search(rows(*ticks), new) == bisect_right(ticks, new) else gettext(WRONG)

    def comparisons(search: Search, length: int) -> int:
        return comparisons_by(search, range(length), length // 2)

    def microseconds(search: Search, length: int) -> float:
        seconds: float = best_time(partial(search, rows(*range(length)), length // 2))
        return seconds * 1e6

    title = gettext("Comparisons to find one place")
    also = {gettext("microseconds"): microseconds}
    axis = pgettext("how many, in a race", "Rows")
    return race(title, searches, SEARCH_LENGTHS, comparisons, axis=axis, trial=flaw, also=also)


def shuffled_ticks(length: int) -> list[int]:
    return Random(length).sample(range(length), length)


def nearly_sorted_ticks(length: int) -> list[int]:
    return [*range(length - 1), length // 2]


def sorted_ticks(length: int) -> list[int]:
    return list(range(length))


def race_sorts(*sorts: Sort, nearly_sorted: bool = False, already_sorted: bool = False) -> Results:
    """Let each `sort(table)` sort the same rows, in place or into a new list."""
    if already_sorted:
        title = gettext("Comparisons to sort a table that is sorted already")
        ticks_for, lengths = sorted_ticks, SHALLOW_LENGTHS
    elif nearly_sorted:
        title = gettext("Comparisons to sort a sorted table with one new row")
        ticks_for, lengths = nearly_sorted_ticks, SORT_LENGTHS
    else:
        title = gettext("Comparisons to sort a shuffled table")
        ticks_for, lengths = shuffled_ticks, SORT_LENGTHS

    def flaw(sort: Sort) -> str | None:
        table = rows(*ticks_for(lengths[0]))
        expected = sorted(table, key=ticks_of)
        return None if (sort(table) or table) == expected else gettext(WRONG)

    def comparisons(sort: Sort, length: int) -> int:
        return comparisons_by(sort, ticks_for(length))

    def microseconds(sort: Sort, length: int) -> float:
        table = rows(*ticks_for(length))
        seconds: float = best_time(lambda: sort(table[:]))  # a copy, since a sort may change it
        return seconds * 1e6

    also = {gettext("microseconds"): microseconds}
    axis = pgettext("how many, in a race", "Rows")
    return race(title, sorts, lengths, comparisons, axis=axis, trial=flaw, also=also)

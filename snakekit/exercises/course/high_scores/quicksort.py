"""`quicksort`: any pivot and any way of splitting will do, but another kind of sort will not.

The comparisons tell which it is. Take some rows that are neighbours once they are sorted. They stay
in one part until one of them is the pivot, and that one is compared with all the rest of them.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.high_scores.cases import PYTHONS_OWN, rows, shuffled
from snakekit.exercises.course.high_scores.parts import (
    ROW_ERRORS,
    any_part,
    draw_part,
    flaw_in_rows,
    hidden_parts,
    small_parts,
    ticks_in,
    whole,
)
from snakekit.exercises.course.high_scores.solutions import Row, partition, quicksort
from snakekit.exercises.course.high_scores.watching import Log, watched
from snakekit.language import ngettext, nrecorded, recorded

NEIGHBOURS = 33  # a part of fewer rows may be sorted in any way, as real quicksorts do


def without_a_pivot(ticks: list[int], log: Log) -> tuple[int, int] | None:
    """Return the ends of a run of sorted `ticks` in which none was compared with all the rest."""
    met = defaultdict(set)
    for first, second in log:
        met[int(first)].add(int(second))
        met[int(second)].add(int(first))
    for start in range(len(ticks) - NEIGHBOURS + 1):
        run = set(ticks[start : start + NEIGHBOURS])
        if not any(run - {each} <= met[each] for each in run):
            return min(run), max(run)
    return None


def sort_a_copy(answer: Callable[..., object], table: list[Row], low: int, high: int) -> Any:
    after = table[:]
    answer(after, low, high)
    seen: dict[str, Any] = {recorded("ticks"): ticks_in(after), "_table": after, "_no pivot": None}
    if high - low >= NEIGHBOURS:
        log: Log = []
        answer(watched(table, log), low, high)
        seen["_no pivot"] = without_a_pivot(sorted(ticks_in(table[low:high])), log)
    return seen


def is_quicksorted(seen: dict[str, Any], table: list[Row], low: int, high: int) -> bool | str:
    if flaw := flaw_in_rows(seen["_table"], (table, low, high)):
        return flaw
    for ticks, following in pairwise(seen["ticks"][low:high]):
        if ticks > following:
            # Translators: {following} is the ticks of the other row.
            words = ngettext(
                "Afterwards, a row with {count} tick is still before one with {following}.",
                "Afterwards, a row with {count} ticks is still before one with {following}.",
                ticks,
            )
            return words.format(count=ticks, following=following)
    return lacks_a_pivot(*seen["_no pivot"]) if seen["_no pivot"] else True


def lacks_a_pivot(fewest: int, most: int) -> str:
    words = ngettext(
        "The rows end up in order, but not by quicksort. Of those with {fewest} to {count} tick, "
        "none was compared with all the others, as a pivot would be. Split each part round a "
        "pivot, and then sort each side.",
        "The rows end up in order, but not by quicksort. Of those with {fewest} to {count} ticks, "
        "none was compared with all the others, as a pivot would be. Split each part round a "
        "pivot, and then sort each side.",
        most,
    )
    return words.format(fewest=fewest, count=most)


def call_for(table: list[Row], low: int, high: int) -> str:
    if len(table) >= NEIGHBOURS:
        comment = nrecorded("{count} shuffled row", "{count} shuffled rows", len(table))
        return f"quicksort(table, {low}, {high})  # {comment.format(count=len(table))}"
    return f"quicksort({table}, {low}, {high})"


MISTAKES = Mistakes()


@MISTAKES.add
def leaves_the_table(table: list[Row], low: int, high: int) -> None:
    """The table is as it was. The rows must move in `table` itself, even in a part of only two
    rows."""
    quicksort(table[:], low, high)


@MISTAKES.add
def splits_once(table: list[Row], low: int, high: int) -> None:
    """The table is as one `partition` leaves it. The rows on each side of the pivot must be sorted
    too, in `table` itself."""
    if low < high:
        partition(table, low, high)


@MISTAKES.add
def sorts_only_the_left(table: list[Row], low: int, high: int) -> None:
    """The rows before the first pivot are sorted, but those after it are not. Both sides are parts
    to sort."""
    if low < high:
        quicksort(table, low, partition(table, low, high))


@MISTAKES.add
def sorts_only_the_right(table: list[Row], low: int, high: int) -> None:
    """The rows after the first pivot are sorted, but those before it are not. Both sides are parts
    to sort."""
    if low < high:
        quicksort(table, partition(table, low, high) + 1, high)


@MISTAKES.add
def misses_the_row_before_the_pivot(table: list[Row], low: int, high: int) -> None:
    """The row that lands just before a pivot stays there, even if it belongs further left. A part
    stops just before its `high`, so the left part's `high` is the pivot's own index."""
    if high - low > 1:
        place = partition(table, low, high)
        misses_the_row_before_the_pivot(table, low, place - 1)
        misses_the_row_before_the_pivot(table, place + 1, high)


@MISTAKES.add
def sorts_the_whole_table(table: list[Row], low: int, high: int) -> None:
    """Yours sorts the whole table. Only the rows from `low` to just before `high` may move."""
    quicksort(table, 0, len(table))


EXERCISE = Exercise(
    quicksort,
    cases=lambda: [*small_parts(), whole([]), (rows(50, 40), 1, 1), whole(shuffled(70))],
    generate=any_part,
    hidden=lambda rng: [*hidden_parts(rng), (shuffled(90), 5, 85)],
    run=sort_a_copy,
    accept=is_quicksorted,
    # In a short table, a few lucky pivots would make a right answer seem to grow too fast.
    cost=[Cost("O(n log n)", lambda n: whole(shuffled(n)), sizes=(150, 600))],
    bans=PYTHONS_OWN,
    given=['partition = recall("partition")'],
    describe=call_for,
    picture=draw_part,
    mistakes=MISTAKES,
    errors=ROW_ERRORS
    | {
        "calls deep": "The calls never end. Which call gets no fewer rows than the one before it?",
        "name 'partition' is not": 'Write `partition`, or run `partition = recall("partition")`.',
    },
    hints=[
        "After `partition`, one row is in its right place for good. Which two parts are left to "
        "sort? And which parts need no work at all?",
        "If `high - low` is 0 or 1, do nothing. If not, keep the index that `partition` returns, "
        "as `place`. Then call `quicksort` from `low` to `place`, and from `place + 1` to `high`.",
    ],
    why="No row ever crosses a pivot, so the two sides need no merge. Pivots near the middle give "
    "about log n levels of O(n) work. Pivots at one end give n levels: the worst case, O(n²).",
)

"""`partition`: the pivot goes to its place. The rows on each side of it may be in any order."""

from collections.abc import Callable
from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.high_scores.cases import PYTHONS_OWN, rows, shuffled
from snakekit.exercises.course.high_scores.parts import (
    ROW_ERRORS,
    Part,
    any_part,
    draw_part,
    flaw_in_rows,
    hidden_parts,
    small_parts,
    ticks_in,
    whole,
)
from snakekit.exercises.course.high_scores.solutions import Row, partition
from snakekit.language import gettext, recorded


def split_a_copy(answer: Callable[..., object], table: list[Row], low: int, high: int) -> Any:
    after = table[:]
    returned = answer(after, low, high)
    return {recorded("returned"): returned, recorded("ticks"): ticks_in(after), "_table": after}


def is_split(seen: dict[str, Any], table: list[Row], low: int, high: int) -> bool | str:
    after, place, pivot = seen["_table"], seen["returned"], table[low]
    if flaw := flaw_in_rows(after, (table, low, high)):
        return flaw
    if type(place) is not int:
        return gettext("Return the index at which the pivot ends up, as a whole number.")
    if not low <= place < high or after[place] != pivot:
        at = after.index(pivot, low)
        if place == at - low:
            return gettext(str(counts_from_low.__doc__))
        words = gettext("You return {place}, but the pivot, {pivot}, is at index {index}.")
        return words.format(place=place, pivot=pivot, index=at)
    for row in after[low:place]:
        if row[0] > pivot[0]:
            words = gettext("{row} has more ticks than the pivot, {pivot}, but it is before it.")
            return words.format(row=row, pivot=pivot)
    for row in after[place + 1 : high]:
        if row[0] < pivot[0]:
            words = gettext("{row} has fewer ticks than the pivot, {pivot}, but it is after it.")
            return words.format(row=row, pivot=pivot)
    return True


def round_the_middle(length: int) -> Part:
    """Return a shuffled table whose pivot has half of the rows on each side."""
    return whole(rows(length // 2) + shuffled(length))


MISTAKES = Mistakes()


@MISTAKES.add
def leaves_the_table(table: list[Row], low: int, high: int) -> int:
    """Yours returns the right index, but the table is as it was. The rows must move in `table`
    itself."""
    return partition(table[:], low, high)


@MISTAKES.add
def leaves_the_pivot(table: list[Row], low: int, high: int) -> int:
    """The better rows come before the others, but the pivot is still the first of the part. It
    belongs between the two groups."""
    place = partition(table, low, high)
    table[low], table[place] = table[place], table[low]
    return place


@MISTAKES.add
def returns_nothing(table: list[Row], low: int, high: int) -> None:
    """The rows are right, but yours gives back None. Return the pivot's new index."""
    partition(table, low, high)


@MISTAKES.add
def returns_the_pivot(table: list[Row], low: int, high: int) -> Row:
    """The rows are right, but yours returns the pivot itself. Return its index."""
    return table[partition(table, low, high)]


@MISTAKES.add
def returns_one_more(table: list[Row], low: int, high: int) -> int:
    """The rows are right, but yours returns the index just after the pivot. Return the pivot's own
    index."""
    return partition(table, low, high) + 1


@MISTAKES.add
def counts_from_low(table: list[Row], low: int, high: int) -> int:
    """Yours returns the pivot's place within the part. Return its index in the whole table."""
    return partition(table, low, high) - low


@MISTAKES.add
def misses_the_last(table: list[Row], low: int, high: int) -> int:
    """The last row of the part has stayed after the pivot, though it has fewer ticks. The part goes
    up to index `high - 1`, and has that row too."""
    return partition(table, low, max(low + 1, high - 1))


@MISTAKES.add
def goes_to_the_end(table: list[Row], low: int, high: int) -> int:
    """Your result fits a part that goes as far as the table's end. The part stops just before index
    `high`."""
    return partition(table, low, len(table))


EXERCISE = Exercise(
    partition,
    cases=small_parts,
    generate=any_part,
    hidden=hidden_parts,
    run=split_a_copy,
    accept=is_split,
    cost=[Cost("O(n)", round_the_middle, sizes=(10, 100, 2000))],
    bans=PYTHONS_OWN,
    describe=lambda table, low, high: f"partition({table}, {low}, {high})",
    picture=draw_part,
    mistakes=MISTAKES,
    errors=ROW_ERRORS,
    hints=[
        "Leave the pivot at `low` until the end. Look at each other row once, and collect the "
        "better ones just after the pivot. Which index must you remember for that?",
        "Start with `last_better = low`. For each later row of the part with fewer ticks than the "
        "pivot, add 1 to `last_better`, and swap the row to there. At the end, swap the pivot with "
        "the row at `last_better`, and return that index.",
    ],
    why="The better rows are always just after the pivot, and the others that were seen are after "
    "those. So one last swap puts the pivot between them. Each row costs one comparison: O(n).",
)

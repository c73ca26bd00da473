"""`my_sort`: as good as merge sort on any table, and as insertion sort on a nearly sorted one."""

from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.high_scores.cases import (
    PYTHONS_OWN,
    any_table,
    hidden_tables,
    rows,
    shuffled,
    tables_to_sort,
)
from snakekit.exercises.course.high_scores.solutions import Row, merge, my_sort
from snakekit.exercises.course.high_scores.watching import watched

COMPARISONS = "That counts comparisons, on a sorted table with one new row at its end."


def with_one_new_row(length: int) -> tuple[list[Row]]:
    in_pairs = [place // 2 for place in range(length - 1)]  # a tie is in order too
    return (watched(rows(*in_pairs, length // 4), log=[]),)


def comparisons_in(table: list[Any]) -> int:
    return len(table[0][0].log)


MISTAKES = Mistakes()


@MISTAKES.add
def only_joins(table: list[Row]) -> list[Row]:
    """Your rows come back in the order that they had. Two sorted halves may be joined only if no
    row of the left has more ticks than a row of the right."""
    return table[:]


@MISTAKES.add
def looks_at_the_first_rows(table: list[Row]) -> list[Row]:
    """Your list is what comes of joining two sorted halves whenever their first rows are in order.
    The left half's last row may still have more ticks than the right half's first."""
    if len(table) <= 1:
        return table[:]
    middle = len(table) // 2
    left, right = looks_at_the_first_rows(table[:middle]), looks_at_the_first_rows(table[middle:])
    return left + right if left[0][0] <= right[0][0] else merge(left, right)


@MISTAKES.add
def reverses_ties(table: list[Row]) -> list[Row]:
    """Your tied rows end up in the opposite order. In a tie, the earlier row stays ahead."""
    return my_sort(table[::-1])


EXERCISE = Exercise(
    my_sort,
    cases=tables_to_sort,
    generate=any_table,
    hidden=hidden_tables,
    cost=[
        Cost("O(n log n)", lambda n: (shuffled(n),), sizes=(64, 512)),
        Cost("O(n)", with_one_new_row, sizes=(16, 2048), count=comparisons_in, advice=COMPARISONS),
    ],
    bans=PYTHONS_OWN,
    given=['merge = recall("merge")', 'insertion_sort = recall("insertion_sort")'],
    mistakes=MISTAKES,
    hints=[
        "In a nearly sorted table, most merges take all of the left half, and then all of the "
        "right. Which one comparison would tell you that beforehand?",
        "Sort each half with `my_sort`. If the last row of the left has no more ticks than the "
        "first row of the right, return `left + right`. If not, return their `merge`.",
    ],
    why="Two halves that are in order cost one comparison. Only the parts with the new row need a "
    "merge, and their lengths, n + n/2 + n/4 and so on, add up to less than 2n.",
)

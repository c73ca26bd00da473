"""`merge_sort`: sort each half, and merge the two."""

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.high_scores.cases import (
    PYTHONS_OWN,
    any_table,
    hidden_tables,
    rows,
    shuffled,
    tables_to_sort,
)
from snakekit.exercises.course.high_scores.solutions import Row, merge, merge_sort

MISTAKES = Mistakes()


@MISTAKES.add
def merges_unsorted_halves(table: list[Row]) -> list[Row]:
    """Your list is what a merge of the two unsorted halves gives. `merge` needs sorted lists.
    `merge_sort` returns a sorted list, and leaves the one that it is given as it was."""
    middle = len(table) // 2
    return merge(table[:middle], table[middle:])


@MISTAKES.add
def only_joins(table: list[Row]) -> list[Row]:
    """Your rows come back in the order that they had. Two sorted halves make one sorted list only
    when they are merged."""
    return table[:]


@MISTAKES.add
def right_half_first(table: list[Row]) -> list[Row]:
    """Your tied rows end up in the opposite order. In a tie, the row from the first half must go
    first, and `merge` lets its `left` win."""
    return merge_sort(table[::-1])


@MISTAKES.add
def loses_the_middle(table: list[Row]) -> list[Row]:
    """Your list has lost a row. The two halves together must have every row, the middle one too. A
    slice has the row at its start, but not the one at its end."""
    if len(table) <= 1:
        return table
    middle = len(table) // 2
    return merge(loses_the_middle(table[:middle]), loses_the_middle(table[middle + 1 :]))


@MISTAKES.add
def splits_an_empty_table(table: list[Row]) -> list[Row]:
    """Yours calls itself for ever on an empty table. A table of 0 rows is sorted already, as a
    table of 1 is."""
    return merge_sort(table) if table else splits_an_empty_table(table)


EXERCISE = Exercise(
    merge_sort,
    cases=tables_to_sort,
    generate=any_table,
    hidden=hidden_tables,
    cost=[
        Cost("O(n log n)", lambda n: (shuffled(n),), sizes=(16, 256)),
        Cost("O(n log n)", lambda n: (rows(*range(n)),), sizes=(16, 256)),
    ],
    bans=PYTHONS_OWN,
    given=['merge = recall("merge")'],
    mistakes=MISTAKES,
    errors={
        "slice indices": "A slice needs whole numbers. `/` gives a float, even for 4 / 2.",
        "'int' object is not subscriptable": "That line has a number, where it needs a row or a "
        "list. Where does that number come from?",
        "'NoneType' has no len": "That line has None, where it needs a list. Where does that None "
        "come from?",
        "calls deep": "The calls never end. Which call gets no fewer rows than the one before it?",
    },
    hints=[
        "Which tables are sorted already? And if you had both "
        "halves sorted, what would be left to do?",
        "If the table has 0 rows or 1, return it. If not, find `middle`. Call `merge_sort` on "
        "`table[:middle]` and on `table[middle:]`, and return the `merge` of the two results.",
    ],
    why="Halving reaches single rows after log n levels, and the merges of one level handle n rows "
    "in all. That makes O(n log n), in whatever order the rows came.",
)

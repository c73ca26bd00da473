"""`insertion_sort`: each row slides back to its place."""

from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.high_scores.cases import (
    PYTHONS_OWN,
    any_table,
    hidden_tables,
    rows,
    tables_to_sort,
)
from snakekit.exercises.course.high_scores.solutions import Row, insertion_sort, merge_sort

NEARLY_SORTED = "That is on a nearly sorted table, with only one row out of place."

MISTAKES = Mistakes()


@MISTAKES.add
def compares_whole_rows(table: list[Any]) -> None:
    """Your tied rows end up in the order of their names, as when two whole rows are compared. Only
    their ticks may decide, and those are `row[0]`."""
    table[:] = [keyed[0] for keyed in merge_sort([(row, "") for row in table])]


@MISTAKES.add
def passes_a_tie(table: list[Row]) -> None:
    """Your tied rows end up in the opposite order. Should a row move past one that has the same
    ticks?"""
    table[:] = merge_sort(table[::-1])


@MISTAKES.add
def slowest_first(table: list[Row]) -> None:
    """Yours puts the most ticks first. The best game is the one with the fewest."""
    table[:] = merge_sort(table[::-1])[::-1]


@MISTAKES.add
def moves_one_step(table: list[Row]) -> None:
    """Here a row has moved back only one step, and it has further to go. It must go on until the
    row before it has no more ticks than it has."""
    for index in range(1, len(table)):
        table[index - 1 : index + 1] = merge_sort(table[index - 1 : index + 1])


@MISTAKES.add
def leaves_the_first(table: list[Row]) -> None:
    """Your first row has not moved. A better row must be able to go all the way to index 0."""
    table[1:] = merge_sort(table[1:])


@MISTAKES.add
def leaves_the_last(table: list[Row]) -> None:
    """Your last row has not moved. Every row must go back to its place, even the one at the last
    index."""
    table[:-1] = merge_sort(table[:-1])


@MISTAKES.add
def goes_past_the_start(table: list[Row]) -> None:
    """Here a row has to go all the way to index 0, and it must stop there. No row is before it:
    Python takes index -1 as the last row."""
    for start in range(1, len(table)):
        index = start
        while table[index - 1][0] > table[index][0]:
            table[index - 1], table[index] = table[index], table[index - 1]
            index -= 1


@MISTAKES.add
def swaps_in_two_steps(table: list[Row]) -> None:
    """One of your rows is lost, and another is there twice. A row that is written over is gone,
    unless it was kept somewhere. One line can swap two rows. For the rows at 0 and 1, it is
    `table[0], table[1] = table[1], table[0]`."""
    for index in range(1, len(table)):
        if table[index - 1][0] > table[index][0]:
            table[index] = table[index - 1]


@MISTAKES.add
def swaps_in_two_steps_leftward(table: list[Row]) -> None:
    """A better row is copied over the rows before it, so they are lost. One line can swap two rows.
    For the rows at 0 and 1, it is `table[0], table[1] = table[1], table[0]`."""
    for start in range(1, len(table)):
        for index in range(start):
            if table[index][0] > table[start][0]:
                table[index] = table[start]


@MISTAKES.add
def loses_the_moving_row(table: list[Row]) -> None:
    """The slower rows have moved along, but the row that should go before them is lost. It must end
    up in the place that they left."""
    for start in range(1, len(table)):
        index, ticks = start, table[start][0]
        while index > 0 and table[index - 1][0] > ticks:
            table[index] = table[index - 1]
            index -= 1


EXERCISE = Exercise(
    insertion_sort,
    cases=tables_to_sort,
    generate=any_table,
    hidden=hidden_tables,
    cost=[
        Cost("O(n)", lambda n: (rows(*range(1, n), 0),), sizes=(20, 400), advice=NEARLY_SORTED),
        Cost("O(n)", lambda n: (rows(n, *range(1, n)),), sizes=(20, 400), advice=NEARLY_SORTED),
    ],
    bans=PYTHONS_OWN,
    mistakes=MISTAKES,
    hints=[
        "You need two loops. The outer one picks each row in turn. The inner one moves that row "
        "back. What are its two reasons to stop?",
        "For each `start` from 1 up, set `index = start`. While `index > 0` and the row before has "
        "more ticks than the row at `index`, swap the two rows and take 1 from `index`.",
    ],
    why="The rows before `start` are always sorted, and each pass adds one more. A row stops at a "
    "tie, so the sort is stable. A row that is in its place costs one comparison.",
)

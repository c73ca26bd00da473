"""Lesson 17 by hand: halving a table, merging two, and splitting one round a pivot."""

from random import Random
from typing import Any

from snakekit import Drill
from snakekit.exercises.course.drill_cases import letters, numbers
from snakekit.exercises.course.high_scores import binary_search, merge, partition
from snakekit.exercises.course.high_scores.solutions import Row


class WatchedTable(list[Row]):
    """A table that keeps the index of each row that is read."""

    def __init__(self, rows: list[Row]) -> None:
        super().__init__(rows)
        self.middles: list[int] = []

    def __getitem__(self, index: Any) -> Any:
        if self.middles[-1:] != [index]:
            self.middles.append(index)
        return super().__getitem__(index)


def rows_of(rng: Random, ticks: list[int]) -> list[Row]:
    return list(zip(ticks, letters(rng, len(ticks)), strict=True))


def table_and_ticks(rng: Random) -> tuple[WatchedTable, int]:
    ticks = sorted(numbers(rng, rng.randint(9, 11)))
    return WatchedTable(rows_of(rng, ticks)), rng.choice(ticks[:-1]) + rng.randrange(2)


def search_view(index: Any, table: WatchedTable, _: int) -> dict[str, object]:
    shown: dict[str, object] = {"table": [ticks for ticks, _ in table]}
    return shown if index is None else shown | {"middles": table.middles}


def rounds_up(table: list[Row], ticks: int) -> int:
    low, high = 0, len(table)
    while low < high:
        middle = min((low + high + 1) // 2, high - 1)
        low, high = (middle + 1, high) if table[middle][0] <= ticks else (low, middle)
    return low


def tables_with_ties(rng: Random) -> tuple[list[Row], list[Row]]:
    ticks = rng.sample(range(2, 10), 5)
    rows = rows_of(rng, sorted(ticks[:4]) + sorted(ticks[2:]))
    return rows[:4], rows[4:]


def merge_view(merged: Any, left: list[Row], right: list[Row]) -> dict[str, object]:
    tables = {"left": left, "right": right, "returned": merged or []}
    return {name: [f"{ticks}{who}" for ticks, who in rows] for name, rows in tables.items()}


def table_to_split(rng: Random) -> tuple[list[Row], int, int]:
    ticks = numbers(rng, 7)
    pivot = sorted(ticks)[rng.randint(2, 4)]
    ticks.remove(pivot)
    return rows_of(rng, [pivot, *ticks]), 0, 7


def keeps_the_order(table: list[Row], low: int, high: int) -> int:
    pivot = table[low]
    better = [row for row in table if row < pivot]
    table[:] = [*better, pivot, *(row for row in table if row > pivot)]
    return len(better)


def sorts_it(table: list[Row], low: int, high: int) -> int:
    pivot = table[low]
    table.sort()
    return table.index(pivot)


DRILLS = [
    Drill(
        binary_search.EXERCISE,
        rule="The call finds where its number belongs in the sorted `table`. `low` starts at "
        "0, and `high` at the table's length. While `low < high`, take `middle = (low + "
        "high) // 2`. If `table[middle]` is greater than the call's number, `high` "
        "becomes `middle`; if not, `low` becomes `middle + 1`. At the end, `low` is "
        "returned.\n"
        "In `middles`, list each index that `middle` takes, in order.",
        generate=table_and_ticks,
        view=search_view,
        asks=["returned", "middles"],
        mistakes={
            rounds_up: "You get that by rounding the middle up. `//` rounds down.",
            binary_search.rules_out_the_middle: "You get that if `high` becomes `middle - 1`. The "
            "new row may belong at `middle` itself, so `high` becomes `middle`.",
            binary_search.stops_at_a_tie: "You get that by stopping at a row with the same ticks. "
            "There may be more of them, so the search goes on until `low` meets `high`.",
            binary_search.gives_the_row_before: "The middles are right, but that is the index of "
            "the row before. What is returned is `low`, where the new row goes.",
        },
    ),
    Drill(
        merge.EXERCISE,
        rule="Each item is a number with a name, such as `4K`. Compare the first items of "
        "`left` and `right`, and move the one with the smaller number to the result. In a "
        "tie, move the one from `left`. Repeat until all have moved. Write each item "
        "whole.",
        generate=tables_with_ties,
        view=merge_view,
        asks="returned",
        mistakes={
            merge.right_wins_a_tie: "You get that if `right` wins a tie. `left` does, so that "
            "tied rows keep their order.",
            merge.compares_whole_rows: "You get that if the names settle a tie. Only the ticks "
            "count, and then `left` comes first.",
            merge.drops_the_rest: "You get that by stopping when one table is used up. The rest "
            "of the other must follow.",
        },
    ),
    Drill(
        partition.EXERCISE,
        rule="The call partitions the whole table. Its first number is the pivot. Go through "
        "the others from the left. The first that is smaller than the pivot swaps with "
        "the number at index 1, the next with the one at index 2, and so on. Finally the "
        "pivot swaps with the number at the last index so used, and that index is "
        "returned.",
        generate=table_to_split,
        view=lambda _, table, low, high: {"table": [ticks for ticks, _ in table]},
        asks=["returned", "table"],
        mistakes={
            partition.leaves_the_pivot: "You get that without the last swap. The pivot must end "
            "up between the smaller rows and the others.",
            keeps_the_order: "You get that by sliding the rows along, in their old order. Here "
            "rows only swap, two at a time.",
            sorts_it: "You get that by sorting. A partition does less: each side stays unsorted.",
            partition.returns_one_more: "The table is right, but indices start at 0.",
        },
    ),
]

"""What `partition` and `quicksort` share: each works in place, on one part of a table."""

from collections import Counter
from random import Random
from typing import Any

from snakekit import show
from snakekit.exercises.course.high_scores.cases import NAMES, rows, tables_to_sort
from snakekit.exercises.course.high_scores.solutions import Row
from snakekit.language import gettext

Part = tuple[list[Row], int, int]  # a table, and the `low` and `high` of a slice of it

ROW_ERRORS = dict.fromkeys(
    ["'tuple' and 'int'", "'int' and 'tuple'"],
    "That line has a tuple on one side and a number on the other. A row is a tuple, and its ticks "
    "are `row[0]`.",
)


def whole(table: list[Row]) -> Part:
    return table, 0, len(table)


def small_parts() -> list[Part]:
    """Return parts of one row or more: whole tables, and then parts with rows outside them."""
    tables = [*tables_to_sort(), rows(50, 70, 30, 60, 40), rows(50, 40, 30, 70, 60)]
    return [
        *(whole(table) for table in tables if table),
        (rows(70, 50, 40), 1, 3),
        (rows(50, 40, 30), 0, 2),
        (rows(90, 50, 60, 40, 10), 1, 4),
    ]


def any_part(rng: Random, longest: int = 12) -> Part:
    length = rng.randint(1, longest)
    table = [(30 + rng.randint(0, 2 * length), rng.choice(NAMES)) for _ in range(length)]
    low = rng.randint(0, length // 3)
    return table, low, rng.randint(max(low + 1, length - 2), length)


def hidden_parts(rng: Random) -> list[Part]:
    extremes = [rows(*range(20, -3, -1)), rows(*range(20)), rows(*[7] * 17)]
    return [*map(whole, extremes), *(any_part(rng, 30) for _ in range(8))]


def flaw_in_rows(after: list[Any], part: Part) -> str | None:
    """Say what is wrong, unless `after` has the table's rows, and only the part's have moved."""
    table, low, high = part
    if lost := Counter(map(repr, table)) - Counter(map(repr, after)):
        words = gettext("The row {row} should be in the table afterwards, but it is missing.")
        return words.format(row=min(lost))
    if extra := Counter(map(repr, after)) - Counter(map(repr, table)):
        return gettext("Afterwards, the table has one {row} too many.").format(row=min(extra))
    for index, row in enumerate(table):
        if not low <= index < high and after[index] != row:
            words = gettext(
                "The row at index {index} has moved, but it is not in `table[{low}:{high}]`."
            )
            return words.format(index=index, low=low, high=high)
    return None


def draw_part(seen: dict[str, Any] | None, table: list[Row], low: int, high: int) -> object:
    return show(table=table if seen is None else seen["_table"])


def ticks_in(table: list[Any]) -> list[Any]:
    """Return each row's ticks. What a wrong answer has put in place of a row stays as it is."""
    return [row[0] if isinstance(row, tuple) and row else row for row in table]

"""Seeing which rows a search or a sort compares. The ticks tell, so Python's own are seen too."""

from collections.abc import Callable
from typing import Any

from snakekit.exercises.course.high_scores.solutions import Row

Log = list[tuple[int, int]]  # the two numbers of each comparison


def logging(compare: Callable[[int, int], bool]) -> Any:
    def log_and_compare(first: "Ticks", second: int) -> bool:
        first.log.append((first, second))
        return compare(first, second)

    return log_and_compare


class Ticks(int):
    """A number that notes each comparison in a log."""

    log: Log
    __lt__, __le__ = logging(int.__lt__), logging(int.__le__)
    __gt__, __ge__ = logging(int.__gt__), logging(int.__ge__)
    __eq__, __ne__ = logging(int.__eq__), logging(int.__ne__)
    __hash__ = int.__hash__


def watched(table: list[Row], log: Log) -> list[Row]:
    """Return a copy of `table` whose ticks all write in `log`."""
    copy: list[Row] = []
    for number, name in table:
        ticks = Ticks(number)
        ticks.log = log
        copy.append((ticks, name))
    return copy

"""A race between ways to find a cell in a snake."""

from collections.abc import Callable
from functools import partial
from timeit import repeat
from typing import Any

from snakekit import Table, guarded, yours_or_ours
from snakekit.bodies import Cell
from snakekit.exercises.course.hashing.base import stairs_up, x_plus_y

LENGTHS = (10, 100, 1_000, 10_000)
SEARCHES = 10

Runner = Callable[[list[Cell]], Any]


def race_sets(table: Any, hash_of: Any) -> Any:
    """Time `cell in ...` on staircases, for a list, a table with two hashes, and Python's set."""
    table, hash_of = yours_or_ours(table), yours_or_ours(hash_of)
    runners: dict[str, Runner] = {
        "list": list,
        f"{label(table)} with x + y": partial(table, hash_of=x_plus_y),
        f"{label(table)} with {label(hash_of)}": partial(table, hash_of=hash_of),
        "Python's set": set,
    }
    rows = [[name, *results(runner, table, hash_of)] for name, runner in runners.items()]
    headings = ["length", *(f"{length:,}" for length in LENGTHS)]
    return Table("Microseconds to find one cell of a staircase", headings, rows)


def label(code: Any) -> str:
    is_ours = code.__module__.partition(".")[0] == "snakekit"
    return f"{'our ' * is_ours}{code.__name__}"


def results(runner: Runner, *their_code: Any) -> list[str]:
    """Try a short snake under guard first. The guard is slow, so it is not there when we time."""

    def finds_cells(*_: Any) -> bool:
        cells = runner(stairs_up(100))
        return all(cell in cells for cell in stairs_up(100)) and (0, 0) not in cells

    if not guarded(finds_cells, *their_code).value:
        return ["Its search fails. Run your checks.", *[""] * (len(LENGTHS) - 1)]
    return [f"{microseconds(runner, length):,.2f}" for length in LENGTHS]


def microseconds(runner: Runner, length: int) -> float:
    snake = stairs_up(length)
    cells, wanted = runner(snake), snake[:: length // SEARCHES]
    seconds = min(repeat(lambda: [cell in cells for cell in wanted], number=3, repeat=5))
    return seconds / (3 * SEARCHES) * 1e6

"""Two races: to find a cell in a snake, and to draw a free cell for the food."""

from collections.abc import Callable
from functools import partial
from random import choice
from timeit import repeat
from typing import Any

from snakekit import Table, guarded, yours_or_ours
from snakekit.bodies import Cell
from snakekit.exercises.course.hash_table.cases import filled, stairs_up, x_plus_y

LENGTHS = (10, 100, 1_000, 10_000)
HEADINGS = [f"{length:,}" for length in LENGTHS]
SEARCHES = 10
DRAWS = 10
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
    return Table("Microseconds to find one cell of a staircase", ["length", *HEADINGS], rows)


def label(code: Any) -> str:
    is_ours = code.__module__.partition(".")[0] == "snakekit"
    return f"{'our ' * is_ours}{code.__name__}"


def dropped_out(reason: str) -> list[str]:
    return [f"{reason} Run your checks.", *[""] * (len(LENGTHS) - 1)]


def results(runner: Runner, *their_code: Any) -> list[str]:
    """Try a short snake under guard first. The guard is slow, so it is not there when we time."""

    def finds_cells(*_: Any) -> bool:
        cells = runner(stairs_up(100))
        return all(cell in cells for cell in stairs_up(100)) and (0, 0) not in cells

    if not guarded(finds_cells, *their_code).value:
        return dropped_out("Its search fails.")
    return [f"{microseconds(runner, length):,.2f}" for length in LENGTHS]


def microseconds(runner: Runner, length: int) -> float:
    snake = stairs_up(length)
    cells, wanted = runner(snake), snake[:: length // SEARCHES]
    seconds = min(repeat(lambda: [cell in cells for cell in wanted], number=3, repeat=5))
    return seconds / (3 * SEARCHES) * 1e6


class FreeList:
    """A kept list with no dict beside it: `remove` scans, and then shifts."""

    def __init__(self) -> None:
        self.cells: list[Cell] = []
        self.add, self.remove = self.cells.append, self.cells.remove


class FreeSet(set[Cell]):
    """A set has no indices, so each draw must first copy it to a list."""

    @property
    def cells(self) -> list[Cell]:
        return list(self)


def race_free_cells(free_class: Any) -> Table:
    """Time a draw, a removal and an add, for a list, Python's set and `free_class`."""
    free_class = yours_or_ours(free_class)
    runners = {"list": FreeList, "Python's set": FreeSet, label(free_class): free_class}
    rows = [[name, *draw_results(runner)] for name, runner in runners.items()]
    title = "Microseconds to draw a free cell, remove it and add it again"
    return Table(title, ["free cells", *HEADINGS], rows)


def draw_results(free_class: Any) -> list[str]:
    def keeps_cells(_: Any) -> bool:
        free = filled(free_class, stairs_up(100))
        draw_and_put_back(free)
        return sorted(free.cells) == sorted(stairs_up(100))

    if not guarded(keeps_cells, free_class).value:
        return dropped_out("It fails to keep its cells.")
    turns = (partial(draw_and_put_back, filled(free_class, stairs_up(n))) for n in LENGTHS)
    return [f"{min(repeat(turn, number=3, repeat=5)) / (3 * DRAWS) * 1e6:,.2f}" for turn in turns]


def draw_and_put_back(free: Any) -> None:
    for _ in range(DRAWS):
        cell = choice(free.cells)
        free.remove(cell)
        free.add(cell)

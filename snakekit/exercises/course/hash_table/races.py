"""Two races: to find a cell in a snake, and to draw a free cell for the food."""

from collections.abc import Callable, Container
from functools import partial
from random import choice
from typing import Any

from snakekit import Results, best_time, label_of, race, yours_or_ours
from snakekit.bodies import Cell
from snakekit.exercises.course.hash_table.base import Hash
from snakekit.exercises.course.hash_table.cases import filled, stairs_up, x_plus_y
from snakekit.language import gettext, pgettext

Holder = Callable[[list[Cell]], Container[Cell]]  # makes something to search, from a snake

LENGTHS = (10, 100, 1_000, 10_000)
TRIAL_LENGTH = 100
SEARCHES = 10
DRAWS = 10


def race_sets(table: type, hash_of: Hash) -> Results:
    """Time `cell in ...` on staircases, for a list, a table with two hashes, and Python's set."""
    table, hash_of = yours_or_ours(table), yours_or_ours(hash_of)
    # Translators: a hash table in a race, and the hash function that it uses.
    words = gettext("{table} with {hash}")
    poor = words.format(table=label_of(table), hash="x + y")
    good = words.format(table=label_of(table), hash=label_of(hash_of))
    entrants = {
        pgettext("Python's type, in a race", "list"): list,
        poor: partial(table, hash_of=x_plus_y),
        good: partial(table, hash_of=hash_of),
        gettext("Python's set"): set,
    }
    title = gettext("Microseconds to find one cell of a staircase")
    axis = pgettext("of the snake, in a race", "Length")
    return race(title, entrants, LENGTHS, time_a_search, axis=axis, trial=flaw_in_search)


def flaw_in_search(holder: Holder) -> str | None:
    cells = holder(stairs_up(TRIAL_LENGTH))
    if all(cell in cells for cell in stairs_up(TRIAL_LENGTH)) and (0, 0) not in cells:
        return None
    return gettext("Its search fails. Run your checks.")


def time_a_search(holder: Holder, length: int) -> float:
    snake = stairs_up(length)
    cells, wanted = holder(snake), snake[:: length // SEARCHES]
    seconds: float = best_time(lambda: [cell in cells for cell in wanted])
    return seconds / SEARCHES * 1e6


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


def race_free_cells(free_class: type) -> Results:
    """Time a draw, a removal and an add, for a list, Python's set and `free_class`."""
    free_class = yours_or_ours(free_class)
    entrants = {
        pgettext("Python's type, in a race", "list"): FreeList,
        gettext("Python's set"): FreeSet,
        label_of(free_class): free_class,
    }
    title = gettext("Microseconds to draw a free cell, remove it and add it again")
    axis = pgettext("how many, in a race", "Free cells")
    return race(title, entrants, LENGTHS, time_a_draw, axis=axis, trial=flaw_in_draws)


def flaw_in_draws(free_class: type) -> str | None:
    free = filled(free_class, stairs_up(TRIAL_LENGTH))
    draw_and_put_back(free)
    if sorted(free.cells) == sorted(stairs_up(TRIAL_LENGTH)):
        return None
    return gettext("It fails to keep its cells. Run your checks.")


def time_a_draw(free_class: type, length: int) -> float:
    free = filled(free_class, stairs_up(length))
    seconds: float = best_time(partial(draw_and_put_back, free))
    return seconds / DRAWS * 1e6


def draw_and_put_back(free: Any) -> None:
    for _ in range(DRAWS):
        cell = choice(free.cells)
        free.remove(cell)
        free.add(cell)

"""`enemies`: the worst case of a hash table, found by a search. Any 16 such cells will do."""

from collections.abc import Callable
from random import Random
from typing import Any

from snakekit import Exercise, Mistakes, show
from snakekit.bodies import Cell
from snakekit.exercises.course.hash_table.base import Hash, TableBase
from snakekit.exercises.course.hash_table.solutions import enemies
from snakekit.language import gettext, ngettext, recorded

COUNT = 16  # of cells, and of buckets
PRIME = 1_000_003


def hash_with(across: int, down: int) -> Hash:
    """Return a hash like the lesson's. A case is its two multipliers."""

    def hash_of(cell: Cell) -> int:
        x, y = cell
        return (x * across + y * down + 5) % PRIME  # with no 5, (0, 0) would always do

    return hash_of


def any_multipliers(rng: Random) -> tuple[int, int]:
    return rng.randrange(100_001, PRIME, 2), rng.randrange(100_001, PRIME, 2)


def attack(answer: Callable[[Hash], object], across: int, down: int) -> object:
    return answer(hash_with(across, down))


def call_for(across: int, down: int) -> str:
    formula = f"(x * {across} + y * {down} + 5) % {PRIME}"
    return "enemies(hash_of)  # " + recorded("the hash is {formula}").format(formula=formula)


def is_a_cell(value: object) -> bool:
    return isinstance(value, tuple) and [type(part) for part in value] == [int, int]


def share_a_bucket(cells: Any, across: int, down: int) -> bool | str:
    if not isinstance(cells, list) or not all(map(is_a_cell, cells)):
        return gettext("Return a list of cells. Each is a tuple of two whole numbers.")
    for cell in cells:
        if bucket := hash_with(across, down)(cell) % COUNT:
            words = gettext("{cell} belongs in bucket {bucket}, and not in bucket 0.")
            return words.format(cell=cell, bucket=bucket)
    if len(set(cells)) < len(cells):
        words = gettext("{cell} is in your list more than once.")
        return words.format(cell=max(cells, key=cells.count))
    if len(cells) != COUNT:
        words = ngettext(
            "Your list should have {count} cell, but it has {length}.",
            "Your list should have {count} cells, but it has {length}.",
            COUNT,
        )
        return words.format(count=COUNT, length=len(cells))
    return True


def draw_buckets(cells: Any, across: int, down: int) -> object:
    if not isinstance(cells, list) or len(set(cells)) != COUNT:
        return None  # a table of so many cells may not have 16 buckets
    return show(buckets=TableBase(cells, hash_with(across, down)).buckets)


MISTAKES = Mistakes()


@MISTAKES.add
def finds_them_all(hash_of: Hash) -> list[Cell]:
    """Yours returns every such cell of the board. Return only 16 of them."""
    return [(x, y) for x in range(100) for y in range(100) if hash_of((x, y)) % COUNT == 0]


@MISTAKES.add
def finds_none(hash_of: Hash) -> list[Cell]:
    """Your list is empty. The hash itself need not be 0: only its remainder, `% 16`."""
    return []


@MISTAKES.add
def repeats_one(hash_of: Hash) -> list[Cell]:
    """Yours has one cell 16 times. A set would keep it only once, so the cells must differ."""
    return enemies(hash_of)[:1] * COUNT


EXERCISE = Exercise(
    enemies,
    cases=[(1, 1), (31, 7), (612_347, 158_923)],
    generate=any_multipliers,
    hidden=lambda rng: [any_multipliers(rng) for _ in range(5)],
    run=attack,
    accept=share_a_bucket,
    describe=call_for,
    picture=draw_buckets,
    mistakes=MISTAKES,
    errors={
        "hash_of() takes": "`hash_of` takes one cell. A tuple counts as one argument only in "
        "brackets of its own: `hash_of((x, y))`."
    },
    hints=[
        "You need not understand the hash. You can call it, on as many cells as you like.",
        "Loop over each x and each y from 0 to 99. Append `(x, y)` to a list if its hash `% 16` is "
        "0. Return the list as soon as it has 16 cells.",
    ],
    why="Even with a good hash, about one cell in 16 belongs in bucket 0. So every hash has a "
    "worst case, and anyone who can call the hash can find it.",
)

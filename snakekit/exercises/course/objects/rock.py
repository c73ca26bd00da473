"""`Rock`, a coordinate with a hash. Any is right that follows equality and tells places apart."""

from itertools import product
from typing import Any

from snakekit import Exercise, Mistakes
from snakekit.exercises.course.objects import Rock
from snakekit.language import gettext, recorded

SAME = recorded("equal hashes for one place")
FOUND = recorded("found in the set")
DIFFERENT = recorded("different hashes")
SPREAD = 0.9  # the fewest different hashes, as a share of the places


def rocks_everywhere(kind: Any, width: int, height: int) -> dict[str, Any]:
    """Put a rock on each cell, and look for each with a second rock on the same cell."""
    cells = list(product(range(width), range(height)))
    rocks = [kind(x, y) for x, y in cells]
    twins = [kind(x, y) for x, y in cells]
    return {
        SAME: list(map(hash, rocks)) == list(map(hash, twins)),
        FOUND: set(rocks).issuperset(twins),
        DIFFERENT: len(set(map(hash, rocks))),
    }


def is_a_good_hash(seen: Any, width: int, height: int) -> bool | str:
    if not seen[SAME]:
        return gettext(
            "Two rocks on one place have different hashes, so a set cannot find one by the other."
        )
    if not seen[FOUND]:
        return gettext(
            "Two rocks on one place have equal hashes, but `==` says that they differ. They get "
            "`__eq__` from Coordinate, and `isinstance` counts a Rock as a Coordinate."
        )
    if seen[DIFFERENT] < SPREAD * width * height:
        return gettext("Too many places share a hash. A set has to scan the rocks that share one.")
    return True


def tell_rocks(width: int, height: int) -> str:
    comment = recorded("twice for each cell of a board {width} by {height}")
    return f"hash(Rock(x, y))  # {comment.format(width=width, height=height)}"


MISTAKES = Mistakes()


@MISTAKES.add
class OneHashForAll(Rock):
    """Every rock gets the same hash. The hash must depend on the place."""

    def __hash__(self) -> int:
        return 1


@MISTAKES.add
class AddsThem(Rock):
    """Your rocks have only as many hashes as the board has diagonals. Two places on one diagonal
    need different numbers too."""

    def __hash__(self) -> int:
        return self.x + self.y


EXERCISE = Exercise(
    Rock,
    cases=[(2, 2), (3, 2), (2, 5), (8, 8)],
    generate=lambda rng: (rng.randint(2, 6), rng.randint(2, 6)),
    hidden=[(9, 4), (3, 9)],
    run=rocks_everywhere,
    accept=is_a_good_hash,
    describe=tell_rocks,
    mistakes=MISTAKES,
    hints=[
        "Two rocks are equal when their x and y are. Which value that you know holds just those "
        "two numbers, and has a hash already?",
        "Make a tuple of the rock's x and y, and return what `hash` gives for it.",
    ],
    why="The hash is made of just what `__eq__` compares, so equal rocks have equal hashes. A rock "
    "never changes, so it stays where the set put it.",
)

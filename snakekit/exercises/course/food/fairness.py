"""Is the food on a free cell, is it drawn with `rng`, and is the draw fair?

Every draw is seeded, so an answer gets the same verdict on every run.
"""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from snakekit import guarded
from snakekit.bodies import Body, Cell
from snakekit.engine.rules import hits_wall
from snakekit.language import gettext, ngettext, recorded

# The ways to draw.
ONCE = 0
UNLUCKY = 1  # once, with an `rng` that keeps picking the first cell
OFTEN = 2  # many times on a small board, to see that the draw is fair
FAR = 3  # many times on a big board, to see that it reaches the far corner

DRAWS_IN_A_ROUND = 120
MAX_ROUNDS = 15
FAR_DRAWS = 80  # a fair draw misses a fifth of the board so often once in ten million tries
UNLUCKY_NUMBERS = 2_100  # enough to outlast a thousand tries of an x and a y

# The keys of what `draw_food` saw.
RETURNED = recorded("returned")
# Translators: the label of a count of how often each cell was picked at random.
DRAWN = recorded("drawn")
REACHED = recorded("reached the bottom right")


class Unlucky(Random):
    """Gives the smallest number again and again at first, as chance is bound to do one day."""

    left = UNLUCKY_NUMBERS

    def getrandbits(self, bits: int) -> int:
        self.left -= 1
        return super().getrandbits(bits) if self.left < 0 else 0

    def random(self) -> float:
        self.left -= 1
        return super().random() if self.left < 0 else 0.0


def free_cells(cells: list[Cell], width: int, height: int) -> list[Cell]:
    return [(x, y) for y in range(height) for x in range(width) if (x, y) not in cells]


def draw_food(
    place_food: Callable[..., Any], body: Body, width: int, height: int, seed: int, way: int
) -> dict[str, object]:
    """Return what `place_food` gave: one cell, or how often it gave each."""
    rng = Unlucky(seed) if way == UNLUCKY else Random(seed)

    def draw() -> Any:
        return place_food(body, width, height, rng)

    if way == OFTEN:
        return {DRAWN: count_draws(draw, free_cells(list(body), width, height))}
    if way == FAR:
        foods = (draw() for _ in range(FAR_DRAWS))
        is_far = any(x >= width * 5 // 8 and y >= height // 2 for x, y in foods)
        return {REACHED: is_far}
    if way == UNLUCKY:
        outcome = guarded(draw)
        food = outcome.value
        if outcome.problem and outcome.problem.kind == "recursion":  # a fair way to try again
            food = free_cells(list(body), width, height)[0]
        return {RETURNED: food, "_used rng": True}
    return {RETURNED: draw(), "_used rng": rng.getstate() != Random(seed).getstate()}


def count_draws(draw: Callable[[], Any], free: list[Cell]) -> dict[Cell, int]:
    """Return how often each cell is drawn. Go on drawing for as long as the counts leave doubt."""
    counts = Counter(dict.fromkeys(free, 0))
    typical = len(free) - 1
    even_enough = typical + math.sqrt(2 * typical)  # one standard deviation above the mean
    for _ in range(MAX_ROUNDS):
        counts.update([draw() for _ in range(DRAWS_IN_A_ROUND)])
        is_in_doubt = even_enough < unevenness(counts, free) < too_uneven(free)
        if not is_in_doubt:
            break
    return dict(counts)


def unevenness(counts: Mapping[Cell, int], free: list[Cell]) -> float:
    """Return Pearson's chi-squared. For a fair draw it is near the number of free cells, less 1."""
    share = sum(counts[cell] for cell in free) / len(free) or 1
    return sum((counts[cell] - share) ** 2 / share for cell in free)


def too_uneven(free: list[Cell]) -> float:
    """Return a value that a fair draw passes less than once in 100,000 times."""
    return 2 * len(free) + 20


def is_fair(
    seen: dict[str, Any], body: Body, width: int, height: int, seed: int, way: int
) -> bool | str:
    """Judge what `draw_food` saw. Return True, or a sentence that says what is wrong."""
    free = free_cells(list(body), width, height)
    if way == FAR:
        is_far: bool = seen[REACHED]
        return is_far or gettext("On a big board, the food never lands near the bottom right.")
    if way == OFTEN:
        for food in seen[DRAWN]:
            if flaw := flaw_in_food(food, free, width, height):
                return flaw
        return flaw_in_counts(seen[DRAWN], free) or True
    food = seen[RETURNED]
    if not free:
        return food is None or gettext("The board is full, so there is no cell to return.")
    if food is not None and len(free) > 1 and not seen["_used rng"]:
        return gettext(
            "Your code does not draw with `rng`. The choice must come from its methods: then the "
            "same seed gives the same game, and another seed gives another."
        )
    if way == UNLUCKY and food not in free:
        return gettext(
            "Here `rng` picked a cell under the snake many times in a row, and your code gave no "
            "free cell. On a nearly full board that really happens. If a cell is free, it must "
            "be found."
        )
    return flaw_in_food(food, free, width, height) or True


def flaw_in_food(food: Any, free: list[Cell], width: int, height: int) -> str | None:
    """Return why `food` is not a free cell, or None if it is one."""
    if food is None:
        return gettext(
            "{cell} is free, but your code gave back None. That is only for a full board."
        ).format(cell=free[0])
    if type(food) is not tuple or [type(number) for number in food] != [int, int]:
        return gettext("The food is a cell. It should be a tuple of two whole numbers, (x, y).")
    if hits_wall(food, width, height):
        return gettext(
            "The food is on {food}, which is off the board. x must be below the width, and y "
            "below the height."
        ).format(food=food)
    if food not in free:
        return gettext("The food is on {food}, which is under the snake.").format(food=food)
    return None


def flaw_in_counts(counts: dict[Cell, int], free: list[Cell]) -> str | None:
    """Return why these counts are not those of a fair draw, or None if they may be."""
    rarest, commonest = min(free, key=counts.__getitem__), max(free, key=counts.__getitem__)
    draws = sum(counts.values())
    if counts[commonest] == draws:
        return gettext(
            "The food is on {cell} every time. Every free cell must have its chance."
        ).format(cell=commonest)
    if counts[rarest] == 0:
        return ngettext(
            "In {count} draw your code never chose {cell}, which is free. Food must be able to "
            "land in every column and every row, the first and last included.",
            "In {count} draws your code never chose {cell}, which is free. Food must be able to "
            "land in every column and every row, the first and last included.",
            draws,
        ).format(count=draws, cell=rarest)
    if unevenness(counts, free) > too_uneven(free):
        most, fewest = counts[commonest], counts[rarest]
        # Translators: commonest and rarest are cells; most and fewest are how often each came up.
        return ngettext(
            "The draw is not fair: of {count} food, {most} landed on {commonest} and only "
            "{fewest} on {rarest}. Each free cell must be as likely as any other.",
            "The draw is not fair: of {count} foods, {most} landed on {commonest} and only "
            "{fewest} on {rarest}. Each free cell must be as likely as any other.",
            draws,
        ).format(count=draws, most=most, commonest=commonest, fewest=fewest, rarest=rarest)
    return None

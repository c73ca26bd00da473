"""Trials for `place_food`: is the cell free, is it drawn with `rng`, and is the draw fair?

Every draw is seeded, so an answer gets the same verdict on every run.
"""

import math
import random
from collections import Counter, deque
from typing import Any

from snakekit.bodies import Cell
from snakekit.engine.rules import hits_wall
from snakekit.exercises.plain import Aside, brief
from snakekit.exercises.slips import wrong_kind
from snakekit.learner.guard import guarded

DRAWS_IN_A_ROUND = 120
MOST_ROUNDS = 15
UNLUCKY_NUMBERS = 2_100  # enough to outlast a thousand tries of an x and a y


def free_cells(cells: list[Cell], width: int, height: int) -> list[Cell]:
    return [(x, y) for y in range(height) for x in range(width) if (x, y) not in cells]


def draw_once(answer: Any, cells: list[Cell], width: int, height: int, seed: int) -> Any:
    body, rng = deque(cells), random.Random(seed)
    theirs = random.getstate()
    random.seed(seed)  # an answer that ignores `rng` must still fail in the same way every time
    try:
        food = answer(body, width, height, rng)
    finally:
        random.setstate(theirs)
    used_rng = rng.getstate() != random.Random(seed).getstate()
    return {"returned": food, "used rng": Aside(used_rng), "body": Aside(list(body))}


def flaw_in_one_draw(seen: Any, cells: list[Cell], width: int, height: int, _: int) -> str | None:
    food, free = seen["returned"], free_cells(cells, width, height)
    if seen["body"].data != cells:
        return "Your code changes its argument body. The game still needs the snake as it was."
    if not free:
        return None if food is None else "The board is full, so there is no cell to return."
    if food is not None and len(free) > 1 and not seen["used rng"].data:
        return (
            "Your code does not draw with `rng`. Use its methods, and not the `random` module's: "
            "then the same seed gives the same game, and another seed gives another."
        )
    return flaw_in_food(food, cells, width, height)


def flaw_in_food(food: Any, cells: list[Cell], width: int, height: int) -> str | None:
    if food is None:
        return (
            "A cell is free here, but your code gave back None. Does it end in a return? Can it "
            "reach every column and every row, the first and last included?"
        )
    if type(food) is not tuple or [type(number) for number in food] != [int, int]:
        return wrong_kind((-1, -1), food) or "The food should be a cell: two numbers, (x, y)."
    if hits_wall(food, width, height):
        return (
            f"The food is on {food}, which is off the board. x must be below the width, and y "
            "below the height. Mind that `randint` can give its second number."
        )
    return f"The food is on {food}, which is under the snake." if food in cells else None


def draw_many(answer: Any, cells: list[Cell], width: int, height: int, seed: int) -> Any:
    """Count where the food lands, and go on drawing for as long as the counts leave doubt."""
    body, rng, free = deque(cells), random.Random(seed), free_cells(cells, width, height)
    counts: Counter[Any] = Counter()
    for _ in range(MOST_ROUNDS):
        counts.update([answer(body, width, height, rng) for _ in range(DRAWS_IN_A_ROUND)])
        typical = len(free) - 1
        doubtful = typical + math.sqrt(2 * typical) < unevenness(counts, free) < too_uneven(free)
        if not doubtful:
            break
    return {f"{cell}": counts[cell] for cell in free} | {"strays": strays(counts, free)}


def strays(counts: Counter[Any], free: list[Cell]) -> Any:
    return Aside([food for food in counts if food not in free])


def unevenness(counts: Any, free: list[Any]) -> float:
    """Return Pearson's chi-squared. For a fair draw it is near the number of free cells, less 1."""
    share = sum(counts[cell] for cell in free) / len(free) or 1
    return float(sum((counts[cell] - share) ** 2 / share for cell in free))


def too_uneven(free: list[Any]) -> float:
    """Return a value that a fair draw passes less than once in 100,000 times."""
    return 2 * len(free) + 20


def flaw_in_counts(seen: Any, cells: list[Cell], width: int, height: int, _: int) -> str | None:
    for food in seen["strays"].data:
        return flaw_in_food(food, cells, width, height)
    free = [str(cell) for cell in free_cells(cells, width, height)]
    rarest, commonest = min(free, key=seen.get), max(free, key=seen.get)
    draws = sum(seen[cell] for cell in free)
    if seen[commonest] == draws:
        return f"The food is on {commonest} every time. Do you seed `rng`, or keep the first cell?"
    if seen[rarest] == 0:
        return (
            f"In {draws} draws the food never landed on {rarest}, which is free. Can your code "
            "reach every column and every row, the first and last included?"
        )
    if unevenness(seen, free) > too_uneven(free):
        return (
            f"The draw is not fair: of {draws} foods, {seen[commonest]} landed on {commonest} and "
            f"only {seen[rarest]} on {rarest}. Does your code have more ways to reach some cells?"
        )
    return None


def reaches_the_far_corner(
    answer: Any, cells: list[Cell], width: int, height: int, seed: int
) -> Any:
    """On a big board a fair draw misses this fifth of it 80 times running once in ten million."""
    body, rng = deque(cells), random.Random(seed)
    foods = (answer(body, width, height, rng) for _ in range(80))
    reached = any(x >= width * 5 // 8 and y >= height // 2 for x, y in foods)
    return {"reached the bottom right": reached}


def flaw_in_reach(seen: Any, *_: Any) -> str | None:
    if seen["reached the bottom right"]:
        return None
    return "On a big board, the food never lands near the bottom right. Is a size fixed?"


class Unlucky(random.Random):
    """Gives the smallest number again and again at first, as chance is bound to do one day."""

    left = UNLUCKY_NUMBERS

    def getrandbits(self, bits: int) -> int:
        self.left -= 1
        return super().getrandbits(bits) if self.left < 0 else 0

    def random(self) -> float:
        self.left -= 1
        return super().random() if self.left < 0 else 0.0


def draw_unluckily(answer: Any, cells: list[Cell], width: int, height: int, seed: int) -> Any:
    outcome = guarded(answer, deque(cells), width, height, Unlucky(seed))
    if outcome.problem and outcome.problem.kind == "recursion":
        return free_cells(cells, width, height)[0]  # trying again by recursion is a fair style
    return outcome.problem.summary if outcome.problem else outcome.value


def flaw_after_bad_luck(food: Any, cells: list[Cell], width: int, height: int, _: int) -> Any:
    if flaw_in_food(food, cells, width, height):
        return (
            "Here `rng` picked a cell under the snake many times in a row, and your code gave up. "
            "On a nearly full board that really happens. If a cell is free, it must be found."
        )
    return None


def tell_draw(cells: list[Cell], width: int, height: int, _: int) -> str:
    return f"place_food(body={brief(cells)}, width={width}, height={height}, rng=rng)"

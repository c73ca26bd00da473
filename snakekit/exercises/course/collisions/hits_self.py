"""`hits_self`: whether the head shares a cell with the rest of the body."""

from collections import deque
from random import Random

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Body, Cell
from snakekit.engine.rules import hits_self
from snakekit.exercises.course.snakes import (
    BODIES,
    BODY_ERRORS,
    OUR_BODIES,
    any_snake,
    any_step,
    winding,
)


def bitten(length: int, place: int) -> list[Cell]:
    """Return a snake that has curled round, so that its head is on the cell at an even `place`."""
    behind = length - place - 1
    out = [(behind + x, 0) for x in range(place // 2)]
    back = [(x, 1) for x, _ in reversed(out)]
    return out + back + [(x, 0) for x in range(behind, -1, -1)]


def with_own_tuples(cells: list[Cell]) -> list[Cell]:
    """Give each cell a tuple of its own, as in a game, so that `is` cannot stand in for `==`."""
    return [(x, y) for x, y in cells]


def snakes_that_may_bite() -> list[Body]:
    """Return many snakes on a deque, and one that bites itself on each other body.

    Each is a snake that steps can make, so the head's cell is never there more than twice.
    """
    curl = [(1, 1), (1, 2), (2, 2), (2, 1), (1, 1), (0, 1)]
    snakes = [
        *(winding(length, width=2) for length in (1, 2, 3, 4)),
        curl,
        curl[:-1],  # the head is on the tail
        [(1, 0), (0, 0), (1, 0)],  # it turned straight back
        [(x % 5, 0) for x in range(5, -1, -1)],  # it went right round a board that wraps
        *(winding(length, width=8) for length in (8, 60, 120)),
        *(bitten(9, place) for place in (4, 6, 8)),
        *(bitten(60, place) for place in (4, 30, 58)),
        bitten(121, 120),
    ]
    on_deques = [deque(with_own_tuples(cells)) for cells in snakes]
    on_others = [kind(with_own_tuples(curl)) for kind in OUR_BODIES]
    return [*on_deques, *on_others]


def any_bite(rng: Random) -> Body:
    """Return a snake that has just taken a step, perhaps onto itself."""
    cells = any_snake(rng, 5, 5, most=25)
    return rng.choice(BODIES)([any_step(rng, cells[0]), *cells])


MISTAKES = Mistakes()


@MISTAKES.add
def head_meets_itself(body: Body) -> bool:
    """Yours says True for a safe snake. The head is part of the body, so its cell is always there
    once. Only a second time is a bite."""
    return True


@MISTAKES.add
def never_bitten(body: Body) -> bool:
    """Yours says False, but here the head's cell is in the body a second time. A snake is safe only
    if none of its other cells equals the head."""
    return False


@MISTAKES.add
def skips_the_tail(body: Body) -> bool:
    """Yours misses a bite on the last cell. The snake has already moved, so its tail counts too."""
    return body[0] in list(body)[1:-1]


@MISTAKES.add
def skips_the_neck(body: Body) -> bool:
    """Yours misses a bite on one of the first few cells behind the head. Only the head itself
    should be left out."""
    return body[0] in list(body)[3:]


EXERCISE = Exercise(
    hits_self,
    cases=snakes_that_may_bite,
    generate=any_bite,
    hidden=lambda rng: [any_bite(rng) for _ in range(12)],
    state=lambda body: [list(body)],
    errors=BODY_ERRORS,
    mistakes=MISTAKES,
    hints=[
        "The head is `body[0]`. In a safe snake, how many times is that cell in the body?",
        "Count how many times the head's cell is in the body. Once is the head itself, so the "
        "snake has hit itself if there are more.",
    ],
    why="Counting needs no slice, so it works on every body. The game's own body keeps a tally "
    "of its cells, so it can answer without a scan.",
    picture=lambda hit, body: Board(body, marks=[body[0]] if hit else []),
)

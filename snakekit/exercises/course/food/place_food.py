"""`place_food`: a free cell, each as likely as any other."""

from collections import deque
from random import Random
from typing import Any

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Body, Cell
from snakekit.engine.rules import place_food
from snakekit.exercises.course.food.fairness import (
    FAR,
    OFTEN,
    ONCE,
    RETURNED,
    UNLUCKY,
    draw_food,
    is_fair,
)
from snakekit.exercises.course.snakes import (
    BODIES,
    BODY_ERRORS,
    OUR_BODIES,
    any_size,
    any_snake,
    winding,
)
from snakekit.language import recorded

Draw = tuple[Body, int, int, int, int]  # the body, width, height, seed and way of `draw_food`


def draws(way: int, *boards: tuple[int, int, int]) -> list[Draw]:
    """Return a case for each board, which is the length of its snake, its width and its height."""
    return [
        (deque(winding(length, width)), width, height, seed, way)
        for seed, (length, width, height) in enumerate(boards, 1)
    ]


def food_cases() -> list[Draw]:
    board = winding(6, 3)
    # Short cuts favour a cell that follows the snake, or that is alone in its row or column.
    column, middle = deque([(0, 2), (0, 1), (0, 0)]), deque([(1, 1)])
    return [
        *draws(ONCE, (1, 3, 2), (4, 3, 2), (3, 2, 4)),
        *((deque(cell for cell in board if cell != free), 3, 2, 1, ONCE) for free in board),
        *draws(ONCE, (4, 2, 2), (6, 3, 2), (1, 1, 1), (1, 1, 2), (79, 10, 8), (3, 32, 24)),
        *((kind(winding(3)), 4, 2, 1, ONCE) for kind in OUR_BODIES),
        *draws(OFTEN, (3, 4, 2), (7, 3, 3)),
        (column, 2, 4, 3, OFTEN),
        (middle, 3, 3, 4, OFTEN),
        *draws(FAR, (3, 32, 24)),
        *draws(UNLUCKY, (4, 3, 2)),
    ]


def any_board(rng: Random) -> Draw:
    width, height = any_size(rng, 7), any_size(rng, 7)
    body = rng.choice(BODIES)(any_snake(rng, width, height, most=12))
    return body, width, height, rng.randrange(100), ONCE


def tell_draw(body: Body, width: int, height: int, seed: int, way: int) -> str:
    """Return the code to show for a case."""
    shown = f"{type(body).__name__}({list(body) if len(body) <= 8 else '[...]'})"
    call = f"place_food(body={shown}, width={width}, height={height}, rng=rng)"
    # Translators: a comment beside a call that is made again and again.
    comment = recorded("many times")
    return f"{call}  # {comment}" if way in (OFTEN, FAR) else call


def board_with_food(
    seen: dict[str, Any] | None, cells: list[Cell], width: int, height: int, *_: int
) -> Board | None:
    """Draw the board, and the food if there was one draw. Many draws have no picture."""
    if seen is None:
        return Board(cells, width, height)
    if RETURNED not in seen:
        return None
    food = seen[RETURNED]
    return Board(cells, width, height, food, marks=[food] if food else [])


def lines_allowed(body: Body, width: int, height: int, seed: int, way: int) -> int:
    return 1_000_000 if way in (OFTEN, FAR) else 100_000


MISTAKES = Mistakes()


@MISTAKES.add
def searches_for_ever(body: Any, width: int, height: int, rng: Random) -> Cell | None:
    """The board is full here, so a search for a free cell can never end. For a full board, the
    answer is None."""
    while len(body) == width * height:
        pass
    return place_food(body, width, height, rng)


@MISTAKES.add
def misses_the_last_row(body: Body, width: int, height: int, rng: Random) -> Cell | None:
    """A cell is free here, but your code does not finish. Whichever cell is free, your search must
    be able to come to it, even in the last row or column."""
    if len(body) < width * height:
        return searches_for_ever([c for c in body if c[1] < height - 1], width, height - 1, rng)
    return None


@MISTAKES.add
def chooses_from_nothing(body: Body, width: int, height: int, rng: Random) -> Cell | None:
    """The board is full, so there is no free cell to choose. What should be returned then?"""
    return place_food(body, width, height, rng) or rng.choice([])


EXERCISE = Exercise(
    place_food,
    cases=food_cases,
    generate=any_board,
    hidden=lambda: [*draws(ONCE, (11, 4, 3), (12, 4, 3), (20, 3, 7)), *draws(OFTEN, (6, 5, 2))],
    run=draw_food,
    state=lambda body, *others: (list(body), *others),
    accept=is_fair,
    most_lines=lines_allowed,
    describe=tell_draw,
    picture=board_with_food,
    errors=BODY_ERRORS,
    mistakes=MISTAKES,
    hints=[
        "If you had a list of all the free cells, `rng.choice` could pick one of them fairly.",
        "Go through every y and every x, and collect the cells that are not in the body. If there "
        "are none, return None. Otherwise return one chosen with `rng.choice`.",
    ],
    why="Each free cell is in the list exactly once, so each is equally likely. An empty list "
    "means a full board, so the search always ends. The set makes each `in` quick.",
)

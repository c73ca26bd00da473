"""Lesson 07: `eats` and `place_food`."""

from itertools import product
from random import Random
from typing import Any

from snakekit.bodies import Body, Cell
from snakekit.engine.rules import eats, place_food
from snakekit.exercises import fairness
from snakekit.exercises.exercise import Exercise
from snakekit.exercises.snakes import winding
from snakekit.exercises.trial import Case, Trial
from snakekit.learner.problem import Stop
from snakekit.learner.tracer import NEVER_ENDS
from snakekit.visuals.board import Board


def meals(*heads: Cell) -> list[Case]:
    """Return each head with the food on it, all round it, and mirrored."""
    offsets = list(product((0, 1, -1), repeat=2))
    return [
        ((x, y), food)
        for x, y in heads
        for food in [*((x + dx, y + dy) for dx, dy in offsets), (y, x), (x + 2, y + 3)]
    ]


def eats_along_a_line(head: Cell, food: Cell) -> bool:
    """Your snake eats any food in the same row or column. Is that `and`, or `or`?"""
    return head[0] == food[0] or head[1] == food[1]


def compares_only_x(head: Cell, food: Cell) -> bool:
    """Your snake eats any food in the same column. What about y?"""
    return head[0] == food[0]


def never_eats(head: Cell, food: Cell) -> bool:
    """Your snake never eats, not even here, where the two tuples hold equal numbers. Which
    operator compares values? It is neither `is` nor `in`."""
    return False


EATS = Exercise(
    eats,
    cases=lambda: meals((2, 1), (1, 3), (0, 0), (300, 17)),
    hidden=lambda: meals((7, 4), (12, 12), (31, 500)),
    mistakes=[eats_along_a_line, compares_only_x, never_eats],
    hints=[
        "The head and the food are both cells. When are two cells the same?",
        "Two tuples are equal when all their items are. Compare them with `==`, and return that.",
    ],
    why="`==` compares tuples item by item, and its result is already True or False.",
    picture=lambda eaten, head, food: Board([head], 5, 5, food, marks=[head] * bool(eaten)),
)


def single_draws(seed: int, *boards: tuple[int, int, int]) -> list[Case]:
    return [(winding(length, width), width, height, seed) for length, width, height in boards]


def last_cells() -> list[Case]:
    """Return a board with each of its cells in turn as the only free one."""
    board = winding(6, 3)
    return [([cell for cell in board if cell != free], 3, 2, 1) for free in board]


def searches_for_ever(body: Any, width: int, height: int, rng: Random) -> Any:
    """The board is full, so a search for a free cell can never end. How can you tell that before
    you start to look?"""
    if len(body) == width * height:
        raise Stop("endless", NEVER_ENDS)  # as the guard would, but without the wait
    return place_food(body, width, height, rng)


def misses_the_last_row(body: Body, width: int, height: int, rng: Random) -> Any:
    """A cell is free here, but your search never finds it. Can it reach every column and every
    row, the first and last included? Mind that `randrange` never gives the number it is given."""
    if len(body) < width * height:
        return searches_for_ever([c for c in body if c[1] < height - 1], width, height - 1, rng)
    return None


def chooses_from_nothing(body: Body, width: int, height: int, rng: Random) -> Any:
    """The board is full, so there is no free cell to choose. What should be returned then?"""
    return place_food(body, width, height, rng) or rng.choice([])


def board_with_food(seen: Any, cells: list[Cell], width: int, height: int, _: int) -> Board:
    food = seen["returned"] if seen else None
    return Board(cells, width, height, food, marks=[food] if food else [])


# Short cuts favour a cell that follows the snake, or that is alone in its row or column.
LOPSIDED = [
    ([(2, 0), (1, 0), (0, 0)], 4, 2, 1),
    ([(0, 2), (0, 1), (0, 0)], 2, 4, 2),
    (winding(7, 3), 3, 3, 3),
    ([(1, 1)], 3, 3, 4),
]

PLACE_FOOD = Exercise(
    place_food,
    trials=[
        Trial(
            lambda: [
                *single_draws(1, (1, 3, 2), (4, 3, 2), (3, 2, 4)),
                *last_cells(),
                *single_draws(2, (4, 2, 2), (6, 3, 2), (1, 1, 1), (1, 1, 2), (79, 10, 8)),
                *single_draws(3, (3, 32, 24)),
            ],
            hidden=lambda: single_draws(9, (11, 4, 3), (12, 4, 3), (20, 3, 7), (5, 6, 1)),
            scenario=fairness.draw_once,
            flaw=fairness.flaw_in_one_draw,
            describe=fairness.tell_draw,
            picture=board_with_food,
        ),
        Trial(
            LOPSIDED,
            hidden=[(winding(6, 5), 5, 2, 8)],
            scenario=fairness.draw_many,
            flaw=fairness.flaw_in_counts,
            try_mistakes=False,
            describe=lambda *case: f"{fairness.tell_draw(*case)}  # many times",
            picture=lambda seen, cells, *size: None if seen else Board(cells, *size[:2]),
        ),
        Trial(
            single_draws(4, (3, 32, 24)),
            scenario=fairness.reaches_the_far_corner,
            flaw=fairness.flaw_in_reach,
            try_mistakes=False,
            describe=lambda *case: f"{fairness.tell_draw(*case)}  # many times",
        ),
        Trial(
            single_draws(5, (4, 3, 2)),
            scenario=fairness.draw_unluckily,
            flaw=fairness.flaw_after_bad_luck,
            describe=fairness.tell_draw,
            picture=lambda food, cells, width, height, _: Board(cells, width, height, food),
        ),
    ],
    mistakes=[searches_for_ever, misses_the_last_row, chooses_from_nothing],
    hints=[
        "If you had a list of all the free cells, `rng.choice` could pick one of them fairly.",
        "Go through every y and every x, and collect the cells that are not in the body. If there "
        "are none, return None. Otherwise return one chosen with `rng.choice`.",
    ],
    why="Each free cell is in the list exactly once, so each is equally likely. An empty list "
    "means a full board, so the search always ends. The set makes each `in` quick.",
)

EXERCISES = [EATS, PLACE_FOOD]

"""`eats`."""

from itertools import product
from typing import Any

from snakekit import Board, Exercise
from snakekit.bodies import Cell
from snakekit.engine.rules import eats
from snakekit.exercises.course.snakes import any_cell


def meals(*heads: Cell) -> list[Any]:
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
    generate=lambda rng: (any_cell(rng, 12, 2), any_cell(rng, 2, 12)),
    hidden=lambda: meals((7, 4), (12, 12), (31, 500)),
    mistakes=[eats_along_a_line, compares_only_x, never_eats],
    hints=[
        "The head and the food are both cells. When are two cells the same?",
        "Two tuples are equal when all their items are. Compare them with `==`, and return that.",
    ],
    why="`==` compares tuples item by item, and its result is already True or False.",
    picture=lambda eaten, head, food: Board([head], food=food, marks=[head] * bool(eaten)),
)

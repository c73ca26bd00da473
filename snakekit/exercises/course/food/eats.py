"""`eats`: whether the head is on the food."""

from itertools import product

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.rules import eats
from snakekit.exercises.course.snakes import (
    any_cell,
)


def meals(*heads: Cell) -> list[tuple[Cell, Cell]]:
    """Return each head with the food on it, all round it, mirrored, and further off."""
    cases = []
    for x, y in heads:
        near = [(x + dx, y + dy) for dx, dy in product((0, 1, -1), repeat=2)]
        for food in [*near, (y, x), (x + 2, y + 3)]:
            cases.append(((x, y), food))
    return cases


MISTAKES = Mistakes()


@MISTAKES.add
def eats_along_a_line(head: Cell, food: Cell) -> bool:
    """Your snake eats food that is only in the same row or column. Both x and y must be the
    same."""
    return head[0] == food[0] or head[1] == food[1]


@MISTAKES.add
def compares_only_x(head: Cell, food: Cell) -> bool:
    """Your snake eats food that is only in the same column. The y must be the same too."""
    return head[0] == food[0]


@MISTAKES.add
def never_eats(head: Cell, food: Cell) -> bool:
    """Your snake does not eat here, though the head and the food hold equal numbers, and so are
    the same place."""
    return False


@MISTAKES.add
def compares_only_y(head: Cell, food: Cell) -> bool:
    """Your snake eats food that is only in the same row. The x must be the same too."""
    return head[1] == food[1]


@MISTAKES.add
def compares_the_sums(head: Cell, food: Cell) -> bool:
    """Your snake eats food on another cell, whose x and y have the same sum as the head's. Each of
    the two numbers must be the same by itself."""
    return sum(head) == sum(food)


EXERCISE = Exercise(
    eats,
    cases=lambda: meals((2, 1), (1, 3), (0, 0), (300, 17)),
    generate=lambda rng: (any_cell(rng, 12, 2), any_cell(rng, 2, 12)),
    hidden=lambda: meals((7, 4), (12, 12), (31, 500)),
    mistakes=MISTAKES,
    hints=[
        "The head and the food are both cells. When are two cells the same?",
        "Two tuples are equal when all their items are. Compare them with `==`, and return that.",
    ],
    why="`==` compares tuples item by item, and its result is already True or False.",
    picture=lambda eaten, head, food: Board([head], food=food, marks=[head] if eaten else []),
)

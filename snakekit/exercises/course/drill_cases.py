"""What the lessons' drills share. A letter stands for a cell, since it is quicker to write."""

from itertools import product
from random import Random
from types import SimpleNamespace
from typing import Any

from snakekit import Calls
from snakekit.bodies import Cell

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # none that looks like a digit


def letters(rng: Random, count: int) -> list[Any]:
    return rng.sample(LETTERS, count)


def numbers(rng: Random, count: int) -> list[int]:
    """Return different numbers of two digits."""
    return rng.sample(range(10, 100), count)


def shuffled(rng: Random, *items: str) -> list[str]:
    return rng.sample(items, len(items))


def with_calls(calls: Calls, methods: list[str], new: list[Any]) -> Calls:
    """Add a call of each method. One that adds an item takes it out of `new`."""
    for method in methods:
        arguments = [new.pop()] if method in ("appendleft", "push") else []
        calls = getattr(calls, method)(*arguments)
    return calls


def outline(node: Any) -> SimpleNamespace | None:
    """Return a tree with only its scores, so that a choice among trees is about their shapes."""
    if node is None:
        return None
    return SimpleNamespace(score=node.score, left=outline(node.left), right=outline(node.right))


def tree_outline(result: Any, node: Any, *_: object) -> dict[str, object]:
    """The view of a function that changes the tree at `node`, and returns its root."""
    return {"node": outline(result or node)}


def cells_of(width: int, height: int) -> list[Cell]:
    return [(x, y) for y, x in product(range(height), range(width))]


def letter_of(cell: Cell, width: int) -> str:
    return LETTERS[cell[1] * width + cell[0]]


def lettered_board(free: set[Cell], width: int, height: int) -> list[list[str]]:
    """Return rows with a letter for each free cell, and # for each other."""
    return [
        [letter_of((x, y), width) if (x, y) in free else "#" for x in range(width)]
        for y in range(height)
    ]

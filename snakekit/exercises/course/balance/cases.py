"""Trees for the cases."""

from collections.abc import Iterable, Iterator
from itertools import count
from random import Random
from typing import Any

from snakekit.exercises.course.balance import AVLNode, Tree
from snakekit.exercises.course.balance.solutions import tree_load

GIVEN = ["from snakekit import AVLNode"]
RECALL_REBALANCE = 'rebalance = recall("rebalance")'

ERRORS = {
    "'NoneType' object has no attribute 'score'": "That line has reached None, an empty tree, "
    "which has no score.",
    "'NoneType' object has no attribute 'height'": "An empty tree is None, which has no height. "
    "`node.tilt()` and `node.mend_height()` count it as 0.",
    "between instances of 'method' and": "That line compares a method, and not its result. A call "
    "needs brackets after the method's name.",
    "'int' object has no attribute 'height'": "A number stands where a node should be. "
    "`AVLNode(score)` makes a node.",
}
for name in ("tilt", "mend_height", "rotate_left", "rotate_right", "lowest", "highest"):
    ERRORS[f"name '{name}' is not defined"] = f"Each node has that as a method: `node.{name}()`."

# Each is a tree's scores in pre-order.
SHAPES = [
    [20],
    [20, 10, 30],
    [20, 10],
    [20, 30],
    [],
    [20, 10, 30, 40],
    [30, 20, 10, 40],
    [20, 10, 40, 30, 50],
    [40, 20, 10, 30, 50],
    [40, 20, 0, 30, 60, 50, 70],
    [50, 30, 20, 10, 40, 60, 70],
]


def tree_of(scores: Iterable[int]) -> Any:
    return tree_load(list(scores))


def shortest_tree(scores: range) -> Any:
    if not scores:
        return None
    middle = len(scores) // 2
    lower, higher = scores[:middle], scores[middle + 1 :]
    return AVLNode(scores[middle], shortest_tree(lower), shortest_tree(higher))


def tree_with(height: int, rng: Random, scores: Iterator[int]) -> Tree:
    """Return any AVL tree of this height. It takes the next `scores`, from left to right."""
    if height <= 0:
        return None
    left, right = rng.choice([(1, 1), (1, 2), (2, 1)])
    return joined(height - left, height - right, rng, scores)


def joined(left_height: int, right_height: int, rng: Random, scores: Iterator[int]) -> AVLNode:
    """Return a node with an AVL tree of a given height on each side."""
    left = tree_with(left_height, rng, scores)
    score = next(scores)
    return AVLNode(score, left, tree_with(right_height, rng, scores))


def any_tree(rng: Random) -> Any:
    return tree_with(rng.randint(1, 5), rng, count(10, 10))


def hidden_trees(rng: Random) -> list[Any]:
    return [tree_with(rng.randint(5, 7), rng, count(-40, 4)) for _ in range(12)]

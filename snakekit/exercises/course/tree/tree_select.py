"""`tree_select`: the game at a given place."""

from collections.abc import Iterable
from random import Random
from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.tree import Tree
from snakekit.exercises.course.tree.cases import (
    GIVEN,
    NO_NODE,
    SHAPES,
    any_scores,
    balanced_tree,
    hidden_scores,
    tree_of,
)
from snakekit.exercises.course.tree.solutions import tree_select


def every_place(shapes: Iterable[list[int]], step: int = 1) -> list[tuple[Tree, int]]:
    return [
        (tree_of(scores), place) for scores in shapes for place in range(1, len(scores) + 1, step)
    ]


def any_case(rng: Random) -> tuple[Tree, int]:
    scores = any_scores(rng)
    return tree_of(scores), rng.randint(1, len(scores))


MISTAKES = Mistakes()


@MISTAKES.add
def starts_at_the_worst(node: Any, place: int) -> int:
    """Your place 1 is the lowest score. It should be the highest, and the higher scores are on the
    right."""
    return tree_select(node, node.size + 1 - place)


@MISTAKES.add
def returns_the_node(node: Any, place: int) -> Any:
    """Yours returns the right node. The task asks for its score."""
    score = tree_select(node, place)
    while node.score != score:
        node = node.left if score < node.score else node.right
    return node


EXERCISE = Exercise(
    tree_select,
    cases=lambda: every_place(SHAPES),
    generate=any_case,
    hidden=lambda rng: every_place(hidden_scores(rng), step=14),
    cost=[Cost("O(log n)", lambda n: (balanced_tree(range(n)), n // 3), sizes=(15, 511))],
    describe=lambda node, place: f"tree_select(node, {place})",
    given=GIVEN,
    mistakes=MISTAKES,
    errors={
        "'NoneType' object has no attribute 'right'": "That line has reached None, below the "
        "bottom of the tree.",
        **NO_NODE,
    },
    hints=[
        "The first `tree_size(node.right)` places are on the right. The next `node.count` places "
        "are in this node. The rest are on the left.",
        "The left subtree counts its places from 1 again. So when you go left, take the games on "
        "the right and the node's own games off `place`.",
    ],
    why="The sizes work as an index. A tree with sizes can find the nth item, as an array can.",
)

"""`tree_save`: a walk in pre-order."""

from typing import Any

from snakekit import Exercise, Mistakes
from snakekit.exercises.course.balance.cases import (
    ERRORS,
    GIVEN,
    SHAPES,
    any_tree,
    hidden_trees,
    tree_of,
)
from snakekit.exercises.course.balance.judging import scores_of
from snakekit.exercises.course.balance.solutions import tree_save

MISTAKES = Mistakes()


@MISTAKES.add
def in_order(node: Any) -> list[int]:
    """Your list is sorted, as an in-order walk gives it. Trees of other shapes give that same list.
    In pre-order, each node comes before both of its sides."""
    return scores_of(node)


@MISTAKES.add
def post_order(node: Any) -> list[int]:
    """Your list is in post-order: each node comes after both of its sides. It must come before."""
    return [*post_order(node.left), *post_order(node.right), node.score] if node else []


@MISTAKES.add
def right_side_first(node: Any) -> list[int]:
    """Your list has each right side before the left side. The left one comes first."""
    return post_order(node)[::-1]


@MISTAKES.add
def level_by_level(node: Any) -> list[int]:
    """Your list goes level by level. In pre-order, all of the left side comes before any of the
    right side."""
    nodes = [node] if node else []
    for each in nodes:
        nodes += filter(None, (each.left, each.right))
    return [each.score for each in nodes]


@MISTAKES.add
def only_the_root(node: Any) -> list[int]:
    """Your list has only the root's score. The scores of both subtrees must follow it."""
    return [node.score] if node else []


EXERCISE = Exercise(
    tree_save,
    cases=lambda: [tree_of(shape) for shape in SHAPES],
    generate=any_tree,
    hidden=hidden_trees,
    describe=lambda node: "tree_save(node)",
    given=GIVEN,
    errors=ERRORS,
    mistakes=MISTAKES,
    hints=[
        "An empty tree gives an empty list. For any other, trust `tree_save` to give the right "
        "list for each subtree.",
        "Join three lists with `+`: `[node.score]`, the list for the left side, and the list for "
        "the right side.",
    ],
    why="Each subtree is one stretch of the list, with its root first. The rule of a search tree "
    "tells where the left side ends, so the list needs no links.",
)

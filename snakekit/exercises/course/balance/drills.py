"""Lesson 21 by hand: one rotation or two, after an insertion or a deletion, and pre-order."""

from collections.abc import Callable
from random import Random
from typing import Any

from snakekit import Drill
from snakekit.exercises.course.balance import (
    AVLNode,
    avl_delete,
    avl_insert,
    rebalance,
    solutions,
    tree_save,
)
from snakekit.exercises.course.balance.cases import joined, tree_with
from snakekit.exercises.course.balance.plain import plain_insert
from snakekit.exercises.course.drill_cases import numbers, tree_outline

ROTATIONS = (
    "A node leans if one of its subtrees is two levels taller than the other. To mend it, rotate "
    "its taller child up into its place. But if that child's inner subtree (the one toward the "
    "middle) is taller than its outer one, first rotate that inner grandchild up into the child's "
    "place, and then into the node's."
)
ON_THE_WAY_UP = "Then each node that leans is mended, from the bottom up.\n"


def any_scores(rng: Random) -> Any:
    return iter(sorted(numbers(rng, 16)))


def leaning_tree(rng: Random) -> tuple[AVLNode]:
    heights = rng.choice([(1, 3), (3, 1)])
    return (joined(*heights, rng, any_scores(rng)),)


def tall_side(node: Any) -> str:
    return "right" if node.tilt() > 0 else "left"


def lift(node: Any, side: str) -> Any:
    return node.rotate_left() if side == "right" else node.rotate_right()


def mends_the_child(node: Any) -> Any:
    child = getattr(node, tall_side(node))
    setattr(node, tall_side(node), lift(child, tall_side(child)))
    return node


def always_rotates_twice(node: Any) -> Any:
    side = tall_side(node)
    setattr(node, side, lift(getattr(node, side), "left" if side == "right" else "right"))
    return lift(node, side)


def shortest_of(scores: list[int], rounding: int) -> Any:
    if not scores:
        return None
    middle = (len(scores) - rounding) // 2
    sides = (shortest_of(part, rounding) for part in (scores[:middle], scores[middle + 1 :]))
    return AVLNode(scores[middle], *sides)


def rebuilt(operation: Callable[..., Any], rounding: int) -> Callable[..., Any]:
    """Return a mistake that leaves a tree in which no node leans. So that is not the clue."""
    return lambda *case: shortest_of(tree_save.in_order(operation(*case)), rounding)


def rebuilders(operation: Callable[..., Any]) -> dict[Callable[..., Any], str]:
    words = "No node leans in that tree, but it is built anew. Only a node that leans is rotated."
    return {rebuilt(operation, rounding): words for rounding in (0, 1)}


def tree_that_will_lean(rng: Random) -> tuple[Any, int]:
    while True:
        scores = numbers(rng, rng.randint(6, 8))
        node = None
        for score in scores[1:]:
            node = solutions.avl_insert(node, score)
        copy = solutions.tree_load(solutions.tree_save(node))
        if leans_anywhere(plain_insert(copy, scores[0])):
            return node, scores[0]


def leans_anywhere(node: Any) -> bool:
    if node is None:
        return False
    return abs(node.tilt()) > 1 or leans_anywhere(node.left) or leans_anywhere(node.right)


def inserted_by(mend: Callable[[Any], Any]) -> Callable[[Any, int], Any]:
    def insert(node: Any, score: int) -> Any:
        if node is None:
            return AVLNode(score)
        side = "left" if score < node.score else "right"
        setattr(node, side, insert(getattr(node, side), score))
        node.mend_height()
        return mend(node) if abs(node.tilt()) > 1 else node

    return insert


def tree_that_will_sag(rng: Random) -> tuple[AVLNode, int]:
    """The root's successor is all that holds up its short side."""
    scores = any_scores(rng)
    left, score = tree_with(3, rng, scores), next(scores)
    successor = AVLNode(next(scores))
    return AVLNode(score, left, AVLNode(next(scores), successor)), score


def takes_the_predecessor(node: Any, score: int) -> Any:
    node.score = node.left.highest()
    node.left = solutions.avl_delete(node.left, node.score)
    return solutions.rebalance(node)


ONE_ROTATION = (
    "That lifts the tall child at once. But that child is taller on its inner side, so the inner "
    "grandchild goes up first."
)
TWO_ROTATIONS = (
    "That lifts the inner grandchild. It goes up only if the child is taller on its inner side."
)

DRILLS = [
    Drill(
        rebalance.EXERCISE,
        rule="The call mends the root of this search tree, which leans.\n" + ROTATIONS,
        generate=leaning_tree,
        view=tree_outline,
        asks="node",
        mistakes={
            rebalance.never_straightens: ONE_ROTATION,
            always_rotates_twice: TWO_ROTATIONS,
            mends_the_child: "That rotates only below the root. The root is the node that leans, "
            "so it must go down.",
            **rebuilders(solutions.rebalance),
        },
    ),
    Drill(
        avl_insert.EXERCISE,
        rule="The call inserts its number into this AVL tree, as a new leaf. "
        + ON_THE_WAY_UP
        + ROTATIONS,
        generate=tree_that_will_lean,
        view=tree_outline,
        asks="node",
        mistakes={
            avl_insert.never_rotates: "That has the new leaf in the right place, but a node above "
            "it now leans.",
            inserted_by(rebalance.never_straightens): ONE_ROTATION,
            **rebuilders(solutions.avl_insert),
        },
    ),
    Drill(
        avl_delete.EXERCISE,
        rule="The call deletes its number from this AVL tree. If that number's node has two "
        "children, the next higher number moves into it, out of its own node. "
        + ON_THE_WAY_UP
        + ROTATIONS,
        generate=tree_that_will_sag,
        view=tree_outline,
        asks="node",
        mistakes={
            avl_delete.never_rotates: "The score is out, but now a node leans.",
            takes_the_predecessor: "That takes the next lower score. It would do as well, but the "
            "rule here is the next higher one.",
            **rebuilders(solutions.avl_delete),
        },
    ),
    Drill(
        tree_save.EXERCISE,
        rule="List the numbers in pre-order: a node, then all of its left side in pre-order, then "
        "all of its right side in pre-order.",
        generate=lambda rng: (joined(*rng.choice([(2, 3), (3, 2)]), rng, any_scores(rng)),),
        view=lambda _, node: tree_outline(None, node),
        mistakes={
            tree_save.in_order: "That is in-order, with each node between its two sides. In "
            "pre-order a node comes before them.",
            tree_save.post_order: "That is post-order, with each node after its two sides. In "
            "pre-order a node comes before them.",
            tree_save.level_by_level: "That goes level by level. All of a node's left side comes "
            "before its right child.",
        },
    ),
]

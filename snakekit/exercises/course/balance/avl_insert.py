"""`avl_insert`: down one path, and `rebalance` on the way back up."""

from random import Random
from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.balance import AVLNode
from snakekit.exercises.course.balance.cases import (
    ERRORS,
    GIVEN,
    RECALL_REBALANCE,
    SHAPES,
    any_tree,
    hidden_trees,
    shortest_tree,
    tree_of,
)
from snakekit.exercises.course.balance.judging import Seen, draw, flaw_in_tree, on_a_copy, scores_of
from snakekit.exercises.course.balance.plain import plain_insert
from snakekit.exercises.course.balance.solutions import avl_insert, rebalance


def with_a_new_score(tree: Any, rng: Random) -> tuple[Any, int]:
    return tree, rng.choice(scores_of(tree)) + rng.choice([-1, 1])


def accept_root(seen: Seen, node: Any, score: int) -> str | bool:
    return flaw_in_tree(seen["_root"], [*scores_of(node), score]) or True


def side_for(node: Any, score: int) -> str:
    return "left" if score < node.score else "right"


MISTAKES = Mistakes()


@MISTAKES.add
def only_hangs_it(node: Any, score: int) -> Any:
    """The score is in the right place, but the nodes above it are as they were. Each node on the
    way down may now have a new height, or lean. `rebalance` mends both."""
    if node is None:
        return AVLNode(score)
    side = side_for(node, score)
    setattr(node, side, only_hangs_it(getattr(node, side), score))
    return node


@MISTAKES.add
def never_rotates(node: Any, score: int) -> Any:
    """The score is in the right place and the heights are right, but nothing has rotated. Any node
    above the new one may lean now."""
    return plain_insert(node, score)


@MISTAKES.add
def never_links(node: Any, score: int) -> Any:
    """The tree is as it was. A new node is part of the tree only when its parent's `left` or
    `right` refers to it."""
    return node or AVLNode(score)


@MISTAKES.add
def keeps_the_old_root(node: Any, score: int) -> Any:
    """Some scores are lost, as if a rotation had lifted them above the node that you kept. After
    `rebalance`, a subtree's root is the node that it returns."""
    if node is None:
        return AVLNode(score)
    side = side_for(node, score)
    setattr(node, side, keeps_the_old_root(getattr(node, side), score))
    rebalance(node)
    return node


@MISTAKES.add
def returns_only_a_new_node(node: Any, score: int) -> Any:
    """Yours returns None here. For every tree, the result must be its root."""
    if node is None:
        return AVLNode(score)
    side = side_for(node, score)
    setattr(node, side, returns_only_a_new_node(getattr(node, side), score))
    rebalance(node)
    return None


@MISTAKES.add
def swaps_sides(node: Any, score: int) -> Any:
    """Your score goes down the wrong side. Lower scores go left, and higher scores go right."""
    if node is None:
        return AVLNode(score)
    side = "right" if score < node.score else "left"
    setattr(node, side, swaps_sides(getattr(node, side), score))
    return rebalance(node)


EXERCISE = Exercise(
    avl_insert,
    cases=lambda: [(tree_of(shape), score) for shape in SHAPES for score in (5, 35, 15, 25, 75)],
    generate=lambda rng: with_a_new_score(any_tree(rng), rng),
    hidden=lambda rng: [with_a_new_score(tree, rng) for tree in hidden_trees(rng)],
    run=on_a_copy,
    accept=accept_root,
    picture=draw,
    cost=[
        Cost(
            "O(log n)",
            lambda n: (shortest_tree(range(0, 2 * n, 2)), 2 * (n // 3) + 1),
            sizes=(15, 511),
        )
    ],
    describe=lambda node, score: f"avl_insert(node, {score})",
    given=[*GIVEN, RECALL_REBALANCE],
    errors=ERRORS,
    mistakes=MISTAKES,
    hints=[
        "Start with the empty tree. If `node` is None, the new tree is one node: `AVLNode(score)`.",
        "For a lower score, `avl_insert(node.left, score)` returns the left subtree with the score "
        "in it. That may have a new root, so keep it in `node.left`. A higher score goes right.",
        "Now one side of `node` may be a level taller. Return `rebalance(node)`.",
    ],
    why="Only the nodes above the new one can have changed. Each call rebalances its node after "
    "the call below it has returned, so `rebalance` always gets two sound subtrees.",
)

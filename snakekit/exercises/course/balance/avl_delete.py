"""`avl_delete`: a node with two children takes the score that is next to its own."""

from collections.abc import Callable
from random import Random
from typing import Any

from snakekit import Cost, Exercise, Mistakes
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
from snakekit.exercises.course.balance.solutions import avl_delete, rebalance

Step = Callable[[Any], Any]  # from a subtree to its new root

# The thinnest trees of five levels, where one rotation can lead to another, higher up.
TWO_ROTATIONS = [
    [80, 50, 30, 20, 10, 40, 70, 60, 110, 100, 90, 120],
    [50, 20, 10, 30, 40, 80, 60, 70, 100, 90, 110, 120],
]


def small_cases() -> list[tuple[Any, int]]:
    return [(tree_of(shape), score) for shape in SHAPES + TWO_ROTATIONS for score in shape[::-1]]


def with_a_score(tree: Any, rng: Random) -> tuple[Any, int]:
    return tree, rng.choice(scores_of(tree))


def accept_root(seen: Seen, node: Any, score: int) -> str | bool:
    return flaw_in_tree(seen["_root"], [each for each in scores_of(node) if each != score]) or True


def delete_by(node: Any, score: int, remove: Step, mend: Step = rebalance) -> Any:
    """Find the score's node and `remove` it. Then `mend` each node above it."""
    if score == node.score:
        return remove(node)
    side = "left" if score < node.score else "right"
    setattr(node, side, delete_by(getattr(node, side), score, remove, mend))
    return mend(node)


def delete_and_mend(node: Any, score: int, mend: Step) -> Any:
    """Delete as the solution does, with `mend` in the place of `rebalance`."""

    def remove(found: Any) -> Any:
        if not (found.left and found.right):
            return found.left or found.right
        found.score = found.right.lowest()
        found.right = delete_and_mend(found.right, found.score, mend)
        return mend(found)

    return delete_by(node, score, remove, mend)


def delete_a_parent_by(node: Any, score: int, remove: Step) -> Any:
    """Delete rightly, but for a node with two children, which goes to `remove`."""
    return delete_by(
        node,
        score,
        lambda found: remove(found) if found.left and found.right else found.left or found.right,
    )


MISTAKES = Mistakes()


@MISTAKES.add
def leaves_the_path(node: Any, score: int) -> Any:
    """The score is gone, but the nodes above the gap have their old heights and places. Each of
    them may now be shorter, or lean. `rebalance` mends both."""
    return delete_and_mend(node, score, lambda above: above)


@MISTAKES.add
def never_rotates(node: Any, score: int) -> Any:
    """The score is gone and the heights are right, but nothing has rotated. A side that gets
    shorter can make a node lean, as a side that gets taller can."""
    return delete_and_mend(node, score, lambda above: above.mend_height() or above)


@MISTAKES.add
def cuts_off_the_subtree(node: Any, score: int) -> Any:
    """The scores below the deleted one are gone too. They must all stay in the tree."""
    return delete_by(node, score, lambda found: None)


@MISTAKES.add
def never_unlinks(node: Any, score: int) -> Any:
    """The tree is as it was. A node leaves the tree only when its parent's `left` or `right` no
    longer refers to it."""
    return avl_delete(node, score) if score == node.score else node


@MISTAKES.add
def keeps_one_child(node: Any, score: int) -> Any:
    """The deleted score had two children, and its right side is lost. One link cannot hold both
    sides, so another score must take its place between them."""
    return delete_a_parent_by(node, score, lambda found: found.left)


@MISTAKES.add
def copies_the_successor(node: Any, score: int) -> Any:
    """The successor has taken the deleted score's place, but it is still in its old place too. It
    must be deleted from the right subtree."""

    def remove(found: Any) -> Any:
        found.score = found.right.lowest()
        return found

    return delete_a_parent_by(node, score, remove)


@MISTAKES.add
def copies_the_predecessor(node: Any, score: int) -> Any:
    """The predecessor has taken the deleted score's place, but it is still in its old place too.
    It must be deleted from the left subtree."""

    def remove(found: Any) -> Any:
        found.score = found.left.highest()
        return found

    return delete_a_parent_by(node, score, remove)


@MISTAKES.add
def seeks_the_lowest_on_the_right(node: Any, score: int) -> Any:
    """It happens when the deleted score has two children. Which score takes its place, and which
    side has that score? A search for it on the other side, or for a score that is gone, finds
    nothing."""

    def remove(found: Any) -> Any:
        found.score = found.lowest()
        found.right = avl_delete(found.right, found.score)
        return rebalance(found)

    return delete_a_parent_by(node, score, remove)


@MISTAKES.add
def copies_the_lowest_of_all(node: Any, score: int) -> Any:
    """The lowest score of the left side has taken the deleted one's place, and is in the tree
    twice. The successor is the lowest score of the right side."""

    def remove(found: Any) -> Any:
        found.score = found.lowest()
        return found

    return delete_a_parent_by(node, score, remove)


@MISTAKES.add
def lifts_the_right_child(node: Any, score: int) -> Any:
    """The right child's score has taken the deleted one's place, but lower scores were under it.
    Of all the scores on the right, only the lowest can stand there."""

    def remove(found: Any) -> Any:
        found.score = found.right.score
        found.right = lifts_the_right_child(found.right, found.score)
        return rebalance(found)

    return delete_a_parent_by(node, score, remove)


@MISTAKES.add
def loses_the_only_child(node: Any, score: int) -> Any:
    """The deleted score had one child, and that is gone too. It must take its parent's place."""

    def remove(found: Any) -> Any:
        if not (found.left and found.right):
            return None
        found.score = found.right.lowest()
        found.right = loses_the_only_child(found.right, found.score)
        return rebalance(found)

    return delete_by(node, score, remove)


EXERCISE = Exercise(
    avl_delete,
    cases=small_cases,
    generate=lambda rng: with_a_score(any_tree(rng), rng),
    hidden=lambda rng: [with_a_score(tree, rng) for tree in hidden_trees(rng)],
    run=on_a_copy,
    accept=accept_root,
    picture=draw,
    cost=[
        Cost("O(log n)", lambda n: (shortest_tree(range(n)), n // 2), sizes=(15, 511)),
        Cost("O(log n)", lambda n: (shortest_tree(range(n)), n - 1), sizes=(15, 511)),
    ],
    describe=lambda node, score: f"avl_delete(node, {score})",
    given=[*GIVEN, RECALL_REBALANCE],
    errors=ERRORS,
    mistakes=MISTAKES,
    hints=[
        "Go down as `avl_insert` does, and keep what each call returns. At the score's own node, "
        "ask: what should its parent link to now? It may have no child, one, or two.",
        "If `node.left` is None, return `node.right`, even if that is None too. If `node.right` is "
        "None, return `node.left`.",
        "With two children, set `node.score` to `node.right.lowest()`. Then delete that score from "
        "the right subtree, and keep the result in `node.right`. End with `rebalance`.",
    ],
    why="The successor is higher than all of the left side, and lower than the rest of the right, "
    "so it fits. It has no left child, so its own deletion is a short case. The predecessor would "
    "do as well.",
)

"""`tree_insert`: one more game, down one path."""

from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.tree import Tree, TreeNode
from snakekit.exercises.course.tree.cases import (
    GIVEN,
    NO_NODE,
    SHAPES,
    any_tree_and_score,
    balanced_tree,
    hidden_trees_and_scores,
    tree_of,
)
from snakekit.exercises.course.tree.solutions import tree_insert


def path_to(node: Any, score: int) -> list[Any]:
    """Return the nodes that a search for `score` visits."""
    if node is None:
        return []
    if score == node.score:
        return [node]
    return [node, *path_to(node.left if score < node.score else node.right, score)]


def small_cases() -> list[tuple[Tree, int]]:
    shapes = SHAPES
    return [(tree_of(scores), score) for scores in shapes for score in (10, 30, 20)]


MISTAKES = Mistakes()


@MISTAKES.add
def forgets_sizes(node: Any, score: int) -> Any:
    """The score is in the right place, but no size has changed. Each node on the way down now
    has one more game in it or below it."""
    path = path_to(node, score)
    node = tree_insert(node, score)
    for each in path:
        each.size -= 1
    return node


@MISTAKES.add
def never_links(node: Any, score: int) -> Any:
    """The sizes grow, but no new node is in the tree. A new node is part of the tree only when its
    parent's `left` or `right` refers to it."""
    for each in path_to(node, score):
        each.size += 1
        if each.score == score:
            each.count += 1
    return node or TreeNode(score)


@MISTAKES.add
def only_looks(node: Any, score: int) -> Any:
    """No new node is in the tree, and no size changes. The parent's `left` or `right` must refer to
    the new node. Then each node above it has one more game."""
    for each in path_to(node, score):
        if each.score == score:
            each.count += 1
    return node or TreeNode(score)


@MISTAKES.add
def returns_the_bottom(node: Any, score: int) -> Any:
    """Yours returns the node for the score, and nothing links to it. Its parent's `left` or `right`
    must refer to it. The node to return is the root, which is still `node`."""
    if node is None:
        return TreeNode(score)
    if score != node.score:
        return returns_the_bottom(node.left if score < node.score else node.right, score)
    return tree_insert(node, score)


@MISTAKES.add
def returns_nothing(node: Any, score: int) -> Any:
    """Yours returns None here. For every tree, the result must be its root."""
    if node is None:
        return TreeNode(score)
    if score < node.score:
        node.left = returns_nothing(node.left, score)
    elif score > node.score:
        node.right = returns_nothing(node.right, score)
    else:
        node.count += 1
    node.size += 1
    return None


@MISTAKES.add
def swaps_sides(node: Any, score: int) -> Any:
    """Your score goes down the wrong side. Lower scores go left, and higher scores go right."""
    if node is None or score == node.score:
        return tree_insert(node, score)
    side = "right" if score < node.score else "left"
    setattr(node, side, swaps_sides(getattr(node, side), score))
    node.size += 1
    return node


@MISTAKES.add
def repeats_a_node(node: Any, score: int) -> Any:
    """This score has a node already, and now it has two. There are three cases: lower, higher and
    equal. An equal score adds 1 to the node's count."""
    if node is None:
        return TreeNode(score)
    side = "left" if score < node.score else "right"
    setattr(node, side, repeats_a_node(getattr(node, side), score))
    node.size += 1
    return node


@MISTAKES.add
def forgets_the_count(node: Any, score: int) -> Any:
    """This score has a node already, and its count stays the same. One more game got it."""
    path = path_to(node, score)
    node = tree_insert(node, score)
    for each in path:
        if each.score == score:
            each.count -= 1
    return node


@MISTAKES.add
def counts_without_size(node: Any, score: int) -> Any:
    """For an equal score, the node's count grows but its size does not. A node's size includes
    its own games."""
    path = path_to(node, score)
    node = tree_insert(node, score)
    for each in path:
        if each.score == score:
            each.size -= 1
    return node


EXERCISE = Exercise(
    tree_insert,
    cases=small_cases,
    generate=any_tree_and_score,
    hidden=hidden_trees_and_scores,
    cost=[
        Cost(
            "O(log n)",
            lambda n: (balanced_tree(range(0, 2 * n, 2)), 2 * (n // 3) + 1),
            sizes=(15, 511),
        )
    ],
    describe=lambda node, score: f"tree_insert(node, {score})",
    given=GIVEN,
    errors=NO_NODE
    | {
        f"variable '{name}'": f"The node's own {name} is `node.{name}`."
        for name in ("count", "size")
    },
    mistakes=MISTAKES,
    hints=[
        "Start with the base case. If `node` is None, the new tree is one node: return "
        "`TreeNode(score)`.",
        "For a lower score, `tree_insert(node.left, score)` returns the left subtree with the game "
        "in it. That may be a new node, so keep it in `node.left`.",
        "After the base case, write if, elif and else, for a lower, a higher and an equal score. "
        "After all three, add 1 to `node.size` and return `node`.",
    ],
    why="Each call returns the root of its subtree, and the call above keeps that as a link. So "
    "one line links a new node in, or leaves an old link as it was.",
)

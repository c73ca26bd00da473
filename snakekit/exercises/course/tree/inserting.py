"""`tree_insert`."""

from typing import Any

from snakekit import Cost, Exercise
from snakekit.exercises.course.tree import Tree, TreeNode, building


def tree_insert(node: Tree, score: int) -> TreeNode:
    """Add one game to the tree at `node`, which may be None, and return the tree's root.

    A new score gets a new TreeNode at the bottom. A known score adds 1 to its node's count.
    Keep the old nodes, and keep each size right. Visit only the nodes on one path down.
    """
    if node is None:
        return TreeNode(score)
    if score < node.score:
        node.left = tree_insert(node.left, score)
    elif score > node.score:
        node.right = tree_insert(node.right, score)
    else:
        node.count += 1
    node.size += 1  # wherever the game went, it is in this node or below it
    return node


def path_to(node: Any, score: int) -> list[Any]:
    """Return the nodes that a search for `score` visits."""
    if node is None:
        return []
    if score == node.score:
        return [node]
    return [node, *path_to(node.left if score < node.score else node.right, score)]


def forgets_sizes(node: Any, score: int) -> Any:
    """The score is in the right place, but no size has changed. Each node on the way down now
    has one more game in it or below it."""
    path = path_to(node, score)
    node = tree_insert(node, score)
    for each in path:
        each.size -= 1
    return node


def never_links(node: Any, score: int) -> Any:
    """The sizes grow, but no new node is linked in. A call on an empty side returns the new
    node. Do you keep it, as in `node.left = ...`?"""
    for each in path_to(node, score):
        each.size += 1
        each.count += each.score == score
    return node or TreeNode(score)


def only_looks(node: Any, score: int) -> Any:
    """No new node is linked in, and no size changes. Keep what the call on one side returns, as
    in `node.left = ...`. Then this node has one more game below it."""
    for each in path_to(node, score):
        each.count += each.score == score
    return node or TreeNode(score)


def returns_the_bottom(node: Any, score: int) -> Any:
    """You return the node for the score, and nothing links to it. Keep what the call on one side
    returns, as in `node.left = ...`. Then return `node`, which is still the root."""
    if node is None:
        return TreeNode(score)
    if score != node.score:
        return returns_the_bottom(node.left if score < node.score else node.right, score)
    return tree_insert(node, score)


def returns_nothing(node: Any, score: int) -> Any:
    """Yours returns None unless the tree is empty. Each call must return the root of its tree,
    because the call above it keeps that as a link."""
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


def swaps_sides(node: Any, score: int) -> Any:
    """Your score goes down the wrong side. Lower scores go left, and higher scores go right."""
    if node is None or score == node.score:
        return tree_insert(node, score)
    side = "right" if score < node.score else "left"
    setattr(node, side, swaps_sides(getattr(node, side), score))
    node.size += 1
    return node


def repeats_a_node(node: Any, score: int) -> Any:
    """This score has a node already, but you make another. There are three cases: lower, higher
    and equal. For an equal score, add 1 to the node's count."""
    if node is None:
        return TreeNode(score)
    side = "left" if score < node.score else "right"
    setattr(node, side, repeats_a_node(getattr(node, side), score))
    node.size += 1
    return node


def forgets_the_count(node: Any, score: int) -> Any:
    """This score has a node already, and its count stays the same. One more game got it."""
    path = path_to(node, score)
    node = tree_insert(node, score)
    for each in path:
        each.count -= each.score == score
    return node


def counts_without_size(node: Any, score: int) -> Any:
    """For an equal score, the node's count grows but its size does not. A node's size includes
    its own games."""
    path = path_to(node, score)
    node = tree_insert(node, score)
    for each in path:
        each.size -= each.score == score
    return node


def small_cases() -> list[tuple[Tree, int]]:
    shapes = building.SHAPES
    return [(building.tree_of(scores), score) for scores in shapes for score in (10, 30, 20)]


TREE_INSERT = Exercise(
    tree_insert,
    cases=small_cases,
    generate=building.any_tree_and_score,
    hidden=building.hidden_trees_and_scores,
    cost=[
        Cost(
            "O(log n)",
            lambda n: (building.balanced_tree(range(0, 2 * n, 2)), 2 * (n // 3) + 1),
            sizes=(15, 511),
            advice="Only the nodes on one path change, and each of their sizes grows by 1.",
        )
    ],
    describe=lambda node, score: f"tree_insert(node, {score})",
    given=building.GIVEN,
    errors=building.NO_NODE
    | {
        f"variable '{name}'": f"The node's own {name} is `node.{name}`."
        for name in ("count", "size")
    },
    mistakes=[
        forgets_sizes,
        never_links,
        only_looks,
        returns_the_bottom,
        returns_nothing,
        swaps_sides,
        repeats_a_node,
        forgets_the_count,
        counts_without_size,
    ],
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

"""Lesson 18: a search tree of scores, in which each node knows the size of its subtree.

Sealed handouts name `TreeNode` by this module, so it must stay here.
"""

from typing import Any

EXERCISES = ["tree_insert", "tree_walk", "tree_rank", "rotate_left", "tree_select"]
STRETCH = ["tree_select"]


class TreeNode:
    """One score. `count` games got it, and `size` games are in this node and all below it."""

    def __init__(self, score: int, left: Any = None, right: Any = None, count: int = 1) -> None:
        self.score = score
        self.count = count
        self.size = tree_size(left) + count + tree_size(right)
        self.left = left  # the lower scores
        self.right = right  # the higher scores

    def __repr__(self) -> str:
        return f"TreeNode({self.score})"


Tree = TreeNode | None  # None is an empty tree


def tree_size(node: Tree) -> int:
    """Return how many games are in a tree, which may be None."""
    return 0 if node is None else node.size

"""Lesson 21: an AVL tree of scores, which forgets old games and never leans.

Sealed handouts name `AVLNode` by this module, so it must stay here.
"""

from typing import Any

from snakekit.language import recorded

EXERCISES = ["rebalance", "avl_insert", "avl_delete", "tree_save", "tree_load", "fewest_nodes"]
STRETCH = ["fewest_nodes"]


class AVLNode:
    """One score. `height` counts the levels from this node down, so a leaf has 1."""

    height: int

    def __init__(self, score: int, left: Any = None, right: Any = None) -> None:
        self.score = score
        self.left = left  # the lower scores
        self.right = right  # the higher scores
        self.mend_height()

    def __repr__(self) -> str:
        return f"AVLNode({self.score})"

    def mend_height(self) -> None:
        """Work out this node's height again, from the heights of its children."""
        self.height = 1 + max(height_of(self.left), height_of(self.right))

    def tilt(self) -> int:
        """Return the right side's height minus the left side's: the balance factor."""
        return height_of(self.right) - height_of(self.left)

    def rotate_left(self) -> "AVLNode":
        """Lift the right child above this node, mend both heights, and return that child."""
        top: AVLNode | None = self.right
        if top is None:
            words = recorded("rotate_left lifts the right child, but {score} has none.")
            raise ValueError(words.format(score=self.score))
        self.right = top.left  # these scores are between the two, before and after
        top.left = self
        self.mend_height()
        top.mend_height()
        return top

    def rotate_right(self) -> "AVLNode":
        """Lift the left child above this node, mend both heights, and return that child."""
        top: AVLNode | None = self.left
        if top is None:
            words = recorded("rotate_right lifts the left child, but {score} has none.")
            raise ValueError(words.format(score=self.score))
        self.left = top.right
        top.right = self
        self.mend_height()
        top.mend_height()
        return top

    def lowest(self) -> int:
        """Return the lowest score in this node or below it."""
        node = self
        while node.left is not None:
            node = node.left
        return node.score

    def highest(self) -> int:
        """Return the highest score in this node or below it."""
        node = self
        while node.right is not None:
            node = node.right
        return node.score


Tree = AVLNode | None  # None is an empty tree


def height_of(node: Tree) -> int:
    """Return the height of a tree, which may be None."""
    return 0 if node is None else node.height

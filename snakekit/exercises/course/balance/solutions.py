"""The solutions of lesson 21: an AVL tree of scores."""

from typing import Any

from snakekit.exercises.course.balance import AVLNode, Tree


def rebalance(node: AVLNode) -> AVLNode:
    """Make the tree at `node` an AVL tree with the same scores, and return its root.

    Both subtrees are AVL trees already, with right heights. The tilt of `node` is from -2 to 2,
    and its own height may be out of date. Leave every height right, and do O(1) work.
    If `node` does not lean, change no link.
    """
    node.mend_height()
    if node.tilt() > 1:
        if node.right.tilt() < 0:  # a bend: make it a line first
            node.right = node.right.rotate_right()
        return node.rotate_left()
    if node.tilt() < -1:
        if node.left.tilt() > 0:
            node.left = node.left.rotate_left()
        return node.rotate_right()
    return node


def avl_insert(node: Tree, score: int) -> AVLNode:
    """Add `score`, which is new, to the AVL tree at `node`, which may be None. Return the root.

    Leave a search tree in which no node leans and every height is right. Do O(log n) work.
    """
    if node is None:
        return AVLNode(score)
    if score < node.score:
        node.left = avl_insert(node.left, score)
    else:
        node.right = avl_insert(node.right, score)
    return rebalance(node)


def avl_delete(node: AVLNode, score: int) -> Any:
    """Take `score`, which is there, out of the AVL tree at `node`. Return the root, or None.

    Leave a search tree in which no node leans and every height is right. Do O(log n) work.
    """
    if score < node.score:
        node.left = avl_delete(node.left, score)
    elif score > node.score:
        node.right = avl_delete(node.right, score)
    elif node.left is None or node.right is None:
        return node.left or node.right  # its only child, or None if it has none
    else:
        node.score = node.right.lowest()  # the successor fits between the two sides
        node.right = avl_delete(node.right, node.score)
    return rebalance(node)


def tree_save(node: Tree) -> list[int]:
    """Return a list of the scores in the tree at `node`, which may be None, in pre-order.

    Leave the tree as it is.
    """
    if node is None:
        return []
    return [node.score] + tree_save(node.left) + tree_save(node.right)


def tree_load(scores: list[int]) -> Tree:
    """Return the root of the AVL tree whose pre-order is `scores`, or None for an empty list.

    Make it of AVLNodes, with every height right. Leave `scores` as it is, and do O(n log n) work.
    """
    if len(scores) == 0:
        return None
    split = 1  # where the right subtree's scores start
    while split < len(scores) and scores[split] < scores[0]:
        split += 1
    return AVLNode(scores[0], tree_load(scores[1:split]), tree_load(scores[split:]))


def fewest_nodes(levels: int) -> int:
    """Return the fewest nodes that an AVL tree with this many levels can have.

    An empty tree has 0 levels. With n levels, do O(n) work.
    """
    fewest = [0, 1]  # by the number of levels
    while len(fewest) <= levels:
        fewest.append(1 + fewest[-1] + fewest[-2])
    return fewest[levels]

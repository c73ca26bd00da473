"""A search tree that never rotates, for the first game and the race."""

from snakekit.exercises.course.balance import AVLNode, Tree


def plain_insert(root: Tree, score: int) -> AVLNode:
    """Hang a new score at the bottom. This is a loop, as a chain may be too deep for recursion."""
    path = []
    node = root
    while node is not None:
        path.append(node)
        node = node.left if score < node.score else node.right
    if not path:
        return AVLNode(score)
    if score < path[-1].score:
        path[-1].left = AVLNode(score)
    else:
        path[-1].right = AVLNode(score)
    for above in reversed(path):
        above.mend_height()
    return path[0]

"""The solutions of lesson 18: a search tree of scores."""

from snakekit.exercises.course.tree import Tree, TreeNode, tree_size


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


def tree_walk(node: Tree) -> list[int]:
    """Return a list of the scores in the tree at `node`, which may be None, lowest first.

    A score is in the list once for each game that got it. Do not sort, or change the tree.
    """
    if node is None:
        return []
    return tree_walk(node.left) + [node.score] * node.count + tree_walk(node.right)


def tree_rank(node: Tree, score: int) -> int:
    """Return 1 plus the number of games with a higher score in the tree, which may be None.

    `score` need not be in the tree. Visit only the nodes on one path down, and change none.
    """
    if node is None:
        return 1
    if score >= node.score:
        return tree_rank(node.right, score)  # only games on the right can be higher
    return node.count + tree_size(node.right) + tree_rank(node.left, score)


def rotate_left(node: TreeNode) -> TreeNode:
    """Lift the right child of `node` above it, and return that child. It is never None.

    Change only links and sizes, and make no new node. The scores must stay in order, and each
    size must be right. The work must not grow with the tree.
    """
    top: TreeNode = node.right
    node.right = top.left  # these scores are between the two, before and after
    top.left = node
    top.size = node.size  # the whole tree has the same games as before
    node.size = tree_size(node.left) + node.count + tree_size(node.right)
    return top


def tree_select(node: TreeNode, place: int) -> int:
    """Return the score of the game at `place`, from 1 for the best to `node.size` for the worst.

    Each game has a place of its own. Visit only the nodes on one path down, and change none.
    """
    higher = tree_size(node.right)
    if place <= higher:
        return tree_select(node.right, place)
    if place <= higher + node.count:
        return node.score
    return tree_select(node.left, place - higher - node.count)

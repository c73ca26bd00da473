"""Search trees as homework: `snakekit assign examples/homework/18_tree.py --out hw18`."""

from snakekit import Cost, Exercise


class Branch:
    """A node of a search tree. Lower keys are on the left, and higher keys are on the right."""

    def __init__(self, key, left=None, right=None):
        self.key = key
        self.left = left
        self.right = right


def tree_of(keys):
    """Return a balanced tree of sorted keys."""
    if not keys:
        return None
    middle = len(keys) // 2
    return Branch(keys[middle], tree_of(keys[:middle]), tree_of(keys[middle + 1 :]))


def any_tree(rng):
    size = rng.randrange(12)
    return tree_of(sorted(rng.sample(range(30), size)))


def count_leaves(node):
    """Return how many nodes have no children, in the tree at `node`, which may be None."""
    if node is None:
        return 0
    if node.left is None and node.right is None:
        return 1
    return count_leaves(node.left) + count_leaves(node.right)


def counts_every_node(node):
    """Your answer is the number of all the nodes. A leaf is a node with no children."""
    return 1 + counts_every_node(node.left) + counts_every_node(node.right) if node else 0


COUNT_LEAVES = Exercise(
    count_leaves,
    cases=[Branch(1), Branch(2, Branch(1)), Branch(1, None, Branch(2)), tree_of([1, 2, 3]), None],
    generate=any_tree,
    hidden=lambda: [tree_of(range(size)) for size in (13, 20, 31)],
    mistakes=[counts_every_node],
    hints=["There are two base cases: an empty tree, and a leaf."],
)


def next_above(node, key):
    """Return the lowest key in the tree that is higher than `key`, or None if there is none.

    The tree may be None. Visit only the nodes on one path down.
    """
    best = None
    while node is not None:
        if node.key > key:
            best = node.key
            node = node.left
        else:
            node = node.right
    return best


def allows_equal(node, key):
    """You return the key itself when it is in the tree. The answer must be higher."""
    return next_above(node, key - 1)


NEXT_ABOVE = Exercise(
    next_above,
    cases=[(tree_of([10, 20, 30]), key) for key in (5, 10, 15, 25, 30)] + [(None, 1)],
    generate=lambda rng: (any_tree(rng), rng.randrange(30)),
    hidden=lambda: [(tree_of(range(0, 90, 3)), key) for key in range(-1, 95, 8)],
    cost=[Cost("O(log n)", lambda n: (tree_of(range(n)), n // 3))],
    mistakes=[allows_equal],
    hints=["A higher node may be the answer. Remember it, and look for a closer one on its left."],
)

"""Balance as homework: `snakekit assign examples/homework/21_balance.py --out hw21`."""

from snakekit import Cost, Exercise


class Branch:
    """A node of a search tree. Lower keys are on the left, and higher keys are on the right."""

    def __init__(self, key, left=None, right=None):
        self.key = key
        self.left = left
        self.right = right


def tree_of(keys):
    """Return the tree that these keys make when they come in this order, with no rotations."""
    if not keys:
        return None
    lower = [key for key in keys if key < keys[0]]
    higher = [key for key in keys if key > keys[0]]
    return Branch(keys[0], tree_of(lower), tree_of(higher))


def any_tree(rng, most=10):
    return tree_of(rng.sample(range(50), rng.randrange(most)))


def levels(node):
    return 0 if node is None else 1 + max(levels(node.left), levels(node.right))


def leaning_keys(node):
    """Return a list of the keys of the nodes that lean, in post-order. `node` may be None.

    A node leans if the heights of its two sides differ by 2 or more. No node knows its height.
    Leave the tree as it is, and do O(n) work, even for a chain.
    """
    found = []

    def height(node):
        if node is None:
            return 0
        left, right = height(node.left), height(node.right)
        if abs(left - right) >= 2:
            found.append(node.key)
        return 1 + max(left, right)

    height(node)
    return found


def looks_only_at_the_root(node):
    """Your list has no key but the root's. A node lower down can lean too."""
    return [key for key in leaning_keys(node) if key == node.key]


def parents_first(node):
    """Your keys are in pre-order. In post-order, a node comes after both of its sides."""
    if node is None:
        return []
    own = [node.key] if abs(levels(node.left) - levels(node.right)) >= 2 else []
    return own + parents_first(node.left) + parents_first(node.right)


LEANING_KEYS = Exercise(
    leaning_keys,
    cases=[tree_of(keys) for keys in ([1, 2], [1, 2, 3], [4, 3, 2, 1], [4, 3, 2, 1, 5, 6, 7], [])],
    generate=any_tree,
    hidden=lambda rng: [any_tree(rng, most=40) for _ in range(12)],
    cost=[Cost("O(n)", lambda n: tree_of(range(n)), sizes=(10, 60))],
    mistakes=[looks_only_at_the_root, parents_first],
    hints=["Write a helper that returns a subtree's height, and notes each lean that it meets."],
)


def from_post_order(keys):
    """Return the search tree of Branches whose post-order is `keys`, or None for an empty list.

    Leave `keys` as it is.
    """
    if not keys:
        return None
    lower = [key for key in keys if key < keys[-1]]
    higher = [key for key in keys if key > keys[-1]]
    return Branch(keys[-1], from_post_order(lower), from_post_order(higher))


def first_key_on_top(keys):
    """Your root has the first key. In post-order, a node comes after both of its sides."""
    return tree_of(keys)


def post_order(node):
    return [] if node is None else [*post_order(node.left), *post_order(node.right), node.key]


FROM_POST_ORDER = Exercise(
    from_post_order,
    cases=[([1],), ([1, 2],), ([2, 1],), ([1, 3, 2],), ([2, 1, 4, 5, 3],), ([],)],
    generate=lambda rng: (post_order(any_tree(rng)),),
    hidden=lambda rng: [(post_order(any_tree(rng, most=40)),) for _ in range(12)],
    given=[Branch],
    mistakes=[first_key_on_top],
    hints=["Which key is the root? The lower keys are in post-order too, and so are the higher."],
)

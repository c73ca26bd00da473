"""`rotate_left`: a lean, mended in O(1)."""

from random import Random
from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.tree import Tree, TreeNode, tree_size
from snakekit.exercises.course.tree.cases import (
    GIVEN,
    NO_NODE,
    any_scores,
    balanced_tree,
    hidden_scores,
    tree_of,
)
from snakekit.exercises.course.tree.solutions import rotate_left

LEANING_SHAPES = [[10, 20], [10, 20, 30], [10, 30, 20], [20, 10, 40, 30, 50], [10, 10, 20, 20, 20]]


def mend_size(node: TreeNode) -> None:
    node.size = tree_size(node.left) + node.count + tree_size(node.right)


def any_leaning_tree(rng: Random) -> Tree:
    scores = any_scores(rng)
    return tree_of([*scores, scores[0] + 10])


MISTAKES = Mistakes()


@MISTAKES.add
def forgets_sizes(node: Any) -> Any:
    """The links are right, but the sizes are the old ones. Two nodes have other games below them
    now, so each size must be added up again: the node's own count, and the sizes of its two
    sides."""
    top = node.right
    node.right, top.left = top.left, node
    return top


@MISTAKES.add
def mends_the_top_first(node: Any) -> Any:
    """The new root's size is wrong. It should be the size that the whole tree had before. It
    depends on the size of `node`, which gets smaller."""
    top = forgets_sizes(node)
    mend_size(top)
    mend_size(node)
    return top


@MISTAKES.add
def mends_only_the_node(node: Any) -> Any:
    """The new root still has its old size. All the games of the tree are in it or below it now."""
    top = forgets_sizes(node)
    mend_size(node)
    return top


@MISTAKES.add
def mends_only_the_top(node: Any) -> Any:
    """`node` still has its old size, but fewer games are below it now."""
    top = forgets_sizes(node)
    top.size = node.size
    return top


@MISTAKES.add
def counts_a_node_once(node: Any) -> Any:
    """The size of `node` is too small. A node may hold several games: `node.count` says how
    many."""
    top = rotate_left(node)
    node.size -= node.count - 1
    return top


@MISTAKES.add
def counts_both_nodes_once(node: Any) -> Any:
    """Your sizes are too small. Each of the two nodes may hold several games: its `count` says how
    many."""
    top = counts_a_node_once(node)
    top.size = node.size + 1 + tree_size(top.right)
    return top


@MISTAKES.add
def returns_the_old_root(node: Any) -> Any:
    """Yours returns `node` itself. The rotation puts its right child on top, and that is the node
    to return."""
    rotate_left(node)
    return node


@MISTAKES.add
def loses_the_middle(node: Any) -> Any:
    """The child's left subtree is lost. Its scores are between the two nodes, so it must become
    the right subtree of `node`."""
    node.right.left = None
    top = rotate_left(node)
    mend_size(top)
    return top


@MISTAKES.add
def loses_the_middle_but_not_its_size(node: Any) -> Any:
    """The child's left subtree is gone from the tree. It belongs on the right of `node`."""
    node.right.left = None
    return rotate_left(node)


@MISTAKES.add
def keeps_the_old_link(node: Any) -> Any:
    """The two nodes now link to each other. `node.right` must let go of the child, and take the
    child's left subtree."""
    top = node.right
    top.left = node
    top.size = node.size
    mend_size(node)
    return top


@MISTAKES.add
def links_to_itself(node: Any) -> Any:
    """`node` now links to itself. Its right link must get the left subtree that the child had
    before the rotation."""
    top = node.right
    top.left = node
    node.right = top.left
    top.size = node.size
    mend_size(node)
    return top


@MISTAKES.add
def links_to_itself_and_mends_both(node: Any) -> Any:
    """`node` now links to itself. The child's old left subtree must move to the right of `node`,
    before `node` takes its place."""
    top = node.right
    top.left = node.right = node
    mend_size(node)
    mend_size(top)
    return top


@MISTAKES.add
def keeps_the_old_link_and_mends_both(node: Any) -> Any:
    """The two nodes now link to each other. Give `node.right` the child's old left subtree, even
    if that is None."""
    top = node.right
    top.left = node
    mend_size(node)
    mend_size(top)
    return top


@MISTAKES.add
def swaps_the_sizes(node: Any) -> Any:
    """The two nodes have only swapped their sizes. That is right for the new root, but the size of
    `node` must be added up again: its own count, and the sizes of its two sides."""
    top = forgets_sizes(node)
    top.size, node.size = node.size, top.size
    return top


EXERCISE = Exercise(
    rotate_left,
    cases=lambda: [tree_of(scores) for scores in LEANING_SHAPES],
    generate=any_leaning_tree,
    hidden=lambda rng: [tree_of([*each, 50]) for each in hidden_scores(rng)],
    cost=[Cost("O(1)", lambda n: balanced_tree(range(n)), sizes=(15, 511))],
    describe=lambda node: "rotate_left(node)",
    given=GIVEN,
    errors=NO_NODE,
    mistakes=MISTAKES,
    hints=[
        "Give the right child a name first, such as `top`. Two links change: `node.right` and "
        "`top.left`. One of them needs the old value of the other.",
        "`node.right` takes over the left subtree of `top`. Then `node` becomes the left child "
        "of `top`.",
        "Now the sizes. `top` has all the games that `node` had. The size of `node` is its count "
        "plus the `tree_size` of each side. Return `top`.",
    ],
    why="From left to right, the nodes stand in the same order as before. Whole subtrees move by "
    "one link, so a rotation is O(1).",
)

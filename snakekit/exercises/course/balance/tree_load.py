"""`tree_load`: from a pre-order list back to the same tree."""

from functools import reduce
from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.balance import AVLNode
from snakekit.exercises.course.balance.cases import (
    ERRORS,
    GIVEN,
    SHAPES,
    any_tree,
    hidden_trees,
    shortest_tree,
)
from snakekit.exercises.course.balance.judging import nodes_of
from snakekit.exercises.course.balance.solutions import avl_insert, tree_load, tree_save

MISTAKES = Mistakes()


@MISTAKES.add
def inserts_and_rotates(scores: list[int]) -> Any:
    """Yours is the tree that `avl_insert` makes of these scores. That rotates while the tree is
    half built. The first score must stay the root."""
    return reduce(avl_insert, scores, None)


@MISTAKES.add
def forgets_heights(scores: list[int]) -> Any:
    """The links are right, but every height is 1. `AVLNode` works out its height from the children
    that it is given. A node that gets a child later needs `mend_height()`."""
    root = tree_load(scores)
    for node in nodes_of(root):
        node.height = 1
    return root


@MISTAKES.add
def splits_in_the_middle(scores: list[int]) -> Any:
    """Your tree has half of the other scores on each side, whatever they are. The left side must
    have exactly those that are lower than the root."""
    if not scores:
        return None
    split = (len(scores) + 1) // 2
    left, right = scores[1:split], scores[split:]
    return AVLNode(scores[0], splits_in_the_middle(left), splits_in_the_middle(right))


@MISTAKES.add
def swaps_sides(scores: list[int]) -> Any:
    """Your tree is the mirror image of the right one. `AVLNode` takes the score, then the left
    side with the lower scores, and then the right side."""
    root = tree_load(scores)
    for node in nodes_of(root):
        node.left, node.right = node.right, node.left
    return root


@MISTAKES.add
def only_the_root(scores: list[int]) -> Any:
    """Your tree has only its root. The other scores must hang under it, as its two subtrees."""
    return AVLNode(scores[0]) if scores else None


EXERCISE = Exercise(
    tree_load,
    cases=[(shape,) for shape in SHAPES],
    generate=lambda rng: (tree_save(any_tree(rng)),),
    hidden=lambda rng: [(tree_save(tree),) for tree in hidden_trees(rng)],
    cost=[Cost("O(n log n)", lambda n: (tree_save(shortest_tree(range(n))),), sizes=(15, 255))],
    given=GIVEN,
    errors=ERRORS,
    mistakes=MISTAKES,
    hints=[
        "In `[40, 20, 10, 30, 60]`, which score is the root? Which of the others belong on its "
        "left? Those are in pre-order too.",
        "Return None for an empty list. For any other, start `split` at 1. Add 1 to it while it is "
        "an index of the list, and the score there is lower than `scores[0]`.",
        "Return `AVLNode(scores[0], tree_load(scores[1:split]), tree_load(scores[split:]))`.",
    ],
    why="The root is first, the lower scores follow, and the higher ones are last. Both subtrees "
    "are finished before their parent is made, which is post-order, so every height is right.",
)

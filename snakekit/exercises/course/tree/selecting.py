"""`tree_select`."""

from collections.abc import Iterable
from random import Random
from typing import Any

from snakekit import Cost, Exercise
from snakekit.exercises.course.tree import Tree, TreeNode, building, tree_size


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


def starts_at_the_worst(node: Any, place: int) -> int:
    """Your place 1 is the lowest score. It should be the highest, so start from the right."""
    return tree_select(node, node.size + 1 - place)


def returns_the_node(node: Any, place: int) -> Any:
    """You found the right node. Return its score."""
    score = tree_select(node, place)
    while node.score != score:
        node = node.left if score < node.score else node.right
    return node


def every_place(shapes: Iterable[list[int]], step: int = 1) -> list[tuple[Tree, int]]:
    return [
        (building.tree_of(scores), place)
        for scores in shapes
        for place in range(1, len(scores) + 1, step)
    ]


def any_case(rng: Random) -> tuple[Tree, int]:
    scores = building.any_scores(rng)
    return building.tree_of(scores), rng.randint(1, len(scores))


TREE_SELECT = Exercise(
    tree_select,
    cases=lambda: every_place(building.SHAPES),
    generate=any_case,
    hidden=lambda rng: every_place(building.hidden_scores(rng), step=14),
    cost=[
        Cost(
            "O(log n)",
            lambda n: (building.balanced_tree(range(n)), n // 3),
            sizes=(15, 511),
            advice="The size of the right subtree tells you which way to go, with no visit.",
        )
    ],
    describe=lambda node, place: f"tree_select(node, {place})",
    given=building.GIVEN,
    mistakes=[starts_at_the_worst, returns_the_node],
    errors={
        "'NoneType' object has no attribute 'right'": "Your search went past the bottom of the "
        "tree. Do you stop for each of a node's `count` places? When you go left, do you make "
        "`place` smaller by all the games that you have passed?",
        **building.NO_NODE,
    },
    hints=[
        "The first `tree_size(node.right)` places are on the right. The next `node.count` places "
        "are in this node. The rest are on the left.",
        "The left subtree counts its places from 1 again. So when you go left, take the games on "
        "the right and the node's own games off `place`.",
    ],
    why="The sizes work as an index. A tree with sizes can find the nth item, as an array can.",
)

"""`tree_walk`: every score, in order."""

from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.tree import TreeNode
from snakekit.exercises.course.tree.cases import (
    GIVEN,
    NO_NODE,
    SHAPES,
    any_scores,
    balanced_tree,
    hidden_scores,
    tree_of,
)
from snakekit.exercises.course.tree.solutions import tree_walk


def own_scores(node: TreeNode) -> list[int]:
    return [node.score] * node.count


MISTAKES = Mistakes()


@MISTAKES.add
def ignores_counts(node: Any) -> list[int]:
    """Each score is in your list only once. It should be there `node.count` times."""
    return list(dict.fromkeys(tree_walk(node)))


@MISTAKES.add
def root_first(node: Any) -> Any:
    """A node's score comes before the lower scores on its left. It belongs between the sides."""
    return own_scores(node) + root_first(node.left) + root_first(node.right) if node else []


@MISTAKES.add
def root_last(node: Any) -> Any:
    """A node's score comes after the higher scores on its right. It belongs between the sides."""
    return root_last(node.left) + root_last(node.right) + own_scores(node) if node else []


@MISTAKES.add
def highest_first(node: Any) -> list[int]:
    """Your list has the highest score first. Which side holds the lower scores?"""
    return tree_walk(node)[::-1]


@MISTAKES.add
def drops_the_sides(node: Any) -> Any:
    """Only the root's score is in your list. The scores of both subtrees belong in the same list,
    before it and after it."""
    return own_scores(node) if node else []


@MISTAKES.add
def nests_lists(node: Any) -> Any:
    """Your list has lists inside it. Each of its items must be one score. `append` adds a whole
    list as one item, and `+` joins lists."""
    return [nests_lists(node.left), *own_scores(node), nests_lists(node.right)] if node else []


@MISTAKES.add
def repeats_by_size(node: Any) -> Any:
    """A score is in your list `node.size` times. The size includes the games below the node.
    Which attribute says how many games got this score?"""
    if node is None:
        return []
    return repeats_by_size(node.left) + [node.score] * node.size + repeats_by_size(node.right)


EXERCISE = Exercise(
    tree_walk,
    cases=lambda: [tree_of(scores) for scores in SHAPES],
    generate=lambda rng: tree_of(any_scores(rng)),
    hidden=lambda rng: [tree_of(scores) for scores in hidden_scores(rng)],
    bans=dict.fromkeys(["sorted", "sort", "heapq", "bisect"], "The tree knows the order already."),
    cost=[Cost("O(n log n)", lambda n: balanced_tree(range(n)), sizes=(15, 255))],
    describe=lambda node: "tree_walk(node)",
    given=GIVEN,
    errors={
        **NO_NODE,
        "'NoneType' object has no attribute 'left'": "That line has reached None, an empty tree, "
        "which has no links.",
        "can only concatenate list": "`+` joins a list only to another list, and the value on its "
        "right is not one.",
        "for +: 'int' and 'list'": "`+` joins a list only to another list, and the value on its "
        "left is a number.",
        "for +: 'NoneType' and 'list'": "One side of your `+` is None. Where does that None come "
        "from?",
    },
    mistakes=MISTAKES,
    hints=[
        "What is the list for an empty tree? That is your base case.",
        "Trust that `tree_walk(node.left)` gives the lower scores in order, and "
        "`tree_walk(node.right)` the higher ones. What goes between them?",
        "Join three lists with `+`. The one in the middle is `[node.score] * node.count`.",
    ],
    why="All that is on the left is lower than the node, and all on the right is higher. So three "
    "lists that are each in order are still in order when they are joined.",
)

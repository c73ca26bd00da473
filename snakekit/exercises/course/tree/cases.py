"""Trees for the cases, the race and the game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from snakekit.exercises.course.tree import Tree, TreeNode

GIVEN = ["from snakekit import TreeNode, tree_size"]

NO_NODE = {
    "'NoneType' object has no attribute 'score'": "That line has reached None, an empty tree, "
    "which has no score.",
    "'NoneType' object has no attribute 'size'": "An empty tree is None, which has no size. "
    "`tree_size(...)` gives the size of any tree, and 0 for None.",
}

SHAPES = [
    [20],
    [20, 10],
    [20, 30],
    [20, 10, 30],
    [],
    [20, 20],
    [20, 10, 30, 30, 20, 10],
    [40, 20, 60, 10, 30, 50, 70],
    [10, 20, 30, 40],
    [40, 0, 30, 10, 20],
]


def tree_of(scores: Sequence[int]) -> Tree:
    """Return the tree that these scores make when they come in this order."""
    if not scores:
        return None
    first = scores[0]
    lower = tree_of([score for score in scores if score < first])
    higher = tree_of([score for score in scores if score > first])
    return TreeNode(first, lower, higher, scores.count(first))


def balanced_tree(scores: Iterable[int] | Counter[int]) -> Tree:
    """Return the shortest tree of these scores: the middle one is at the root, and so on down."""
    counts = Counter(scores)
    in_order = sorted(counts)

    def between(low: int, high: int) -> Tree:
        if low == high:
            return None
        middle = (low + high) // 2
        score = in_order[middle]
        return TreeNode(score, between(low, middle), between(middle + 1, high), counts[score])

    return between(0, len(in_order))


def any_scores(rng: Random) -> list[int]:
    return [10 * rng.randrange(10) for _ in range(rng.randint(1, 12))]


def any_tree_and_score(rng: Random) -> tuple[Tree, int]:
    return tree_of(any_scores(rng)), 10 * rng.randrange(11)


def hidden_scores(rng: Random) -> list[list[int]]:
    """Return the scores of larger trees, and of a chain to each side."""
    mixed = [[rng.randrange(40) for _ in range(30)] for _ in range(5)]
    return [*mixed, list(range(30)), list(range(30, 0, -1))]


def hidden_trees_and_scores(rng: Random) -> list[tuple[Tree, int]]:
    return [
        (tree_of(scores), score)
        for scores in hidden_scores(rng)
        for score in (rng.choice(scores), rng.randrange(45))
    ]

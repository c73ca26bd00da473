"""`tree_rank`: how many games are ahead."""

from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.tree import Tree, tree_size
from snakekit.exercises.course.tree.cases import (
    GIVEN,
    NO_NODE,
    SHAPES,
    any_tree_and_score,
    balanced_tree,
    hidden_trees_and_scores,
    tree_of,
)
from snakekit.exercises.course.tree.solutions import tree_rank


def passed_on_the_left(node: Any, score: int) -> list[Any]:
    """Return the higher nodes on the path to `score`."""
    if node is None:
        return []
    if score >= node.score:
        return passed_on_the_left(node.right, score)
    return [node, *passed_on_the_left(node.left, score)]


def small_cases() -> list[tuple[Tree, int]]:
    shapes = SHAPES
    return [(tree_of(scores), score) for scores in shapes for score in (10, 20, 35)]


MISTAKES = Mistakes()


@MISTAKES.add
def starts_at_zero(node: Any, score: int) -> int:
    """Your rank is 1 too small. When no game is higher, you are 1st."""
    return tree_rank(node, score) - 1


@MISTAKES.add
def loses_ties(node: Any, score: int) -> int:
    """Your rank counts the games with an equal score too. Only higher scores are ahead of you."""
    return tree_rank(node, score - 1)


@MISTAKES.add
def counts_lower_games(node: Any, score: int) -> int:
    """Your rank counts the games with a lower score. Rank 1 is the best, so the higher ones are
    ahead of you."""
    return tree_size(node) - tree_rank(node, score - 1) + 2


@MISTAKES.add
def forgets_the_right(node: Any, score: int) -> Any:
    """Your rank is too small. When a node is higher than your score, so is every game on its
    right."""
    return 1 + sum(each.count for each in passed_on_the_left(node, score))


@MISTAKES.add
def forgets_the_node(node: Any, score: int) -> int:
    """Your rank is too small. When a node is higher than your score, its own games are ahead of
    you, as well as those on its right."""
    return 1 + sum(tree_size(each.right) for each in passed_on_the_left(node, score))


@MISTAKES.add
def counts_a_node_once(node: Any, score: int) -> int:
    """Your rank is too small. A higher node may hold several games: `node.count` says how many."""
    return 1 + sum(1 + tree_size(each.right) for each in passed_on_the_left(node, score))


@MISTAKES.add
def adds_the_whole_size(node: Any, score: int) -> Any:
    """Your rank is too big. When a node is higher than your score, only its own games and those on
    its right are sure to be ahead. Its `size` includes the left side too."""
    return 1 + sum(each.size for each in passed_on_the_left(node, score))


@MISTAKES.add
def stops_at_a_tie(node: Any, score: int) -> Any:
    """Your rank is too small. Here a node has an equal score, and the games on its right are still
    higher."""
    if node is None or score == node.score:
        return 1
    if score > node.score:
        return stops_at_a_tie(node.right, score)
    return node.count + tree_size(node.right) + stops_at_a_tie(node.left, score)


@MISTAKES.add
def never_goes_right(node: Any, score: int) -> Any:
    """Your rank is too big. The games in a node's right subtree are higher than that node, but they
    need not be higher than your score."""
    if node is None:
        return 1
    if score >= node.score:
        return 1 + tree_size(node.right)
    return node.count + tree_size(node.right) + never_goes_right(node.left, score)


@MISTAKES.add
def never_goes_left(node: Any, score: int) -> Any:
    """Your rank is too small. When a node is higher than your score, your rank in its left subtree
    counts too, and that is at least 1."""
    passed = passed_on_the_left(node, score)
    return passed[0].count + tree_size(passed[0].right) if passed else 1


EXERCISE = Exercise(
    tree_rank,
    cases=small_cases,
    generate=any_tree_and_score,
    hidden=hidden_trees_and_scores,
    cost=[Cost("O(log n)", lambda n: (balanced_tree(range(n)), n // 3), sizes=(15, 511))],
    describe=lambda node, score: f"tree_rank(node, {score})",
    given=GIVEN,
    errors=NO_NODE,
    mistakes=MISTAKES,
    hints=[
        "In an empty tree, nobody is ahead of you. What is your rank there?",
        "If your score is at least the node's, all the games that beat you are on the right. So "
        "your rank in this tree is your rank in the right subtree.",
        "If your score is lower, start from your rank in the left subtree. Add the games that are "
        "sure to beat you: `node.count` and `tree_size(node.right)`.",
    ],
    why="At each node, one side is settled with no visit: it is all lower, or it is all higher "
    "and its size is known. So the work is one path down.",
)

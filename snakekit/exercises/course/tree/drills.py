"""Lesson 18 by hand: one path down a search tree, and one rotation."""

from random import Random
from typing import Any

from snakekit import Drill
from snakekit.exercises.course.drill_cases import numbers, outline, tree_outline
from snakekit.exercises.course.tree import TreeNode, rotate_left, solutions, tree_insert, tree_rank
from snakekit.exercises.course.tree.cases import tree_of

SIZES = (
    "This search tree holds the scores of games. A node's `count` is how many games got its "
    "score. Its `size` is its own count plus the counts of all the nodes below it. "
)


def bushy_scores(rng: Random, count: int) -> list[int]:
    """Return scores in an order that makes a tree with a middling score at its root."""
    scores = numbers(rng, count)
    root = sorted(scores)[count // 2 - rng.randrange(2)]
    return [root, *(score for score in scores if score != root)]


def zigzags(path: list[Any], score: int) -> bool:
    """Return whether a search for `score` along this path turns both left and right."""
    return len({score < node.score for node in path if node.score != score}) == 2


def tree_and_new_score(rng: Random) -> tuple[Any, int]:
    """The new score is compared with four others, and goes both left and right."""
    while True:
        scores = bushy_scores(rng, 10)
        tree = tree_of(scores)
        paths = {new: tree_insert.path_to(tree, new) for new in numbers(rng, 8)}
        fit = [new for new, path in paths.items() if len(path) == 4 and zigzags(path, new)]
        fit = [new for new in fit if new not in scores]
        if fit and levels_of(tree) <= 5:
            return tree, fit[0]


def levels_of(node: Any) -> int:
    return 1 + max(levels_of(node.left), levels_of(node.right)) if node else 0


def way_down(node: Any, score: int) -> list[Any]:
    """Return the nodes from the root to `score`, even if it hangs in the wrong place."""
    if node is None:
        return []
    if node.score == score:
        return [node]
    below = way_down(node.left, score) or way_down(node.right, score)
    return [node, *below] if below else []


def insertion_view(_: object, node: Any, score: int) -> dict[str, object]:
    """Among pictures, the one search tree with a new leaf could be picked with no search."""
    shown: dict[str, object] = {"node": outline(node)}
    if way := way_down(node, score):
        *path, new = way
        shown["side"] = "left" if path[-1].left is new else "right"
        shown["path"] = [each.score for each in path]
    return shown


def hang(node: Any, score: int, side: str) -> None:
    """Go to one side for as far as there are nodes, and put the score there."""
    while getattr(node, side):
        node = getattr(node, side)
    setattr(node, side, TreeNode(score))


def compares_only_with_the_root(node: Any, score: int) -> Any:
    hang(node, score, "left" if score < node.score else "right")
    return node


def hangs_on_the_wrong_side(node: Any, score: int) -> Any:
    parent = tree_insert.path_to(node, score)[-1]
    hang(parent, score, "right" if score < parent.score else "left")
    return node


def tree_with_ties(rng: Random) -> tuple[Any, int]:
    """The score is two levels down or more, and has higher nodes on the way to it."""
    while True:
        scores = bushy_scores(rng, 7)
        tree = tree_of(scores + rng.choices(scores, k=rng.randint(4, 9)))
        fit = [score for score in scores if zigzags(tree_insert.path_to(tree, score), score)]
        if fit and levels_of(tree) <= 4:
            return tree, rng.choice(fit)


def tree_with_a_middle(rng: Random) -> tuple[Any]:
    """The right child has a left subtree, which is what makes a rotation more than a swap."""
    scores = sorted(numbers(rng, 8))
    root = rng.randint(1, 2)
    child = root + rng.randint(3, 4)
    others = [score for score in scores if score not in (scores[root], scores[child])]
    rng.shuffle(others)
    return (tree_of([scores[root], scores[child], *others]),)


def keeps_the_middle_on_top(node: Any) -> Any:
    top = lowest = node.right
    while lowest.left:
        lowest = lowest.left
    lowest.left, node.right = node, None
    return top


def rebuilds_the_middle(node: Any) -> Any:
    top = solutions.rotate_left(node)
    scores = solutions.tree_walk(node.right)
    is_lowest_on_top = node.right.score == scores[0]
    node.right = tree_of(scores[::-1] if is_lowest_on_top else scores)
    return top


def lifts_the_grandchild(node: Any) -> Any:
    child, top = node.right, node.right.left
    node.right, child.left = top.left, top.right
    top.left, top.right = node, child
    return top


def rotates_the_child(node: Any) -> Any:
    node.right = solutions.rotate_left(node.right)
    return node


DRILLS = [
    Drill(
        tree_insert.EXERCISE,
        rule="The call adds a number to this search tree. From the root, go left if it is "
        "lower than a node, and right if it is higher, until there is no node. It becomes "
        "a new leaf there.\n"
        "In `path`, list the nodes that it is compared with, in order. In `side`, write "
        "`left` or `right`: which child of the last one it becomes.",
        generate=tree_and_new_score,
        view=insertion_view,
        asks=["side", "path"],
        mistakes={
            hangs_on_the_wrong_side: "That goes to the wrong side of the last node on the way "
            "down. A lower score goes left, and a higher one goes right.",
            compares_only_with_the_root: "That compares the score with the root only. Compare it "
            "again with each node on the way down.",
            tree_insert.swaps_sides: "That sends lower scores right, and higher scores left.",
        },
    ),
    Drill(
        tree_rank.EXERCISE,
        rule=SIZES
        + "The call returns the rank of its score: 1 plus the number of games with a higher "
        "score.",
        generate=tree_with_ties,
        mistakes={
            tree_rank.starts_at_zero: "That is the number of better games. The rank is 1 more.",
            tree_rank.loses_ties: "You get that if games with the same score count as better. "
            "Only a higher score does.",
            tree_rank.counts_a_node_once: "You get that if each node that you pass counts as one "
            "game. Its `count` says how many it has.",
            tree_rank.forgets_the_right: "You get that by leaving out the right subtrees of the "
            "higher nodes that you pass. All their games are higher too.",
            tree_rank.counts_lower_games: "You get that by counting the lower games. Here a "
            "higher score is better.",
        },
    ),
    Drill(
        rotate_left.EXERCISE,
        rule="The root's right child becomes the root, with the old root as its left child. The "
        "subtrees move whole, so that the numbers stay in order from left to right.",
        generate=tree_with_a_middle,
        view=tree_outline,
        asks="node",
        mistakes={
            keeps_the_middle_on_top: "That leaves the child's left subtree where it was. The old "
            "root takes that place, and the subtree moves to the right of the old root.",
            rebuilds_the_middle: "That builds the child's left subtree anew. It moves whole, and "
            "keeps its shape.",
            lifts_the_grandchild: "That lifts a grandchild of the root. The right child goes up.",
            rotates_the_child: "That rotates one level too low. The root itself must go down.",
        },
    ),
]

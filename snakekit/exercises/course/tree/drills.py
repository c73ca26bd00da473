"""Lesson 18 by hand: one path down a search tree, and one rotation."""

from random import Random
from typing import Any

from snakekit import Drill
from snakekit.exercises.course.drill_cases import numbers, tree_outline
from snakekit.exercises.course.tree import TreeNode, rotate_left, solutions, tree_insert, tree_rank
from snakekit.exercises.course.tree.cases import tree_of

SIZES = (
    "Each node has a score. Its `count` is the number of games with that score. Its `size` also "
    "counts the games in all the nodes below it. "
)


def bushy_scores(rng: Random, count: int) -> list[int]:
    """Return scores in an order that makes a tree with a middling score at its root."""
    scores = numbers(rng, count)
    root = sorted(scores)[count // 2 - rng.randrange(2)]
    return [root, *(score for score in scores if score != root)]


def tree_and_new_score(rng: Random) -> tuple[Any, int]:
    *scores, new = bushy_scores(rng, 8)
    return tree_of(scores), new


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


def cuts_in(node: Any, score: int) -> Any:
    *_, above, last = tree_insert.path_to(node, score)
    new = TreeNode(score, right=last) if score < last.score else TreeNode(score, left=last)
    setattr(above, "left" if above.left is last else "right", new)
    return node


def tree_with_ties(rng: Random) -> tuple[Any, int]:
    scores = bushy_scores(rng, 6)
    return tree_of(scores + rng.choices(scores, k=4)), rng.choice(sorted(scores)[:4])


def tree_with_a_middle(rng: Random) -> tuple[Any]:
    """The right child has a left subtree, which is what makes a rotation more than a swap."""
    first, second, *middle, child, last = sorted(numbers(rng, rng.randint(6, 7)))
    rng.shuffle(middle)
    return (tree_of([second, first, child, last, *middle]),)


def keeps_the_middle_on_top(node: Any) -> Any:
    top = lowest = node.right
    while lowest.left:
        lowest = lowest.left
    lowest.left, node.right = node, None
    return top


def swaps_the_subtrees(node: Any) -> Any:
    top = solutions.rotate_left(node)
    node.left, node.right = node.right, node.left
    return top


def hangs_the_middle_on_the_right(node: Any) -> Any:
    top = highest = solutions.rotate_left(node)
    while highest.right:
        highest = highest.right
    highest.right, node.right = node.right, None
    return top


def rotates_the_child(node: Any) -> Any:
    node.right = solutions.rotate_left(node.right)
    return node


DRILLS = [
    Drill(
        tree_insert.EXERCISE,
        rule="From the root, a lower score goes left and a higher one goes right, until there is "
        "no node. The new node goes there, and no other node moves.",
        generate=tree_and_new_score,
        view=tree_outline,
        asks="node",
        mistakes={
            hangs_on_the_wrong_side: "That goes to the wrong side of the last node on the way "
            "down. A lower score goes left, and a higher one goes right.",
            compares_only_with_the_root: "That compares the score with the root only. Compare it "
            "again with each node on the way down.",
            tree_insert.swaps_sides: "That sends lower scores right, and higher scores left.",
            cuts_in: "That puts the new node above an old one. A new node is always a leaf.",
        },
    ),
    Drill(
        tree_rank.EXERCISE,
        rule=SIZES + "The rank of a score is 1 plus the number of games with a higher score.",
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
        "subtrees move whole, so that the scores stay in order from left to right.",
        generate=tree_with_a_middle,
        view=tree_outline,
        asks="node",
        mistakes={
            keeps_the_middle_on_top: "That leaves the child's left subtree where it was. The old "
            "root takes that place, and the subtree moves to the right of the old root.",
            swaps_the_subtrees: "That has the old root's two subtrees on the wrong sides. Lower "
            "scores stay on its left.",
            hangs_the_middle_on_the_right: "That moves the child's left subtree to the right of "
            "the new root. Its scores are lower than the new root's.",
            rotates_the_child: "That rotates one level too low. The root itself must go down.",
        },
    ),
]

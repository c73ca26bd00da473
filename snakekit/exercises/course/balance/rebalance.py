"""`rebalance`: one node's lean, mended by one rotation or two."""

from itertools import count
from random import Random
from typing import Any

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.balance import AVLNode
from snakekit.exercises.course.balance.cases import (
    ERRORS,
    GIVEN,
    joined,
    shortest_tree,
    tree_of,
)
from snakekit.exercises.course.balance.judging import (
    Seen,
    draw,
    flaw_in_tree,
    on_a_copy,
    scores_of,
)
from snakekit.exercises.course.balance.solutions import rebalance, tree_save
from snakekit.language import gettext

LEANING = [
    [10, 20, 30],
    [30, 20, 10],
    [10, 30, 20],
    [30, 10, 20],
    [10, 30, 20, 40],
    [40, 20, 10, 30],
    # The taller child has no tilt, as after a deletion. Two rotations would leave a lean.
    [20, 10, 50, 40, 30, 60, 70],
    [60, 30, 20, 10, 40, 50, 70],
]
UPRIGHT = [[20], [20, 10], [20, 30], [20, 10, 30]]


def out_of_date(node: AVLNode, change: int) -> AVLNode:
    """Give a node the height that it had before a level came or went."""
    node.height = max(1, node.height - change)
    return node


def small_cases() -> list[AVLNode]:
    grown = [out_of_date(tree_of(scores), 1) for scores in UPRIGHT]
    shrunk = out_of_date(tree_of([20]), -1)
    return [*map(tree_of, LEANING), *grown, shrunk]


def any_node(rng: Random, tallest: int = 4) -> AVLNode:
    taller = rng.randint(2, tallest)
    heights = [taller, taller - rng.choice([0, 1, 2, 2, 2])]
    left, right = rng.sample(heights, 2)
    return out_of_date(joined(left, right, rng, count(10, 10)), rng.choice([-1, 0, 1]))


def large_lean(size: int) -> AVLNode:
    return AVLNode(0, shortest_tree(range(-(size // 4), 0)), shortest_tree(range(1, size + 1)))


def accept_root(seen: Seen, node: Any) -> str | bool:
    if flaw := flaw_in_tree(seen["_root"], scores_of(node)):
        return flaw
    if abs(AVLNode.tilt(node)) <= 1 and tree_save(seen["_root"]) != tree_save(node):
        words = gettext(
            "{score} did not lean, so no link should change. A tilt of 1 or -1 is allowed."
        )
        return words.format(score=node.score)
    return True


MISTAKES = Mistakes()


@MISTAKES.add
def never_rotates(node: Any) -> Any:
    """The tree comes back with the same shape, so it still leans. Only a rotation can move a level
    from the taller side to the shorter."""
    node.mend_height()
    return node


@MISTAKES.add
def changes_nothing(node: Any) -> Any:
    """The tree comes back with the same shape, so it still leans. Which rotation would lift its
    taller side?"""
    return node


@MISTAKES.add
def never_straightens(node: Any) -> Any:
    """The tree now leans the other way. This is a bend: the taller child tilts back towards the
    middle. That child needs a rotation of its own first, to make a line."""
    node.mend_height()
    if node.tilt() > 1:
        return node.rotate_left()
    return node.rotate_right() if node.tilt() < -1 else node


@MISTAKES.add
def mends_only_the_right(node: Any) -> Any:
    """A tree that leans to the left comes back with the same shape. Its tilt is -2, and it needs
    the mirror image of what a tilt of 2 needs."""
    node.mend_height()
    return rebalance(node) if node.tilt() > 0 else node


@MISTAKES.add
def forgets_the_height(node: Any) -> Any:
    """`node` still has its old height. It needs no rotation here, but a level below it has come or
    gone, so its height must be mended."""
    return rebalance(node) if abs(node.tilt()) > 1 else node


@MISTAKES.add
def returns_the_old_root(node: Any) -> Any:
    """Yours returns `node`, which is no longer on top. A rotation returns the new root."""
    rebalance(node)
    return node


@MISTAKES.add
def returns_only_after_a_rotation(node: Any) -> Any:
    """Yours returns None for a tree that does not lean. Its root is still `node`."""
    leans = abs(node.tilt()) > 1
    root = rebalance(node)
    return root if leans else None


@MISTAKES.add
def drops_the_straightened_right_child(node: Any) -> Any:
    """The lowest node of the bend is lost. A rotation returns the new root of its subtree, and
    the parent's link must refer to that."""
    if node.tilt() > 1 and node.right.tilt() < 0:
        node.right.rotate_right()
        return node.rotate_left()
    return rebalance(node)


@MISTAKES.add
def drops_the_straightened_left_child(node: Any) -> Any:
    """The lowest node of this bend to the left is lost. A rotation returns the new root of its
    subtree, and the parent's link must refer to that."""
    if node.tilt() < -1 and node.left.tilt() > 0:
        node.left.rotate_left()
        return node.rotate_right()
    return rebalance(node)


@MISTAKES.add
def straightens_a_level_child(node: Any) -> Any:
    """The taller child has a tilt of 0 here, and yours gives the tree that two rotations make.
    This is no bend, so it needs only one."""
    if node.tilt() > 1 and node.right.tilt() == 0:
        node.right = node.right.rotate_right()
        return node.rotate_left()
    if node.tilt() < -1 and node.left.tilt() == 0:
        node.left = node.left.rotate_left()
        return node.rotate_right()
    return rebalance(node)


EXERCISE = Exercise(
    rebalance,
    cases=small_cases,
    generate=any_node,
    hidden=lambda rng: [any_node(rng, tallest=6) for _ in range(20)],
    run=on_a_copy,
    accept=accept_root,
    picture=draw,
    cost=[Cost("O(1)", large_lean, sizes=(15, 511))],
    describe=lambda node: "rebalance(node)",
    given=GIVEN,
    errors=ERRORS,
    mistakes=MISTAKES,
    hints=[
        "Start with a tilt of 2, where the right side is too tall. One rotation mends a line. What "
        "is the tilt of `node.right` in a line, and what is it in a bend?",
        "If `node.right.tilt()` is below 0, it is a bend. `node.right = node.right.rotate_right()` "
        "makes it a line. Then, bend or not, return `node.rotate_left()`.",
        "For a tilt of -2, copy those lines, and swap left with right and below with above. If the "
        "node does not lean, mend its height and return it.",
    ],
    why="A rotation lifts the outer subtree of the taller child, and leaves the inner one on its "
    "level. So if the inner one is the taller, a first rotation moves the extra level outward.",
)

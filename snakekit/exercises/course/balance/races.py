"""A race between a plain search tree and an AVL tree, with luck and without."""

from collections.abc import Callable
from random import Random

from snakekit import Results, label_of, race, recall
from snakekit.exercises.course.balance import AVLNode, Tree, height_of
from snakekit.exercises.course.balance.plain import plain_insert
from snakekit.language import gettext, pgettext

Insert = Callable[[Tree, int], AVLNode]
Scores = Callable[[int], list[int]]  # gives that many

SIZES = (10, 100, 1_000)


def race_trees() -> Results:
    """Count the levels of both trees, after shuffled scores and after rising ones."""
    avl_insert = recall("avl_insert")
    name = label_of(avl_insert)
    entrants = {
        gettext("plain tree, shuffled scores"): (plain_insert, shuffled),
        gettext("plain tree, rising scores"): (plain_insert, rising),
        gettext("{name}, shuffled scores").format(name=name): (avl_insert, shuffled),
        gettext("{name}, rising scores").format(name=name): (avl_insert, rising),
    }
    title = gettext("Levels: the nodes that the longest search visits")
    axis = pgettext("how many, in a race", "Scores")
    return race(title, entrants, SIZES, count_levels, axis=axis)


def rising(size: int) -> list[int]:
    return list(range(size))


def shuffled(size: int) -> list[int]:
    return Random(0).sample(range(size), size)


def count_levels(entrant: tuple[Insert, Scores], size: int) -> int:
    insert, scores = entrant
    tree = None
    for score in scores(size):
        tree = insert(tree, score)
    return height_of(tree)

"""A race between three ways to add a score and find its rank."""

from bisect import bisect_right, insort
from collections.abc import Callable
from functools import partial
from itertools import cycle
from random import Random

from snakekit import Results, best_time, label_of, race, recall
from snakekit.exercises.course.tree import Tree
from snakekit.exercises.course.tree.cases import balanced_tree
from snakekit.language import gettext, pgettext

AddAndRank = Callable[[int], int]  # adds a score, and returns its rank
Keeper = Callable[[list[int]], AddAndRank]  # starts from these scores, which are in order

SIZES = (1_000, 10_000, 100_000)
LONGEST_BATCH = 64  # each call adds a score, and many more would change the size
NEW_SCORES = 500


def race_rankings() -> Results:
    """Time a plain list, a sorted list and a balanced tree, as they add and rank one score."""
    insert, rank = recall("tree_insert"), recall("tree_rank")
    tree = gettext("tree: {functions}").format(functions=label_of((insert, rank)))
    entrants: dict[str, Keeper] = {
        gettext("plain list: append, then look at all"): plain_list,
        gettext("sorted list: Python's bisect"): sorted_list,
        tree: partial(search_tree, insert, rank),
    }
    title = gettext("Microseconds to add one score and find its rank")
    axis = pgettext("how many, in a race", "Different scores")
    return race(title, entrants, SIZES, time_a_score, axis=axis)


def plain_list(scores: list[int]) -> AddAndRank:
    def add_and_rank(score: int) -> int:
        scores.append(score)
        return 1 + len([other for other in scores if other > score])

    return add_and_rank


def sorted_list(scores: list[int]) -> AddAndRank:
    def add_and_rank(score: int) -> int:
        insort(scores, score)
        return 1 + len(scores) - bisect_right(scores, score)

    return add_and_rank


def search_tree(
    insert: Callable[[Tree, int], Tree], rank: Callable[[Tree, int], int], scores: list[int]
) -> AddAndRank:
    root = balanced_tree(scores)
    return lambda score: rank(insert(root, score), score)


def time_a_score(keeper: Keeper, size: int) -> float:
    """Return the microseconds for one new score, which is odd, among `size` even ones."""
    add_and_rank, rng = keeper(list(range(0, 2 * size, 2))), Random(0)
    scores = cycle([2 * rng.randrange(size) + 1 for _ in range(NEW_SCORES)])
    seconds: float = best_time(lambda: add_and_rank(next(scores)), most_calls=LONGEST_BATCH)
    return seconds * 1e6

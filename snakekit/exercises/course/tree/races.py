"""A race between three ways to add a score and find its rank."""

import time
from bisect import bisect_right, insort
from collections.abc import Callable
from random import Random
from typing import Any

from snakekit import Table, recall
from snakekit.exercises.course.tree.cases import balanced_tree

Runner = Callable[[int], int]  # adds a score, and returns its rank
SIZES = (1_000, 10_000, 100_000)
BATCHES, LONGEST_BATCH = 3, 100
ENOUGH_SECONDS = 0.005  # for a batch; a browser's clock is too coarse for one quick score


def plain_list(scores: list[int]) -> Runner:
    def add_and_rank(score: int) -> int:
        scores.append(score)
        return 1 + len([other for other in scores if other > score])

    return add_and_rank


def sorted_list(scores: list[int]) -> Runner:
    def add_and_rank(score: int) -> int:
        insort(scores, score)
        return 1 + len(scores) - bisect_right(scores, score)

    return add_and_rank


def search_tree(scores: list[int]) -> Runner:
    insert, rank, root = recall("tree_insert"), recall("tree_rank"), balanced_tree(scores)
    return lambda score: rank(insert(root, score), score)


def microseconds(start: Callable[[list[int]], Runner], size: int) -> float:
    """Return the time for one new score among `size` different ones, in the quickest batch."""
    add_and_rank, rng = start(list(range(0, 2 * size, 2))), Random(0)
    times = []
    for _ in range(BATCHES):
        scores = [2 * rng.randrange(size) + 1 for _ in range(LONGEST_BATCH)]
        started, added = time.perf_counter(), 0
        while scores and time.perf_counter() - started < ENOUGH_SECONDS:
            add_and_rank(scores.pop())
            added += 1
        times.append((time.perf_counter() - started) / max(added, 1))
    return min(times) * 1e6


def whose(name: str) -> str:
    return f"{'our' if recall(name).__module__.startswith('snakekit') else 'your'} {name}"


def race_rankings() -> Any:
    """Time a plain list, a sorted list and a balanced tree, as they add and rank one score."""
    runners = {
        "plain list: append, then look at all": plain_list,
        "sorted list: Python's bisect": sorted_list,
        f"tree: {whose('tree_insert')}, {whose('tree_rank')}": search_tree,
    }
    rows = [
        [name, *(f"{microseconds(start, size):,.1f}" for size in SIZES)]
        for name, start in runners.items()
    ]
    headings = ["different scores", *(f"{size:,}" for size in SIZES)]
    return Table("Microseconds to add one score and find its rank", headings, rows)

"""Elision: choosing which places of a long sequence to draw, and which to leave as gaps."""

from collections.abc import Iterable, Iterator
from itertools import pairwise


def elide(count: int, important: Iterable[int], most: int) -> list[range]:
    """Split `range(count)` into about `most` runs. A run of one is drawn; a longer one is a gap.

    The two ends and the `important` places are kept first, and then their neighbours.
    Each place is in exactly one run, and the runs are in order.
    """
    if count <= most:
        return [range(index, index + 1) for index in range(count)]
    wanted = dict.fromkeys([0, count - 1, *important])
    seeds = [index for index in wanted if 0 <= index < count][:most]
    kept = set(seeds)
    for index in _outward_from(seeds, most):
        if len(kept) + _count_gaps(kept) >= most:
            break
        if 0 <= index < count:
            kept.add(index)
    borders = sorted(kept | {index + 1 for index in kept})
    return [range(start, stop) for start, stop in pairwise(borders)]


def _outward_from(seeds: list[int], reach: int) -> Iterator[int]:
    """Yield the places that are one step from a seed, then two steps, and so on."""
    for distance in range(1, reach):
        for seed in seeds:
            yield seed + distance
            yield seed - distance


def _count_gaps(kept: set[int]) -> int:
    ends_of_stretches = [index for index in kept if index + 1 not in kept]
    return len(ends_of_stretches) - 1

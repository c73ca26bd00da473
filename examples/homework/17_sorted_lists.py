"""Halving and merging: `snakekit assign examples/homework/17_sorted_lists.py --out hw17`."""

from snakekit import Cost, Exercise


def whole_root(number):
    """Return the biggest whole number whose square is at most `number`, which is 0 or more.

    Find it by halving, with O(log n) work. Do not use `math` or a power of 0.5.
    """
    low, high = 0, number
    while low < high:
        middle = (low + high + 1) // 2
        if middle * middle <= number:
            low = middle
        else:
            high = middle - 1
    return low


def rounds_up(number):
    """Yours rounds up when `number` is not a square. The answer's square must not be too big."""
    return whole_root(number - 1) + 1 if number else 0


WHOLE_ROOT = Exercise(
    whole_root,
    cases=[4, 5, 8, 9, 1, 0],
    generate=lambda rng: rng.randrange(2000),
    hidden=[*range(9995, 10005), (10**20 + 1) ** 2 - 1],  # a float is not exact enough for the last
    cost=[Cost("O(log n)", lambda n: n, sizes=(100, 1_000_000))],
    bans=["math"],
    mistakes=[rounds_up],
    hints=["Keep `low` and `high` so that the answer is always from one to the other."],
)


def in_both(first, second):
    """Return a sorted list of the numbers that are in both sorted lists. Neither has repeats.

    Leave the lists as they are, do O(n) work, and use no set or dict.
    """
    found = []
    i, j = 0, 0
    while i < len(first) and j < len(second):
        if first[i] < second[j]:
            i += 1
        elif first[i] > second[j]:
            j += 1
        else:
            found.append(first[i])
            i, j = i + 1, j + 1
    return found


def same_index_only(first, second):
    """Yours misses a number that has different indices in the two lists. It is still in both."""
    return [a for a, b in zip(first, second, strict=False) if a == b]


def any_lists(rng, longest=8):
    return tuple(sorted(rng.sample(range(2 * longest), rng.randrange(longest))) for _ in range(2))


IN_BOTH = Exercise(
    in_both,
    cases=[([1], [1]), ([1], [2]), ([1, 2], [2, 3]), ([], [1])],
    generate=any_lists,
    hidden=lambda rng: [any_lists(rng, 50) for _ in range(10)],
    cost=[Cost("O(n)", lambda n: (list(range(0, n, 2)), list(range(0, n, 3))))],
    bans=["set", "frozenset", "dict"],
    mistakes=[same_index_only],
    hints=["Walk along both lists, as a merge does. Which number can you leave behind?"],
)

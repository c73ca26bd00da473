"""Homework on hash tables: `snakekit assign examples/homework/16_hashing.py --out hw16`."""

from snakekit import Cost, Exercise


def first_return(path):
    """Return the first cell that `path` comes to for a second time, or None. Take O(n) work."""
    seen = set()
    for cell in path:
        if cell in seen:
            return cell
        seen.add(cell)
    return None


def earliest_start(path):
    """Yours picks the cell whose first visit is earliest. Whose second visit is?"""
    return next((cell for cell in path if path.count(cell) > 1), None)


def any_path(rng):
    return [(rng.randrange(4), rng.randrange(4)) for _ in range(rng.randrange(9))]


FIRST_RETURN = Exercise(
    first_return,
    cases=[[], [(0, 0), (1, 0)], [(0, 0), (1, 0), (2, 0), (1, 0), (0, 0)]],
    generate=any_path,
    hidden=lambda rng: [any_path(rng) for _ in range(20)],
    cost=[Cost("O(n)", lambda n: [(x, 0) for x in range(n)])],
    mistakes=[earliest_start],
    hints=["Keep the cells that you have passed in something that answers `in` at once."],
)


def probe(slots, number):
    """Return the slot for `number` in a table that has no buckets, and at least one None.

    Start at `number % len(slots)`. Go right, and round the end, to the first slot that holds
    `number` or None. Return its index.
    """
    index = number % len(slots)
    while slots[index] is not None and slots[index] != number:
        index = (index + 1) % len(slots)
    return index


def passes_the_number(slots, number):
    """The number is in the table already, but yours goes past it to an empty slot."""
    return probe([slot if slot != number else -1 for slot in slots], number)


def any_table(rng):
    slots = [None] * rng.randint(2, 8)
    for _ in range(rng.randrange(len(slots))):
        number = rng.randrange(20)
        slots[probe(slots, number)] = number
    return slots, rng.randrange(20)


PROBE = Exercise(
    probe,
    cases=[([None, None], 3), ([None, 4, None], 7), ([None, 4, None], 4), ([None, 4, 2], 7)],
    generate=any_table,
    hidden=lambda rng: [any_table(rng) for _ in range(20)],
    cost=[Cost("O(1)", lambda n: ([*range(n), None], n // 2))],
    mistakes=[passes_the_number],
    hints=["Use a `while` loop. After the last slot, `%` brings you back to slot 0."],
)

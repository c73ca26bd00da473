"""Lesson 04: making sense of measurements."""

from itertools import pairwise
from random import Random
from typing import Any

from snakekit import Exercise


def growth(numbers: list[float]) -> list[float]:
    """Return a list of how many times bigger each number is than the one before it."""
    factors = []
    for index in range(1, len(numbers)):
        factors.append(numbers[index] / numbers[index - 1])
    return factors


def subtracts(numbers: list[float]) -> list[float]:
    """You found how much was added. "How many times bigger" asks for a division."""
    return [after - before for before, after in pairwise(numbers)]


def divides_upside_down(numbers: list[float]) -> list[float]:
    """Your division is upside down. When the numbers grow, the answer should be more than 1."""
    return [before / after for before, after in pairwise(numbers)]


def compares_with_the_first(numbers: list[float]) -> list[float]:
    """You compare every number with the first. Compare each with the one just before it."""
    return [number / numbers[0] for number in numbers[1:]]


def starts_at_zero(numbers: list[float]) -> list[float]:
    """You have one answer too many. Nothing comes before index 0: index -1 is the last number.
    Where should your loop start?"""
    return [number / numbers[index - 1] for index, number in enumerate(numbers)]


def rounds_down(numbers: list[float]) -> list[float]:
    """Your answers have lost their decimal places. `//` rounds down, and `/` does not."""
    return [after // before for before, after in pairwise(numbers)]


def stops_after_one(numbers: list[float]) -> list[float]:
    """You have only the first answer. Is your return indented inside the loop?"""
    return growth(numbers)[:1]


GROWTH = Exercise(
    growth,
    cases=[
        [5.0, 50.0],
        [2.0, 3.0],
        [5, 50, 100],
        [7, 7, 7, 7],
        [8, 2, 4],
        [4, 12, 4, 20],
        [0.5, 2.0, 25.0, 250.0, 3000.0],
        [6],
    ],
    generate=lambda rng: [rng.randint(1, 20) for _ in range(rng.randint(1, 8))],
    hidden=[[3, 30, 45], [9, 9, 18, 9, 90], [1.5, 0.75], [11]],
    mistakes=[
        subtracts,
        divides_upside_down,
        compares_with_the_first,
        starts_at_zero,
        rounds_down,
        stops_after_one,
    ],
    hints=[
        "You need two neighbours at once. So loop over the indices, as you did in `shift`.",
        "Start with an empty list. For each index from 1 to the end, divide the number there by "
        "the number before it, and append the result. After the loop, return the list.",
    ],
    why="The first number has nothing before it, so the loop starts at 1. Dividing cancels the "
    "unit and any constant factor, which leaves only the pattern of growth.",
)


def crossing(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """Return the first length at which `first` is greater than `second`, or None."""
    for index in range(len(lengths)):
        if first[index] > second[index]:
            return lengths[index]
    return None


def returns_the_index(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """You found the right place, but you return its index. Return the length that is there."""
    return crossing(list(range(len(lengths))), first, second)


def returns_the_time(lengths: list[int], first: list[float], second: list[float]) -> float | None:
    """You found the right place, but you return a time. Return the length that goes with it."""
    return next((a for a, b in zip(first, second, strict=True) if a > b), None)


def counts_a_tie(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """When the two times are equal, `first` does not take more time."""
    return next((n for n, a, b in zip(lengths, first, second, strict=True) if a >= b), None)


def swaps_the_runners(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """You found where `first` takes less time than `second`. Look for where it takes more."""
    return crossing(lengths, second, first)


def finds_the_last(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """You return the last length at which `first` is slower. Return as soon as you find one."""
    return crossing(lengths[::-1], first[::-1], second[::-1])


def gives_up_at_once(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """Your function gives up after one length. Return None only when the whole loop is over."""
    return crossing(lengths[:1], first, second)


def any_race(rng: Random) -> Any:
    lengths = sorted(rng.sample(range(1, 100), rng.randint(1, 6)))
    return lengths, [rng.randint(1, 7) for _ in lengths], [rng.randint(3, 9) for _ in lengths]


CROSSING = Exercise(
    crossing,
    cases=[
        ([10], [8], [5]),
        ([10], [1], [5]),
        ([10, 100], [1, 30], [5, 5]),
        ([10, 100], [5, 30], [5, 5]),
        ([10, 100, 1000], [1, 9, 30], [5, 5, 5]),
        ([20, 40, 60, 80], [0.2, 0.4, 0.4, 0.3], [0.5, 0.45, 0.35, 0.5]),
    ],
    generate=any_race,
    hidden=[([7, 70], [2, 2], [2, 2]), ([5, 50, 500], [9, 1, 9], [2, 2, 2])],
    mistakes=[
        returns_the_index,
        returns_the_time,
        counts_a_tie,
        swaps_the_runners,
        finds_the_last,
        gives_up_at_once,
    ],
    hints=[
        "These are parallel arrays: the same index in all three lists means the same race.",
        "Loop over the indices. If `first` is greater than `second` at this index, return the "
        "length at this index. After the loop, return None.",
    ],
    why="return ends the function at once, so the first crossing is the one that comes back. "
    "The last line is reached only when there was none.",
)


def copies_to_reach(length: int) -> int:
    """Return how many copies a doubling ring of 1 slot makes while `length` cells are added."""
    capacity = 1
    copies = 0
    while capacity < length:
        copies += capacity  # the ring is full, so it holds this many cells
        capacity *= 2
    return copies


def grows_too_soon(length: int) -> int:
    """Your ring grows as soon as it is full. It should grow only when one more cell arrives."""
    return copies_to_reach(length + 1)


def copies_the_new_capacity(length: int) -> int:
    """You count twice too many. Only the old ring's cells are copied: count, and then double."""
    return 2 * copies_to_reach(length)


def counts_the_doublings(length: int) -> int:
    """You count how often the ring grows. Each time, it copies every cell that it holds."""
    return copies_to_reach(length).bit_length()


def returns_the_capacity(length: int) -> int:
    """Your answer is one too big. Do you return the capacity, or start the copies at 1?"""
    return copies_to_reach(length) + 1


COPIES_TO_REACH = Exercise(
    copies_to_reach,
    cases=[1, 2, 3, 4, 5, 8, 9, 100, 1024, 1025, 0],
    generate=lambda rng: rng.randint(1, 2 ** rng.randint(1, 8)),
    hidden=[6, 16, 17, 700],
    mistakes=[grows_too_soon, copies_the_new_capacity, counts_the_doublings, returns_the_capacity],
    hints=[
        "Keep two numbers: the capacity, and the copies so far. When must the ring grow again?",
        "Start with a capacity of 1 and no copies. While the capacity is less than `length`, add "
        "the capacity to the copies and then double it. Return the copies.",
    ],
    why="The copies are 1 + 2 + 4 and so on, which is always one less than the final capacity. "
    "That capacity is less than twice the length, so each cell pays for fewer than two copies.",
)

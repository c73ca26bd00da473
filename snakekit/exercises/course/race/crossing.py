"""`crossing`: the length at which one body becomes slower than another."""

from random import Random

from snakekit import Exercise, Mistakes
from snakekit.exercises.course.race.solutions import crossing


def any_race(rng: Random) -> tuple[list[int], list[int], list[int]]:
    """Return some lengths, and the times of two bodies at each. The first tends to be quicker."""
    lengths = sorted(rng.sample(range(1, 100), rng.randint(1, 6)))
    return lengths, [rng.randint(1, 7) for _ in lengths], [rng.randint(3, 9) for _ in lengths]


MISTAKES = Mistakes()


@MISTAKES.add
def returns_the_index(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """Your answer is the index of the right place. Return the length that is there."""
    return crossing(list(range(len(lengths))), first, second)


@MISTAKES.add
def returns_the_time(lengths: list[int], first: list[float], second: list[float]) -> float | None:
    """Your answer is the time at the right place. Return the length that goes with it."""
    return next((a for a, b in zip(first, second, strict=True) if a > b), None)


@MISTAKES.add
def counts_a_tie(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """When the two times are equal, `first` does not take more time."""
    return next((n for n, a, b in zip(lengths, first, second, strict=True) if a >= b), None)


@MISTAKES.add
def swaps_the_runners(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """Your answers fit the place where `first` takes less time than `second`. The task asks where
    it takes more."""
    return crossing(lengths, second, first)


@MISTAKES.add
def finds_the_last(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """Your answer is the last length at which `first` is slower. The task asks for the earliest."""
    return crossing(lengths[::-1], first[::-1], second[::-1])


@MISTAKES.add
def gives_up_at_once(lengths: list[int], first: list[float], second: list[float]) -> int | None:
    """Yours gives None, but `first` is slower at a later length. None is the answer only when it is
    slower at none of them."""
    return crossing(lengths[:1], first, second)


EXERCISE = Exercise(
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
    mistakes=MISTAKES,
    hints=[
        "These are parallel arrays: the same index in all three lists means the same race.",
        "Loop over the indices. If `first` is greater than `second` at this index, return the "
        "length at this index. After the loop, return None.",
    ],
    why="return ends the function at once, so the first crossing is the one that comes back. "
    "The last line is reached only when there was none.",
)

"""`drift`, how late the last tick is."""

from random import Random

from snakekit import Exercise, Mistakes
from snakekit.exercises.course.time.cases import quarters
from snakekit.live.drift import drift


def any_times(rng: Random) -> tuple[list[float], float]:
    return sorted(quarters(rng, 9) for _ in range(rng.randint(1, 8))), quarters(rng, 2)


MISTAKES = Mistakes()


@MISTAKES.add
def counts_ticks_for_gaps(times: list[float], period: float) -> float:
    """Your answer is one period too small. Between 3 ticks there are only 2 gaps."""
    return drift(times, period) - period


@MISTAKES.add
def starts_at_zero(times: list[float], period: float) -> float:
    """Your answer is too big by `times[0]`. The clock does not start at 0: the plan starts at the
    first tick."""
    return drift(times, period) + times[0]


@MISTAKES.add
def last_gap_only(times: list[float], period: float) -> float:
    """That is how late the last gap was. Drift is all the lateness since the first tick."""
    return drift(times[-2:], period)


@MISTAKES.add
def early_for_late(times: list[float], period: float) -> float:
    """The sign is the wrong way round. A late tick should give a number above 0."""
    return -drift(times, period)


@MISTAKES.add
def adds_up_every_tick(times: list[float], period: float) -> float:
    """Your answer is the sum of how late every tick is. Drift is how late the last one is, which
    has all the earlier lateness in it."""
    return sum(drift(times[: count + 1], period) for count in range(len(times)))


EXERCISE = Exercise(
    drift,
    cases=[
        ([0.0, 1.0, 2.5], 1.0),
        ([0.0, 1.25, 2.5, 3.75], 1.0),
        ([10.0, 10.5, 11.0], 0.5),
        ([10.0, 10.75, 11.0, 11.25], 0.5),
        ([7.0], 0.25),
    ],
    generate=any_times,
    hidden=[([100 + 0.375 * tick for tick in range(30)], 0.25), ([3.0, 5.5], 2.0)],
    mistakes=MISTAKES,
    hints=[
        "You need only the first time, the last time, and how many ticks there were.",
        "Count the gaps between the ticks. The last tick was planned for the first time plus one "
        "period for each gap. Take that away from the last time.",
    ],
    why="Each gap's lateness is already inside the last time, so there is no need for a loop.",
)

"""Lesson 11: measuring drift, and a loop that has none."""

import asyncio
import time
from collections.abc import Callable
from random import Random
from typing import Any

from snakekit import Exercise
from snakekit.exercises.course.pretend_time import ENDLESS, FAULTS, START, Enough, PretendTime
from snakekit.live.drift import drift

OVERSLEEP = 0.004  # seconds
TOLERANCE = 2.5 * OVERSLEEP


async def steady_loop(step: Callable[[], object], period: float, ticks: int) -> None:
    """Call `step()` `ticks` times, once every `period` seconds, with no drift."""
    deadline = time.perf_counter()
    for _ in range(ticks):
        step()
        deadline += period  # not from the clock, so lateness does not add up
        await asyncio.sleep(deadline - time.perf_counter())


def next_deadline(deadline: float, period: float, now: float) -> float:
    """Add one or more whole periods to `deadline`: just enough to get past `now`."""
    deadline += period
    while deadline <= now:
        deadline += period
    return deadline


def counts_ticks_for_gaps(times: list[float], period: float) -> float:
    """You are one period out. Between 3 ticks there are only 2 gaps."""
    return drift(times, period) - period


def starts_at_zero(times: list[float], period: float) -> float:
    """The clock does not start at 0. The plan starts at the first tick, `times[0]`."""
    return drift(times, period) + times[0]


def last_gap_only(times: list[float], period: float) -> float:
    """That is how late the last gap was. Drift is all the lateness since the first tick."""
    return drift(times[-2:], period)


def early_for_late(times: list[float], period: float) -> float:
    """The sign is the wrong way round. A late tick should give a number above 0."""
    return -drift(times, period)


def quarters(rng: Random, most: int) -> float:
    """Return a number that a float holds exactly, so that rounding decides no case."""
    return rng.randint(1, 4 * most) / 4


def any_times(rng: Random) -> Any:
    return sorted(quarters(rng, 9) for _ in range(rng.randint(1, 8))), quarters(rng, 2)


DRIFT = Exercise(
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
    mistakes=[counts_ticks_for_gaps, starts_at_zero, last_gap_only, early_for_late],
    hints=[
        "You need only the first time, the last time, and how many ticks there were.",
        "Count the gaps between the ticks. The last tick was planned for the first time plus one "
        "period for each gap. Take that away from the last time.",
    ],
    why="Each gap's lateness is already inside the last time, so there is no need for a loop.",
)


def time_the_ticks(answer: Any, period: float, ticks: int, work: list[float]) -> dict[str, Any]:
    """Each step takes the next time from `work`, round and round."""
    clock = PretendTime(OVERSLEEP)
    times: list[float] = []

    def step() -> None:
        if len(times) > ticks:
            raise Enough(ENDLESS)
        times.append(round(clock.now - START, 3))
        clock.now += work[(len(times) - 1) % len(work)]

    ending = clock.run(answer, step, period, ticks, on_wait=lambda seconds: None)
    return {"step ran at": times, "_ending": ending}


def flaw_in_timing(seen: Any, period: float, ticks: int, work: list[float]) -> str | None:
    times, ending = seen["step ran at"], seen["_ending"]
    if ending in FAULTS:
        return FAULTS[ending]
    if len(times) != ticks:
        ran = "more often" if len(times) > ticks else f"{len(times)} times"
        return f"`step()` should run {ticks} times, but it ran {ran}."
    errors = [drift(times[: count + 1], period) for count in range(ticks)]
    if min(errors) < -TOLERANCE:
        return (
            "Some ticks come too early. Does the deadline move on by `period` on every tick? Is "
            "the sleep the deadline minus the time now, in that order?"
        )
    if max(errors) <= TOLERANCE:
        return None
    late = f"The last tick is {errors[-1]:.3f} seconds late."
    if errors[-1] > START / 2:
        return f"{late} `asyncio.sleep` needs how long to wait, and not the time to wake up."
    if errors[-1] <= ticks * OVERSLEEP:
        return (
            f"{late} You allow for the step, but each sleep is also a little too long. Count each "
            "deadline from the deadline before it, and not from the clock."
        )
    return f"{late} The step itself takes time. Sleep only for what is left until the deadline."


def tell_timing(period: float, ticks: int, work: list[float]) -> str:
    return (
        f"await steady_loop(step, period={period}, ticks={ticks})\n# step takes "
        f"{' or '.join(map(str, work))} seconds, and each sleep is {OVERSLEEP} seconds too long"
    )


STEADY_LOOP = Exercise(
    steady_loop,
    cases=[(0.1, 6, [0.02]), (0.5, 9, [0.3, 0.01, 0.1])],
    generate=lambda rng: (rng.choice([0.05, 2.0]), rng.choice([5, 12]), [rng.choice([0.0, 0.03])]),
    hidden=[(0.05, 15, [0.0, 0.03]), (2.0, 4, [1.0])],
    run=time_the_ticks,
    accept=lambda seen, *case: flaw_in_timing(seen, *case) or True,
    describe=tell_timing,
    given=["import asyncio\nimport time"],
    hints=[
        "Read the clock once before the loop: that is the first deadline. Each later one is the "
        "one before it plus `period`, whatever the clock says.",
        "In the loop: call `step()`, add `period` to the deadline, and sleep for the deadline "
        "minus the time now.",
    ],
    why="A late tick makes the next sleep shorter, so the lateness is paid back and not added up.",
)


def catches_up(deadline: float, period: float, now: float) -> float:
    """That deadline is not after `now`, so the loop would rush. Keep going until one is."""
    return deadline + period


def leaves_the_beat(deadline: float, period: float, now: float) -> float:
    """Counting from `now` brings the drift back. Count from `deadline`, in whole periods."""
    return now + period


def skips_only_one(deadline: float, period: float, now: float) -> float:
    """You skip one missed tick, but here there are more. `while` repeats, and `if` does not."""
    return deadline + period * (1 if deadline + period > now else 2)


NEXT_DEADLINE = Exercise(
    next_deadline,
    cases=[(10.0, 1.0, 10.25), (10.0, 1.0, 11.5), (10.0, 0.5, 13.25), (10.0, 1.0, 12.0)],
    generate=lambda rng: (quarters(rng, 6), quarters(rng, 2), 1 + quarters(rng, 12)),
    hidden=[(3.25, 0.25, 3.25), (3.25, 2.0, 100.0), (8.0, 1.0, 7.75)],
    mistakes=[catches_up, leaves_the_beat, skips_only_one],
    hints=[
        "Most of the time, the answer is `deadline + period`. What if that is not after `now`?",
        "Add `period` to the deadline. While the deadline is not after `now`, add it again.",
    ],
    why="Missed ticks are dropped, and the ticks that follow stay on the old beat.",
)

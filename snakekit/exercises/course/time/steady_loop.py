"""`steady_loop`, tried on a pretend clock whose every sleep is a little too long."""

from itertools import cycle, pairwise
from typing import Any

from snakekit import Exercise
from snakekit.exercises.course.pretend_time import ENDLESS, FAULTS, START, Enough, PretendTime
from snakekit.exercises.course.time.solutions import steady_loop
from snakekit.language import gettext, ngettext, recorded
from snakekit.live.drift import drift

OVERSLEEP = 0.004  # seconds
TOLERANCE = 2.5 * OVERSLEEP
# Translators: the label of a list of times. "step" is the name of a function.
RAN_AT = recorded("step ran at")


def time_the_ticks(answer: Any, period: float, ticks: int, work: list[float]) -> dict[str, Any]:
    """Run the loop, and return when each step began. Steps last the times in `work`, in turn."""
    clock = PretendTime(OVERSLEEP)
    times: list[float] = []

    def step() -> None:
        if len(times) > ticks:
            raise Enough(ENDLESS)
        times.append(round(clock.now - START, 3))
        clock.now += work[(len(times) - 1) % len(work)]

    ending = clock.run(answer, step, period, ticks, on_wait=lambda seconds: None)
    return {RAN_AT: times, "_ending": ending}


def flaw_in_timing(seen: Any, period: float, ticks: int, work: list[float]) -> str | None:
    """Say why the steps did not keep to the beat, if they did not."""
    times, ending = seen[RAN_AT], seen["_ending"]
    if ending in FAULTS:
        return gettext(FAULTS[ending])
    if len(times) != ticks:
        return wrong_count(len(times), ticks)
    errors = [drift(times[: count + 1], period) for count in range(ticks)]
    if min(errors) < -TOLERANCE:
        return too_early(times, period, errors)
    if max(errors) <= TOLERANCE:
        return None
    if cause := why_late(errors, work):
        # Translators: the number is a fraction.
        late = gettext("The last tick is {seconds:.3f} seconds late.").format(seconds=errors[-1])
        return f"{late} {cause}"
    # Translators: "latest" is the one that is most late. The number is a fraction.
    late = gettext("The latest of your ticks is {seconds:.3f} seconds late.")
    return late.format(seconds=max(errors))


def wrong_count(steps: int, ticks: int) -> str:
    if steps > ticks:
        return ngettext(
            "`step()` should run {count} time, but it ran more often.",
            "`step()` should run {count} times, but it ran more often.",
            ticks,
        ).format(count=ticks)
    # Translators: times is the message "{count} times", for how often it did run.
    return ngettext(
        "`step()` should run {count} time, but it ran {times}.",
        "`step()` should run {count} times, but it ran {times}.",
        ticks,
    ).format(
        count=ticks, times=ngettext("{count} time", "{count} times", steps).format(count=steps)
    )


def why_late(errors: list[float], work: list[float]) -> str | None:
    if errors[-1] > START / 2:
        return gettext("`asyncio.sleep` needs how long there is still to wait, in seconds.")
    if is_late_by(errors, [OVERSLEEP]):
        return gettext(
            "Each sleep is a little too long, and in yours that adds up. Each tick is due one "
            "`period` after the last one was due, and not after the time that the clock shows."
        )
    if is_late_by(errors, [seconds + OVERSLEEP for seconds in work]):
        return gettext("The step itself takes time, and in yours that time adds up.")
    return None


def too_early(times: list[float], period: float, errors: list[float]) -> str:
    tick = next(tick for tick, error in enumerate(errors) if error < -TOLERANCE)
    due = times[0] + tick * period
    return gettext(
        "A step comes too early: the one that is due at {due:.3f} runs at {time:.3f}."
    ).format(time=times[tick], due=due)


def is_late_by(errors: list[float], delays: list[float]) -> bool:
    """Return whether each tick loses just the next of these delays, taken in turn."""
    losses = [later - earlier for earlier, later in pairwise(errors)]
    pairs = zip(losses, cycle(delays))
    return all(abs(loss - delay) < OVERSLEEP / 2 for loss, delay in pairs)


def tell_timing(period: float, ticks: int, work: list[float]) -> str:
    if len(work) == 1:
        # Translators: "step" is the name of a function. The numbers are fractions.
        comment = recorded("step takes {work} seconds, and each sleep is {extra} seconds too long")
    else:
        # Translators: "step" is the name of a function. work is a list, such as 0.3, 0.01, 0.1.
        comment = recorded(
            "step takes {work} seconds in turn, and each sleep is {extra} seconds too long"
        )
    comment = comment.format(work=", ".join(map(str, work)), extra=OVERSLEEP)
    return f"await steady_loop(step, period={period}, ticks={ticks})\n# {comment}"


EXERCISE = Exercise(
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

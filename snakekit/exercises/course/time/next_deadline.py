"""`next_deadline`, which drops the ticks that were missed."""

from snakekit import Exercise, Mistakes
from snakekit.exercises.course.time.cases import quarters
from snakekit.exercises.course.time.solutions import next_deadline

MISTAKES = Mistakes()


@MISTAKES.add
def catches_up(deadline: float, period: float, now: float) -> float:
    """That deadline is not after `now`, so the game would rush. It may take several periods to get
    past `now`."""
    return deadline + period


@MISTAKES.add
def leaves_the_beat(deadline: float, period: float, now: float) -> float:
    """Your answer is one period after `now`, which brings the drift back. It must be a whole number
    of periods after `deadline`."""
    return now + period


@MISTAKES.add
def skips_only_one(deadline: float, period: float, now: float) -> float:
    """Your answer skips one missed tick, but here there are more. It may take any number of periods
    to get past `now`."""
    return deadline + period * (1 if deadline + period > now else 2)


@MISTAKES.add
def may_add_nothing(deadline: float, period: float, now: float) -> float:
    """Yours returns `deadline` as it was. The next deadline is always at least one period later,
    even when `now` is early."""
    return deadline if deadline > now else next_deadline(deadline, period, now)


@MISTAKES.add
def counts_from_the_later(deadline: float, period: float, now: float) -> float:
    """Your answer is one period after `now`, so it has left the beat. It must be a whole number of
    periods after `deadline`."""
    return max(deadline, now) + period


@MISTAKES.add
def leaves_the_beat_when_late(deadline: float, period: float, now: float) -> float:
    """Your answer is one period after `now`, so it has left the beat. It must be a whole number of
    periods after `deadline`."""
    return deadline + period if deadline + period > now else now + period


@MISTAKES.add
def may_go_back(deadline: float, period: float, now: float) -> float:
    """Your answer is not after `deadline`. The next deadline is always at least one period later,
    even when `now` is early."""
    return deadline + ((now - deadline) // period + 1) * period


EXERCISE = Exercise(
    next_deadline,
    cases=[
        (10.0, 1.0, 10.25),
        (10.0, 1.0, 11.5),
        (10.0, 0.5, 13.25),
        (10.0, 1.0, 12.0),
        (10.0, 0.25, 70.125),
    ],
    generate=lambda rng: (quarters(rng, 6), quarters(rng, 2), 1 + quarters(rng, 12)),
    hidden=[(3.25, 0.25, 3.25), (3.25, 2.0, 100.0), (8.0, 1.0, 7.75)],
    mistakes=MISTAKES,
    hints=[
        "Most of the time, the answer is `deadline + period`. What if that is not after `now`?",
        "Add `period` to the deadline. While the deadline is not after `now`, add it again.",
    ],
    why="Missed ticks are dropped, and the ticks that follow stay on the old beat.",
)

"""Which topic to ask next, by Leitner's system: the more often it was right, the less it comes.

A missed topic comes back after two other answers, until it is right. Even then a turn in four goes
to any topic, so that three hard ones cannot shut out the rest.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from snakekit.language import gettext, ngettext
from snakekit.saved.practice_log import Attempt

GAP = 2  # other answers before a topic may come again
OPEN_TURN = 4
LONGEST_STREAK = 5  # that makes a difference
MOST_NAMED = 6


class Standing(NamedTuple):
    streak: int  # right answers since the last wrong one
    age: int  # answers to other topics since its last


def standings(attempts: Sequence[Attempt]) -> dict[str, Standing]:
    found: dict[str, Standing] = {}
    for number, attempt in enumerate(attempts, 1):
        streak = found[attempt.topic].streak if attempt.topic in found else 0
        found[attempt.topic] = Standing(
            streak + 1 if attempt.is_right else 0, len(attempts) - number
        )
    return found


def next_topic(weights: dict[str, float], attempts: Sequence[Attempt], rng: Random) -> str:
    """`weights` says how often each topic should come, if all are equally well known."""
    known = {name: each for name, each in standings(attempts).items() if name in weights}
    rested = [name for name in weights if name not in known or known[name].age >= GAP]
    if not rested:
        return max(known, key=lambda name: known[name].age)
    missed = [name for name in rested if name in known and known[name].streak == 0]
    if missed and len(attempts) % OPEN_TURN:
        return max(missed, key=lambda name: known[name].age)
    streaks = [min(known[name].streak, LONGEST_STREAK) if name in known else 0 for name in rested]
    chances = [weights[name] / 3**streak for name, streak in zip(rested, streaks, strict=True)]
    return rng.choices(rested, chances)[0]


def summary(attempts: Sequence[Attempt]) -> str:
    """Return a line for `progress`, or "" if there has been no practice."""
    if not attempts:
        return ""
    right = sum(attempt.is_right for attempt in attempts)
    line = ngettext(
        "In `practice()`, {right} of {count} was right at the first try.",
        "In `practice()`, {right} of {count} were right at the first try.",
        len(attempts),
    ).format(right=right, count=len(attempts))
    missed = [f"`{name}`" for name, each in standings(attempts).items() if each.streak == 0]
    return f"{line} {to_try_again(missed)}" if missed else line


def to_try_again(missed: list[str]) -> str:
    names, more = ", ".join(missed[:MOST_NAMED]), len(missed) - MOST_NAMED
    if more <= 0:
        return gettext("To try again: {names}.").format(names=names)
    return ngettext(
        "To try again: {names}, and {count} more.", "To try again: {names}, and {count} more.", more
    ).format(names=names, count=more)

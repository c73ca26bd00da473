"""The first half of a check: running an answer and writing down what it did.

This is the only half that runs a learner's code, and it knows no right answers. So the grader can
run it in a confined process and judge the evidence outside.
"""

import pickle
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from snakekit.exercises.habits import Habits, habits_of, outer_state
from snakekit.exercises.plain import dump, load, plain, plain_type
from snakekit.exercises.trial import TOGETHER, Case
from snakekit.learner.guard import Guard, Limits
from snakekit.learner.ownership import TheirCode
from snakekit.learner.problem import Problem

__all__ = ["CHECK_LIMITS", "Batch", "Evidence", "Plan", "Seen", "dump", "load", "observe"]

CHECK_LIMITS = Limits(lines=500_000)


class Batch(NamedTuple):
    """The cases of one trial."""

    method: str
    scenario: Callable[..., Any] | None
    cases: list[Case]


class Plan(NamedTuple):
    """All that is to be tried."""

    batches: list[Batch]
    methods: tuple[str, ...]  # ("",) for a function
    forbidden: frozenset[str]  # the kit's functions that an answer must not call
    hidden: bool


@plain_type
class Seen(NamedTuple):
    """What an answer did with one case."""

    value: Any
    arguments: Case  # as the call left them; empty after a scenario
    problem: Problem | None = None
    printed: str = ""


@plain_type
class Evidence(NamedTuple):
    """What an answer did with a plan. A batch ends early at a case that gave no result."""

    batches: list[list[Seen]]
    habits: dict[str, Habits]  # by method


def observe(answer: Any, plan: Plan, limits: Limits = CHECK_LIMITS) -> Evidence:
    """Try `answer` on every case of the plan."""
    before = outer_state(answer)
    stuck: set[str] = set()  # methods that never end: waiting once for each is enough
    batches = []
    for batch in plan.batches:
        skip = batch.method in stuck or (stuck and batch.method == TOGETHER)
        seen = [] if skip else observe_batch(answer, batch, plan.forbidden, limits)
        if seen and seen[-1].problem and seen[-1].problem.is_stop:
            stuck.add(batch.method)
        batches.append(seen)
    changed = [name for name, text in outer_state(answer).items() if text != before.get(name)]
    return Evidence(batches, {name: habits_of(answer, name, changed) for name in plan.methods})


def observe_batch(
    answer: Any, batch: Batch, forbidden: frozenset[str], limits: Limits
) -> list[Seen]:
    seen = []
    for case in batch.cases:
        seen.append(observe_case(answer, batch.scenario, case, forbidden, limits))
        if seen[-1].problem:
            break
    return seen


def observe_case(
    answer: Any,
    scenario: Callable[..., Any] | None,
    case: Case,
    forbidden: frozenset[str] = frozenset(),
    limits: Limits = CHECK_LIMITS,
) -> Seen:
    arguments = pickle.loads(pickle.dumps(case))  # a quick deep copy: the answer may change them

    def attempt() -> tuple[Any, Case]:
        if scenario:
            return plain(scenario(answer, *arguments)), ()
        return plain(answer(*arguments)), tuple(map(plain, arguments))

    with no_sleeping():
        outcome = Guard(TheirCode(answer), limits, forbidden).call(attempt)
    value, arguments_after = outcome.value or (None, ())
    return Seen(value, arguments_after, outcome.problem, outcome.printed)


@contextmanager
def no_sleeping() -> Iterator[None]:
    """Make `time.sleep` return at once in this thread: the guard cannot stop code that sleeps."""
    sleep, checker = time.sleep, threading.get_ident()
    time.sleep = lambda seconds: None if threading.get_ident() == checker else sleep(seconds)
    try:
        yield
    finally:
        time.sleep = sleep

"""Running an answer on a whole plan. `check` and the grader both do so here, so they agree."""

from types import ModuleType
from typing import Any, NamedTuple

from snakekit.checker.calls import CALL, MAKE
from snakekit.checker.exercise import Function
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.evidence import Evidence, Work
from snakekit.checker.observe.observer import Observer
from snakekit.checker.observe.plan import MIN_LINES, Plan, limits_for
from snakekit.runtime.answer import Answer, load
from snakekit.runtime.containment import contained
from snakekit.source.stubs import is_unwritten

LINES_TO_LOAD = 3 * MIN_LINES


class Trial(NamedTuple):
    """What came of running an answer's source, and then trying what that made."""

    module: ModuleType
    kept: Answer  # the part of the source that ran
    problems: list[str]  # of the rest
    evidence: Evidence | None  # None if the source made no function or class


def try_source(answer: Answer, plan: Plan, only: str | None = None) -> Trial:
    lines = max(plan.most_lines if isinstance(plan.most_lines, int) else 0, LINES_TO_LOAD)
    with seeded_random(answer.source), contained():
        if plan.suite:
            from snakekit.checker.suites.running import load_module  # it loads unittest

            loaded = load_module(answer, plan.suite)
            runs = bool(answer.blocks) and not loaded.problems  # or unittest would run no test
            evidence = observe(loaded.module, plan, only) if runs else None
        else:
            loaded = load(answer, limits_for(lines))
            evidence = observe(loaded.value, plan, only) if callable(loaded.value) else None
    return Trial(loaded.module, loaded.answer, list(map(str, loaded.problems)), evidence)


def observe(answer: Any, plan: Plan, only: str | None = None) -> Evidence:
    """Try `answer` on every case, or on those that use no marked method but `only`."""
    if plan.suite:
        from snakekit.checker.suites.running import observe_tests

        return observe_tests(answer, plan, only)
    missing = [name for name in plan.methods if not has_method(answer, name)]
    stubs = [name for name in plan.methods if name not in missing and is_a_stub(answer, name)]
    observer = Observer(answer, plan)
    observer.stuck.update(stubs)
    if only is not None:
        observer.stuck.update(set(plan.methods) - {only, MAKE})
    with seeded_random():  # as the solution did, whatever was drawn before
        with observer.guard:
            observations = [observer.observe_unless_stuck(case) for case in range(len(plan.cases))]
        work = work_of(observer)
    return Evidence(observations, work, unwritten=stubs, missing=missing)


def work_of(observer: Observer) -> list[Work]:
    if not observer.plan.costs:
        return []
    from snakekit.checker.observe.measuring import measure  # most exercises have no cost

    return measure(observer)


def has_method(answer: Function, name: str) -> bool:
    """Return whether an answer has a method, other than the one that every object has."""
    return name == CALL or getattr(answer, name, None) not in (None, getattr(object, name, None))


def is_a_stub(answer: Function, method: str) -> bool:
    """No method can be tried while `__init__` is a stub, so then each counts as one."""
    if method == CALL:
        return is_unwritten(answer)
    member = getattr(answer, method)
    function = getattr(member, "fget", member)  # of a property
    return is_unwritten(function) or is_unwritten(getattr(answer, MAKE))

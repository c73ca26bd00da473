"""The first half of a check: running an answer on a whole plan.

This is the only half that runs a learner's code, and it knows no right answers. So the grader can
run it in a confined process and judge the evidence outside.
"""

from typing import Any, NamedTuple

from snakekit.checker.calls import MAKE
from snakekit.checker.chance import seeded_random
from snakekit.checker.evidence import Evidence
from snakekit.checker.observer import Observer
from snakekit.checker.plan import FEWEST_LINES, Plan, limits_for
from snakekit.learner.answer import Answer, load
from snakekit.learner.outside import writes_printed
from snakekit.learner.stubs import is_unwritten


class Trial(NamedTuple):
    """What came of running an answer's source, and then trying what that made."""

    value: Any
    kept: Answer  # the part of the source that ran
    problems: list[str]  # of the rest
    evidence: Evidence | None  # None if the source made no function or class


def try_source(answer: Answer, plan: Plan, only: str | None = None) -> Trial:
    """`check` and the grader both call this, so that they cannot disagree."""
    with seeded_random(answer.source), writes_printed():
        lines = plan.most_lines if isinstance(plan.most_lines, int) else 3 * FEWEST_LINES
        value, _, kept, problems = load(answer, limits_for(lines))
        evidence = observe(value, plan, only) if callable(value) else None
    return Trial(value, kept, list(map(str, problems)), evidence)


def observe(answer: Any, plan: Plan, only: str | None = None) -> Evidence:
    """Try `answer` on every case, or on those that use no marked method but `only`."""
    missing = [name for name in plan.methods if name and not has_method(answer, name)]
    stubs = [name for name in plan.methods if name not in missing and is_a_stub(answer, name)]
    observer = Observer(answer, plan)
    observer.stuck.update(stubs)
    if only is not None:
        observer.stuck.update(set(plan.methods) - {only, MAKE})
    with seeded_random(), observer.guard:  # as the solution did, whatever was drawn before
        seen = [observer.see(index) for index in range(len(plan.cases))]
        if not plan.costs:
            return Evidence(seen, [], stubs, missing)
        from snakekit.checker.measuring import measure  # most exercises have no cost

        return Evidence(seen, measure(observer), stubs, missing)


def has_method(kind: Any, name: str) -> bool:
    return getattr(kind, name, None) not in (None, getattr(object, name, None))


def is_a_stub(answer: Any, method: str) -> bool:
    if not method:
        return is_unwritten(answer)
    member = getattr(answer, method)
    return is_unwritten(getattr(member, "fget", member)) or is_unwritten(answer.__init__)

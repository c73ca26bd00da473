"""Measuring an answer's work on larger and larger cases."""

from typing import Any

from snakekit.checker.calls import Calls, steps_of
from snakekit.checker.cost import Cost
from snakekit.checker.counting import Meter, metering
from snakekit.checker.observer import Observer, names_used
from snakekit.checker.plan import FEWEST_LINES, limits_for
from snakekit.learner.problem import Problem

LINES_FOR_EACH_ITEM = 10_000  # to set a case up; that may be slow without being wrong


def measure(observer: Observer) -> list[list[float] | Problem]:
    with metering(observer.answer, observer.guard.tracer) as meter:
        return [counts_for(observer, cost, meter) for cost in observer.plan.costs]


def counts_for(observer: Observer, cost: Cost, meter: Meter) -> list[float] | Problem:
    """Return the work at each size, up to the first at which there is too much."""
    counts: list[float] = []
    for size in cost.sizes:
        case = cost.case(size)
        if observer.stuck & names_used(case):
            break
        allowed = cost.allowed(counts[0], size) if counts else FEWEST_LINES
        observer.guard.limits = limits_for(FEWEST_LINES + LINES_FOR_EACH_ITEM * size)
        work = work_on(observer, cost, case, allowed, meter)
        if isinstance(work, Problem):
            # Recursion as deep as the case is large is a fair style, but Python cannot go on.
            return counts if counts and work.kind == "recursion" else work
        counts.append(round(work))
        if not cost.is_met_by(counts):
            break
    return counts


def work_on(observer: Observer, cost: Cost, case: Any, allowed: float, meter: Meter) -> Any:
    if type(case) is Calls:
        make, *steps = steps_of(case)
        thing, problem, *_ = observer.attempt(observer.made, make)
        if problem:
            return problem
        used, calls = (thing,), [(observer.taken, thing, step) for step in steps]
    else:
        used = case if type(case) is tuple else (case,)
        calls = [(observer.answer, *used)]
    measured = len(calls) if cost.averaged else 1
    total = 0.0
    for place, call in enumerate(calls, 1):
        is_measured = place > len(calls) - measured
        if is_measured:  # so that nobody waits for the end of a call that is plainly too slow
            observer.guard.limits = limits_for(FEWEST_LINES + int(allowed * measured))
        meter.reset()
        problem = observer.attempt(*call).problem
        total += meter.work() * is_measured
        if total > allowed * measured and not cost.count:
            break
        if problem and not observer.is_a_result(problem):
            return problem
    return cost.count(*used) if cost.count else total / measured

"""Measuring an answer's work on larger and larger cases."""

from typing import NamedTuple

from snakekit.checker.calls import Calls, Case, steps_of
from snakekit.checker.cost import Cost
from snakekit.checker.exercise import Function
from snakekit.checker.observe.evidence import Work
from snakekit.checker.observe.instrumenting import instrumented
from snakekit.checker.observe.meter import Meter
from snakekit.checker.observe.observer import Observer
from snakekit.checker.observe.plan import MIN_LINES, limits_for
from snakekit.runtime.problem import Problem

LINES_FOR_EACH_ITEM = 10_000  # to set a case up; that may be slow without being wrong


class Call(NamedTuple):
    function: Function
    arguments: tuple[object, ...]


class Workload(NamedTuple):
    """A case, ready to run."""

    calls: list[Call]
    subjects: tuple[object, ...]  # what a Cost's `count` is given: the arguments, or the object


def measure(observer: Observer) -> list[Work]:
    meter = Meter(observer.guard.tracer)
    with instrumented(observer.answer, meter):
        return [counts_for(observer, cost, meter) for cost in observer.plan.costs]


def counts_for(observer: Observer, cost: Cost, meter: Meter) -> Work:
    """Return the work at each size, up to the first at which there is too much."""
    counts: list[float] = []
    for size in cost.sizes:
        case = cost.case_of(size)
        if observer.is_stuck_on(case):
            break
        allowed = cost.allowed(counts[0], size) if counts else MIN_LINES
        observer.guard.limits = limits_for(MIN_LINES + LINES_FOR_EACH_ITEM * size)
        work = work_on(observer, cost, case, allowed, meter)
        if isinstance(work, Problem):
            # Recursion as deep as the case is large is a fair style, but Python cannot go on.
            return counts if counts and work.kind == "recursion" else work
        counts.append(round(work))
        if not cost.is_met_by(counts):
            break
    return counts


def work_on(
    observer: Observer, cost: Cost, case: Case, allowed: float, meter: Meter
) -> float | Problem:
    """Return the work of the last call, or with `averaged` the mean over all the calls."""
    workload = workload_of(observer, case)
    if isinstance(workload, Problem):
        return workload
    measured = len(workload.calls) if cost.averaged else 1
    first_measured = len(workload.calls) - measured
    budget = allowed * measured
    total = 0.0
    for place, call in enumerate(workload.calls):
        if place == first_measured:  # nobody should wait for a call that is plainly too slow
            observer.guard.limits = limits_for(MIN_LINES + int(budget))
        meter.reset()
        problem = observer.attempt(call.function, *call.arguments).problem
        if place >= first_measured:
            total += meter.work()
        if total > budget and not cost.count:
            break
        if problem and observer.ends_the_case(problem):
            return problem
    return cost.count(*workload.subjects) if cost.count else total / measured


def workload_of(observer: Observer, case: Case) -> Workload | Problem:
    if not isinstance(case, Calls):
        return Workload([Call(observer.answer, case)], subjects=case)
    making, *steps = steps_of(case)
    made = observer.attempt(observer.make, making)
    if made.problem:
        return made.problem
    calls = [Call(observer.take, (made.value, step)) for step in steps]
    return Workload(calls, subjects=(made.value,))

"""Measuring an answer's work on larger and larger cases."""

import ast
import math
from types import FrameType
from typing import NamedTuple

from snakekit.checker.calls import Calls, Case, steps_of
from snakekit.checker.cost import Cost
from snakekit.checker.exercise import Function
from snakekit.checker.observe.evidence import Counted, Hotspot, Labour, Work
from snakekit.checker.observe.hotspots import Profile, worst_growth
from snakekit.checker.observe.instrumenting import METER, instrument
from snakekit.checker.observe.meter import Meter
from snakekit.checker.observe.observer import Observer
from snakekit.checker.observe.plan import MIN_LINES, limits_for
from snakekit.runtime.checkpoints import add_checkpoints
from snakekit.runtime.guard import Guard
from snakekit.runtime.ownership import all_functions_of
from snakekit.runtime.problem import Problem
from snakekit.runtime.recompiling import Rewrite, code_replaced

LINES_FOR_EACH_ITEM = 10_000  # to set a case up; that may be slow without being wrong
PROFILING_SLOWS = 30  # times
PROFILED_LINES = 20_000  # enough to see where the work goes, and quick


class Call(NamedTuple):
    function: Function
    arguments: tuple[object, ...]


class Workload(NamedTuple):
    """A case, ready to run."""

    calls: list[Call]
    subjects: tuple[object, ...]  # what a Cost's `count` is given: the arguments, or the object


def measure(observer: Observer) -> list[Work]:
    """Return the work for each cost. An answer that is too slow is run again, to see where."""
    costs = observer.plan.costs
    bench = Bench(observer)
    with bench.guard:
        found = [bench.counts_for(cost) for cost in costs]
    work: list[Work] = []
    for cost, counts in zip(costs, found, strict=True):
        if isinstance(counts, Problem):
            work.append(counts)
        elif cost.count or cost.is_met_by(counts) or not observer.guard.theirs.functions:
            work.append(Counted(counts))
        else:
            work.append(Counted(counts, ProfilingBench(observer).hotspot(cost, counts)))
    return work


def instrument_with_checkpoints(tree: ast.Module) -> None:
    instrument(tree)
    add_checkpoints(tree)


class Bench:
    """Runs an answer with a meter."""

    def __init__(self, observer: Observer, rewrite: Rewrite = instrument_with_checkpoints) -> None:
        self.guard = Guard(observer.guard.theirs, forbidden=observer.plan.forbidden)
        self.meter = Meter(self.guard.budget)
        self.guard.compile_in(all_functions_of(observer.answer), rewrite, {METER: self.meter})
        self.observer = Observer(observer.answer, observer.plan, self.guard)
        self.observer.stuck = observer.stuck

    def counts_for(self, cost: Cost) -> list[float] | Problem:
        """Return the work at each size, up to the first at which there is too much."""
        counts: list[float] = []
        for size in cost.sizes:
            case = self.case_at(cost, size)
            if self.observer.is_stuck_on(case):
                break
            allowed = cost.allowed(counts[0], size) if counts else MIN_LINES
            work = self.work_on(cost, case, size, allowed)
            if isinstance(work, Problem):
                # Recursion as deep as the case is large is a fair style, but Python cannot go on.
                return counts if counts and work.kind == "recursion" else work
            # A slow answer is stopped just past what is allowed, so it must not be rounded down.
            counts.append(math.ceil(work) if work > allowed else round(work))
            if not cost.is_met_by(counts):
                break
        return counts

    def case_at(self, cost: Cost, size: int) -> Case:
        """An author's helper that builds it may be one that the solution has had compiled."""
        with code_replaced(self.guard.budget.originals):
            return cost.case_of(size)

    def work_on(self, cost: Cost, case: Case, size: int, allowed: float) -> float | Problem:
        """Return the work of the last call, or with `averaged` the mean over all the calls."""
        self.guard.limits = limits_for(MIN_LINES + LINES_FOR_EACH_ITEM * size)
        self.guard.counts_libraries = False
        workload = self.workload_of(case)
        if isinstance(workload, Problem):
            return workload
        measured = len(workload.calls) if cost.averaged else 1
        first_measured = len(workload.calls) - measured
        most_work = allowed * measured
        total = 0.0
        for place, call in enumerate(workload.calls):
            if place == first_measured:
                self.start_measuring(cost, most_work)
            self.meter.reset()
            problem = self.observer.attempt(call.function, *call.arguments).problem
            if place >= first_measured:
                total += self.meter.work()
            if total > most_work and not cost.count:
                break
            if problem and self.observer.ends_the_case(problem):
                return problem
        return cost.count(*workload.subjects) if cost.count else total / measured

    def start_measuring(self, cost: Cost, most_work: float) -> None:
        self.guard.counts_libraries = not cost.count  # their lines are work too
        # Nobody should wait for a call that is plainly too slow.
        self.guard.limits = limits_for(MIN_LINES + int(most_work))

    def workload_of(self, case: Case) -> Workload | Problem:
        observer = self.observer
        if not isinstance(case, Calls):
            return Workload([Call(observer.answer, case)], subjects=case)
        making, *steps = steps_of(case)
        made = observer.attempt_to_make(making)
        if made.problem:
            return made.problem
        calls = []
        for step in map(observer.made_ready, steps):  # to make an argument is not the method's work
            if isinstance(step, Problem):
                return step
            calls.append(Call(observer.take, (made.value, step)))
        return Workload(calls, subjects=(made.value,))


class ProfilingBench(Bench):
    """Traces every line, which is slow, so as to know where each step of work was done."""

    def __init__(self, observer: Observer) -> None:
        super().__init__(observer, instrument)
        self.profile = Profile(self.guard.theirs)
        self.guard.tracer.follow_with(self.note_line)
        self.meter.listener = self.note_charge

    def note_line(self, frame: FrameType, event: str, _: object) -> None:
        if event == "line" and not self.meter.free_since:
            self.profile.note_line(frame)

    def note_charge(self, labour: Labour, amount: float) -> None:
        if not self.meter.free_since:
            self.profile.note(labour, amount)

    def start_measuring(self, cost: Cost, most_work: float) -> None:
        super().start_measuring(cost, most_work)
        # Only the count of lines may stop it, or the figures would vary from run to run.
        lines = max(PROFILED_LINES, 2 * int(most_work))
        self.guard.limits = limits_for(PROFILING_SLOWS * lines)._replace(lines=lines)
        self.profile.take()

    def hotspot(self, cost: Cost, counts: list[float]) -> Hotspot | None:
        """Compare the smallest size with the one at which there was too much work."""
        small, large = cost.sizes[0], cost.sizes[len(counts) - 1]
        with self.guard:
            self.work_on(cost, self.case_at(cost, small), small, MIN_LINES)
            at_small = self.profile.take()
            self.work_on(cost, self.case_at(cost, large), large, cost.allowed(counts[0], large))
        hotspot = worst_growth(at_small, self.profile.take(), cost.growth_to(large))
        was_cut_short = cost.averaged or self.guard.budget.stop is not None
        return hotspot._replace(is_partial=was_cut_short) if hotspot else None

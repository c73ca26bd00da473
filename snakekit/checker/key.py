"""The key: what the solution and each known mistake did on each case.

Judging needs nothing else of them. So a handout can carry the key for its visible cases, and a
student gets verdicts, advice and pictures without the solution.
"""

import inspect
from functools import cache, cached_property
from typing import Any, NamedTuple

from snakekit.checker.calls import MAKE, steps_of
from snakekit.checker.chance import seeded_random
from snakekit.checker.evidence import Seen
from snakekit.checker.exercise import Exercise
from snakekit.checker.observer import Observer
from snakekit.checker.plan import Layout, Plan, limits_for, plan_of
from snakekit.learner.problem import Problem
from snakekit.learner.snapshot import from_text

BEFORE, SOLUTION = -2, -1  # rows of the key; those from 0 up are the mistakes
MISTAKE_IMPATIENCE = 10  # a mistake that never ends is known to, so it is stopped sooner


class Mistake(NamedTuple):
    advice: str
    methods: tuple[str, ...]  # of a class, those that it gets wrong


class Key:
    """Each entry is worked out when it is first needed, unless a handout has brought it along."""

    def __init__(self, exercise: Exercise, plan: Plan, layout: Layout) -> None:
        self.exercise, self.plan, self.layout = exercise, plan, layout
        self.entries: dict[tuple[int, int], Seen | None] = {}
        self.mistakes = [described(mistake, plan) for mistake in exercise.mistakes]
        self._observers: dict[int, Observer] = {}

    def before(self, case: int) -> Seen:
        return self.entry(BEFORE, case)  # type: ignore[return-value]

    def expected(self, case: int) -> Seen:
        return self.entry(SOLUTION, case)  # type: ignore[return-value]

    def entry(self, row: int, case: int) -> Seen | None:
        if (row, case) not in self.entries:
            self.entries[row, case] = self.work_out(row, case)
        return self.entries[row, case]

    def work_out(self, row: int, case: int) -> Seen | None:
        observer = self.observer(row)
        observer.stuck.clear()
        if row == BEFORE:
            return observer.see_before(case)
        patience = 1 if row == SOLUTION else MISTAKE_IMPATIENCE
        return observer.see(case, limits_for(self.plan.limits(case).lines // patience))

    def observer(self, row: int) -> Observer:
        if row not in self._observers:
            known = self.exercise.mistakes[row] if row >= 0 else self.exercise.solution
            self._observers[row] = Observer(known, self.plan._replace(forbidden=frozenset()))
        return self._observers[row]

    def fill_solution(self) -> None:
        """Work out the solution's whole row in one go, which is quicker than case by case."""
        missing = [c for c in range(len(self.plan.cases)) if (SOLUTION, c) not in self.entries]
        if missing:
            with seeded_random(), self.observer(SOLUTION).guard:
                for case in missing:
                    self.expected(case)

    @cached_property
    def step_names(self) -> list[list[str]]:
        """For each case, the method that each step calls."""
        cases = range(len(self.plan.cases))
        if not self.exercise.is_class:
            return [[""] for _ in cases]
        return [[step.name for step in steps_of(self.plan.case(case))] for case in cases]

    @cached_property
    def give_results(self) -> set[str]:
        """The methods that return something. The others only change things."""
        found = {""} if self.exercise.run else set()
        for case, names in enumerate(self.step_names):
            for name, effect in zip(names, self.expected(case).steps, strict=False):
                if name not in found and not isinstance(effect, Problem):
                    found |= {name} if from_text(effect).roots[0] is not None else set()
        return found - {MAKE}


def described(mistake: Any, plan: Plan) -> Mistake:
    advice = " ".join(inspect.cleandoc(mistake.__doc__ or "").split())
    return Mistake(advice, tuple(name for name in plan.methods if name in vars(mistake)))


@cache
def key_of(exercise: Exercise, hidden: bool = False) -> Key:
    with seeded_random():  # an author's cases may come from the shared generators
        return Key(exercise, *plan_of(exercise, hidden))

"""The key: what the solution and each known mistake did on each case.

Judging needs nothing else of them. So a handout can carry the key for its visible cases, and a
student gets verdicts, advice and pictures without the solution.
"""

import ast
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from snakekit.checker.calls import (
    CALL,
    FOLLOW,
    FUNCTION,
    MAKE,
    Calls,
    Lead,
    methods_in,
    step_names,
    steps_of,
)
from snakekit.checker.exercise import Exercise, Function
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.evidence import Observation, Returned
from snakekit.checker.observe.observer import Observer
from snakekit.checker.observe.plan import Plan, limits_for
from snakekit.checker.observe.planning import visible_plan, with_hidden_cases
from snakekit.source.scope import FunctionNode, Scope

MISTAKE_IMPATIENCE = 10  # a mistake that never ends is known to, so it is stopped sooner

Row = Callable[[int], Observation]  # gives what one answer did on the case with that index


class Mistake(NamedTuple):
    advice: str
    methods: tuple[str, ...]  # of a class, those that it gets wrong
    observed: Row


@dataclass(eq=False, repr=False)
class Key:
    exercise: Exercise
    plan: Plan
    visible: int  # how many of the cases; the hidden ones follow
    before: Row  # how each case starts
    expected: Row  # what the solution did
    mistakes: list[Mistake]
    with_a_return: frozenset[str] = frozenset()  # the solution's methods that have `return value`

    @property
    def cases(self) -> range:
        return range(len(self.plan.cases))

    @cached_property
    def step_names(self) -> list[list[str]]:
        """For each case, the method that each step calls."""
        if not self.exercise.is_class:  # so that no case need be unpickled
            return [[CALL] for _ in self.cases]
        return [step_names(self.plan.case(case)) for case in self.cases]

    @cached_property
    def methods_by_step(self) -> list[list[tuple[str, ...]]]:
        """As `step_names`, but a case that is a function calls many methods in its one step."""
        if not any(FUNCTION in names for names in self.step_names):
            return [[(name,) for name in names] for names in self.step_names]
        cases = map(self.plan.case, self.cases)
        return [list(map(methods_in, steps_of(case))) for case in cases if isinstance(case, Calls)]

    def methods_called(self, case: int, steps: int | None = None) -> set[str]:
        """Return the methods that a case calls, or that its first so many steps do."""
        return {name for names in self.methods_by_step[case][:steps] for name in names}

    @cached_property
    def methods_with_results(self) -> set[str]:
        """Those that ever return something. The others only change things."""
        if self.exercise.run or self.plan.suite:
            return {CALL}
        found = set()
        for case, names in enumerate(self.step_names):
            for name, effect in zip(names, self.expected(case).steps, strict=False):
                if name not in found and isinstance(effect, Returned) and effect.has_result:
                    found.add(name)
        return (found | self.with_only_none_to_show(found) | {FUNCTION}) - {MAKE}

    @cached_property
    def methods_with_objects(self) -> set[str]:
        """Those that return an object of the exercise's own class, which some case follows."""
        found = set()
        for case, names in enumerate(self.step_names):
            if FOLLOW in names and isinstance(script := self.plan.case(case), Calls):
                for call, after in pairwise(steps_of(script)):
                    if after.name == FOLLOW and Lead.of(after).argument is None:
                        found.add(call.name)
        return found

    def with_only_none_to_show(self, with_results: set[str]) -> set[str]:
        """None is a result too, from a method that can return more and shows in no later call."""
        unseen = set(self.with_a_return) - with_results
        if self.exercise.state or not unseen:
            return set()
        for names in self.step_names:
            results = [step for step, name in enumerate(names) if name in with_results]
            unseen -= set(names[: max(results, default=0)])
        return unseen


class KnownAnswer:
    """A solution or a mistake. It is run only when its row of the key is needed."""

    def __init__(self, answer: Function, plan: Plan) -> None:
        self.answer = answer
        self.plan = plan

    @cached_property
    def observer(self) -> Observer:
        return Observer(self.answer, self.plan.for_the_author())

    def start_of(self, case: int) -> Observation:
        return self.observer.observe_start(case)

    def as_a_mistake(self, case: int) -> Observation:
        limits = limits_for(self.plan.limits(case).lines // MISTAKE_IMPATIENCE)
        return self.observer.observe(self.observer.case(case), limits)

    def as_the_solution(self, case: int) -> Observation:
        return self.whole_row[case]

    @cached_property
    def whole_row(self) -> list[Observation]:
        """Every check needs all of the solution's row, and one go is quicker than case by case."""
        observer = self.observer
        with seeded_random(), observer.guard:
            return [
                observer.observe(observer.case(case), self.plan.limits(case))
                for case in range(len(self.plan.cases))
            ]


@cache
def key_of(exercise: Exercise, hidden: bool = False) -> Key:
    if exercise.test_file:
        from snakekit.checker.suites.keys import key_of_tests

        return key_of_tests(exercise, hidden)
    with seeded_random():  # an author's cases may come from the shared generators
        visible = visible_plan(exercise)
        plan = with_hidden_cases(visible, exercise) if hidden else visible
    return Key(
        exercise,
        plan,
        visible=len(visible.cases),
        before=cache(KnownAnswer(exercise.solution, plan).start_of),
        expected=KnownAnswer(exercise.solution, plan).as_the_solution,
        mistakes=[mistake_from(answer, plan) for answer in exercise.mistakes],
        with_a_return=methods_with_a_return(exercise),
    )


def methods_with_a_return(exercise: Exercise) -> frozenset[str]:
    if not exercise.is_class or exercise.state:
        return frozenset()
    try:
        (kind,) = ast.parse(exercise.source).body
    except (OSError, TypeError):  # it was typed at a prompt, and has no file
        return frozenset()
    methods = [each for each in ast.iter_child_nodes(kind) if isinstance(each, FunctionNode)]
    return frozenset(
        method.name
        for method in methods
        if any(each.value for each in Scope(method).find(ast.Return))
    )


def advice_of(mistake: Function) -> str:
    return " ".join(inspect.cleandoc(mistake.__doc__ or "").split())


def mistake_from(answer: Function, plan: Plan) -> Mistake:
    return Mistake(
        advice=advice_of(answer),
        methods=tuple(name for name in plan.methods if name != CALL and name in vars(answer)),
        observed=cache(KnownAnswer(answer, plan).as_a_mistake),
    )

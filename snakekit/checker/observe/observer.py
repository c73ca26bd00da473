"""Running an answer on one case, and writing down what it did."""

from collections.abc import Iterator
from dataclasses import dataclass
from types import CoroutineType
from typing import TypeVar

from snakekit.checker.calls import (
    BESIDE,
    CALL,
    FOLLOW,
    FUNCTION,
    Calls,
    Case,
    CaseFunction,
    Lead,
    Step,
    methods_used,
    steps_of,
    take_step,
)
from snakekit.checker.exercise import Function
from snakekit.checker.observe.case_pickles import unpickled
from snakekit.checker.observe.evidence import CHANGED, Capture, Effect, Observation, Returned
from snakekit.checker.observe.nesting import Nested, nested_in
from snakekit.checker.observe.own_objects import is_own, veiled
from snakekit.checker.observe.plan import MIN_LINES, Plan, limits_for
from snakekit.checker.portable import Definable
from snakekit.language import recorded
from snakekit.runtime.guard import Guard, Limits, Outcome
from snakekit.runtime.ownership import TheirCode, all_functions_of
from snakekit.runtime.problem import Problem
from snakekit.runtime.snapshot import Snapshot, snapshot

MAX_TEXT = 15_000_000  # characters of snapshots, over all the cases
MAX_PRINTED = 2_000  # characters, for one case
TOO_LARGE = Problem(
    "large", recorded("Your code gave back far more data than any right answer has.")
)
NO_RESULT = Returned(snapshot(None).as_text())  # most calls of a method give this
NEVER_CHANGED = (int, float, str, tuple, bool)

Kind = TypeVar("Kind", bound=Capture)


@dataclass
class Generator:
    """What a generator, or any other iterator, gave. Snapshots in handouts have this name."""

    items: list[object]


class Observer:
    """Tries one answer, case by case."""

    def __init__(self, answer: Function, plan: Plan, guard: Guard | None = None) -> None:
        self.answer = answer
        self.plan = plan
        self.guard = guard or quick_guard(answer, plan)
        self.code = [self.learners_own(thing) for thing in plan.code]
        self.full_names = {name: full_name(answer, name) for name in plan.methods}
        self.stuck: set[str] = set()  # methods that had to be stopped: once for each is enough
        self.text_left = MAX_TEXT

        # Of the case at hand.
        self.printed = ""
        self.thing: object = None  # the object whose methods are called
        self.result: object = None  # of the last call
        self.given: list[object] = []  # the objects that were made for its arguments

    def start_afresh(self) -> None:
        self.stuck.clear()
        self.text_left = MAX_TEXT

    def learners_own(self, given: Definable) -> Definable:
        """A handout gives students a copy of the author's class, and `isinstance` needs theirs."""
        if isinstance(given, type):
            for namespace in self.guard.theirs.namespaces.values():
                copy = namespace.get(given.__name__)
                if isinstance(copy, type):
                    return copy
        return given

    def case(self, index: int) -> Case:
        return unpickled(self.plan.cases[index], self.code)

    def is_stuck_on(self, case: Case) -> bool:
        return bool(self.stuck) and not self.stuck.isdisjoint(methods_used(case))

    def observe_unless_stuck(self, index: int) -> Observation | None:
        case = self.case(index)
        if self.is_stuck_on(case):
            return None
        return self.observe(case, self.plan.limits(index))

    def observe(self, case: Case, limits: Limits) -> Observation:
        self.guard.limits = limits
        self.printed = ""
        if isinstance(case, Calls):
            return self.observe_object(steps_of(case))
        return self.observe_call(case)

    def observe_start(self, index: int) -> Observation:
        """Return how a case starts: its arguments, or its object before any method is called."""
        case = self.case(index)
        self.guard.limits = self.plan.limits(index)
        if isinstance(case, Calls):
            making = steps_of(case)[0]
            return self.observe_object([making])
        return Observation(steps=(self.effect_of_call(None, case),))

    def observe_call(self, arguments: tuple[object, ...]) -> Observation:
        if self.plan.run:
            outcome = self.attempt(self.plan.run, self.answer, *arguments)
        else:
            outcome = self.attempt(self.answer, *arguments)
        effect = outcome.problem or self.effect_of_call(outcome.value, arguments)
        self.note_a_stop(effect, CALL)
        return Observation(steps=(effect,), printed=self.printed)

    def effect_of_call(self, result: object, arguments: tuple[object, ...]) -> Effect:
        if not self.plan.state:
            return self.capture(Returned, result, *arguments)
        outcome = self.attempt(self.plan.state, *arguments)
        return outcome.problem or self.capture(Returned, result, *outcome.value)

    def observe_object(self, steps: list[Step]) -> Observation:
        called = self.guard.budget.called
        called.clear()
        making, *calls = steps
        made = self.attempt_to_make(making)
        self.thing = made.value
        effects = [made.problem or NO_RESULT]
        if not made.problem:
            effects += self.effects_of_steps(calls)
        self.note_a_stop(effects[-1], steps[len(effects) - 1].name)

        thing = None if self.thing is self.answer else self.thing
        state = None
        if self.plan.state and thing is not None and not self.ends_the_case(effects[-1]):
            outcome = self.attempt(self.plan.state, thing)
            state = outcome.problem or self.capture(Capture, outcome.value)
            self.note_a_stop(state, steps[-1].name)
        inside = None if self.thing is self.answer else self.capture(Capture, thing)
        return Observation(
            steps=tuple(effects),
            state=state,
            inside=inside if isinstance(inside, Capture) else None,
            printed=self.printed,
            ran=tuple(name for name, full in self.full_names.items() if full in called),
        )

    def effects_of_steps(self, steps: list[Step]) -> list[Effect]:
        effects = []
        for step in steps:
            effects.append(self.effect_of_step(step))
            if self.ends_the_case(effects[-1]):
                break
        return effects

    def effect_of_step(self, step: Step) -> Effect:
        if step.name == FOLLOW:
            outcome = self.guard.call(Lead.of(step).follow, self.result, self.given)
            self.thing = outcome.value
            return outcome.problem or NO_RESULT
        ready = self.made_ready(step)
        if isinstance(ready, Problem):
            return ready
        if step.name == FUNCTION:
            outcome = self.attempt(CaseFunction.of(ready).call, self.answer)
            return outcome.problem or self.effect_of_return(step, outcome.value)
        watched = self.watched_in(ready)
        before = self.contents_of(watched)
        outcome = self.attempt(self.take, self.thing, ready)
        if outcome.problem:
            return outcome.problem
        if watched and self.contents_of(watched) != before:
            return self.effect_of_return(step, outcome.value, CHANGED)
        return self.effect_of_return(step, outcome.value)

    def watched_in(self, step: Step) -> list[object]:
        """Return the arguments that a call could change. An object of ours is followed instead."""
        arguments = [*(step.arguments or ()), *step.keywords.values()]
        if self.given:
            arguments = [each for each in arguments if id(each) not in map(id, self.given)]
        return [each for each in arguments if type(each) not in NEVER_CHANGED]

    def contents_of(self, values: list[object]) -> object:
        """Return something that stays equal for as long as nothing in `values` changes."""
        if not values:
            return None
        taken = veiled(values, self.plan.class_names, {}) if self.given else snapshot(*values)
        return taken.roots, taken.entries

    def effect_of_return(self, step: Step, result: object, *more: object) -> Effect:
        self.result = result
        if result is None and not more:
            return NO_RESULT
        if self.text_left < 0:
            return TOO_LARGE
        values, names = (result, *more), self.plan.class_names
        if not names or step.name in self.plan.ruled_on:
            return self.capture(Returned, *values)
        taken = veiled(values, names, {})
        states = {}
        for thing in taken.originals:
            if self.plan.state and is_own(thing, names):
                outcome = self.attempt(self.plan.state, thing)
                if outcome.problem:
                    return outcome.problem
                states[id(thing)] = outcome.value
        return self.as_capture(Returned, veiled(values, names, states) if states else taken)

    def ends_the_case(self, effect: Effect) -> bool:
        return isinstance(effect, Problem) and not self.plan.allowed_error(effect)

    def note_a_stop(self, found: Capture | Problem, method: str) -> None:
        if isinstance(found, Problem) and found.is_stop and method != FUNCTION:
            self.stuck.add(method)

    def attempt_to_make(self, step: Step) -> Outcome:
        if step.arguments is None:  # the case is a function, which makes its own objects
            return Outcome(self.answer, problem=None, printed="", lines_run=0)
        ready = self.made_ready(step)
        if isinstance(ready, Problem):
            return Outcome(None, ready, printed="", lines_run=0)
        return self.attempt(self.make, ready)

    def made_ready(self, step: Step) -> Step | Problem:
        """Return a step with an object in place of each `Calls` in its arguments."""
        nested = nested_in(step)
        self.given = []
        if not nested.scripts:
            return step
        outcome = self.attempt(self.fill, nested, self.given)
        ready: Step | Problem = outcome.problem or outcome.value
        return ready

    # These four run under the guard.

    def make(self, step: Step) -> object:
        if self.plan.make:
            return self.plan.make(self.answer, *step.arguments or (), **step.keywords)
        return self.answer(*step.arguments or (), **step.keywords)

    def take(self, thing: object, step: Step) -> object:
        if step.name == BESIDE:
            return None  # to make its argument was all that it is for
        return take_step(thing, step)

    def fill(self, nested: Nested, made: list[object]) -> Step:
        made += map(self.build, nested.scripts)
        return nested.filled_with(made)

    def build(self, script: Calls) -> object:
        """Return the object that a `Calls` leaves."""

        def filled(step: Step) -> Step:
            nested = nested_in(step)
            return self.fill(nested, []) if nested.scripts else step

        making, *steps = steps_of(script)
        thing = self.make(filled(making))
        for step in steps:
            try:
                self.take(thing, filled(step))
            except Exception as error:
                if not any(kind.__name__ in self.plan.raises for kind in type(error).__mro__):
                    raise
        return thing

    def attempt(self, function: Function, *arguments: object) -> Outcome:
        """Make one call under the guard. An iterator that it returns is run to its end."""
        outcome = self.guard.call(function, *arguments)
        if outcome.printed:
            self.printed += outcome.printed[: MAX_PRINTED - len(self.printed)]
        value = outcome.value
        if type(value) is CoroutineType:
            value.close()  # or Python would warn that nobody waited for it
        elif hasattr(type(value), "__next__") and isinstance(value, Iterator):
            # `list(value)` would run no line, so an endless iterator could not be stopped.
            return self.attempt(lambda: Generator([item for item in value]))  # noqa: C416
        return outcome

    def capture(self, kind: type[Kind], *values: object) -> Kind | Problem:
        if self.text_left < 0:
            return TOO_LARGE
        return self.as_capture(kind, snapshot(*values))

    def as_capture(self, kind: type[Kind], taken: Snapshot) -> Kind | Problem:
        if taken.entries and taken.is_cut:
            return TOO_LARGE
        text = taken.as_text()
        self.text_left -= len(text)
        return kind(text) if self.text_left >= 0 else TOO_LARGE


def quick_guard(answer: Function, plan: Plan) -> Guard:
    """What an answer inherits is compiled too, as a slip can make that do all the work."""
    guard = Guard(TheirCode(answer), limits_for(MIN_LINES), plan.forbidden)
    guard.compile_in(all_functions_of(answer))
    return guard


def full_name(kind: object, method: str) -> str:
    """Return the name by which a budget knows a method, through any decorator."""
    return getattr(getattr(kind, method, None), "__qualname__", "")

"""Running an answer on one case, and writing down what it did."""

from collections.abc import Iterator
from dataclasses import dataclass
from types import CoroutineType
from typing import TypeVar

from snakekit.checker.calls import CALL, Calls, Case, Step, step_names, steps_of, take_step
from snakekit.checker.exercise import Function
from snakekit.checker.observe.case_pickles import unpickled
from snakekit.checker.observe.evidence import CHANGED, Capture, Effect, Observation, Returned
from snakekit.checker.observe.plan import MIN_LINES, Plan, limits_for
from snakekit.checker.portable import Definable
from snakekit.runtime.guard import Guard, Limits, Outcome
from snakekit.runtime.ownership import TheirCode, all_functions_of
from snakekit.runtime.problem import Problem
from snakekit.runtime.snapshot import snapshot

MAX_TEXT = 15_000_000  # characters of snapshots, over all the cases
MAX_PRINTED = 2_000  # characters, for one case
TOO_LARGE = Problem("large", "Your code gave back far more data than any right answer has.")
NO_RESULT = Returned(snapshot(None).as_text())  # most calls of a method give this
NEVER_CHANGED = (int, float, str, tuple, bool, Calls)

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
        return bool(self.stuck) and not self.stuck.isdisjoint(step_names(case))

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
        made = self.attempt(self.make, making)
        thing = made.value
        effects = [made.problem or NO_RESULT]
        if not made.problem:
            effects += self.effects_of_steps(thing, calls)
        self.note_a_stop(effects[-1], steps[len(effects) - 1].name)

        state = None
        if self.plan.state and thing is not None and not self.ends_the_case(effects[-1]):
            outcome = self.attempt(self.plan.state, thing)
            state = outcome.problem or self.capture(Capture, outcome.value)
            self.note_a_stop(state, steps[-1].name)
        inside = self.capture(Capture, thing)
        return Observation(
            steps=tuple(effects),
            state=state,
            inside=inside if isinstance(inside, Capture) else None,
            printed=self.printed,
            ran=tuple(name for name, full in self.full_names.items() if full in called),
        )

    def effects_of_steps(self, thing: object, steps: list[Step]) -> list[Effect]:
        effects = []
        for step in steps:
            effects.append(self.effect_of_step(thing, step))
            if self.ends_the_case(effects[-1]):
                break
        return effects

    def effect_of_step(self, thing: object, step: Step) -> Effect:
        watched = [each for each in step.arguments or () if type(each) not in NEVER_CHANGED]
        before = contents_of(watched)
        outcome = self.attempt(self.take, thing, step)
        if outcome.problem:
            return outcome.problem
        if watched and contents_of(watched) != before:
            return self.capture(Returned, outcome.value, CHANGED)
        return NO_RESULT if outcome.value is None else self.capture(Returned, outcome.value)

    def ends_the_case(self, effect: Effect) -> bool:
        return isinstance(effect, Problem) and not self.plan.allowed_error(effect)

    def note_a_stop(self, found: Capture | Problem, method: str) -> None:
        if isinstance(found, Problem) and found.is_stop:
            self.stuck.add(method)

    # These three run under the guard, so their lines are counted in an answer's work.

    def make(self, step: Step) -> object:
        arguments = map(self.build, step.arguments or ())
        if self.plan.make:
            return self.plan.make(self.answer, *arguments, **step.keywords)
        return self.answer(*arguments, **step.keywords)

    def take(self, thing: object, step: Step) -> object:
        if step.arguments and Calls in map(type, step.arguments):
            step = step._replace(arguments=tuple(map(self.build, step.arguments)))
        return take_step(thing, step)

    def build(self, argument: object) -> object:
        """Return an argument as it is, or for a `Calls`, the object that it leaves."""
        if type(argument) is not Calls:
            return argument
        making, *steps = steps_of(argument)
        thing = self.make(making)
        for step in steps:
            try:
                self.take(thing, step)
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
        taken = snapshot(*values)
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


def contents_of(values: list[object]) -> object:
    """Return something that stays equal for as long as nothing in `values` changes."""
    if not values:
        return None
    taken = snapshot(*values)
    return taken.roots, taken.entries


def full_name(kind: object, method: str) -> str:
    """Return the name by which a budget knows a method, through any decorator."""
    return getattr(getattr(kind, method, None), "__qualname__", "")

"""Running an answer on one case after another, and writing down what it did."""

from collections.abc import Iterator
from dataclasses import dataclass
from types import CoroutineType
from typing import Any

from snakekit.checker.calls import Calls, Step, steps_of, take_step
from snakekit.checker.evidence import Effect, Seen
from snakekit.checker.plan import Plan
from snakekit.learner.guard import Guard, Limits, Outcome
from snakekit.learner.ownership import TheirCode
from snakekit.learner.problem import Problem
from snakekit.learner.snapshot import snapshot

MOST_TEXT = 15_000_000  # characters of snapshots, over all the cases
TOO_LARGE = Problem("large", "Your code gave back far more data than any right answer has.")
NEVER_CHANGED = (int, float, str, tuple, bool, Calls)


@dataclass
class Generator:
    """What a generator, or any other iterator, gave."""

    items: list[Any]


class Observer:
    """Tries one answer, case by case."""

    def __init__(self, answer: Any, plan: Plan) -> None:
        self.answer, self.plan = answer, plan
        self.guard = Guard(TheirCode(answer), forbidden=plan.forbidden)
        self.code = [self.learners_own(thing) for thing in plan.code]
        self.stuck: set[str] = set()  # methods that had to be stopped: once for each is enough
        self.text_left = MOST_TEXT
        self.printed = ""
        self.ran: set[int] = set()
        self.method_codes = {name: code_id(answer, name) for name in plan.methods if name}

    def learners_own(self, given: Any) -> Any:
        """A handout gives students a copy of the author's class, and `isinstance` needs theirs."""
        namespaces = self.guard.theirs.namespaces.values() if isinstance(given, type) else ()
        copies = (namespace.get(given.__name__) for namespace in namespaces)
        return next((copy for copy in copies if isinstance(copy, type)), given)

    def see(self, index: int, limits: Limits | None = None) -> Seen | None:
        case = self.plan.case(index, self.code)
        if self.stuck & names_used(case):
            return None
        self.guard.limits = limits or self.plan.limits(index)
        self.printed = ""
        return self.see_calls(steps_of(case)) if type(case) is Calls else self.see_call(case)

    def see_before(self, index: int) -> Seen:
        """Return how a case starts: its arguments, or its object before any method is called."""
        case = self.plan.case(index, self.code)
        self.guard.limits = self.plan.limits(index)
        if type(case) is Calls:
            return self.see_calls(steps_of(case)[:1])
        return Seen((self.effect_of_call(None, case),))

    def see_call(self, arguments: tuple[Any, ...]) -> Seen:
        if self.plan.run:
            outcome = self.attempt(self.plan.run, self.answer, *arguments)
        else:
            outcome = self.attempt(self.answer, *arguments)
        effect = outcome.problem or self.effect_of_call(outcome.value, arguments)
        self.note_a_stop(effect, "")
        return Seen((effect,), printed=self.printed)

    def effect_of_call(self, result: Any, arguments: tuple[Any, ...]) -> Effect:
        if not self.plan.state:
            return self.text_of(result, *arguments)
        outcome = self.attempt(self.plan.state, *arguments)
        return outcome.problem or self.text_of(result, *outcome.value)

    def see_calls(self, steps: list[Step]) -> Seen:
        self.ran = set()
        thing, problem, *_ = self.attempt(self.made, steps[0])
        effects: list[Effect] = [problem or self.text_of(None)]
        for step in [] if problem else steps[1:]:
            effects.append(self.effect_of_step(thing, step))
            if isinstance(effects[-1], Problem) and not self.is_a_result(effects[-1]):
                break
        self.note_a_stop(effects[-1], steps[len(effects) - 1].name)
        state: Effect = ""
        ended_early = isinstance(effects[-1], Problem) and not self.is_a_result(effects[-1])
        if self.plan.state and thing is not None and not ended_early:
            value, problem, *_ = self.attempt(self.plan.state, thing)
            state = problem or self.text_of(value)
            self.note_a_stop(state, steps[-1].name)
        inside = self.text_of(thing)
        ran = tuple(name for name, code in self.method_codes.items() if code in self.ran)
        return Seen(tuple(effects), state, inside if type(inside) is str else "", self.printed, ran)

    def effect_of_step(self, thing: Any, step: Step) -> Effect:
        """The snapshot has the result, and a second value only if the arguments were changed."""
        watched = [each for each in step.arguments or () if type(each) not in NEVER_CHANGED]
        before = watched and snapshot(*watched)[:2]
        value, problem, *_ = self.attempt(self.taken, thing, step)
        has_changed = bool(watched) and snapshot(*watched)[:2] != before
        return problem or self.text_of(value, *[True] * has_changed)

    def is_a_result(self, problem: Problem) -> bool:
        return any(name in problem.bases for name in self.plan.raises)

    def note_a_stop(self, effect: Effect, method: str) -> None:
        if isinstance(effect, Problem) and effect.is_stop:
            self.stuck.add(method)

    def made(self, step: Step) -> Any:
        arguments = map(self.built, step.arguments or ())
        if self.plan.make:
            return self.plan.make(self.answer, *arguments, **step.keywords)
        return self.answer(*arguments, **step.keywords)

    def taken(self, thing: Any, step: Step) -> Any:
        if step.arguments and Calls in map(type, step.arguments):
            step = step._replace(arguments=tuple(map(self.built, step.arguments)))
        return take_step(thing, step)

    def built(self, argument: Any) -> Any:
        """Return an argument as it is, or for a `Calls`, the object that it leaves."""
        if type(argument) is not Calls:
            return argument
        make, *steps = steps_of(argument)
        thing = self.made(make)
        for step in steps:
            try:
                self.taken(thing, step)
            except Exception as error:
                if not any(kind.__name__ in self.plan.raises for kind in type(error).__mro__):
                    raise
        return thing

    def attempt(self, function: Any, *arguments: Any) -> Outcome:
        outcome = self.guard.call(function, *arguments)
        self.printed += outcome.printed[: 2_000 - len(self.printed)]
        self.ran |= self.guard.tracer.called
        if type(outcome.value) is CoroutineType:
            outcome.value.close()  # or Python would warn that nobody waited for it
        elif hasattr(type(outcome.value), "__next__") and isinstance(outcome.value, Iterator):
            return self.attempt(lambda: Generator([item for item in outcome.value]))  # noqa: C416
        return outcome

    def text_of(self, *values: object) -> Effect:
        taken = snapshot(*values) if self.text_left >= 0 else None
        if taken is None or (taken.things and taken.is_cut):
            return TOO_LARGE
        text = taken.as_text()
        self.text_left -= len(text)
        return text if self.text_left >= 0 else TOO_LARGE


def code_id(kind: Any, method: str) -> int:
    member = getattr(kind, method, None)
    return id(getattr(getattr(member, "__wrapped__", member), "__code__", None))


def names_used(case: Any) -> set[str]:
    return {step[0] for step in case._steps} if type(case) is Calls else {""}

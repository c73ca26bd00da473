"""All that a check tries, with no right answer in it, so that it can go to the grader's sandbox."""

import inspect
import io
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from random import Random
from types import FunctionType
from typing import Any, NamedTuple

from snakekit.checker.calls import MAKE, Calls, beside, steps_of
from snakekit.checker.cost import Cost
from snakekit.checker.exercise import Cases, Exercise, Function
from snakekit.checker.portable import is_importable
from snakekit.learner.guard import Limits
from snakekit.learner.ownership import is_ours
from snakekit.learner.tracer import name_of

GENERATED_CASES = 40
REPEATED_CASES = 3  # an answer that remembers its calls gets these wrong the second time
FEWEST_LINES, MOST_LINES = 300_000, 20_000_000
DEEPEST_CASE = 10_000  # nested calls of pickle; a node of a chain takes three or four


class Plan(NamedTuple):
    """Each case is a pickle, so that every call gets a fresh copy to change as it likes."""

    cases: list[bytes]
    code: list[Any]  # the author's own classes and functions, which cases name by their place
    methods: tuple[str, ...]  # those that earn marks; ("",) for a function
    raises: tuple[str, ...]
    forbidden: frozenset[tuple[object, str]]  # the kit's functions that an answer must not run
    most_lines: int | Function | None
    costs: tuple[Cost, ...]
    run: Function | None
    make: Function | None
    state: Function | None

    def case(self, index: int, code: list[Any] | None = None) -> Any:
        """Return a copy of a case: a tuple of arguments, or a `Calls`."""
        if not self.code:
            return pickle.loads(self.cases[index])
        return CaseUnpickler(self.cases[index], code or self.code).load()

    def limits(self, index: int) -> Limits:
        """A small case is stopped soon, and a large one has room for quadratic work."""
        if callable(self.most_lines):
            case = self.case(index)
            return limits_for(self.most_lines(*case if type(case) is tuple else [case]))
        size = len(self.cases[index])
        return limits_for(self.most_lines or min(FEWEST_LINES + size * size, MOST_LINES))


@lru_cache(maxsize=1024)
def limits_for(lines: int) -> Limits:
    """The count of lines decides. The clocks are far beyond what a busy machine can trip."""
    return Limits(lines, 0.5 + lines * 2e-6, 20 + lines * 2e-5, True)


class Layout(NamedTuple):
    """Where each kind of case is in a plan. The hidden ones come last."""

    visible: int


def plan_of(exercise: Exercise, hidden: bool) -> tuple[Plan, Layout]:
    code: list[Any] = []
    chosen = listed(exercise, exercise.cases, "cases")
    cases = [frozen(case, code) for case in chosen]
    made = dict(generated(exercise, code))
    fresh = sorted(made.keys() - set(cases), key=lambda case: (len(case), made[case]))
    cases += fresh
    if not cases:
        raise ValueError(f"The exercise {exercise.name} has no cases, so anything would pass.")
    plan = plan_with(exercise, cases, code)
    if exercise.is_class:
        scripts = [plan.case(index) for index in range(len(cases))]
        plan = plan._replace(methods=marked_methods(exercise, scripts))
        cases.append(frozen(two_objects(scripts), code))
    elif not exercise.run:
        cases += cases[:REPEATED_CASES]
    layout = Layout(len(cases))
    if hidden:
        cases += [frozen(case, code) for case in listed(exercise, exercise.hidden, "hidden")]
    return plan, layout


def plan_with(exercise: Exercise, cases: list[bytes], code: list[Any]) -> Plan:
    raises = tuple(kind.__name__ for kind in exercise.raises)
    limits = forbidden_by(exercise), exercise.most_lines, tuple(exercise.cost)
    return Plan(cases, code, ("",), raises, *limits, exercise.run, exercise.make, exercise.state)


def listed(exercise: Exercise, cases: Cases, seed: str) -> list[Any]:
    maker: Any = cases
    if callable(maker):
        takes_rng = bool(inspect.signature(maker).parameters)
        maker = maker(Random(f"{exercise.name} {seed}")) if takes_rng else maker()
    return [as_case(exercise, case) for case in maker]


def generated(exercise: Exercise, code: list[Any]) -> Iterator[tuple[bytes, str]]:
    if exercise.generate:
        for seed in (f"{exercise.name} {number}" for number in range(GENERATED_CASES)):
            yield frozen(as_case(exercise, exercise.generate(Random(seed))), code), seed


def as_case(exercise: Exercise, case: Any) -> Any:
    """Return a case in full. For a function of one parameter, the tuple round it is optional."""
    if exercise.is_class != isinstance(case, Calls):
        wanted = "a Calls(...)" if exercise.is_class else "the arguments of one call"
        raise TypeError(f"Each case of {exercise.name} must be {wanted}.")
    if exercise.is_class:
        return case
    takes_one = not exercise.run and len(exercise.parameters) == 1
    return case if type(case) is tuple and (len(case) == 1 or not takes_one) else (case,)


def marked_methods(exercise: Exercise, scripts: list[Calls]) -> tuple[str, ...]:
    """Return the solution's own methods that the cases call, in the order that it has them."""
    steps = [steps_of(script) for script in scripts]
    called = {step.name for each in steps for step in each[1:]}
    members = vars(exercise.solution)
    own = [name for name in members if isinstance(members[name], FunctionType | property)]
    if not called & set(own) or any(not {s.name for s in each[1:]} & set(own) for each in steps):
        called.add(MAKE)
    return tuple(name for name in own if name in called) or (MAKE,)


def two_objects(scripts: list[Calls]) -> Calls:
    """Return the first case, with another object beside it that starts differently if any does."""

    def start_of(script: Calls) -> bytes:
        return frozen(tuple(steps_of(script)[0]), [])

    others = (script for script in scripts if start_of(script) != start_of(scripts[0]))
    return beside(scripts[0], next(others, scripts[:2][-1]))


def forbidden_by(exercise: Exercise) -> frozenset[tuple[object, str]]:
    """A solution that comes with the kit is installed on the learner's own computer."""
    things = [exercise.solution, *(each for each in exercise.bans if callable(each))]
    members = [m for t in things for m in (vars(t).values() if isinstance(t, type) else [t])]
    functions = [each for each in members if isinstance(each, FunctionType) and is_ours(each)]
    return frozenset(name_of(each.__code__, each.__module__) for each in functions)


def code_at(place: int) -> Any:
    raise LookupError("Only a CaseUnpickler has the table of code.")


class CasePickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, code: list[Any]) -> None:
        super().__init__(file, protocol=4)
        self.code = code

    def reducer_override(self, thing: Any) -> Any:
        if not isinstance(thing, type | FunctionType) or is_importable(thing):
            return NotImplemented
        if thing not in self.code:
            self.code.append(thing)
        return code_at, (self.code.index(thing),)


class CaseUnpickler(pickle.Unpickler):
    def __init__(self, case: bytes, code: list[Any]) -> None:
        super().__init__(io.BytesIO(case))
        self.code = code

    def find_class(self, module: str, name: str) -> Any:
        is_a_place = name == code_at.__name__
        return self.code.__getitem__ if is_a_place else super().find_class(module, name)


def frozen(case: Any, code: list[Any]) -> bytes:
    contents = io.BytesIO()
    with room_to_recurse():
        CasePickler(contents, code).dump(case)
    return contents.getvalue()


@contextmanager
def room_to_recurse() -> Iterator[None]:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + DEEPEST_CASE)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)

"""Making an exercise's plan. A record's fingerprint hashes the cases, so their order must stay."""

import inspect
from collections.abc import Iterable, Mapping
from random import Random
from types import FunctionType

from snakekit.checker.calls import (
    FUNCTION,
    MAKE,
    Calls,
    Case,
    Step,
    beside,
    methods_used,
    step_names,
    steps_of,
)
from snakekit.checker.exercise import Cases, Exercise, Function
from snakekit.checker.observe.case_pickles import pickled, unpickled
from snakekit.checker.observe.following import CannotFollow, following_cases
from snakekit.checker.observe.nesting import nested_in
from snakekit.checker.observe.plan import Plan
from snakekit.checker.portable import Definable, is_importable
from snakekit.runtime.ownership import is_ours
from snakekit.runtime.stand_ins import name_of

GENERATED_CASES = 40
REPEATED_CASES = 3  # an answer that remembers its calls gets these wrong the second time
METHOD_KINDS = (FunctionType, property, staticmethod, classmethod)
NO_CLASS_TO_MAKE = "A case of {name} holds a Calls(...). That is only for a class, with no run."


def visible_plan(exercise: Exercise) -> Plan:
    """Return the author's cases, then the generated ones, a test for shared state, and last
    those that follow the objects in all these.
    """
    code: list[Definable] = []
    cases = [pickled(case, code) for case in listed(exercise, exercise.cases, "cases")]
    cases += [case for case in generated(exercise, code) if case not in cases]
    if not cases:
        raise ValueError(f"The exercise {exercise.name} has no cases, so anything would pass.")
    if exercise.is_class:
        copies = [unpickled(case, code) for case in cases]
        scripts = [case for case in copies if isinstance(case, Calls)]
        chains = [script for script in scripts if FUNCTION not in step_names(script)]
        if telling := [chain for chain in chains if exercise.state or len(steps_of(chain)) > 1]:
            cases.append(pickled(two_objects(telling), code))
        plan = plan_with(exercise, cases, code)._replace(methods=marked_methods(exercise, scripts))
        plan = with_following_cases(plan, exercise, start=0)
        return plan._replace(class_names=()) if plan.unfollowed else plan
    refuse_nested_calls(exercise, cases, code)
    if not exercise.run:
        cases += cases[:REPEATED_CASES]
    return plan_with(exercise, cases, code)


def with_hidden_cases(plan: Plan, exercise: Exercise) -> Plan:
    code = list(plan.code)
    hidden = [pickled(case, code) for case in listed(exercise, exercise.hidden, "hidden")]
    if not exercise.is_class:
        refuse_nested_calls(exercise, hidden, code)
    whole = plan._replace(cases=plan.cases + hidden, code=code)
    return with_following_cases(whole, exercise, start=len(plan.cases))


def with_following_cases(plan: Plan, exercise: Exercise, start: int) -> Plan:
    """What cannot be followed stops `assign`, but not `grade`, which compares what it stores."""
    try:
        return plan._replace(cases=plan.cases + following_cases(exercise, plan, start))
    except CannotFollow as why:
        return plan._replace(unfollowed=str(why))


def refuse_nested_calls(exercise: Exercise, cases: list[bytes], code: list[Definable]) -> None:
    for case in cases:
        if b"Calls" in case and nested_in(Step("", (unpickled(case, code),), {})).scripts:
            raise TypeError(NO_CLASS_TO_MAKE.format(name=exercise.name))


def plan_with(exercise: Exercise, cases: list[bytes], code: list[Definable]) -> Plan:
    by_method = exercise.accept if isinstance(exercise.accept, Mapping) else {}
    is_compared = exercise.is_class and not callable(exercise.accept)
    return Plan(
        cases,
        code,
        raises=tuple(kind.__name__ for kind in exercise.raises),
        forbidden=forbidden_by(exercise),
        costs=tuple(exercise.cost),
        most_lines=exercise.most_lines,
        run=exercise.run,
        make=exercise.make,
        state=exercise.state,
        class_names=(exercise.name, exercise.solution.__name__) if is_compared else (),
        ruled_on=frozenset(by_method),
    )


def listed(exercise: Exercise, cases: Cases, option: str) -> list[Case]:
    given = made_by(cases, seed=f"{exercise.name} {option}") if callable(cases) else cases
    return [as_case(exercise, case) for case in given]


def made_by(maker: Function, seed: str) -> Iterable[object]:
    takes_rng = bool(inspect.signature(maker).parameters)
    cases: Iterable[object] = maker(Random(seed)) if takes_rng else maker()
    return cases


def generated(exercise: Exercise, code: list[Definable]) -> list[bytes]:
    """Return the different cases that `generate` makes, smallest first."""
    if exercise.generate is None:
        return []
    seeds = {}
    for number in range(GENERATED_CASES):
        seed = f"{exercise.name} {number}"
        case = as_case(exercise, exercise.generate(Random(seed)))
        seeds[pickled(case, code)] = seed
    return sorted(seeds, key=lambda case: (len(case), seeds[case]))


def as_case(exercise: Exercise, case: object) -> Case:
    """Return a case in full. For a function of one parameter, the tuple round it is optional."""
    if exercise.is_class and isinstance(case, FunctionType):
        from snakekit.checker.observe.function_cases import function_case  # few exercises have one

        return function_case(exercise, case)
    if exercise.is_class != isinstance(case, Calls):
        wanted = "a Calls(...) or a function" if exercise.is_class else "the arguments of one call"
        raise TypeError(f"Each case of {exercise.name} must be {wanted}.")
    if isinstance(case, Calls):
        return case
    takes_one = not exercise.run and len(exercise.parameters) == 1
    if type(case) is tuple and (len(case) == 1 or not takes_one):
        return case
    return (case,)


def marked_methods(exercise: Exercise, scripts: list[Calls]) -> tuple[str, ...]:
    """Return the solution's own methods that the cases call, in the order that it has them.

    `__init__` is one of them only if some case calls no other.
    """
    members = vars(exercise.solution)
    own = [name for name in members if isinstance(members[name], METHOD_KINDS)]
    of_objects = [name for name in own if isinstance(members[name], FunctionType | property)]
    marked: set[str] = set()
    for script in scripts:
        within_reach = own if FUNCTION in step_names(script) else of_objects
        called = methods_used(script).intersection(within_reach) - {MAKE}
        marked |= called or {MAKE}
    return tuple(name for name in own if name in marked) or (MAKE,)


def two_objects(scripts: list[Calls]) -> Calls:
    """Return the first case, with another object beside it that starts differently if any does."""
    first, *others = scripts
    for other in others:
        if start_of(other) != start_of(first):
            return beside(first, other)
    return beside(first, others[0] if others else first)


def start_of(script: Calls) -> bytes:
    making = steps_of(script)[0]
    return pickled(tuple(making), code=[])


def forbidden_by(exercise: Exercise) -> frozenset[tuple[str, str]]:
    """Return the kit's functions that are the solution or are banned: a learner has them all."""
    forbidden = set()
    for thing in [exercise.solution, *(ban.thing for ban in exercise.banned)]:
        members = vars(thing).values() if isinstance(thing, type) else [thing]
        for member in members:
            if isinstance(member, FunctionType) and is_ours(member) and is_importable(member):
                forbidden.add(name_of(member))
    return frozenset(forbidden)

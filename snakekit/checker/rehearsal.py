"""Trying an author's exercise first, so that its faults are never taken for a student's."""

import inspect
import traceback
from collections.abc import Iterator
from typing import Any

from snakekit.checker import portable, source_text
from snakekit.checker.chance import seeded_random
from snakekit.checker.comparing import same
from snakekit.checker.correctness import Fault, accepted, ask_author, values_in
from snakekit.checker.example import Failure, call_text
from snakekit.checker.exercise import Exercise
from snakekit.checker.judging import judge
from snakekit.checker.key import Key, key_of
from snakekit.checker.observing import observe
from snakekit.checker.result import Result
from snakekit.learner.ownership import TheirCode
from snakekit.learner.problem import Problem

SOLUTION_FAILS = "The solution of {name} fails on\n{call}\n{problem}"
TOO_LONG = "If it does end, give the exercise a larger most_lines."
MAY_RAISE = "If that error is a right result, list it in raises=[...]."
NOT_COMPARABLE = (
    "What the solution of {name} gives cannot be compared, on\n{call}\nIt is too large, or Python "
    "cannot look inside it. Use run= or state= to turn it into plain data."
)
REFUSED = "The accept of {name} refuses its own solution's result, on\n{call}\n{reason}"
MUST_BE_TRUE = "It must return True for a right result."
UNSOUND = "The faults of {name} finds one in its own solution, on\n{call}\n{reason}"
DOES_NOT_PASS = "The solution of {name} does not pass its own check.\n{message}"
STUB_PASSES = "The cases of {name} never see a result or a change, so an empty answer would pass."
MISTAKE_PASSES = "The mistake {mistake} passes every visible case of {name}. Add one that it fails."
NO_ADVICE = "The mistake {mistake} has no docstring, and that is its advice."
NO_SUCH_METHOD = "The {option} of {name} name `{method}`, which no case calls."
NOT_A_SHARE = "The tolerance of {name} must be a number from 0 to 1."


class FaultyExercise(ValueError):
    """The message starts with the file and line that the author should look at."""

    def __init__(self, place: tuple[str, int], message: str) -> None:
        super().__init__(f"{place[0]}, line {place[1]}: {message}")


def rehearse(exercise: Exercise, with_mistakes: bool = True) -> None:
    """Raise FaultyExercise unless the solution passes, and the stub and each mistake fail."""
    try:
        with seeded_random():
            key = key_of(exercise, hidden=True)
            key.fill_solution()
            faults = [*faults_in_key(key), *faults_in_options(key)]
            faults = faults or list(faults_in_verdicts(exercise, with_mistakes))
    except Exception as error:  # the author's functions that make cases can raise anything
        places = traceback.extract_tb(error.__traceback__)
        own = [
            (at.filename, at.lineno or 0) for at in places if at.filename == exercise.written_at[0]
        ]
        place = own[-1] if own else exercise.written_at
        raise FaultyExercise(place, f"{type(error).__name__}: {error}") from error
    if faults:
        raise faults[0]


def faults_in_key(key: Key) -> Iterator[FaultyExercise]:
    exercise = key.exercise
    for case in range(len(key.plan.cases)):
        seen = key.expected(case)
        for step, effect in enumerate((*seen.steps, seen.state)):
            if fault := fault_in_step(key, case, step, effect):
                call = call_text(Failure(key, case, seen, Fault(step)))
                lines = effect.lines[-1:] if isinstance(effect, Problem) else ()
                place = (place_of(exercise.solution)[0], lines[0].number) if lines else None
                message = fault[0].format(
                    name=exercise.name, call=call, problem=effect, reason=fault[1]
                )
                yield FaultyExercise(place or exercise.written_at, message)
                return


def fault_in_step(key: Key, case: int, step: int, effect: Any) -> tuple[str, str] | None:
    """Return the message for what is wrong, and a reason to go in it."""
    exercise, is_a_call = key.exercise, step < len(key.expected(case).steps)
    if isinstance(effect, Problem):
        if is_a_call and set(effect.bases) & set(key.plan.raises):
            return None
        if effect.kind == "large":
            return NOT_COMPARABLE, ""
        return f"{SOLUTION_FAILS}\n{TOO_LONG if effect.is_stop else MAY_RAISE}", ""
    if not is_a_call and exercise.faults:
        found, problem, *_ = ask_author(exercise.faults, values_in(key.expected(case).inside)[0])
        if found or problem:
            return UNSOUND, str(problem or found)
    values = values_in(effect) if effect else []
    is_making = exercise.is_class and step == 0
    if is_a_call and not is_making and (accept := exercise.accept_for(key.step_names[case][step])):
        verdict, problem = accepted(accept, key, case, step, values, values_in(effect))
        return None if verdict is True else (REFUSED, str(problem or verdict or MUST_BE_TRUE))
    return None if same(values, values_in(effect) if effect else []) else (NOT_COMPARABLE, "")


def faults_in_options(key: Key) -> Iterator[FaultyExercise]:
    exercise = key.exercise
    called = {name for names in key.step_names for name in names}
    for option in ("hints", "accept"):
        named = getattr(exercise, option)
        for method in named.keys() - called if isinstance(named, dict) else ():
            message = NO_SUCH_METHOD.format(option=option, name=exercise.name, method=method)
            yield FaultyExercise(exercise.written_at, message)
    if not isinstance(exercise.tolerance, int | float) or not 0 <= exercise.tolerance <= 1:
        yield FaultyExercise(exercise.written_at, NOT_A_SHARE.format(name=exercise.name))


def faults_in_verdicts(exercise: Exercise, with_mistakes: bool) -> Iterator[FaultyExercise]:
    name = exercise.name
    result = result_of(key_of(exercise, hidden=True), exercise.solution)
    if not result.passed:
        message = DOES_NOT_PASS.format(name=name, message=result.message)
        yield FaultyExercise(place_of(exercise.solution), message)
    if not with_mistakes:
        return
    key = key_of(exercise)
    idle = exercise.stub.replace("    ...", "    str()")  # so that it is tried, as a stub is not
    around = portable.needed_to_define(exercise.solution, idle)
    if judge(key, observe(portable.define(idle, around), key.plan)).passed:
        yield FaultyExercise(exercise.written_at, STUB_PASSES.format(name=name))
    for mistake in exercise.mistakes:
        if not mistake.__doc__:
            yield FaultyExercise(place_of(mistake), NO_ADVICE.format(mistake=mistake.__name__))
        elif result_of(key, mistake).passed:
            message = MISTAKE_PASSES.format(mistake=mistake.__name__, name=name)
            yield FaultyExercise(place_of(mistake), message)


def result_of(key: Key, known: Any) -> Result:
    """Judge the solution or a mistake as if a learner had written it. They may use each other."""
    evidence = observe(known, key.plan._replace(forbidden=frozenset()))
    return judge(key, evidence, source_with_helpers(known))


def source_with_helpers(known: Any) -> str:
    sources = []
    for thing in [*reversed(TheirCode(known).functions), known]:
        if thing is known or "." not in thing.__qualname__ and "<" not in thing.__qualname__:
            sources.append(source_text.source_of(thing))
    return "\n\n".join(dict.fromkeys(sources))


def place_of(thing: Any) -> tuple[str, int]:
    thing = inspect.unwrap(thing)
    return inspect.getsourcefile(thing) or "", inspect.getsourcelines(thing)[1]

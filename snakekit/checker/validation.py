"""Trying an author's exercise first, so that its faults are never taken for a student's."""

import ast
import inspect
import traceback
from collections.abc import Iterator, Mapping
from itertools import chain

from snakekit.checker import portable, source_text
from snakekit.checker.advice.case_text import case_text
from snakekit.checker.calls import FUNCTION, Calls, CaseFunction, steps_of
from snakekit.checker.exercise import Exercise, Function, Place
from snakekit.checker.judge.comparing import same
from snakekit.checker.judge.correctness import ask_accept, ask_faults, has_accept
from snakekit.checker.judge.key import Key, key_of
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.evidence import Capture
from snakekit.checker.observe.observer import TOO_LARGE
from snakekit.checker.observe.trial import observe
from snakekit.checker.pipeline import result_for_evidence
from snakekit.checker.result import Result
from snakekit.runtime.containment import contained
from snakekit.runtime.outside import as_the_grader_would
from snakekit.runtime.ownership import TheirCode
from snakekit.runtime.problem import Problem
from snakekit.source.reader import Program
from snakekit.source.scope import Scope

SOLUTION_FAILS = "The solution of {name} fails on\n{call}\n{reason}"
TOO_LONG = "If it does end, give the exercise a larger most_lines."
MAY_RAISE = "If that error is a right result, list it in raises=[...]."
NOT_COMPARABLE = (
    "What the solution of {name} gives cannot be compared, on\n{call}\nIt is too large, or Python "
    "cannot look inside it. Use run= or state= to turn it into plain data."
)
NO_RETURN = "This case of {name} has no `return`, so there is nothing to compare.\n{call}"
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

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(f"{place.file}, line {place.line}: {message}")


def validate(exercise: Exercise, with_mistakes: bool = True) -> None:
    """Raise FaultyExercise unless the solution passes, and the stub and each mistake fail."""
    try:
        with seeded_random():
            key = key_of(exercise, hidden=True)
            faults = chain(faults_in_key(key), faults_in_options(key), faults_in_solution(key))
            if with_mistakes:
                faults = chain(faults, unfollowed(key), faults_in_wrong_answers(key_of(exercise)))
            fault = next(faults, None)
    except Exception as error:  # the author's functions that make cases can raise anything
        message = f"{type(error).__name__}: {error}"
        raise FaultyExercise(place_of_error(error, exercise), message) from error
    if fault:
        raise fault


def place_of_error(error: Exception, exercise: Exercise) -> Place:
    """Return the last line of the author's own file that an error passed through."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename == exercise.written_at.file:
            return Place(frame.filename, frame.lineno or 0)
    return exercise.written_at


def faults_in_key(key: Key) -> Iterator[FaultyExercise]:
    for case in key.cases:
        for step in range(len(key.expected(case).steps)):
            yield from faults_in_step(key, case, step)
        yield from faults_afterwards(key, case)


def faults_in_step(key: Key, case: int, step: int) -> Iterator[FaultyExercise]:
    effect = key.expected(case).steps[step]
    if isinstance(effect, Problem):
        if not key.plan.allowed_error(effect):
            yield fault_for_problem(key, case, step, effect)
    elif has_accept(key, key.step_names[case][step]):
        asked = ask_accept(key, case, step, effect)
        if asked.problem:
            yield fault_on(key, case, step, REFUSED, str(asked.problem))
        elif not asked.value.is_right:
            yield fault_on(key, case, step, REFUSED, asked.value.objection or MUST_BE_TRUE)
    elif not is_comparable(effect):
        yield fault_on(key, case, step, NOT_COMPARABLE)
    elif key.step_names[case][step] == FUNCTION and lacks_a_return(key, case):
        yield fault_on(key, case, step, NO_RETURN)


def lacks_a_return(key: Key, case: int) -> bool:
    """A case that is a function may also show a fault by an `assert`."""
    script = key.plan.case(case)
    assert isinstance(script, Calls)
    source = CaseFunction.of(steps_of(script)[1]).source
    return not Scope(ast.parse(source)).has(ast.Return, ast.Assert, ast.Lambda, ast.Yield)


def faults_afterwards(key: Key, case: int) -> Iterator[FaultyExercise]:
    expected = key.expected(case)
    afterwards = len(expected.steps)
    if isinstance(expected.state, Problem):
        yield fault_for_problem(key, case, afterwards, expected.state)
    if key.exercise.faults:
        asked = ask_faults(key, expected)
        if asked.problem or asked.value:
            yield fault_on(key, case, afterwards, UNSOUND, str(asked.problem or asked.value))
    if isinstance(expected.state, Capture) and not is_comparable(expected.state):
        yield fault_on(key, case, afterwards, NOT_COMPARABLE)


def is_comparable(capture: Capture) -> bool:
    """What was cut off, or cannot be looked into, is not even the same as a copy of itself."""
    return same(capture.copy().values, capture.copy().values)


def fault_for_problem(key: Key, case: int, step: int, problem: Problem) -> FaultyExercise:
    if problem.kind == TOO_LARGE.kind:
        return fault_on(key, case, step, NOT_COMPARABLE)
    reason = f"{problem}\n{TOO_LONG if problem.is_stop else MAY_RAISE}"
    place = None
    if problem.lines:
        place = Place(place_of(key.exercise.solution).file, problem.lines[-1].number)
    return fault_on(key, case, step, SOLUTION_FAILS, reason, place)


def fault_on(
    key: Key, case: int, step: int, words: str, reason: str = "", place: Place | None = None
) -> FaultyExercise:
    message = words.format(name=key.exercise.name, call=case_text(key, case, step), reason=reason)
    return FaultyExercise(place or key.exercise.written_at, message)


def faults_in_options(key: Key) -> Iterator[FaultyExercise]:
    exercise = key.exercise
    called = {name for case in key.cases for name in key.methods_called(case)}
    for option in ("hints", "accept"):
        by_method = getattr(exercise, option)
        if isinstance(by_method, Mapping):
            for method in by_method.keys() - called:
                message = NO_SUCH_METHOD.format(option=option, name=exercise.name, method=method)
                yield FaultyExercise(exercise.written_at, message)
    if not isinstance(exercise.tolerance, int | float) or not 0 <= exercise.tolerance <= 1:
        yield FaultyExercise(exercise.written_at, NOT_A_SHARE.format(name=exercise.name))


def faults_in_solution(key: Key) -> Iterator[FaultyExercise]:
    exercise = key.exercise
    result = result_of(key, exercise.solution)
    if not result.passed:
        message = DOES_NOT_PASS.format(name=exercise.name, message=result.message)
        place = exercise.written_at if exercise.suite else place_of(exercise.solution)
        yield FaultyExercise(place, message)


def unfollowed(key: Key) -> Iterator[FaultyExercise]:
    if key.plan.unfollowed:
        yield FaultyExercise(key.exercise.written_at, key.plan.unfollowed)


def faults_in_wrong_answers(key: Key) -> Iterator[FaultyExercise]:
    exercise = key.exercise
    if result_for_evidence(key, observe(idle_answer(exercise), key.plan)).passed:
        yield FaultyExercise(exercise.written_at, STUB_PASSES.format(name=exercise.name))
    for mistake in exercise.mistakes:
        if not mistake.__doc__:
            yield FaultyExercise(place_of(mistake), NO_ADVICE.format(mistake=mistake.__name__))
        elif result_of(key, mistake).passed:
            message = MISTAKE_PASSES.format(mistake=mistake.__name__, name=exercise.name)
            yield FaultyExercise(place_of(mistake), message)


def idle_answer(exercise: Exercise) -> object:
    """Return an answer that does nothing, but is no stub, and so gets tried."""
    if exercise.suite:
        from snakekit.checker.suites.running import load_module

        stub = Program([exercise.stub], modules=exercise.modules).answer(exercise.name)
        return load_module(stub, exercise.suite).module
    source = exercise.stub.replace("    ...", "    str()")
    return portable.define(source, portable.needed_to_define(exercise.solution, source))


def result_of(key: Key, known: Function, exercise: Exercise | None = None) -> Result:
    """Judge the solution or a mistake as if a learner had written it. They may use each other.

    With a key from a handout, give the author's own `exercise`.
    """
    exercise = exercise or key.exercise
    if exercise.test_file:
        from snakekit.checker.suites.keys import module_with

        with contained(), as_the_grader_would():
            evidence = observe(module_with(exercise, known), key.plan)
        source = exercise.source if known is exercise.solution else ""
        return result_for_evidence(key, evidence, source)
    evidence = observe(known, key.plan.for_the_author())
    return result_for_evidence(key, evidence, source_with_helpers(known))


def source_with_helpers(known: Function) -> str:
    functions = reversed(TheirCode(known).functions)
    # A method, a lambda or an inner function is in the source of whatever holds it.
    helpers = [each for each in functions if each.__qualname__.isidentifier() or each is known]
    sources = [*map(source_text.source_of, helpers), source_text.source_of(known)]
    return "\n\n".join(dict.fromkeys(sources))


def place_of(thing: Function) -> Place:
    thing = inspect.unwrap(thing)
    _, line = inspect.getsourcelines(thing)
    return Place(inspect.getsourcefile(thing) or "", line)

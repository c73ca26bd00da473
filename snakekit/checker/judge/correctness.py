"""Whether what an answer did with a case is right, by the key."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from snakekit.checker.calls import MAKE, Calls, steps_of
from snakekit.checker.exercise import Exercise, Function, Ruling
from snakekit.checker.judge.comparing import same, without_private_keys
from snakekit.checker.judge.key import Key
from snakekit.checker.observe.evidence import (
    Capture,
    Effect,
    Evidence,
    Observation,
    Returned,
    capture_in,
    returned_in,
)
from snakekit.checker.observe.plan import limits_for
from snakekit.language.choice import current_language
from snakekit.runtime.guard import Guard, Outcome
from snakekit.runtime.ownership import TheirCode, all_functions_of
from snakekit.runtime.problem import Problem

AUTHORS_LINES = 2_000_000
CANNOT_BE_RAISED = "must derive from BaseException"
MAX_REMEMBERED = 3_000  # characters of snapshots


class Fault(NamedTuple):
    """Where a case first went wrong."""

    step: int  # one past the last, if it is in the object that the calls left
    objection: str = ""  # from the exercise's `accept` or `faults`
    changed_arguments: bool = False  # whether a method changed what the solution's leaves alone


class Comparison(NamedTuple):
    """An answer's evidence, beside the key."""

    key: Key
    evidence: Evidence
    faults: dict[int, Fault]  # by case, for those that fail

    def ran_in(self, case: int) -> tuple[str, ...]:
        """Return the marked methods that ran in a case, whoever called them."""
        observation = self.evidence.observations[case]
        return observation.ran if observation else ()

    def passes(self, case: int) -> bool:
        return self.evidence.observations[case] is not None and case not in self.faults


def compare(key: Key, evidence: Evidence) -> Comparison:
    faults = {}
    for case, observation in enumerate(evidence.observations):
        if observation and (fault := fault_in(key, case, observation)):
            faults[case] = fault
    return Comparison(key, evidence, faults)


def fault_in(key: Key, case: int, actual: Observation) -> Fault | None:
    """Return where an answer goes wrong on a case, or None if it is right."""
    behaviour = actual.behaviour()
    if behaviour == key.expected(case).behaviour():
        return None
    language = current_language()  # found out here, as an author's code may read no file
    if is_small(actual):
        return remembered_fault(key, case, behaviour, language)
    return first_fault(key, case, behaviour)


def is_small(observation: Observation) -> bool:
    parts = (*observation.steps, observation.state, observation.inside)
    return sum(len(part.text) for part in parts if isinstance(part, Capture)) < MAX_REMEMBERED


def first_fault(key: Key, case: int, actual: Observation) -> Fault | None:
    expected = key.expected(case)
    for step, effect in enumerate(expected.steps):
        if step == len(actual.steps):
            return Fault(step)
        if actual.steps[step] == effect:
            continue
        if fault := fault_at(key, case, step, actual.steps[step]):
            return fault
    return fault_afterwards(key, expected, actual)


@lru_cache(maxsize=8192)  # students make the same few mistakes
def remembered_fault(key: Key, case: int, actual: Observation, _language: str) -> Fault | None:
    """An objection from `accept` is in the current language, so each language has its own."""
    return first_fault(key, case, actual)


def fault_at(key: Key, case: int, step: int, actual: Effect) -> Fault | None:
    expected = key.expected(case).steps[step]
    if isinstance(expected, Problem):
        return None if raises_as_due(key, expected, actual) else Fault(step)
    if isinstance(actual, Problem):
        return Fault(step)
    method = key.step_names[case][step]
    if (
        key.exercise.is_class
        and actual.changed_its_arguments
        and not expected.changed_its_arguments
    ):
        return Fault(step, changed_arguments=True)
    if has_accept(key, method):
        ruling = ask_accept(key, case, step, actual).value or Ruling(is_right=False)
        return None if ruling.is_right else Fault(step, ruling.objection)
    return None if same_return(key, method, expected, actual) else Fault(step)


def raises_as_due(key: Key, expected: Problem, actual: Effect) -> bool:
    """A misspelt name, or a `raise` that itself fails, is an `Exception` that nobody meant."""
    if not isinstance(actual, Problem) or key.plan.allowed_error(expected) not in actual.bases:
        return False
    is_a_slip = "NameError" in actual.bases or CANNOT_BE_RAISED in actual.summary
    return not is_a_slip or actual.kind == expected.kind


def same_return(key: Key, method: str, expected: Returned, actual: Returned) -> bool:
    """If the solution's method never returns anything, any result will do."""
    wanted: list[object] = []
    given: list[object] = []
    if key.exercise.run:
        wanted.append(without_private_keys(expected.result))
        given.append(without_private_keys(actual.result))
    elif method in key.methods_with_results:
        wanted.append(expected.result)
        given.append(actual.result)
    if not key.exercise.is_class:
        wanted += expected.arguments
        given += actual.arguments
    return same(wanted, given, key.exercise.tolerance)  # at once, as they may share objects


def has_accept(key: Key, method: str) -> bool:
    return method != MAKE and key.exercise.accept_for(method) is not None


def ask_accept(key: Key, case: int, step: int, actual: Returned) -> Outcome:
    """Return what came of asking the author about a step. Its value is a Ruling, or None."""
    expected = returned_in(key.expected(case).steps[step]).copy()
    actual = actual.copy()
    before = arguments_of_step(key, case, step)
    arguments = before
    if not key.exercise.is_class:
        at_first = returned_in(key.before(case).steps[0]).arguments
        if not same(at_first, expected.arguments):  # so the task is to change them
            arguments = actual.arguments
        elif not same(at_first, actual.arguments):
            return Outcome(Ruling(is_right=False), problem=None, printed="", lines_run=0)
    method = key.step_names[case][step]
    ask = key.exercise.ruling_on
    return ask_author(key.exercise, ask, method, actual.result, arguments, expected.result, before)


def arguments_of_step(key: Key, case: int, step: int) -> Sequence[object]:
    fresh = key.plan.case(case)
    if isinstance(fresh, Calls):
        return steps_of(fresh)[step].arguments or ()
    return fresh


def fault_afterwards(key: Key, expected: Observation, actual: Observation) -> Fault | None:
    """Look at the object that the calls left, if any. A broken inside explains a wrong state."""
    afterwards = len(expected.steps)
    if key.exercise.faults and actual.inside != expected.inside:
        objection = ask_faults(key, actual).value
        if objection:
            return Fault(afterwards, objection)
    if actual.state == expected.state:
        return None
    wanted = without_private_keys(capture_in(expected.state).value)
    given = without_private_keys(capture_in(actual.state).value)
    return None if same(wanted, given, key.exercise.tolerance) else Fault(afterwards)


def ask_faults(key: Key, observation: Observation) -> Outcome:
    """Return what came of asking the author about an object. Its value is their words, or None."""
    thing = capture_in(observation.inside).copy().value
    return ask_author(key.exercise, key.exercise.faults_in, thing)


def ask_author(exercise: Exercise, function: Function, *arguments: object) -> Outcome:
    """Run an author's code on a learner's data, which may be anything, or go round in a circle."""
    return guard_for_author(exercise).call(function, *arguments)


@cache
def guard_for_author(exercise: Exercise) -> Guard:
    guard = Guard(TheirCode(), limits_for(AUTHORS_LINES))
    guard.compile_in(all_functions_of(*exercise.accepts, exercise.faults, exercise.picture))
    return guard

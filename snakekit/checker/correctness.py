"""Whether what an answer did with one case is right, by the key."""

import inspect
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from snakekit.checker.calls import steps_of
from snakekit.checker.comparing import same
from snakekit.checker.evidence import Effect, Seen
from snakekit.checker.exercise import Function
from snakekit.checker.key import Key
from snakekit.checker.plan import limits_for
from snakekit.learner.guard import Guard, Outcome
from snakekit.learner.ownership import TheirCode
from snakekit.learner.problem import Problem
from snakekit.learner.rebuilding import CUT, rebuilt
from snakekit.learner.snapshot import from_text

AUTHORS_LINES = 2_000_000
CHANGES_ARGUMENT = "Your method changes what it is given. The caller still needs it as it was."
LARGEST_REMEMBERED = 3_000  # characters


class Fault(NamedTuple):
    """Where a case first went wrong. Past the last step, it is in what the calls left behind."""

    step: int
    advice: str = ""  # from the exercise's `accept` or `faults`


def values_in(effect: Effect, count: int = 1) -> list[Any]:
    """Return the values in a step: the result, and then for a function its arguments."""
    try:
        values = rebuilt(from_text(effect)) if isinstance(effect, str) else []
    except ValueError:
        values = []
    return values + [CUT] * (count - len(values))


def compared(value: Any) -> Any:
    """In a dict from `run` or `state`, a key that starts with _ is not compared or listed."""
    if type(value) is not dict:
        return value
    return {key: item for key, item in value.items() if not str(key).startswith("_")}


def fault_in(key: Key, case: int, got: Seen) -> Fault | None:
    """Return where `got` goes wrong, or None if it is right."""
    if got[:3] == key.expected(case)[:3]:
        return None
    return (remembered_fault if is_small(got) else first_fault)(key, case, Seen(*got[:3]))


def is_small(seen: Seen) -> bool:
    return sum(map(len, (*seen.steps, seen.state, seen.inside))) < LARGEST_REMEMBERED


def first_fault(key: Key, case: int, got: Seen) -> Fault | None:
    expected = key.expected(case)
    for step, right in enumerate(expected.steps):
        given = got.steps[step] if step < len(got.steps) else ""
        verdict = given == right or is_right_step(key, case, step, given)
        if verdict is not True:
            return Fault(step, verdict or "")
    return fault_afterwards(key, expected, got) if key.exercise.is_class else None


remembered_fault = lru_cache(maxsize=8192)(first_fault)  # a class makes the same few mistakes


def is_right_step(key: Key, case: int, step: int, given: Effect) -> bool | str:
    """Return True, or False, or in place of False what is wrong."""
    exercise, right = key.exercise, key.expected(case).steps[step]
    if isinstance(right, Problem):
        wanted = next((name for name in right.bases if name in key.plan.raises), None)
        return isinstance(given, Problem) and wanted in given.bases
    if isinstance(given, Problem):
        return False
    method = key.step_names[case][step]
    ours = values_in(right)
    theirs = values_in(given, 1 if exercise.is_class else len(ours))
    if exercise.is_class:
        if len(theirs) > len(ours):
            return CHANGES_ARGUMENT
        del ours[1:], theirs[1:]
    if accept := exercise.accept_for(method):
        is_making = exercise.is_class and step == 0
        return is_making or accepted(accept, key, case, step, ours, theirs)[0]
    if method not in key.give_results:
        theirs[0] = None
    elif exercise.run:
        ours[0], theirs[0] = compared(ours[0]), compared(theirs[0])
    return same(ours, theirs, exercise.tolerance)


def accepted(
    accept: Function, key: Key, case: int, step: int, ours: list[Any], theirs: list[Any]
) -> tuple[bool | str, Problem | None]:
    """Ask the author. The arguments are the case's own, unless the task is to change them."""
    before = key.plan.case(case)
    arguments: Sequence[Any]
    if key.exercise.is_class:
        arguments = before = steps_of(before)[step].arguments or ()
    elif same(at_first := values_in(key.before(case).steps[0])[1:], ours[1:]):
        if not same(at_first, theirs[1:]):
            return False, None
        arguments = before
    else:
        arguments = theirs[1:]
    extras = {"expected": ours[0], "before": before}
    named = {name: extras[name] for name in extras if name in parameters_of(accept)}
    answer, problem, *_ = ask_author(lambda: accept(theirs[0], *arguments, **named))
    return answer if isinstance(answer, str) else bool(answer), problem


@lru_cache(maxsize=256)
def parameters_of(function: Function) -> set[str]:
    return set(inspect.signature(function).parameters)


def fault_afterwards(key: Key, expected: Seen, got: Seen) -> Fault | None:
    """Look at the object that the calls left. A broken inside explains a wrong state."""
    is_right = got.state == expected.state or same(
        compared(values_in(expected.state)[0]),
        compared(values_in(got.state)[0]),
        key.exercise.tolerance,
    )
    advice = ""
    if (faults := key.exercise.faults) and got.inside != expected.inside:
        found = ask_author(faults, values_in(got.inside)[0]).value
        advice = found if isinstance(found, str) else " ".join(found or [])
    return None if is_right and not advice else Fault(len(expected.steps), advice)


def ask_author(function: Function, *arguments: Any) -> Outcome:
    """Run an author's code on a learner's data, which may be anything, or go round in a circle."""
    return Guard(TheirCode(), limits_for(AUTHORS_LINES)).call(function, *arguments)

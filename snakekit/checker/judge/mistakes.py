"""Recognising a known mistake by what it does. It counts only if it fits closely."""

from snakekit.checker.calls import CALL, MAKE
from snakekit.checker.judge.comparing import same, without_private_keys
from snakekit.checker.judge.correctness import Comparison, Fault, fault_in
from snakekit.checker.judge.key import Key, Mistake
from snakekit.checker.observe.evidence import Capture, Observation, Returned
from snakekit.runtime.problem import Problem

MAX_CASES = 80  # to compare on; more would only keep a learner waiting
SHARED_FAULTS = 0.9  # of the cases that the mistake gets wrong, the answer must match this many
SHARED_BEHAVIOUR = 0.7  # and this many of all the cases
# So many slips end in one of these that the kind alone says nothing.
COMMON_ERRORS = ("TypeError", "AttributeError", "NameError", "UnboundLocalError", "ValueError")


def likeliest_mistake(comparison: Comparison, case: int, method: str | None) -> Mistake | None:
    """Return the mistake that best explains a failing case. `method` is the one to blame."""
    key = comparison.key
    others = [each for each in cases_about(key, method)[:MAX_CASES] if each != case]
    likeness = {
        mistake: likeness_to(mistake, comparison, case, others)
        for mistake in key.mistakes
        if method is None or not mistake.methods or method in mistake.methods
    }
    close = [mistake for mistake in likeness if likeness[mistake] >= SHARED_BEHAVIOUR]
    return max(close, key=lambda mistake: likeness[mistake], default=None)


def cases_about(key: Key, method: str | None) -> list[int]:
    """Return the visible cases that call no other marked method."""
    cases = range(key.visible)
    if method is None:
        return list(cases)
    other_methods = set(key.plan.methods) - {MAKE, method}
    return [case for case in cases if other_methods.isdisjoint(key.methods_called(case))]


def likeness_to(mistake: Mistake, comparison: Comparison, shown: int, others: list[int]) -> float:
    """Return the share of cases on which the two agree, or 0 if the mistake does not fit.

    It must fit the case that is shown, and may fail no case that the answer passes.
    """
    key = comparison.key
    agreements = []
    agreements_on_its_faults = []
    for case in [shown, *others]:
        actual = comparison.evidence.observations[case]
        if actual is None:
            continue
        mistaken = mistake.observed(case)
        fault = fault_in(key, case, mistaken)
        if fault and comparison.passes(case):
            return 0
        agrees = fault == comparison.faults.get(case)
        if fault:
            agrees = agrees and go_wrong_alike(key, fault, mistaken, actual)
            agreements_on_its_faults.append(agrees)
        if case == shown and not agrees:
            return 0
        agreements.append(agrees)
    if sum(agreements_on_its_faults) < SHARED_FAULTS * len(agreements_on_its_faults):
        return 0
    return sum(agreements) / len(agreements)


def go_wrong_alike(key: Key, fault: Fault, mistaken: Observation, actual: Observation) -> bool:
    """Return whether two answers do the same, at the step where both first go wrong."""
    known, given = found_at(fault, mistaken), found_at(fault, actual)
    if isinstance(known, Problem) and isinstance(given, Problem):
        if known.kind in COMMON_ERRORS:
            return known.summary == given.summary
        return known.kind == given.kind
    if known == given:
        return True
    if isinstance(known, Capture) and isinstance(given, Capture):
        return same(what_matters(key, known), what_matters(key, given), key.exercise.tolerance)
    return False


def found_at(fault: Fault, observation: Observation) -> Capture | Problem | None:
    if fault.step < len(observation.steps):
        return observation.steps[fault.step]
    return observation.state


def what_matters(key: Key, capture: Capture) -> list[object]:
    ignores_result = not key.exercise.is_class and CALL not in key.methods_with_results
    if ignores_result and isinstance(capture, Returned):
        return list(map(without_private_keys, capture.arguments))
    return list(map(without_private_keys, capture.values))

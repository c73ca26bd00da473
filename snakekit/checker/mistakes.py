"""Recognising a known mistake by what it does. Its advice is given only if it fits closely."""

from snakekit.checker.calls import MAKE
from snakekit.checker.comparing import same
from snakekit.checker.correctness import Fault, compared, fault_in, values_in
from snakekit.checker.evidence import Effect, Evidence, Seen
from snakekit.checker.key import Key, Mistake
from snakekit.learner.problem import Problem

MOST_CASES = 80  # to compare on; more would only keep a learner waiting
SHARED_FAULTS = 0.9  # of the cases that the mistake gets wrong, the answer must match this many
SHARED_BEHAVIOUR = 0.7  # and this many of all the cases
# So many slips end in one of these that the kind alone says nothing.
COMMON_ERRORS = ("TypeError", "AttributeError", "NameError", "UnboundLocalError", "ValueError")


def likeliest_mistake(
    key: Key, evidence: Evidence, faults: dict[int, Fault], case: int, method: str | None
) -> Mistake | None:
    """Return the mistake that best explains a failing case. `method` is the one to blame."""
    cases = [
        each
        for each in range(key.layout.visible)
        if not method or set(key.step_names[each]) & set(key.plan.methods) <= {MAKE, method}
    ]
    cases = [case, *(each for each in cases[:MOST_CASES] if each != case)]
    likeness = {
        mistake: likeness_to(key, row, evidence, faults, cases)
        for row, mistake in enumerate(key.mistakes)
        if not (method and mistake.methods) or method in mistake.methods
    }
    best = max(likeness, key=likeness.__getitem__, default=None)
    return best if best and likeness[best] >= SHARED_BEHAVIOUR else None


def likeness_to(
    key: Key, row: int, evidence: Evidence, faults: dict[int, Fault], cases: list[int]
) -> float:
    """Return the share of cases on which the two agree, or 0 if the mistake does not fit."""
    agreements, on_its_faults = [], []
    for case in cases:
        got = evidence.seen[case]
        if got is None or (mistaken := key.entry(row, case)) is None:
            continue
        fault = fault_in(key, case, mistaken)
        agrees = fault == faults.get(case) and (not fault or alike(key, got, mistaken, fault))
        if (fault and case not in faults) or (case == cases[0] and not agrees):
            return 0
        agreements.append(agrees)
        on_its_faults += [agrees] if fault else []
    if not on_its_faults or sum(on_its_faults) < SHARED_FAULTS * len(on_its_faults):
        return 0
    return sum(agreements) / len(agreements)


def alike(key: Key, got: Seen, mistaken: Seen, fault: Fault) -> bool:
    """Return whether two answers go wrong in the same way, at the step where both first do."""
    theirs, known = ((*seen.steps, seen.state)[fault.step :][:1] for seen in (got, mistaken))
    return bool(theirs and known) and same_effect(key, known[0], theirs[0])


def same_effect(key: Key, known: Effect, theirs: Effect) -> bool:
    if isinstance(known, Problem) and isinstance(theirs, Problem):
        by_words = known.kind in COMMON_ERRORS
        return known.summary == theirs.summary if by_words else known.kind == theirs.kind
    if known == theirs or isinstance(known, Problem) or isinstance(theirs, Problem):
        return known == theirs
    ours, given = ([*map(compared, values_in(effect))] for effect in (known, theirs))
    start = 0 if key.exercise.is_class or key.give_results else 1
    return same(ours[start:], given[start:], key.exercise.tolerance)

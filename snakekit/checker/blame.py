"""Deciding which method of a class is at fault, from the cases that fail and those that pass."""

from typing import NamedTuple

from snakekit.checker.calls import BESIDE, LOOK, MAKE
from snakekit.checker.correctness import Fault
from snakekit.checker.evidence import Evidence
from snakekit.checker.key import Key
from snakekit.checker.mistakes import likeliest_mistake
from snakekit.learner.problem import Problem

TOGETHER = "*"  # stands for a method, where no single one can be blamed


class Blame(NamedTuple):
    failures: dict[str, int]  # for each method at fault, the case to show
    proven: set[str]  # methods that were seen to do their job at least once


def blame(key: Key, evidence: Evidence, faults: dict[int, Fault]) -> Blame:
    """The cases with fewest methods are heard first. A fault found there explains larger ones."""
    marked = set(key.plan.methods)
    tried = [case for case, seen in enumerate(evidence.seen) if seen and case not in faults]
    proven = {name for case in tried for name in methods_seen_to_work(key, case)}

    def called(case: int) -> set[str]:
        names = set(key.step_names[case][1 : faults[case].step + 1])
        return (names & marked or {MAKE}) | (names & {BESIDE})

    def involved(case: int) -> set[str]:
        seen = evidence.seen[case]
        return called(case) | set(seen.ran if seen else ()) | {MAKE}

    failures: dict[str, int] = {}
    for case in sorted(faults, key=lambda case: (len(called(case)), len(involved(case)), case)):
        if not involved(case) & {*failures, *evidence.unwritten, *evidence.missing}:
            failures.setdefault(culprit(key, evidence, faults, case, called(case), proven), case)
    return Blame(failures, proven)


def culprit(
    key: Key,
    evidence: Evidence,
    faults: dict[int, Fault],
    case: int,
    suspects: set[str],
    proven: set[str],
) -> str:
    if faults[case].step == 0 or (MAKE in suspects and MAKE in key.plan.methods):
        return MAKE
    step, seen = faults[case].step, evidence.seen[case]
    is_unmarked = not {*key.step_names[case][step : step + 1]} <= {LOOK, *key.plan.methods}
    if (
        BESIDE in suspects
        or MAKE in suspects
        or (is_unmarked and seen and type(seen.steps[: step + 1][-1]) is Problem)
    ):
        return TOGETHER
    if len(suspects) > 1 or may_be_badly_made(key):
        mistake = likeliest_mistake(key, evidence, faults, case, None)
        if mistake and mistake.methods:
            suspects = set(mistake.methods)
        elif len(suspects) > 1:
            suspects = suspects - proven
    return min(suspects) if len(suspects) == 1 else TOGETHER


def may_be_badly_made(key: Key) -> bool:
    """With no `state` to look at, a fault of `__init__` shows only in another method's result."""
    return MAKE in key.plan.methods and not key.exercise.state


def methods_seen_to_work(key: Key, case: int) -> set[str]:
    """A call shows itself by its result, by the state afterwards, or through a later result."""
    names, steps = key.step_names[case], key.expected(case).steps
    if key.exercise.state:
        return set(names)
    told = [
        place
        for place, (name, effect) in enumerate(zip(names, steps, strict=False))
        if name in key.give_results and not isinstance(effect, Problem)
    ]
    never_told = key.plan.methods if not key.give_results else ()
    return {*names[: max(told, default=0) + 1], *never_told}

"""Deciding which method of a class is at fault, from the cases that fail and those that pass.

The goal is to charge each fault once, to one method, so that the other methods keep their marks.
This is fault localisation, done greedily. The failing cases are taken in order of how few methods
they use, since a case with one suspect leaves no doubt. Among several suspects, a known mistake may
name one; or else those that passing cases have shown to work are cleared. If that does not leave
exactly one, no method is guessed at: the case is charged to the class as a whole. A method that is
part of every such case is in doubt, and is not counted as working.

The invariant is that a case is charged only if nothing that ran in it is already at fault or
unwritten, for that would explain it.
"""

from itertools import pairwise
from typing import NamedTuple

from snakekit.checker.calls import BESIDE, FOLLOW, FUNCTION, LOOK, MAKE
from snakekit.checker.judge.correctness import Comparison
from snakekit.checker.judge.key import Key
from snakekit.checker.judge.mistakes import likeliest_mistake
from snakekit.runtime.problem import Problem


class Blame(NamedTuple):
    culprits: dict[str, int]  # for each method at fault, the case that shows it
    unexplained: int | None  # the smallest failing case, if no one method can be blamed
    proven: set[str]  # the methods that were seen to do their job at least once
    in_doubt: set[str]  # then, those that every failing case calls


class FailingCase(NamedTuple):
    case: int
    called: set[str]  # the marked methods that the case itself calls, up to its fault
    involved: set[str]  # with those that they call, and `__init__`
    has_second_object: bool
    followed: str | None  # the method whose result or argument it was probing, if any

    def size(self) -> tuple[int, bool, int]:
        """The fewer things that could be at fault, the smaller. A second object is one more."""
        second = 1 if self.has_second_object else 0
        is_ours = self.followed is not None  # so an author's own case of that size comes first
        return max(len(self.called), 1) + second, is_ours, len(self.involved) + second


def blame(comparison: Comparison, shares_a_container: bool = False) -> Blame:
    """If objects share a container, each case spoils the next, and that explains them all."""
    proven = proven_methods(comparison)
    failing = [failing_case(comparison, case) for case in sorted(comparison.faults)]
    failing.sort(key=FailingCase.size)
    at_fault = {*comparison.evidence.unwritten, *comparison.evidence.missing}
    culprits: dict[str, int] = {}
    if shares_a_container and failing:
        culprits[MAKE] = max(failing, key=lambda each: each.has_second_object).case
        at_fault.add(MAKE)
    for each in failing:
        if each.involved.isdisjoint(at_fault) and (method := culprit(comparison, each, proven)):
            culprits[method] = each.case
            at_fault.add(method)
    if at_fault or not failing:  # a method that is at fault may spoil a case that never names it
        return Blame(culprits, None, proven, in_doubt=set())
    return Blame(culprits, failing[0].case, proven, in_doubt=part_of_every(comparison, failing))


def part_of_every(comparison: Comparison, failing: list[FailingCase]) -> set[str]:
    """A second object, or a step that is no marked method's, may fail by no fault of theirs.

    A case that is a function puts none in doubt: it may call them all, and fail for one.
    """
    called = [
        each.called
        for each in failing
        if FUNCTION not in comparison.key.step_names[each.case]
        and not each.has_second_object
        and not raises_in_an_unmarked_step(comparison, each.case)
    ]
    return set.intersection(*called) if called else set()


def failing_case(comparison: Comparison, case: int) -> FailingCase:
    key, fault = comparison.key, comparison.faults[case]
    taken = key.methods_called(case, fault.step + 1) - {MAKE}
    called = taken.intersection(key.plan.methods)
    involved = {MAKE, *called, *comparison.ran_in(case)}
    followed = followed_in(key.step_names[case][: fault.step + 1])
    return FailingCase(case, called, involved, BESIDE in taken, followed[-1] if followed else None)


def followed_in(names: list[str]) -> list[str]:
    return [name for name, after in pairwise(names) if after == FOLLOW]


def culprit(comparison: Comparison, failing: FailingCase, proven: set[str]) -> str | None:
    """Return the one method that a failing case shows to be at fault, if there is one."""
    key = comparison.key
    fails_in_the_making = comparison.faults[failing.case].step == 0
    if fails_in_the_making:
        return MAKE
    if not failing.called:
        return MAKE if MAKE in key.plan.methods else None
    if failing.has_second_object or raises_in_an_unmarked_step(comparison, failing.case):
        return None
    suspects = failing.called
    if len(suspects) > 1 or may_be_badly_made(key):
        mistake = likeliest_mistake(comparison, failing.case, method=None)
        if mistake and mistake.methods:
            suspects = set(mistake.methods)
        elif len(suspects) > 1:
            suspects = suspects - proven
    if not suspects and failing.followed in key.plan.methods:
        return failing.followed  # the probes work on other objects, so this one is at fault
    return next(iter(suspects)) if len(suspects) == 1 else None


def raises_in_an_unmarked_step(comparison: Comparison, case: int) -> bool:
    """Such as one that the class should inherit. The calls before it may well be right."""
    key, step = comparison.key, comparison.faults[case].step
    names, observation = key.step_names[case], comparison.evidence.observations[case]
    marked = (LOOK, FUNCTION, *key.plan.methods)
    if observation is None or step >= len(names) or names[step] in marked:
        return False
    return isinstance(observation.effect_at(step), Problem)


def may_be_badly_made(key: Key) -> bool:
    """With no `state` to look at, a fault of `__init__` shows only in another method's result."""
    return MAKE in key.plan.methods and not key.exercise.state


def proven_methods(comparison: Comparison) -> set[str]:
    """Of a method that no case can show, it is enough that nothing goes wrong when it is called."""
    key = comparison.key
    # Such as a static method that `make` calls in every case, though no `Calls` names it.
    only_in_functions = set(key.plan.methods).difference(*key.step_names)
    shown, proven, survived = set(), set(), set()
    for case in key.cases:
        tested = methods_tested_by(key, case)
        shown |= tested
        if comparison.passes(case):
            proven |= tested
            proven |= only_in_functions.intersection(comparison.ran_in(case))
            survived |= key.methods_called(case)
    return proven | (survived - shown)


def methods_tested_by(key: Key, case: int) -> set[str]:
    """A call shows itself by the state afterwards, by its result, or through a later result.

    One whose objects are followed has not shown them in a case that does not follow them.
    """
    names = key.step_names[case]
    if key.exercise.state:
        return key.methods_called(case)
    last_result = 0
    for step, effect in enumerate(key.expected(case).steps):
        if names[step] in key.methods_with_results and not isinstance(effect, Problem):
            last_result = step
    not_followed = key.methods_with_objects.intersection(names).difference(followed_in(names))
    return key.methods_called(case, last_result + 1) - not_followed

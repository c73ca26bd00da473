"""From what an answer did, and the key, to a judgement on each share of its marks."""

from difflib import get_close_matches

from snakekit.checker.calls import CALL, MAKE, step_names
from snakekit.checker.cost import Cost
from snakekit.checker.judge.bans import broken_ban
from snakekit.checker.judge.blame import Blame, blame
from snakekit.checker.judge.correctness import Comparison, compare
from snakekit.checker.judge.failure import Failure
from snakekit.checker.judge.findings import (
    CostWaitsFor,
    EmptyMethod,
    FailsWhenLarge,
    Judgement,
    MissingMethod,
    NeverTried,
    Recursive,
    Shortfall,
    Status,
    TooSlow,
    WaitsFor,
)
from snakekit.checker.judge.key import Key
from snakekit.checker.judge.mistakes import likeliest_mistake
from snakekit.checker.judge.recursion import recursive_function
from snakekit.checker.judge.sharing import shared_by_objects
from snakekit.checker.observe.evidence import Evidence
from snakekit.checker.typos import as_meant
from snakekit.runtime.problem import Problem
from snakekit.source.cells import parsed
from snakekit.source.definitions import definition_of
from snakekit.source.scope import FunctionNode
from snakekit.source.stubs import is_stub

NEARLY = 0.75  # how alike two names are, from 0 to 1


def judge(key: Key, evidence: Evidence, source: str = "") -> list[Judgement]:
    """Return one judgement for a function, or one for each method. `source` is for its style."""
    shares = key.plan.methods if key.exercise.is_class else [None]
    if set(key.plan.methods) <= set(evidence.unwritten):
        return [not_started(key, method, source) for method in shares]
    if ban := broken_ban(key.exercise, source):
        return [Judgement(method, Status.WRONG, ban) for method in shares]
    if len(evidence.observations) != len(key.cases) or len(evidence.work) != len(key.plan.costs):
        return [Judgement(None, Status.ERROR, Shortfall.NOT_FINISHED)]
    if key.plan.suite:
        from snakekit.checker.suites.judging import judge_tests

        return judge_tests(key, key.plan.suite, evidence, source)
    comparison = compare(key, evidence)
    if key.exercise.is_class:
        return judge_class(excusing_what_is_not_missed(comparison), source)
    return [judge_function(comparison, source)]


def not_started(key: Key, method: str | None, source: str) -> Judgement:
    """While `__init__` does nothing, no other method is tried. One that is written says so."""
    own = own_methods(key, source) if method else {}
    written = [name for name in own if name in key.plan.methods and not is_stub(own[name])]
    if method == MAKE and written:
        return Judgement(method, Status.NOT_STARTED, EmptyMethod(MAKE))
    if method and method in written:
        return Judgement(method, Status.NOT_STARTED, WaitsFor(method, MAKE))
    return Judgement(method, Status.NOT_STARTED)


def own_methods(key: Key, source: str) -> dict[str, FunctionNode]:
    kind = definition_of(key.exercise.name, parsed(source).body)
    return {each.name: each for each in kind.body if isinstance(each, FunctionNode)} if kind else {}


def missing_method(key: Key, method: str, source: str) -> MissingMethod:
    others = [name for name in own_methods(key, source) if name not in key.plan.methods]
    look_alikes = [name for name in others if as_meant(name) == method]
    near = look_alikes or get_close_matches(method, others, cutoff=NEARLY)
    return MissingMethod(method, *near[:1])


def judge_function(comparison: Comparison, source: str) -> Judgement:
    if comparison.faults:
        return failed_case(comparison, None, min(comparison.faults))
    return (
        wrong_style(comparison.key, source)
        or unfinished(comparison)
        or missed_cost(comparison, None)
        or Judgement(None, Status.PASSED)
    )


def wrong_style(key: Key, source: str) -> Judgement | None:
    must_recurse = key.exercise.recursive
    if must_recurse is None or not source:
        return None
    function = recursive_function(source)
    if must_recurse and not function:
        return Judgement(None, Status.WRONG, Shortfall.NOT_RECURSIVE)
    if function and not must_recurse:
        return Judgement(None, Status.WRONG, Recursive(function))
    return None


def excusing_what_is_not_missed(comparison: Comparison) -> Comparison:
    """A class may do without a method, such as `__init__`, if no case that needs it fails."""
    key, evidence = comparison.key, comparison.evidence
    needed = {name for case in comparison.faults for name in key.methods_called(case)}
    missing = [name for name in evidence.missing if name in needed]
    return comparison._replace(evidence=evidence._replace(missing=missing))


def judge_class(comparison: Comparison, source: str) -> list[Judgement]:
    """A fault that is no marked method's costs one more share."""
    shared = shared_by_objects(comparison.key.exercise, source) if comparison.faults else None
    blamed = blame(comparison, shares_a_container=shared is not None)
    judgements = [
        judge_method(comparison, blamed, name, source) for name in comparison.key.plan.methods
    ]
    is_told = any(isinstance(each.finding, Failure) for each in judgements)
    together = None
    if blamed.unexplained is not None:
        together = failed_case(comparison, None, blamed.unexplained)
    elif MAKE in blamed.culprits and not is_told:
        together = failed_case(comparison, MAKE, blamed.culprits[MAKE])._replace(method=None)
    elif all(each.status is Status.PASSED for each in judgements):
        together = unfinished(comparison) or missed_cost(comparison, None)
    if together:
        judgements.append(together)
    return judgements


def not_there(comparison: Comparison) -> list[str]:
    return [*comparison.evidence.unwritten, *comparison.evidence.missing]


def judge_method(comparison: Comparison, blamed: Blame, method: str, source: str) -> Judgement:
    if method in comparison.evidence.unwritten:
        return Judgement(method, Status.NOT_STARTED)
    if method in comparison.evidence.missing:
        return Judgement(method, Status.NOT_STARTED, missing_method(comparison.key, method, source))
    if method in blamed.culprits:
        return failed_case(comparison, method, blamed.culprits[method])
    if method in blamed.in_doubt:
        return Judgement(method, Status.WRONG)  # the failure of all together is shown
    if method in blamed.proven:
        return judge_cost(comparison, blamed, method)
    if MAKE in blamed.culprits and MAKE not in comparison.key.plan.methods:
        # `__init__` has no share of its own, so its fault is told under each method.
        return failed_case(comparison, MAKE, blamed.culprits[MAKE])._replace(method=method)
    return judge_unproven(comparison, blamed, method)


def judge_unproven(comparison: Comparison, blamed: Blame, method: str) -> Judgement:
    """Judge a method that was neither blamed nor seen to work."""
    used: set[str] = set()
    for case in comparison.key.cases:
        names = comparison.key.methods_called(case)
        if method in names:
            used.update(names, comparison.ran_in(case))
    for other in blamed.culprits:
        if other in used:
            return Judgement(method, Status.WRONG, WaitsFor(method, other))
    for other in not_there(comparison):
        if other in used:
            return Judgement(method, Status.NOT_STARTED, WaitsFor(method, other))
    if blamed.culprits or blamed.unexplained is not None:
        return Judgement(method, Status.WRONG)  # the failure that is shown says enough
    return Judgement(method, Status.WRONG, NeverTried(method))


def judge_cost(comparison: Comparison, blamed: Blame, method: str) -> Judgement:
    """A method is not blamed for its cost while it calls another that is wrong."""
    missed = missed_cost(comparison, method)
    if missed is None:
        return Judgement(method, Status.PASSED)
    for case in comparison.key.cases:
        called = comparison.key.methods_called(case) - {MAKE}
        if called == {method}:  # so whatever else ran, this method called it
            for other in comparison.ran_in(case):
                if other in blamed.culprits and other != MAKE:
                    return missed._replace(finding=CostWaitsFor(method, other))
    return missed


def failed_case(comparison: Comparison, method: str | None, case: int) -> Judgement:
    observation = comparison.evidence.observations[case]
    assert observation, "only a case that was tried can fail"
    failure = Failure(comparison.key, case, observation, comparison.faults[case], culprit=method)
    if failure.problem and failure.problem.kind == "NotImplementedError":
        return Judgement(method, Status.NOT_STARTED)
    mistake = likeliest_mistake(comparison, case, method)
    status = Status.ERROR if failure.problem else Status.WRONG
    return Judgement(method, status, failure._replace(mistake=mistake))


def unfinished(comparison: Comparison) -> Judgement | None:
    if None in comparison.evidence.observations:
        return Judgement(None, Status.WRONG, Shortfall.NOT_FINISHED)
    return None


def missed_cost(comparison: Comparison, method: str | None) -> Judgement | None:
    key = comparison.key
    for cost, work in zip(key.plan.costs, comparison.evidence.work, strict=True):
        if method_charged(key, cost) != method:
            continue
        if isinstance(work, Problem):
            if not comparison.faults and not not_there(comparison):  # or that could be the cause
                return Judgement(method, Status.ERROR, FailsWhenLarge(work))
        elif not cost.is_met_by(work.counts):
            return Judgement(method, Status.SLOW, TooSlow(cost, work))
    return None


def method_charged(key: Key, cost: Cost) -> str | None:
    """Return the one marked method of a class whose work a cost measures, if there is one."""
    names = [name for name in step_names(cost.case_of(cost.sizes[0])) if name not in (CALL, MAKE)]
    if not names:
        return None
    last = names[-1]
    is_alone = not cost.averaged or set(names) == {last}
    return last if is_alone and last in key.plan.methods else None

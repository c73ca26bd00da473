"""The second half of a check: from what an answer did, and the key, to a result."""

from snakekit.checker import advice
from snakekit.checker.bans import broken_ban
from snakekit.checker.blame import TOGETHER, blame
from snakekit.checker.calls import MAKE, Calls, steps_of
from snakekit.checker.code_facts import parsed
from snakekit.checker.correctness import Fault, fault_in
from snakekit.checker.cost import Cost
from snakekit.checker.evidence import Evidence
from snakekit.checker.example import Failure, example_of
from snakekit.checker.key import Key
from snakekit.checker.mistakes import likeliest_mistake
from snakekit.checker.recursion import wrong_style
from snakekit.checker.result import (
    ERROR,
    NOT_STARTED,
    PASSED,
    SLOW,
    WRONG,
    Result,
    Verdict,
    failed,
)
from snakekit.checker.typos import syntax_advice
from snakekit.learner.answer import Answer
from snakekit.learner.problem import Problem

NO_ANSWER = "There is no function or class called `{name}` in your code."
NOT_PYTHON = "The latest code for `{name}` did not run, since Python cannot read it."
DOES_NOT_RUN = "The code that defines `{name}` does not run."
NO_METHOD = "Your class has no {method} yet. Is its def indented inside the class?"
WAITS_FOR = "`{method}` cannot be tried until `{other}` works."
COST_WAITS = "`{method}` calls `{other}`, so mend that first. It may be the cause."
NEVER_TRIED = "Your code had to be stopped before `{method}` was seen to work."
NOT_FINISHED = "Your code stopped before it was tried on every case."
FAILS_WHEN_LARGE = "It is right on small cases, but it fails on a large one. {problem}"
TOO_SLOW = (
    "It is right, but its work grows too fast. It should be {order}. Steps of work: {counts}."
)
COUNT_AT = "{count:,.0f} at size {size:,}"


def judge_answer(
    key: Key, answer: Answer, problems: list[str], evidence: Evidence | None
) -> Result:
    """Return the result for an answer's source. `problems` are those of running that source."""
    name = key.exercise.name
    if answer.errors:
        why = f"{NOT_PYTHON.format(name=name)} {syntax_advice(answer.errors[0])}".strip()
        result, problems = failed(name, why), list(answer.errors)
    elif evidence is None and problems:
        result = failed(name, DOES_NOT_RUN.format(name=name))
    elif evidence is None:
        result = failed(name, NO_ANSWER.format(name=name), NOT_STARTED)
    else:
        result = judge(key, evidence, answer.source)
    if not result.passed:
        result.remarks = list(dict.fromkeys(problems))[:3]
    return result


def judge(key: Key, evidence: Evidence, source: str = "") -> Result:
    """Return the result that the evidence earns. `source` is for bans, and makes advice better."""
    name, methods = key.exercise.name, key.plan.methods
    if set(methods) <= set(evidence.unwritten):
        return Result(name, [Verdict(method, NOT_STARTED) for method in methods])
    if key.exercise.bans and (ban := broken_ban(key.exercise, parsed(source))):
        return Result(name, [Verdict(method, WRONG, ban) for method in methods])
    if len(evidence.seen) != len(key.plan.cases) or len(evidence.work) != len(key.plan.costs):
        return failed(name, NOT_FINISHED)
    return Result(name, Findings(key, evidence, source).verdicts())


class Findings:
    """What one answer's evidence shows. Cases go by their places in the plan."""

    def __init__(self, key: Key, evidence: Evidence, source: str) -> None:
        self.key, self.evidence, self.source = key, evidence, source
        key.fill_solution()
        found = (
            (case, seen and fault_in(key, case, seen)) for case, seen in enumerate(evidence.seen)
        )
        self.faults: dict[int, Fault] = {case: fault for case, fault in found if fault}
        failing = {name for case in self.faults for name in key.step_names[case]}
        self.evidence = evidence._replace(missing=[m for m in evidence.missing if m in failing])

    def verdicts(self) -> list[Verdict]:
        if not self.key.exercise.is_class:
            if self.faults:
                return [self.failure("", min(self.faults))]
            if self.source and (style := wrong_style(self.key.exercise, parsed(self.source))):
                return [Verdict("", WRONG, style)]
            return [self.unfinished("") or self.too_costly("") or Verdict("", PASSED)]
        failures, proven = blame(self.key, self.evidence, self.faults)
        verdicts = [self.method_verdict(each, failures, proven) for each in self.key.plan.methods]
        if TOGETHER in failures and len(failures) == 1 and not self.not_there():
            return [*verdicts, self.failure(TOGETHER, failures[TOGETHER])]
        if all(verdict.passed for verdict in verdicts):
            verdicts += filter(None, [self.unfinished(TOGETHER) or self.too_costly(TOGETHER)])
        return verdicts

    def not_there(self) -> list[str]:
        return [*self.evidence.unwritten, *self.evidence.missing]

    def method_verdict(self, method: str, failures: dict[str, int], proven: set[str]) -> Verdict:
        if method in self.evidence.unwritten:
            return Verdict(method, NOT_STARTED)
        if method in self.evidence.missing:
            return Verdict(method, NOT_STARTED, NO_METHOD.format(method=method))
        if method in failures:
            return self.failure(method, failures[method])
        if method in proven:
            return self.cost_verdict(method, failures)
        if MAKE in failures and MAKE not in self.key.plan.methods:
            return self.failure(MAKE, failures[MAKE])._replace(method=method)
        for other in [*self.needed_by(method, [*failures, *self.not_there()])]:
            status = WRONG if other in failures else NOT_STARTED
            return Verdict(method, status, WAITS_FOR.format(method=method, other=other))
        return Verdict(method, WRONG, "" if failures else NEVER_TRIED.format(method=method))

    def cost_verdict(self, method: str, failures: dict[str, int]) -> Verdict:
        """A method is not blamed for its cost while it calls another that is wrong."""
        verdict = self.too_costly(method) or Verdict(method, PASSED)
        pairs = zip(self.key.step_names, self.evidence.seen, strict=True)
        alone = (seen.ran for names, seen in pairs if seen and {*names} - {MAKE} == {method})
        others = (other for ran in alone for other in ran if other in failures and other != MAKE)
        if not verdict.passed and (other := next(others, None)):
            return verdict._replace(advice=COST_WAITS.format(method=method, other=other))
        return verdict

    def needed_by(self, method: str, others: list[str]) -> list[str]:
        """Return those of `others` that the cases for `method` use."""
        pairs = zip(self.key.step_names, self.evidence.seen, strict=True)
        uses = [[*names, *(seen.ran if seen else ())] for names, seen in pairs if method in names]
        return [other for other in others if any(other in each for each in uses)]

    def unfinished(self, method: str) -> Verdict | None:
        return Verdict(method, WRONG, NOT_FINISHED) if None in self.evidence.seen else None

    def failure(self, method: str, case: int) -> Verdict:
        got = self.evidence.seen[case]
        assert got
        failure = Failure(self.key, case, got, self.faults[case])
        if failure.problem and failure.problem.kind == "NotImplementedError":
            return Verdict(method, NOT_STARTED)
        alone = None if method in ("", TOGETHER) else method
        mistake = likeliest_mistake(self.key, self.evidence, self.faults, case, alone)
        known = mistake.advice if mistake else ""
        words, names_cause = advice.advice_for(failure, self.source, alone, known)
        status = ERROR if failure.problem else WRONG
        return Verdict(method, status, words, example_of(failure), names_cause)

    def too_costly(self, method: str) -> Verdict | None:
        for cost, counts in zip(self.key.plan.costs, self.evidence.work, strict=True):
            if self.method_of(cost) != method:
                continue
            if isinstance(counts, Problem):
                if not self.faults and not self.not_there():
                    return Verdict(method, ERROR, FAILS_WHEN_LARGE.format(problem=counts))
            elif not cost.is_met_by(counts):
                pairs = zip(counts, cost.sizes, strict=False)
                told = ", ".join(COUNT_AT.format(count=count, size=size) for count, size in pairs)
                words = TOO_SLOW.format(order=cost.order, counts=told)
                return Verdict(method, SLOW, f"{words} {cost.advice}".strip())
        return None

    def method_of(self, cost: Cost) -> str:
        case = cost.case(cost.sizes[0])
        if type(case) is not Calls:
            return ""
        names = [step.name for step in steps_of(case)[1:]]
        measured = set(names if cost.averaged else names[-1:])
        return (
            min(measured)
            if len(measured) == 1 and measured <= {*self.key.plan.methods}
            else TOGETHER
        )

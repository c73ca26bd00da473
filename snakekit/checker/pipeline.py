"""An answer's way through the checker: observe it, judge the evidence, and explain each failure.

`check` takes all three steps here. The grader observes in its sandbox, and joins at `judge_answer`.
"""

import inspect
import textwrap
from contextlib import suppress

from snakekit.checker.exercise import Function
from snakekit.checker.judge.failure import Failure
from snakekit.checker.judge.findings import DoesNotRun, NoAnswer, NotPython, Status
from snakekit.checker.judge.judgement import judge
from snakekit.checker.judge.key import Key
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.evidence import Evidence
from snakekit.checker.observe.trial import Trial, observe, try_source
from snakekit.checker.result import Result, Verdict
from snakekit.runtime.answer import Answer
from snakekit.runtime.containment import contained
from snakekit.runtime.outside import harmlessly
from snakekit.runtime.problem import retold_problem

MAX_REMARKS = 3


def result_for_source(key: Key, answer: Answer) -> tuple[Result, Answer]:
    """Return the result, and as much of the answer as ran."""
    if answer.errors:
        return judge_answer(key, answer, [], None), answer
    with harmlessly():
        trial = try_source(answer, key.plan)
    return judge_answer(key, answer, trial.problems, trial.evidence, trial), trial.kept


def result_for_object(key: Key, answer: Function) -> Result:
    """Judge a function or class as it stands, when its notebook's code cannot be had."""
    source = ""
    with suppress(OSError, TypeError):
        source = textwrap.dedent(inspect.getsource(answer))
    with seeded_random(source), contained(), harmlessly():
        evidence = observe(answer, key.plan)
    return result_for_evidence(key, evidence, source)


def judge_answer(
    key: Key,
    answer: Answer,
    problems: list[str],
    evidence: Evidence | None,
    trial: Trial | None = None,
) -> Result:
    """Return the result for an answer's source. `problems` are those of running that source.

    Give its `trial` only if the answer ran in this process, and so may be run here again.
    """
    name = key.exercise.name
    if answer.errors:
        problems = list(answer.errors)
        result = Result(name, [Verdict(None, Status.ERROR, NotPython(name, problems[0]))])
    elif evidence:
        result = result_for_evidence(key, evidence, answer.source, trial)
    elif problems:
        result = Result(name, [Verdict(None, Status.ERROR, DoesNotRun(name))])
    else:
        result = Result(name, [Verdict(None, Status.NOT_STARTED, NoAnswer(name))])
    if not result.passed:
        result.remarks = list(map(retold_problem, dict.fromkeys(problems)))[:MAX_REMARKS]
    return result


def result_for_evidence(
    key: Key, evidence: Evidence, source: str = "", trial: Trial | None = None
) -> Result:
    verdicts: list[Verdict] = []
    for judgement in judge(key, evidence, source):
        verdict = Verdict(judgement.method, judgement.status, judgement.finding)
        if isinstance(judgement.finding, Failure):
            from snakekit.checker.advice.clues import Clues  # a pass need not load these
            from snakekit.checker.advice.rules import explain

            # A search for a repair is slow, so only the first failure gets one.
            is_first = not any(each.explanation for each in verdicts)
            if trial:
                clues = Clues(judgement.finding, trial.kept.source, evidence, may_search=is_first)
            else:
                clues = Clues(judgement.finding, source)
            verdict = verdict._replace(explanation=explain(clues))
        verdicts.append(verdict)
    return result_with(key, verdicts)


def result_with(key: Key, verdicts: list[Verdict]) -> Result:
    if key.plan.suite:
        from snakekit.checker.suites.result import SuiteResult

        return SuiteResult(key.exercise.name, verdicts)
    return Result(key.exercise.name, verdicts)

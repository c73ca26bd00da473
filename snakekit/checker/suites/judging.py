"""From how each test ended to a judgement on each. Every test is one share of the marks."""

from collections.abc import Iterator

from snakekit.checker.judge.correctness import Comparison, compare
from snakekit.checker.judge.findings import Judgement, NoAnswer, Status
from snakekit.checker.judge.judgement import failed_case, missed_cost, wrong_style
from snakekit.checker.judge.key import Key
from snakekit.checker.observe.evidence import Evidence
from snakekit.checker.suites.suite import Suite
from snakekit.source.reader import Program

MAX_EXPLAINED = 3  # failing tests; the rest are only named


def judge_tests(key: Key, suite: Suite, evidence: Evidence, source: str) -> list[Judgement]:
    comparison = compare(key, evidence)
    if whole := fault_of_the_whole(comparison, suite, source):
        return [whole]
    slow = missed_cost(comparison, None)
    is_slow = slow is not None and slow.status is Status.SLOW
    explained = set(cases_to_explain(comparison))
    judgements = []
    for case, name in enumerate(key.plan.methods):
        if case in explained:
            judgements.append(failed_case(comparison, None, case)._replace(method=name))
        elif not comparison.passes(case):
            judgements.append(Judgement(name, Status.WRONG))
        elif slow and is_slow:  # whatever else fails, or to fail a test could raise a mark
            judgements.append(slow._replace(method=name))
        else:
            judgements.append(Judgement(name, Status.PASSED))
    if slow and not is_slow:
        judgements.append(slow)
    return judgements + [Judgement(None, Status.WRONG, NoAnswer(name)) for name in evidence.missing]


def fault_of_the_whole(comparison: Comparison, suite: Suite, source: str) -> Judgement | None:
    """Return what leaves an answer with no marks. A stub passes a test that expects None."""
    key = comparison.key
    program = Program([source], modules={suite.name: suite.names})
    if comparison.faults and source and not program.has_written(suite.name):
        return Judgement(None, Status.NOT_STARTED)
    return None if comparison.faults else wrong_style(key, source)


def cases_to_explain(comparison: Comparison) -> Iterator[int]:
    """Yield the first few that fail in different ways. A hidden one is the last resort."""
    failing = sorted(comparison.faults)
    visible = [case for case in failing if case < comparison.key.visible]
    told: list[object] = []
    for case in visible or failing[:1]:
        observation = comparison.evidence.observations[case]
        assert observation, "only a test that was run can fail"
        if observation.steps not in told and len(told) < MAX_EXPLAINED:
            told.append(observation.steps)
            yield case

"""Both halves of a check in one process, as in a notebook."""

import inspect
import textwrap
from contextlib import suppress
from typing import Any

from snakekit.checker.evidence import Evidence
from snakekit.checker.judging import judge, judge_answer
from snakekit.checker.key import Key
from snakekit.checker.observing import observe, same_luck, try_source
from snakekit.checker.result import Result
from snakekit.learner.answer import Answer
from snakekit.learner.outside import writes_printed


def result_for_source(key: Key, answer: Answer) -> tuple[Result, Answer]:
    """Return the result, and as much of the answer as ran."""
    if answer.errors:
        return judge_answer(key, answer, [], None), answer
    value, kept, problems, evidence = try_source(answer, key.plan)
    result = judge_answer(key, answer, problems, evidence)
    if evidence:
        shrink(result, key, value, evidence, answer.source)
    return result, kept


def result_for_object(key: Key, answer: Any) -> Result:
    """Judge a function or class as it stands, when its notebook's code cannot be had."""
    source = ""
    with suppress(OSError, TypeError):
        source = textwrap.dedent(inspect.getsource(answer))
    with same_luck(), writes_printed():
        evidence = observe(answer, key.plan)
    result = judge(key, evidence, source)
    shrink(result, key, answer, evidence, source)
    return result


def shrink(result: Result, key: Key, answer: Any, evidence: Evidence, source: str) -> None:
    """If the failure is on a generated case, show the smallest one like it that can be found."""
    focus = result.focus
    if not focus.example or focus.example.case not in key.layout.seeds:
        return
    from snakekit.checker.shrinking import with_smaller_case

    with same_luck(), writes_printed():
        smaller = with_smaller_case(key, answer, evidence, focus.example.case)
        again = judge(smaller, observe(answer, smaller.plan), source).verdicts if smaller else []
    for verdict in again:
        if verdict.method == focus.method and verdict.example:
            result.verdicts[result.verdicts.index(focus)] = verdict

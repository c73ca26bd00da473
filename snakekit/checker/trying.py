"""Both halves of a check in one process, as in a notebook."""

import inspect
import textwrap
from contextlib import suppress
from typing import Any

from snakekit.checker.advice import NO_IDEA
from snakekit.checker.chance import seeded_random
from snakekit.checker.evidence import Evidence
from snakekit.checker.judging import judge, judge_answer
from snakekit.checker.key import Key
from snakekit.checker.observing import observe, try_source
from snakekit.checker.result import Result, Verdict
from snakekit.learner.answer import Answer
from snakekit.learner.outside import as_the_grader_would, writes_printed


def result_for_source(key: Key, answer: Answer) -> tuple[Result, Answer]:
    """Return the result, and as much of the answer as ran."""
    if answer.errors:
        return judge_answer(key, answer, [], None), answer
    value, kept, problems, evidence = try_source(answer, key.plan)
    result = judge_answer(key, answer, problems, evidence)
    if evidence:
        focus = result.focus
        shrink(result, key, value, evidence, answer.source)
        point_at_slip(result, focus, key, evidence, kept.source)
    return result, kept


def result_for_object(key: Key, answer: Any) -> Result:
    """Judge a function or class as it stands, when its notebook's code cannot be had."""
    source = ""
    with suppress(OSError, TypeError):
        source = textwrap.dedent(inspect.getsource(answer))
    with seeded_random(source), writes_printed():
        evidence = observe(answer, key.plan)
    result = judge(key, evidence, source)
    shrink(result, key, answer, evidence, source)
    return result


def point_at_slip(
    result: Result, first: Verdict, key: Key, evidence: Evidence, source: str
) -> None:
    """If the advice names no cause, look for one. `first` is the failure before it was shrunk."""
    focus = result.focus
    if focus.names_cause or not first.example:
        return
    from snakekit.checker.repair import where_to_look

    with seeded_random(), writes_printed(), as_the_grader_would():  # edited code must touch no file
        found = where_to_look(key, evidence, source, first.method, first.example.case)
    if found:
        advice = found if focus.advice == NO_IDEA else f"{focus.advice} {found}".strip()
        result.verdicts[result.verdicts.index(focus)] = focus._replace(advice=advice)


def shrink(result: Result, key: Key, answer: Any, evidence: Evidence, source: str) -> None:
    """If the failure is on a generated case, show the smallest one like it that can be found."""
    focus = result.focus
    if not focus.example or focus.example.case not in key.layout.seeds:
        return
    from snakekit.checker.shrinking import with_smaller_case

    with seeded_random(), writes_printed():
        smaller = with_smaller_case(key, answer, evidence, focus.example.case)
        again = judge(smaller, observe(answer, smaller.plan), source).verdicts if smaller else []
    for verdict in again:
        if verdict.method == focus.method and verdict.example:
            result.verdicts[result.verdicts.index(focus)] = verdict

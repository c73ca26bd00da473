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
from snakekit.checker.result import Result
from snakekit.learner.answer import Answer
from snakekit.learner.outside import as_the_grader_would, writes_printed


def result_for_source(key: Key, answer: Answer) -> tuple[Result, Answer]:
    """Return the result, and as much of the answer as ran."""
    if answer.errors:
        return judge_answer(key, answer, [], None), answer
    _, kept, problems, evidence = try_source(answer, key.plan)
    result = judge_answer(key, answer, problems, evidence)
    if evidence:
        point_at_slip(result, key, evidence, kept.source)
    return result, kept


def result_for_object(key: Key, answer: Any) -> Result:
    """Judge a function or class as it stands, when its notebook's code cannot be had."""
    source = ""
    with suppress(OSError, TypeError):
        source = textwrap.dedent(inspect.getsource(answer))
    with seeded_random(source), writes_printed():
        evidence = observe(answer, key.plan)
    return judge(key, evidence, source)


def point_at_slip(result: Result, key: Key, evidence: Evidence, source: str) -> None:
    """If the advice names no cause, look for one."""
    focus = result.focus
    if focus.names_cause or not focus.example:
        return
    from snakekit.checker.repair import where_to_look

    with seeded_random(), writes_printed(), as_the_grader_would():  # edited code must touch no file
        found = where_to_look(key, evidence, source, focus.method, focus.example.case)
    if found:
        advice = found if focus.advice == NO_IDEA else f"{focus.advice} {found}".strip()
        result.verdicts[result.verdicts.index(focus)] = focus._replace(advice=advice)

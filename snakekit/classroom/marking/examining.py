"""Have the sandbox try a student's answers, and judge here what it saw."""

import json
import pickle
import sys
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from snakekit.checker.helper_faults import blame_helpers
from snakekit.checker.judge.findings import Stated, Status
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.encoding import evidence_from, short
from snakekit.checker.observe.evidence import Evidence
from snakekit.checker.pipeline import judge_answer
from snakekit.checker.result import Result, Verdict, failed
from snakekit.classroom.handing_out.assignment import Assignment
from snakekit.classroom.marking.sandbox import Sandbox, Stopped
from snakekit.learner.answer import Answer

UNJUDGED = "What your code gave back could not be judged."
DEFINED_AGAIN = "You define it {count} times. The last one counts."
LARGEST_REMEMBERED = 200_000  # bytes


class Reply(NamedTuple):
    """What went wrong while an answer was defined, and what it then did, if it was defined."""

    problems: list[str]
    evidence: Evidence | None


def reply_from(line: bytes) -> Reply:
    problems, evidence = json.loads(line)
    return Reply(list(map(short, problems[:3])), evidence and evidence_from(evidence))


remembered_reply = lru_cache(maxsize=64)(reply_from)  # most right answers give the same reply


class Examiner:
    """One process tries all of a student's answers, as starting one costs more than most do.

    If that process is stopped, each answer gets its own, and then each method of a class. So code
    that ends the process costs only its own points.
    """

    def __init__(self, assignment: Assignment, by_system: bool) -> None:
        self.keys = {t.exercise.name: key_of(t.exercise, hidden=True) for t in assignment.tasks}
        self.plans = {t.exercise.name: assignment.packed(t).plan for t in assignment.tasks}
        plans = b"".join(self.plans.values())
        modules = [m for m in sys.modules if m.startswith("snakekit.") and m.encode() in plans]
        self.sandbox = Sandbox(by_system, modules)  # it imports those once, and not for each job

    def close(self) -> None:
        self.sandbox.close()

    def results(self, answers: dict[str, Answer]) -> dict[str, Result]:
        to_run = [answer for answer in answers.values() if answer.blocks and not answer.errors]
        replies: dict[str, Reply | None] = {answer.name: None for answer in to_run}
        with suppress(Stopped):
            if len(to_run) > 1:
                replies.update(zip(list(replies), self.ask(to_run), strict=True))
        found = ((answer, replies.get(name, Reply([], None))) for name, answer in answers.items())
        results = {
            a.name: self.result(a, reply) if reply else self.result_alone(a) for a, reply in found
        }

        def judge_helper(helper: Answer) -> Result:
            is_judged = helper.name in answers and answers[helper.name].source == helper.source
            return results[helper.name] if is_judged else self.result_alone(helper)

        for name, result in results.items():
            blame_helpers(result, answers[name], self.keys, judge_helper, is_for_points=True)
        return results

    def result(self, answer: Answer, reply: Reply) -> Result:
        try:
            result = judge_answer(self.keys[answer.name], answer, *reply)
        except Exception:  # a reply can be anything, and one student's must not end the run
            return failed(answer.name, UNJUDGED)
        if answer.definitions > 1 and not result.passed:
            result.notes.append(DEFINED_AGAIN.format(count=answer.definitions))
        return result

    def result_alone(self, answer: Answer) -> Result:
        try:
            return self.result(answer, *self.ask([answer]))
        except Stopped as stop:
            methods = self.keys[answer.name].plan.methods
            if len(methods) == 1:
                return failed(answer.name, str(stop))
            verdicts = [self.method_verdict(answer, method) for method in methods]
            if all(verdict.passed for verdict in verdicts):
                verdicts.append(Verdict(None, Status.ERROR, Stated(str(stop))))
            return Result(answer.name, verdicts)

    def method_verdict(self, answer: Answer, method: str) -> Verdict:
        try:
            verdicts = self.result(answer, *self.ask([answer], only=method)).verdicts
        except Stopped as stop:
            return Verdict(method, Status.ERROR, Stated(str(stop)))
        return next(
            (v for v in verdicts if v.method == method), verdicts[0]._replace(method=method)
        )

    def ask(self, answers: list[Answer], only: str | None = None) -> list[Reply]:
        """Send each answer with its plan to one fresh process."""
        contents = self.sandbox.run(pickle.dumps([(a, self.plans[a.name], only) for a in answers]))
        try:
            return [
                (remembered_reply if len(line) < LARGEST_REMEMBERED else reply_from)(line)
                for line, _ in zip(contents.split(b"\n", len(answers)), answers, strict=True)
            ]
        except (ValueError, TypeError, LookupError, RecursionError) as error:
            raise Stopped(UNJUDGED) from error

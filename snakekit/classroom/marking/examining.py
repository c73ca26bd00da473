"""Have the sandbox try a student's answers, and judge here what it saw."""

import json
import sys
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from snakekit.checker.helper_faults import blame_helpers
from snakekit.checker.judge.findings import Stated, Status
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.encoding import evidence_from, short
from snakekit.checker.observe.evidence import Evidence
from snakekit.checker.pipeline import judge_answer, result_with
from snakekit.checker.result import Result, Verdict, failed
from snakekit.classroom.handing_out.assignment import Assignment
from snakekit.classroom.marking import jobs
from snakekit.classroom.marking.sandbox import Channel, Sandbox, Stopped
from snakekit.language import ngettext, recorded
from snakekit.language.retelling import retold
from snakekit.runtime.answer import Answer

UNJUDGED = recorded("What your code gave back could not be judged.")
LARGEST_REMEMBERED = 200_000  # bytes


class Reply(NamedTuple):
    """What went wrong while an answer was defined, and what it then did, if it was defined."""

    problems: list[str]
    evidence: Evidence | None


NOT_RUN = Reply([], None)


class Unjudgeable(Stopped):
    """What came back is not a reply."""


class Unjudged(Result):
    """No verdict could be reached, so a person must give the mark."""


def unjudged(name: str) -> Unjudged:
    return Unjudged(name, failed(name, retold(UNJUDGED)).verdicts)


def reply_from(line: bytes) -> Reply:
    problems, evidence = json.loads(line)
    return Reply(list(map(short, problems[:3])), evidence and evidence_from(evidence))


remembered_reply = lru_cache(maxsize=64)(reply_from)  # most right answers give the same reply


class Examiner:
    """One process tries all of a student's answers, as starting one costs more than most do.

    If that process is stopped, each answer gets its own, and then each method of a class. So code
    that ends the process costs only its own points.

    Each reply is kept until `forget`, so asking again in another language runs nothing.
    """

    def __init__(self, assignment: Assignment, by_system: bool) -> None:
        self.keys = {t.exercise.name: key_of(t.exercise, hidden=True) for t in assignment.tasks}
        self.plans = {t.exercise.name: assignment.packed(t).plan for t in assignment.tasks}
        plans = b"".join(self.plans.values())
        modules = [m for m in sys.modules if m.startswith("snakekit.") and m.encode() in plans]
        for key in self.keys.values():
            if key.plan.suite:
                modules += ["snakekit.checker.suites.running", *key.plan.suite.libraries]
        self.weights = {task.exercise.name: dict(task.weights) for task in assignment.tasks}
        self.sandbox = Sandbox(by_system, modules)  # it imports those once, and not for each job
        self.replies: dict[tuple[Answer, str | None], Reply | Stopped] = {}  # by answer and method

    def forget(self) -> None:
        self.replies.clear()

    def close(self) -> None:
        self.sandbox.close()

    def results(self, answers: dict[str, Answer]) -> dict[str, Result]:
        runnable = filter(is_runnable, answers.values())
        self.ask_together([each for each in runnable if (each, None) not in self.replies])
        results = {
            name: self.result_of(answer) if is_runnable(answer) else self.result(answer, NOT_RUN)
            for name, answer in answers.items()
        }

        def judge_helper(helper: Answer) -> Result:
            is_judged = helper.name in answers and answers[helper.name].source == helper.source
            return results[helper.name] if is_judged else self.result_of(helper)

        for name, result in results.items():
            blame_helpers(result, answers[name], self.keys, judge_helper, is_for_points=True)
            result.weights = self.weights[name]
        return results

    def result(self, answer: Answer, reply: Reply) -> Result:
        try:
            result = judge_answer(self.keys[answer.name], answer, *reply)
        except Exception:  # a reply can be anything, and one student's must not end the run
            return unjudged(answer.name)
        if answer.definitions > 1 and not result.passed:
            note = ngettext(
                "You define it {count} time. The last one counts.",
                "You define it {count} times. The last one counts.",
                answer.definitions,
            )
            result.notes.append(note.format(count=answer.definitions))
        return result

    def result_of(self, answer: Answer) -> Result:
        try:
            return self.result(answer, self.reply_to(answer))
        except Unjudgeable:
            return unjudged(answer.name)
        except Stopped as stop:
            methods = self.keys[answer.name].plan.methods
            if len(methods) == 1:
                return failed(answer.name, retold(str(stop)))
            verdicts = [self.method_verdict(answer, method) for method in methods]
            if all(verdict.passed for verdict in verdicts):
                verdicts.append(Verdict(None, Status.ERROR, Stated(retold(str(stop)))))
            return result_with(self.keys[answer.name], verdicts)

    def method_verdict(self, answer: Answer, method: str) -> Verdict:
        try:
            verdicts = self.result(answer, self.reply_to(answer, only=method)).verdicts
        except Stopped as stop:
            return Verdict(method, Status.ERROR, Stated(retold(str(stop))))
        own = [verdict for verdict in verdicts if verdict.method == method]
        return own[0] if own else verdicts[0]._replace(method=method)

    def ask_together(self, answers: list[Answer]) -> None:
        """Keep the replies that one process gives before it is stopped, if it is."""
        if len(answers) > 1:
            with suppress(Stopped), self.sandbox.channel() as channel:
                for answer in answers:
                    self.replies[answer, None] = self.ask(channel, answer)

    def reply_to(self, answer: Answer, only: str | None = None) -> Reply:
        if (answer, only) not in self.replies:
            try:
                with self.sandbox.channel() as channel:
                    self.replies[answer, only] = self.ask(channel, answer, only)
            except Stopped as stop:
                self.replies[answer, only] = stop
        reply = self.replies[answer, only]
        if isinstance(reply, Stopped):
            raise reply
        return reply

    def ask(self, channel: Channel, answer: Answer, only: str | None = None) -> Reply:
        line = channel.ask(partial(jobs.examine, answer, self.plans[answer.name], only))
        try:
            return remembered_reply(line) if len(line) < LARGEST_REMEMBERED else reply_from(line)
        except (ValueError, TypeError, LookupError, RecursionError) as error:
            raise Unjudgeable(UNJUDGED) from error


def is_runnable(answer: Answer) -> bool:
    return bool(answer.blocks) and not answer.errors

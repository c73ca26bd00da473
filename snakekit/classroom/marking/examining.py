"""Have the sandbox try a student's answers, and judge here what it saw."""

import pickle
from contextlib import suppress
from typing import NamedTuple

from snakekit.classroom.marking.answers import Answer, Program
from snakekit.classroom.marking.sandbox import Sandbox, Stopped
from snakekit.exercises.exercise import Exercise
from snakekit.exercises.observing import Evidence, Plan, load
from snakekit.exercises.result import Result, Verdict
from snakekit.exercises.trial import TOGETHER

NO_ANSWER = "There is no function or class called `{}` in your file."
DOES_NOT_RUN = "The code that defines it does not run."
UNJUDGED = "What your code gave back could not be judged."


class Reply(NamedTuple):
    """What went wrong while an answer was defined, and what it then did, if it was defined."""

    problems: list[str]
    evidence: Evidence | None


class Examiner:
    """One process tries all of a student's answers, as starting one costs more than most do.

    If that process is stopped, each answer gets its own, and then each method of a class. So code
    that ends the process costs only its own points.
    """

    def __init__(self, exercises: list[Exercise], by_system: bool) -> None:
        self.exercises = exercises
        trials = [trial for exercise in exercises for trial in exercise.trials]
        modules = {trial.scenario.__module__ for trial in trials if trial.scenario}
        self.sandbox = Sandbox(by_system, sorted(modules))

    def replies(self, program: Program) -> list[tuple[Exercise, Answer, Reply | None]]:
        """Try every answer in one go. If that fails, none has a reply."""
        answers = [(exercise, program.answer(exercise.name)) for exercise in self.exercises]
        with suppress(Stopped):
            if len(answers) > 1:
                found = self.ask([(e.name, a.runnable, e.plan(hidden=True)) for e, a in answers])
                return [(*pair, reply) for pair, reply in zip(answers, found, strict=True)]
        return [(*pair, None) for pair in answers]

    def result(
        self, exercise: Exercise, answer: Answer, reply: Reply | None
    ) -> tuple[Result, list[str]]:
        """Return the result and the problems. An answer that has no reply yet is tried alone."""
        if not answer.statements:
            return failed(exercise, NO_ANSWER.format(exercise.name), "not started"), []
        try:
            plan = exercise.plan(hidden=True)
            reply = reply or self.ask([(exercise.name, answer.runnable, plan)])[0]
        except Stopped as stop:
            if len(exercise.methods) == 1:
                return failed(exercise, str(stop)), []
            verdicts = [self.method_verdict(exercise, answer, name) for name in exercise.methods]
            if all(verdict.passed for verdict in verdicts):
                verdicts.append(Verdict(TOGETHER, "error", str(stop)))
            return Result(exercise.name, verdicts), []
        if reply.evidence is None:
            is_broken = reply.problems or answer.errors
            cause = DOES_NOT_RUN if is_broken else NO_ANSWER.format(exercise.name)
            return failed(exercise, cause), reply.problems
        result = exercise.judge(plan, reply.evidence)
        if answer.errors and result.credit == 0 and result.status == "not started":
            result = failed(exercise, DOES_NOT_RUN)  # what ran was the stub above it
        return result, reply.problems

    def method_verdict(self, exercise: Exercise, answer: Answer, method: str) -> Verdict:
        plan = exercise.plan(hidden=True)
        batches = [b if b.method in (method, "") else b._replace(cases=[]) for b in plan.batches]
        try:
            (reply,) = self.ask([(exercise.name, answer.runnable, plan._replace(batches=batches))])
        except Stopped as stop:
            return Verdict(method, "error", str(stop))
        if reply.evidence is None:
            return Verdict(method, "error", DOES_NOT_RUN)
        return exercise.judge(plan, reply.evidence).verdicts[exercise.methods.index(method)]

    def ask(self, requests: list[tuple[str, list[str], Plan]]) -> list[Reply]:
        """Send each name with its statements and plan to one fresh process."""
        contents = self.sandbox.run(pickle.dumps(requests))
        try:
            pairs = zip(load(contents), requests, strict=True)
            return [Reply(list(map(str, problems)), evidence) for (problems, evidence), _ in pairs]
        except Exception as error:  # pickle can raise anything
            raise Stopped(UNJUDGED) from error


def failed(exercise: Exercise, why: str, status: str = "error") -> Result:
    return Result(exercise.name, [Verdict("", status, why)])

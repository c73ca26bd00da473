"""The second half of a check: comparing what an answer did with what it should have done."""

from __future__ import annotations

import inspect
from typing import TYPE_CHECKING, Any

from snakekit.exercises import slips
from snakekit.exercises.example import Example
from snakekit.exercises.habits import Habits
from snakekit.exercises.observing import Evidence, Plan, Seen
from snakekit.exercises.plain import same
from snakekit.exercises.result import Result, Verdict
from snakekit.exercises.trial import TOGETHER

if TYPE_CHECKING:
    from snakekit.exercises.exercise import Exercise

UNREADABLE = "What your code gave back is not the kind of value that the task asks for."


class Judge:
    """Judges one answer's evidence. Trials and cases go by their places in the plan."""

    def __init__(self, exercise: Exercise, plan: Plan, evidence: Evidence) -> None:
        self.exercise = exercise
        self.plan = plan
        self.evidence = evidence
        self.tips: list[str] = []

    def result(self) -> Result:
        verdicts = [self.verdict(method) for method in self.plan.methods]
        if all(verdict.passed for verdict in verdicts):
            together = self.verdict(TOGETHER)
            verdicts += [] if together.passed else [together]
        return Result(self.exercise.name, verdicts, notes=list(dict.fromkeys(self.tips)))

    def verdict(self, method: str) -> Verdict:
        """Return the verdict on the first case that `method` fails, or a pass."""
        habits = self.evidence.habits.get(method, Habits())
        if habits.unwritten:
            return Verdict(method, "not started")
        for place, trial in enumerate(self.exercise.trials):
            if trial.method != method and (trial.method or method == TOGETHER):
                continue
            case = self.first_failure(place)
            if case is None:
                continue
            if trial.failure == "tip":
                self.tips += filter(None, [self.flaw(place, case, self.got(place, case))])
            elif habits.missing and trial.method:
                advice = f"Your class has no {method} yet. Is its def indented inside the class?"
                return Verdict(method, "not started", advice)
            else:
                return self.failure(method, place, case, habits)
        return Verdict(method, "passed")

    def first_failure(self, trial: int) -> int | None:
        cases = range(len(self.plan.batches[trial].cases))
        return next((c for c in cases if not self.is_right(trial, c, self.got(trial, c))), None)

    def got(self, trial: int, case: int) -> Seen | None:
        seen = self.evidence.batches[trial]
        return seen[case] if case < len(seen) else None

    def is_right(self, trial: int, case: int, seen: Seen | None) -> bool:
        if seen is None or seen.problem:
            return False
        if self.exercise.trials[trial].flaw:
            return self.flaw(trial, case, seen) is None
        expected = self.exercise.expected(self.plan, trial, case)
        right_value = same(expected.value, seen.value) or self.works_in_place(trial)
        return right_value and same(expected.arguments, seen.arguments)

    def flaw(self, trial: int, case: int, seen: Seen | None) -> str | None:
        flaw = self.exercise.trials[trial].flaw
        if flaw is None or seen is None or seen.problem:
            return None
        try:
            return flaw(seen.value, *self.plan.batches[trial].cases[case])
        except (TypeError, ValueError, LookupError, AttributeError):
            return UNREADABLE

    def works_in_place(self, trial: int) -> bool:
        """Return whether the task is only to change an argument: then any return value will do."""
        batch = self.plan.batches[trial]
        expected = (self.exercise.expected(self.plan, trial, c) for c in range(len(batch.cases)))
        return not batch.scenario and all(seen.value is None for seen in expected)

    def failure(self, method: str, place: int, case: int, habits: Habits) -> Verdict:
        trial, got = self.exercise.trials[place], self.got(place, case)
        if got is None:
            return Verdict(method, "wrong", "Your code stopped before it was tried on every case.")
        if got.problem and got.problem.kind == "NotImplementedError":
            return Verdict(method, "not started")
        expected = None if trial.flaw else self.exercise.expected(self.plan, place, case)
        solution = self.exercise.solution
        example = Example(solution, trial, self.plan.batches[place].cases[case], expected, got)
        advice = (
            slips.plain_slip(example, habits, getattr(solution, method, solution))
            or (self.known_mistake(place, case) if trial.try_mistakes else None)
            or self.flaw(place, case, got)
            or slips.likely_slip(example, habits)
        )
        status = "error" if got.problem else trial.failure
        return Verdict(method, status, advice, example)

    def known_mistake(self, trial: int, case: int) -> str | None:
        """Return the advice of the mistake that is most like the answer, if one explains it."""
        likeness = {
            mistake: self.likeness(mistake, trial)
            for mistake in self.exercise.mistakes
            if self.concerns(mistake, self.exercise.trials[trial].method)
            and alike(self.got(trial, case), self.mistaken(mistake, trial, case))
        }
        best = max(likeness, key=likeness.__getitem__, default=None)
        return " ".join(str(inspect.getdoc(best)).split()) if best and likeness[best] else None

    def concerns(self, mistake: Any, method: str) -> bool:
        """Return False for a mistake that is in another method of the class."""
        faulty = set(vars(mistake)) & set(self.plan.methods)
        return not faulty or method in (*faulty, "", TOGETHER)

    def likeness(self, mistake: Any, last_trial: int) -> int:
        """Count the cases on which the two agree, or 0 if they mostly go wrong in other ways."""
        earlier = [place for place in range(last_trial) if not self.exercise.trials[place].flaw]
        agreements = shared_faults = 0
        for trial in [last_trial, *earlier]:
            for case, got in enumerate(self.evidence.batches[trial]):
                mistaken = self.mistaken(mistake, trial, case)
                agrees = alike(got, mistaken)
                agreements += agrees
                if not self.is_right(trial, case, mistaken):
                    if self.is_right(trial, case, got):
                        return 0  # the mistake has a fault that the answer does not have
                    shared_faults += 1 if agrees else -1
        return agreements if shared_faults >= 0 else 0

    def mistaken(self, mistake: Any, trial: int, case: int) -> Seen:
        return self.exercise.behaviour_of(mistake, self.plan, trial, case)


def alike(got: Seen | None, mistaken: Seen) -> bool:
    if got is None:
        return False
    if got.problem and mistaken.problem:
        return got.problem.summary == mistaken.problem.summary
    return not (got.problem or mistaken.problem) and same(mistaken[:2], got[:2])

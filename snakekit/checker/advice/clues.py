"""All that a rule of advice may look at."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from snakekit.checker.advice.code_facts import CodeFacts, facts_about
from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.failure import Failure
from snakekit.checker.judge.findings import Status
from snakekit.checker.observe.trial import Trial


@dataclass
class Clues:
    failure: Failure
    source: str  # of the whole answer; empty if it cannot be had
    trial: Trial | None  # given only if a rule may run the answer again
    faulty_helpers: Mapping[str, Status]

    @property
    def exercise(self) -> Exercise:
        return self.failure.key.exercise

    @property
    def method(self) -> str:
        """The one whose code to look at."""
        return self.failure.culprit or self.failure.method

    @cached_property
    def facts(self) -> CodeFacts:
        return facts_about(self.source, self.exercise.name, self.method)

"""Finding an exercise by name, and what an assignment changes about that."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from snakekit.exercises.catalog import course_exercises
from snakekit.exercises.exercise import REPEATED_CASES, Exercise
from snakekit.exercises.listing import from_literal
from snakekit.exercises.observing import Plan, Seen


class SealedExercise(Exercise):
    """An instructor's exercise as a student has it: the results are known, the solution is not."""

    def __init__(self, stub: str, hints: list[str], examples: list[str]) -> None:
        defined: dict[str, Any] = {}
        exec(stub, {}, defined)
        cases, values, arguments = zip(*map(from_literal, examples), strict=True)
        (unwritten,) = defined.values()
        super().__init__(unwritten, cases, hints=hints)
        self.source = stub
        self.results = list(map(Seen, values, arguments))
        self.results += self.results[:REPEATED_CASES]

    def expected(self, plan: Plan, trial: int, case: int) -> Seen:
        return self.results[case]


@dataclass
class Settings:
    """What this kernel offers."""

    hints: bool = True
    solutions: bool = True
    extra: dict[str, Exercise] = field(default_factory=dict)


settings = Settings()


def start_assignment(sealed: Iterable[dict[str, Any]] = (), hints: bool = True) -> None:
    """Turn solutions off, and add an instructor's exercises. A handout's first cell calls this."""
    exercises = [SealedExercise(**data) for data in sealed]
    settings.extra = {exercise.name: exercise for exercise in exercises}
    settings.hints = hints
    settings.solutions = False


def known_exercises() -> dict[str, Exercise]:
    return course_exercises() | settings.extra


def exercise_named(name: str) -> Exercise:
    """Return the exercise, or raise LookupError with the nearest name."""
    exercises = known_exercises()
    if name in exercises:
        return exercises[name]
    by_lower_case = {known.lower(): known for known in exercises}
    nearest = difflib.get_close_matches(name.lower(), by_lower_case, n=1)
    guess = f" Did you mean {by_lower_case[nearest[0]]}?" if nearest else ""
    raise LookupError(f"There is no exercise called {name}.{guess}")

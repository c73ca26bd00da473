"""The lessons of the course, and where the exercises and questions of each are."""

from __future__ import annotations

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from snakekit.language import N_, gettext

if TYPE_CHECKING:  # the command line needs only the lessons, and should start quickly
    from snakekit.checker.exercise import Exercise
    from snakekit.drills.drill import Drill
    from snakekit.exercises.question import Question

PACKAGE = Path(__file__).parent.parent
COURSE = Path(__file__).with_name("course")


class Lesson(NamedTuple):
    """One notebook. Its exercises and questions are in the folder of `course/` with its name."""

    notebook: str
    title: str

    @property
    def number(self) -> str:
        return self.notebook[:2]

    @property
    def told_title(self) -> str:
        """Such as "03 Deque", in the current language."""
        return f"{self.number} {gettext(self.title)}"

    @property
    def folder(self) -> str:
        return self.notebook[3:].removesuffix(".ipynb").replace("-", "_")

    @property
    def package(self) -> str:
        return f"snakekit.exercises.course.{self.folder}"

    @property
    def names(self) -> list[str]:
        """Those of its exercises, in order. None is loaded for this."""
        names: list[str] = import_module(self.package).EXERCISES
        return names

    @property
    def stretch(self) -> tuple[str, ...]:
        """The names of the exercises that a learner may skip."""
        return tuple(getattr(import_module(self.package), "STRETCH", ()))

    @property
    def exercises(self) -> list[Exercise]:
        return [self.exercise(name) for name in self.names]

    def exercise(self, name: str) -> Exercise:
        """Load one exercise. That of `RingBody` is `EXERCISE` in ring_body.py."""
        module = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
        exercise: Exercise = import_module(f"{self.package}.{module}").EXERCISE
        return exercise

    @property
    def questions(self) -> list[Question]:
        from snakekit.exercises.question import questions_in

        return questions_in(COURSE / self.folder / "questions.toml", f"{self.number}-")

    @property
    def drills(self) -> list[Drill]:
        """Its kinds of question to work by hand. Only a lesson on a structure has any."""
        if not (COURSE / self.folder / "drills.py").exists():
            return []
        drills: list[Drill] = import_module(f"{self.package}.drills").DRILLS
        return drills


LESSONS = (
    Lesson("00-play.ipynb", N_("Play")),
    Lesson("01-array.ipynb", N_("Array")),
    Lesson("02-linked-list.ipynb", N_("Linked list")),
    Lesson("03-deque.ipynb", N_("Deque")),
    Lesson("04-race.ipynb", N_("The race")),
    Lesson("05-move.ipynb", N_("Move")),
    Lesson("06-collisions.ipynb", N_("Collisions")),
    Lesson("07-food.ipynb", N_("Food")),
    Lesson("08-draw.ipynb", N_("Draw")),
    Lesson("09-game.ipynb", N_("The game")),
    Lesson("10-objects.ipynb", N_("Objects")),
    Lesson("11-time.ipynb", N_("Time")),
    Lesson("12-autopilot.ipynb", N_("Autopilot")),
    Lesson("13-bug-hunt.ipynb", N_("Bug hunt")),
    Lesson("14-undo.ipynb", N_("Undo")),
    Lesson("15-both-ways.ipynb", N_("Both ways")),
    Lesson("16-hash-table.ipynb", N_("Hash table")),
    Lesson("17-high-scores.ipynb", N_("High scores")),
    Lesson("18-tree.ipynb", N_("Tree")),
    Lesson("19-heap.ipynb", N_("Heap")),
    Lesson("20-mazes.ipynb", N_("Mazes")),
    Lesson("21-balance.ipynb", N_("Balance")),
)


def shipped_lessons() -> Path:
    """Return the folder of lessons: inside the package in a wheel, beside it in a checkout."""
    in_wheel = PACKAGE / "lessons"
    return in_wheel if in_wheel.is_dir() else PACKAGE.parent / "lessons"


@cache
def course_exercises() -> dict[str, Exercise]:
    """Return every exercise of the course by name, in the order that they are taught."""
    return {exercise.name: exercise for lesson in LESSONS for exercise in lesson.exercises}


@cache
def lesson_of(name: str) -> Lesson | None:
    return next((lesson for lesson in LESSONS if name in lesson.names), None)


@cache
def course_exercise(name: str) -> Exercise | None:
    lesson = lesson_of(name)
    return lesson.exercise(name) if lesson else None


def course_drills(name: str) -> list[Drill]:
    """Return the drills that the course declares for one of its exercises."""
    lesson = lesson_of(name)
    return [drill for drill in lesson.drills if drill.exercise.name == name] if lesson else []


def taught_with(name: str) -> list[str]:
    """Return the names of all the exercises in this one's lesson."""
    lesson = lesson_of(name)
    return lesson.names if lesson else []

"""The lessons of the course, and which exercises each one has."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # the command line needs only the lessons, and should start quickly
    from snakekit.exercises.exercise import Exercise

PACKAGE = Path(__file__).parent.parent


class Lesson(NamedTuple):
    """One notebook. `topics` are the modules in `course/` that hold its exercises."""

    notebook: str
    title: str
    topics: tuple[str, ...]

    @property
    def number(self) -> str:
        return self.notebook[:2]

    @property
    def exercises(self) -> list[Exercise]:
        modules = [import_module(f"snakekit.exercises.course.{topic}") for topic in self.topics]
        return [exercise for module in modules for exercise in module.EXERCISES]


LESSONS = (
    Lesson("00-play.ipynb", "Play", ("first_steps",)),
    Lesson("01-array.ipynb", "Array", ("array",)),
    Lesson("02-linked-list.ipynb", "Linked list", ("nodes", "linked")),
    Lesson("03-deque.ipynb", "Deque", ("ring",)),
    Lesson("04-race.ipynb", "The race", ("race",)),
    Lesson("05-move.ipynb", "Move", ("move",)),
    Lesson("06-collisions.ipynb", "Collisions", ("collisions",)),
    Lesson("07-food.ipynb", "Food", ("food",)),
    Lesson("08-draw.ipynb", "Draw", ("draw",)),
    Lesson("09-game.ipynb", "The game", ("game", "loop")),
    Lesson("10-objects.ipynb", "Objects", ("objects", "levels")),
    Lesson("11-time.ipynb", "Time", ("pacing",)),
    Lesson("12-autopilot.ipynb", "Autopilot", ("autopilot",)),
    Lesson("13-bug-hunt.ipynb", "Bug hunt", ("bugs",)),
)


def shipped_lessons() -> Path:
    """Return the folder of lessons: inside the package in a wheel, beside it in a checkout."""
    in_wheel = PACKAGE / "lessons"
    return in_wheel if in_wheel.is_dir() else PACKAGE.parent / "lessons"


@cache
def course_exercises() -> dict[str, Exercise]:
    """Return every exercise of the course by name, in the order that they are taught."""
    return {exercise.name: exercise for lesson in LESSONS for exercise in lesson.exercises}

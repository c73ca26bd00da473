"""The lessons of the course, and where the exercises and questions of each are."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import snakekit

if TYPE_CHECKING:  # the command line needs only the lessons, and should start quickly
    from snakekit.checker.exercise import Exercise
    from snakekit.exercises.question import Question

PACKAGE = Path(__file__).parent.parent
COURSE = Path(__file__).with_name("course")

Kind = TypeVar("Kind")


class Lesson(NamedTuple):
    """One notebook. `content` is its module in `course/`, or a folder that is read by file name."""

    notebook: str
    title: str
    content: str
    stretch: tuple[str, ...] = ()  # the exercises that a learner may skip

    @property
    def number(self) -> str:
        return self.notebook[:2]

    @property
    def folder(self) -> str:
        return self.notebook[3:].removesuffix(".ipynb").replace("-", "_")

    @property
    def names(self) -> list[str] | None:
        """Its exercises, in order, if it has a file for each."""
        if not (COURSE / self.folder / "__init__.py").is_file():
            return None
        names = getattr(import_module(f"snakekit.exercises.course.{self.folder}"), "EXERCISES", [])
        return names if names and isinstance(names[0], str) else None

    def exercise(self, name: str) -> Exercise:
        """Load one exercise. That of `RingBody` is `EXERCISE` in ring_body.py."""
        file = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
        exercise: Exercise = import_module(
            f"snakekit.exercises.course.{self.folder}.{file}"
        ).EXERCISE
        return exercise

    @property
    def files_inside(self) -> list[Path]:
        return sorted((COURSE / self.content).glob("[!_]*.py"))

    @property
    def source(self) -> str:
        files = self.files_inside or [COURSE / f"{self.content}.py"]
        return "".join(file.read_text(encoding="utf-8") for file in files)

    @property
    def exercises(self) -> list[Exercise]:
        if self.names:
            return list(map(self.exercise, self.names))
        names = [self.content, *(f"{self.content}.{file.stem}" for file in self.files_inside)]
        modules = [import_module(f"snakekit.exercises.course.{name}") for name in names]
        return found_among(
            (v for module in modules for v in vars(module).values()), snakekit.Exercise
        )

    @property
    def questions(self) -> list[Question]:
        from snakekit.exercises.question import questions_in

        home = COURSE / (self.folder if self.names else self.content)
        file = home / "questions.toml" if home.is_dir() else home.with_suffix(".toml")
        return questions_in(file, f"{self.number}-")


LATER_BUGS = tuple(f"{verb}_bug_{number}" for number in range(6, 11) for verb in ("test", "fix"))
LESSONS = (
    Lesson("00-play.ipynb", "Play", "first_steps"),
    Lesson("01-array.ipynb", "Array", "array"),
    Lesson("02-linked-list.ipynb", "Linked list", "linked", stretch=("reverse_links",)),
    Lesson("03-deque.ipynb", "Deque", "ring"),
    Lesson("04-race.ipynb", "The race", "race", stretch=("copies_to_reach",)),
    Lesson("05-move.ipynb", "Move", "move"),
    Lesson("06-collisions.ipynb", "Collisions", "collisions"),
    Lesson("07-food.ipynb", "Food", "food"),
    Lesson("08-draw.ipynb", "Draw", "draw"),
    Lesson("09-game.ipynb", "The game", "loop"),
    Lesson("10-objects.ipynb", "Objects", "objects"),
    Lesson("11-time.ipynb", "Time", "pacing", stretch=("next_deadline",)),
    Lesson("12-autopilot.ipynb", "Autopilot", "search"),
    Lesson("13-bug-hunt.ipynb", "Bug hunt", "bugs", stretch=LATER_BUGS),
    Lesson("14-undo.ipynb", "Undo", "undo"),
    Lesson("15-both-ways.ipynb", "Both ways", "both_ways"),
    Lesson("16-hash-table.ipynb", "Hash table", "hashing"),
    Lesson("17-high-scores.ipynb", "High scores", "scores"),
    Lesson("18-tree.ipynb", "Tree", "tree", stretch=("tree_select",)),
    Lesson("19-heap.ipynb", "Heap", "heap"),
)


def found_among(variables: Iterable[Any], kind: type[Kind]) -> list[Kind]:
    """Return each exercise or question that a file has in a variable, or in a list in one."""
    values = (v for each in variables for v in (each if type(each) in (list, tuple) else [each]))
    return list({id(value): value for value in values if isinstance(value, kind)}.values())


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
    """Return an exercise's lesson. To read a lesson's source is far quicker than to load it."""
    if listed := [lesson for lesson in LESSONS if name in (lesson.names or ())]:
        return listed[0]
    written = re.compile(rf"Exercise\(\s*{re.escape(name)},")
    likely = (lesson for lesson in LESSONS if not lesson.names and written.search(lesson.source))
    lessons = chain(likely, LESSONS)
    return next((each for each in lessons if any(e.name == name for e in each.exercises)), None)


@cache
def course_exercise(name: str) -> Exercise | None:
    lesson = lesson_of(name)
    if lesson and lesson.names:
        return lesson.exercise(name)
    return next(each for each in lesson.exercises if each.name == name) if lesson else None


@cache
def taught_with(name: str) -> list[str]:
    """Return the names of all the exercises in this one's lesson."""
    lesson = lesson_of(name)
    return (lesson.names or [exercise.name for exercise in lesson.exercises]) if lesson else []

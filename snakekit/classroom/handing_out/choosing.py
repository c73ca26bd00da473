"""From the items on the command line to an assignment."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from snakekit.checker.exercise import Exercise
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import (
    Assignment,
    Task,
    built_in,
    checked,
    checked_points,
    named,
    secret_for,
)
from snakekit.classroom.handing_out.own_files import own_file
from snakekit.classroom.handing_out.own_lessons import OwnLesson, own_lesson
from snakekit.classroom.handing_out.written import question_in
from snakekit.classroom.tables import number_in
from snakekit.exercises.catalog import LESSONS, course_exercise, shipped_lessons
from snakekit.exercises.course.tournament import PILOT
from snakekit.language.catalog import ENGLISH

NO_EXERCISE = (
    "{file} has no exercise. In a .py file, give each a name: MINE = Exercise(...). In a notebook, "
    "start its code cell with the line `# exercise: NAME`."
)


class Item(NamedTuple):
    """One word of the command line: NAME, or NAME=POINTS."""

    name: str
    points: float | None

    @property
    def is_question(self) -> bool:
        return self.name.lower().endswith(".md")


def item_from(word: str) -> Item:
    name, has_points, points = word.partition("=")
    return Item(name, checked_points(number_in(points), word) if has_points else None)


def choose(
    words: Iterable[str], folder: Path, title: str | None, hints: bool, language: str = ENGLISH
) -> Assignment:
    """Make an assignment from the command line's items. A later item's points win."""
    items = list(map(item_from, words))
    lesson = own_lesson_among(items)
    files = own_files_among(items, lesson)
    tasks = tasks_for([item for item in items if not item.is_question], lesson, files, folder)
    if not tasks and (lesson or files):
        raise Refused(NO_EXERCISE.format(file=lesson.path if lesson else files[0]))
    written, pictures = {}, dict[str, Path]()
    for item in items:
        if item.is_question:
            written[item.name], its_pictures = question_in(Path(item.name), item.points or 1.0)
            pictures |= its_pictures
    assignment = Assignment(
        folder,
        title or folder.resolve().name,
        hints,
        tasks,
        lesson=lesson,
        questions=tuple(question for file in files for question in own_file(file).questions),
        pictures=pictures,
        written=tuple(written.values()),
        language=language,
    )
    return checked(assignment)


def own_lesson_among(items: list[Item]) -> OwnLesson | None:
    lessons = [own_lesson(Path(item.name)) for item in items if is_own_lesson(item.name)]
    if len(lessons) > 1:
        raise Refused("An assignment is one notebook, so it can have only one of your own.")
    return lessons[0] if lessons else None


def own_files_among(items: list[Item], lesson: OwnLesson | None) -> list[Path]:
    files = [file_in(item.name) for item in items]
    if lesson:
        files.append(lesson.path.resolve().with_suffix(".py"))
    return [file for file in dict.fromkeys(files) if file and file.is_file()]


def tasks_for(
    items: list[Item], lesson: OwnLesson | None, files: list[Path], folder: Path
) -> list[Task]:
    tasks: dict[str, Task] = {}
    for item in items:
        if lesson and is_own_lesson(item.name):
            found = marked_in(lesson, files)
        else:
            found = find(item.name, tasks, with_stretch=False)
        for exercise, file in found:
            earlier = tasks.get(exercise.name)
            if earlier and earlier.exercise is not exercise:
                raise Refused(f"Two different exercises are called {exercise.name}.")
            if item.points or not earlier:
                secret = secret_for(folder) if exercise is PILOT else ""
                tasks[exercise.name] = Task(exercise, item.points or 1.0, file, secret)
    return list(tasks.values())


def is_own_lesson(item: str) -> bool:
    """A copy of one of our lessons, under its own name, stands for that lesson."""
    ours = shipped_lessons() / Path(item).name
    return item.lower().endswith(".ipynb") and not ours.is_file()


def file_in(item: str) -> Path | None:
    path, _, name = item.partition(".py:")
    return Path(f"{path}.py" if name else item).resolve() if name or item.endswith(".py") else None


def find(
    item: str, tasks: dict[str, Task], with_stretch: bool = True
) -> list[tuple[Exercise, Path | None]]:
    """Return the exercises that an item stands for, and their file if they are an instructor's."""
    if file := file_in(item):
        own, name = own_file(file).exercises, item.partition(".py:")[2]
        return [(each, file) for each in ([named(name, own)] if name else own.values())]
    if item in tasks:
        return [(tasks[item].exercise, tasks[item].file)]
    stem = Path(item).name.removesuffix(".ipynb")
    for lesson in LESSONS:
        if stem.zfill(2) in (lesson.number, lesson.notebook.removesuffix(".ipynb")):
            left_out = () if with_stretch else lesson.stretch
            return [(each, None) for each in lesson.exercises if each.name not in left_out]
    return [(built_in(item), None)]


def marked_in(lesson: OwnLesson, files: list[Path]) -> list[tuple[Exercise, Path | None]]:
    known: dict[str, tuple[Exercise, Path | None]] = {}
    for file in files:
        known |= {name: (exercise, file) for name, exercise in own_file(file).exercises.items()}
    for name in lesson.names:
        if name not in {*known, PILOT.name} and not course_exercise(name):
            raise Refused(
                f"{lesson.path} marks a cell as {name}, but there is no such exercise. Put it in "
                f"{lesson.path.with_suffix('.py')}, or name its file on the command line too."
            )
    return [known.get(name) or (built_in(name), None) for name in lesson.names]

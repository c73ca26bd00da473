"""From the items on the command line to an assignment."""

from collections.abc import Iterable
from pathlib import Path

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

NO_EXERCISE = (
    "{file} has no exercise. In a .py file, give each a name: MINE = Exercise(...). In a notebook, "
    "start its code cell with the line `# exercise: NAME`."
)


def choose(items: Iterable[str], folder: Path, title: str | None, hints: bool) -> Assignment:
    """Make an assignment from the command line's items. A later item's points win."""
    wanted = [(*item.partition("="), item) for item in items]
    lessons = [own_lesson(Path(name)) for name, *_ in wanted if is_own_lesson(name)]
    if len(lessons) > 1:
        raise Refused("An assignment is one notebook, so it can have only one of your own.")
    named = [file_in(name) for name, *_ in wanted]
    beside = [each.path.resolve().with_suffix(".py") for each in lessons]
    files = [file for file in dict.fromkeys([*named, *beside]) if file and file.is_file()]
    tasks: dict[str, Task] = {}
    written, pictures = {}, dict[str, Path]()
    for name, has_points, text, item in wanted:
        points = checked_points(number_in(text) if has_points else 1, item)
        if name.lower().endswith(".md"):
            written[name], its_pictures = question_in(Path(name), points)
            pictures |= its_pictures
            continue
        found = marked_in(lessons[0], files) if is_own_lesson(name) else find(name, tasks)
        for exercise, file in found:
            earlier = tasks.get(exercise.name)
            if earlier and earlier.exercise is not exercise:
                raise Refused(f"Two different exercises are called {exercise.name}.")
            if has_points or not earlier:
                secret = secret_for(folder) if exercise is PILOT else ""
                tasks[exercise.name] = Task(exercise, points, file, secret)
    if not tasks and (lessons or files):
        raise Refused(NO_EXERCISE.format(file=lessons[0].path if lessons else files[0]))
    questions = tuple(question for file in files for question in own_file(file).questions)
    lesson, title = next(iter(lessons), None), title or folder.resolve().name
    assignment = Assignment(folder, title, hints, list(tasks.values()), lesson, questions)
    return checked(assignment._replace(written=tuple(written.values()), pictures=pictures))


def is_own_lesson(item: str) -> bool:
    """A copy of one of our lessons, under its own name, stands for that lesson."""
    ours = shipped_lessons() / Path(item).name
    return item.lower().endswith(".ipynb") and not ours.is_file()


def file_in(item: str) -> Path | None:
    path, _, name = item.partition(".py:")
    return Path(f"{path}.py" if name else item).resolve() if name or item.endswith(".py") else None


def find(item: str, tasks: dict[str, Task]) -> list[tuple[Exercise, Path | None]]:
    """Return the exercises that an item stands for, and their file if they are an instructor's."""
    if file := file_in(item):
        own, name = own_file(file).exercises, item.partition(".py:")[2]
        return [(each, file) for each in ([named(name, own)] if name else own.values())]
    if item in tasks:
        return [(tasks[item].exercise, tasks[item].file)]
    stem = Path(item).name.removesuffix(".ipynb")
    for lesson in LESSONS:
        if stem.zfill(2) in (lesson.number, lesson.notebook.removesuffix(".ipynb")):
            return [(exercise, None) for exercise in lesson.exercises]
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

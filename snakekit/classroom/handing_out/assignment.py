"""An assignment: which exercises, for how many points. It is kept as assignment.toml."""

import json
import os
import runpy
import tomllib
import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import number_in
from snakekit.classroom.views.gradebook import OWN_COLUMNS
from snakekit.exercises.catalog import LESSONS, course_exercises
from snakekit.exercises.exercise import Exercise

DESCRIPTION = "assignment.toml"
FORMAT = 1


class Task(NamedTuple):
    """One exercise of an assignment. `file` is where it is written, if it is not the course's."""

    exercise: Exercise
    points: float
    file: Path | None = None


class Assignment(NamedTuple):
    folder: Path
    title: str
    hints: bool
    tasks: list[Task]

    @property
    def points(self) -> dict[str, float]:
        return {task.exercise.name: task.points for task in self.tasks}

    @property
    def total(self) -> float:
        return sum(self.points.values())

    def as_toml(self) -> str:
        lines = [
            "# `snakekit grade` reads this file. You may change the points.",
            f"format = {FORMAT}",
            f"title = {quoted(self.title)}",
            f"hints = {json.dumps(self.hints)}",
        ]
        for exercise, points, file in self.tasks:
            lines += [
                "",
                "[[exercises]]",
                f"name = {quoted(exercise.name)}",
                f"points = {points:g}",
            ]
            if file:
                lines.append(f"file = {quoted(path_from(self.folder, file))}")
        return "\n".join(lines) + "\n"


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # a JSON string is also a TOML string


def path_from(folder: Path, file: Path) -> str:
    folder, file = folder.resolve(), file.resolve()
    same_drive = folder.drive == file.drive
    return Path(os.path.relpath(file, folder) if same_drive else file).as_posix()


def choose(items: Iterable[str], folder: Path, title: str | None, hints: bool) -> Assignment:
    """Make an assignment from the command line's items. A later item's points win."""
    tasks: dict[str, Task] = {}
    for item in items:
        wanted, has_points, text = item.partition("=")
        points = checked_points(number_in(text) if has_points else 1, item)
        exercises, file = find(wanted)
        for exercise in exercises:
            earlier = tasks.get(exercise.name)
            if earlier and earlier.exercise is not exercise:
                raise Refused(f"Two different exercises are called {exercise.name}.")
            if has_points or not earlier:
                tasks[exercise.name] = Task(exercise, points, file)
    for task in tasks.values():
        rehearse(task.exercise)
    return Assignment(folder, title or folder.resolve().name, hints, list(tasks.values()))


def rehearse(exercise: Exercise) -> None:
    """Work out every right answer now, so that a fault in one is never taken for a student's."""
    try:
        plan = exercise.plan(hidden=True)
        for place, (trial, batch) in enumerate(zip(exercise.trials, plan.batches, strict=True)):
            for case in range(0 if trial.flaw else len(batch.cases)):
                exercise.expected(plan, place, case)
    except ValueError as error:
        raise Refused(str(error)) from error


def checked_points(points: Any, where: str) -> float:
    if type(points) not in (int, float) or not 0 < points < inf:
        raise Refused(f"{where}: the points must be a number above 0.")
    return float(points)


def find(wanted: str) -> tuple[list[Exercise], Path | None]:
    """Return the exercises that an item stands for, and their file if they are an instructor's."""
    path, _, name = wanted.partition(".py:")
    if name or wanted.endswith(".py"):
        file = Path(f"{path}.py" if name else wanted).resolve()
        own = own_exercises(file)
        return [named(name, own)] if name else list(own.values()), file
    stem = Path(wanted).name.removesuffix(".ipynb")
    for lesson in LESSONS:
        if stem.zfill(2) in (lesson.number, lesson.notebook.removesuffix(".ipynb")):
            if not lesson.exercises:
                raise Refused(f"Lesson {lesson.number} has no exercises.")
            return lesson.exercises, None
    return [named(wanted, course_exercises())], None


def named(name: str, exercises: dict[str, Exercise]) -> Exercise:
    if name not in exercises:
        close = get_close_matches(name, exercises, n=1)
        guess = f" Did you mean {close[0]}?" if close else ""
        raise Refused(f"There is no exercise {name!r}.{guess} There are: {', '.join(exercises)}.")
    return exercises[name]


def own_exercises(file: Path) -> dict[str, Exercise]:
    if not file.is_file():
        raise Refused(f"There is no file {file}.")
    return exercises_in(file, file.read_bytes())


@cache
def exercises_in(file: Path, _content: bytes) -> dict[str, Exercise]:
    """Run an instructor's file, once for each version of it, and return its exercises by name."""
    try:
        values = runpy.run_path(str(file), run_name="instructors_exercises").values()
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f", line {frame.lineno}" for frame in frames if frame.filename == str(file)]
        raise Refused(f"{file}{''.join(lines[-1:])}: {type(error).__name__}: {error}") from error
    exercises = {value.name: value for value in values if isinstance(value, Exercise)}
    if not exercises:
        raise Refused(f"{file} has no exercise. Give each a name: MINE = Exercise(solution=...).")
    if taken := set(exercises) & set(OWN_COLUMNS):
        raise Refused(f"{file}: the gradebook has its own column {taken.pop()!r}. Rename yours.")
    return exercises


def load(path: Path) -> Assignment:
    """Read the assignment in a folder that `assign` wrote."""
    file = path / DESCRIPTION if path.is_dir() else path.with_name(DESCRIPTION)
    if not file.is_file():
        raise Refused(f"{path} has no {DESCRIPTION}. Give the folder that `snakekit assign` wrote.")
    try:
        data = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        if data["format"] != FORMAT:
            raise Refused(f"{file} has format {data['format']}; this snakekit reads {FORMAT}.")
        tasks = [load_task(entry, file) for entry in data["exercises"]]
        assignment = Assignment(file.parent, str(data["title"]), bool(data["hints"]), tasks)
    except KeyError as error:
        raise Refused(f"{file} lacks {error}.") from error
    except (ValueError, TypeError) as error:
        raise Refused(f"{file} cannot be read: {error}.") from error
    if not tasks or len(assignment.points) < len(tasks):
        raise Refused(f"{file} must list at least one exercise, and each only once.")
    return assignment


def load_task(entry: dict[str, Any], description: Path) -> Task:
    file = (description.parent / entry["file"]).resolve() if "file" in entry else None
    exercise = named(entry["name"], own_exercises(file) if file else course_exercises())
    rehearse(exercise)
    return Task(exercise, checked_points(entry["points"], f"{description}, {exercise.name}"), file)

"""An assignment: which exercises, for how many points. It is kept as assignment.toml."""

import os
import pickle
from contextlib import suppress
from datetime import datetime
from difflib import get_close_matches
from hashlib import sha256
from itertools import dropwhile
from math import inf
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

import msgspec
import tomli_w

from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import key_of
from snakekit.classroom.collecting.documents import Cell, as_cell, notebook_in
from snakekit.classroom.collecting.written import is_answer_cell, is_question
from snakekit.classroom.errors import Refused, Unreadable
from snakekit.classroom.handing_out.deadline import due_in, late_rule_in
from snakekit.classroom.handing_out.own_files import own_file
from snakekit.classroom.handing_out.own_lessons import OwnLesson
from snakekit.classroom.handing_out.own_tests import Weights, weights_in
from snakekit.classroom.handing_out.packing import Packed, pack
from snakekit.classroom.handing_out.settings import (
    language_in,
    read_settings,
    require_known_settings,
)
from snakekit.classroom.handing_out.tournament_rules import tournament_rules
from snakekit.classroom.handing_out.written import WrittenQuestion, require_free_names
from snakekit.classroom.record.entries import LateRule
from snakekit.classroom.record.sheets import OWN_COLUMNS
from snakekit.exercises.catalog import course_exercise, course_exercises
from snakekit.exercises.course.tournament import PILOT
from snakekit.exercises.question import Question
from snakekit.language.catalog import ENGLISH, languages
from snakekit.language.choice import speaking

DESCRIPTION = "assignment.toml"
FORMAT = 1
OPENING = "# `snakekit grade` reads this file. You may change the points.\n"
KEEP_SECRET = "# Keep this file from students: the pilots' games follow from its secret.\n"
CHOICES = (
    "Name one that the syllabus lists, a lesson's number, or a file that ends in .py, .ipynb "
    "or .md. Put spaces between them."
)


class Task(NamedTuple):
    """One exercise of an assignment. `file` is where it is written, if it is not the course's."""

    exercise: Exercise
    points: float
    file: Path | None = None
    secret: str = ""  # only the tournament has one, and its seeds come from that
    weights: Weights = ()  # of those of its tests that are not worth 1

    @property
    def files(self) -> list[Path]:
        """The instructor's file, and then those that it imports or reads."""
        return own_file(self.file).files if self.file else []

    @property
    def fingerprint(self) -> str:
        """This changes whenever the marks might."""
        written: list[object] = [file.read_bytes() for file in self.files]
        if self.secret:
            with speaking(ENGLISH):
                written += [self.secret, tournament_rules()]
        written += self.weights
        parts = written or [self.exercise.source, key_of(self.exercise, hidden=True).plan.cases]
        return sha256(pickle.dumps([self.exercise.name, *parts], protocol=4)).hexdigest()[:16]


class Assignment(NamedTuple):
    folder: Path
    title: str
    hints: bool
    tasks: list[Task]
    lesson: OwnLesson | None = None  # these three matter only to `assign`
    questions: tuple[Question, ...] = ()
    pictures: dict[str, Path] = {}  # to copy into the folder, by their paths there
    written: tuple[WrittenQuestion, ...] = ()
    due: datetime | None = None
    late: LateRule | None = None
    language: str = ENGLISH  # of its first handout

    @property
    def points(self) -> dict[str, float]:
        return {task.exercise.name: task.points for task in self.tasks}

    @property
    def modules(self) -> dict[str, tuple[str, ...]]:
        return {name: parts for task in self.tasks for name, parts in task.exercise.modules.items()}

    @property
    def total(self) -> float:
        return sum(part.points for part in self.written) + sum(self.points.values())

    @property
    def secret(self) -> str:
        return next((task.secret for task in self.tasks if task.secret), "")

    def handed_out(self) -> list[str]:
        """Return each question, each handout's text, and its code from the first question on.

        The instructor may have reworded or added some, so this reads the notebook as it is now.
        """
        texts = [question.text for question in self.written]
        for path in self.handouts() if self.written else []:
            with suppress(Unreadable):
                cells = list(map(as_cell, notebook_in(path.read_bytes()).all_cells))
                from_first = dropwhile(lambda cell: not self.is_question(cell), cells)
                kept = [*(cell for cell in cells if not cell.is_code), *from_first]
                texts += [cell.source for cell in kept if not is_answer_cell(cell)]
                texts += [cell.handed_out for cell in cells if is_answer_cell(cell)]
        return texts

    def notebook_for(self, language: str) -> Path:
        """Return where `assign` writes the handout in a language."""
        ending = "" if language == self.language else f"-{language}"
        return self.folder / f"{self.folder.resolve().name}{ending}.ipynb"

    def handouts(self) -> list[Path]:
        """Return those that are still in the folder. The first may have been renamed."""
        named = [path for path in map(self.notebook_for, languages()) if path.is_file()]
        others = [path for path in self.folder.glob("*.ipynb") if path not in named]
        was_renamed = self.notebook_for(self.language) not in named and len(others) == 1
        return named + others if was_renamed else named

    def is_question(self, cell: Cell) -> bool:
        names = (question.name for question in self.written)
        return is_answer_cell(cell) or any(is_question(cell, name) for name in names)

    def packed(self, task: Task) -> Packed:
        """Return what goes to students and to the sandbox. No solution of this assignment may."""
        own = [each.exercise for each in self.tasks if each.file]
        secrets = tuple(known for each in own for known in (each.solution, *each.mistakes))
        if task.file:
            own_file(task.file)
        return pack(task.exercise, secrets, is_own=bool(task.file))

    def as_toml(self) -> str:
        heading = tomli_w.dumps({"format": FORMAT, "title": self.title, "hints": self.hints})
        if self.language != ENGLISH:
            heading += tomli_w.dumps({"language": self.language})
        entries = []
        for task in self.tasks:
            entries.append(f"\n[[exercises]]\n{tomli_w.dumps(self.entry_for(task))}")
            if task.weights:
                entries.append(f"[exercises.weights]\n{tomli_w.dumps(dict(task.weights))}")
        for question in map(msgspec.to_builtins, self.written):
            entries.append(f"\n[[written]]\n{tomli_w.dumps(question, multiline_strings=True)}")
        opening = OPENING + KEEP_SECRET if self.secret else OPENING
        return "".join([opening, heading, *entries])

    def entry_for(self, task: Task) -> dict[str, Any]:
        points = int(task.points) if task.points == int(task.points) else task.points
        entry = {"name": task.exercise.name, "points": points}
        if task.secret:
            entry["secret"] = task.secret
        if task.file:
            entry["file"] = path_from(self.folder, task.file)
        return entry


def path_from(folder: Path, file: Path) -> str:
    folder, file = folder.resolve(), file.resolve()
    same_drive = folder.drive == file.drive
    return Path(os.path.relpath(file, folder) if same_drive else file).as_posix()


def checked(assignment: Assignment) -> Assignment:
    for task in assignment.tasks:
        if task.exercise.name in OWN_COLUMNS:
            name = task.exercise.name
            raise Refused(f"{task.file}: the gradebook has its own column {name!r}. Rename yours.")
    require_free_names(assignment.written, assignment.points)
    require_one_meaning(assignment)
    return assignment


def require_one_meaning(assignment: Assignment) -> None:
    """A notebook has one variable of each name, which two test files might both import."""
    owners: dict[str, str] = {}
    for name in assignment.points:
        for part in assignment.modules.get(name, [name]):
            if (owner := owners.setdefault(part, name)) != name:
                raise Refused(f"{owner} and {name} both ask for `{part}`. Assign them apart.")


def checked_points(points: Any, where: str) -> float:
    if type(points) not in (int, float) or not 0 < points < inf:
        raise Refused(f"{where}: the points must be a number above 0.")
    return float(points)


def named(name: str, exercises: dict[str, Exercise], choices: str = "") -> Exercise:
    if name not in exercises:
        close = get_close_matches(name, exercises, n=1)
        guess = f" Did you mean {close[0]}?" if close else ""
        choices = choices or f"There are: {', '.join(exercises)}."
        raise Refused(f"There is no exercise {name!r}.{guess} {choices}")
    return exercises[name]


def built_in(name: str) -> Exercise:
    """Return one of the course's exercises, or the tournament's."""
    return course_exercise(name) or named(name, course_exercises() | {PILOT.name: PILOT}, CHOICES)


def secret_for(folder: Path) -> str:
    """Return a new secret, unless this folder has one: assigning again must change no game."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        entries = read_settings(folder / DESCRIPTION)["exercises"]
        return str([entry["secret"] for entry in entries if "secret" in entry][0])
    return token_hex(16)


def load(path: Path) -> Assignment:
    """Read the assignment in a folder that `assign` wrote."""
    file = path / DESCRIPTION if path.is_dir() else path.with_name(DESCRIPTION)
    if not file.is_file():
        raise Refused(f"{path} has no {DESCRIPTION}. Give the folder that `snakekit assign` wrote.")
    try:
        data = read_settings(file)
        if data["format"] != FORMAT:
            raise Refused(f"{file} has format {data['format']}; this snakekit reads {FORMAT}.")
        require_known_settings(data)
        tasks = [load_task(entry, file) for entry in data.get("exercises", [])]
        assignment = Assignment(
            file.parent,
            str(data["title"]),
            bool(data["hints"]),
            tasks,
            written=msgspec.convert(data.get("written", []), tuple[WrittenQuestion, ...]),
            due=due_in(data),
            late=late_rule_in(data),
            language=language_in(data),
        )
    except KeyError as error:
        raise Refused(f"{file} lacks {error}.") from error
    except (ValueError, TypeError, msgspec.ValidationError) as error:
        raise Refused(f"{file} cannot be read: {error}.") from error
    if not (tasks or assignment.written) or len(assignment.points) < len(tasks):
        raise Refused(f"{file} must list at least one exercise or question, and each only once.")
    for task in tasks:
        assignment.packed(task)  # a fault in an exercise must not be taken for a student's
    return checked(assignment)


def load_task(entry: dict[str, Any], description: Path) -> Task:
    file, name = (
        (description.parent / entry["file"]).resolve() if "file" in entry else None,
        entry["name"],
    )
    exercise = named(name, own_file(file).exercises) if file else built_in(name)
    points = checked_points(entry["points"], f"{description}, {name}")
    secret = str(entry["secret"]) if exercise is PILOT else ""
    if exercise is PILOT and not secret:
        raise Refused(f"{description}: the pilot's secret is empty. Give it some random letters.")
    weights = weights_in(entry["weights"], exercise) if "weights" in entry else ()
    return Task(exercise, points, file, secret, weights)

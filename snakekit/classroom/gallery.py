"""One page with every mistake of some exercises, each as a student who made it would see it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import key_of
from snakekit.checker.result import Result
from snakekit.checker.validation import FaultyExercise, result_of, source_with_helpers, validate
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import DESCRIPTION, load
from snakekit.classroom.handing_out.choosing import choose, find, is_own_lesson
from snakekit.classroom.handing_out.own_files import own_file
from snakekit.exercises.catalog import LESSONS
from snakekit.visuals.pages import render

TITLE = "Gallery of mistakes"


class Exhibit(NamedTuple):
    name: str
    source: str
    result: Result


def exhibits_of(exercise: Exercise) -> list[Exhibit]:
    key = key_of(exercise)
    return [
        Exhibit(mistake.__name__, source_with_helpers(mistake), result_of(key, mistake))
        for mistake in exercise.mistakes
    ]


def exercises_in(item: str) -> list[tuple[Exercise, Path | None]]:
    if Path(item, DESCRIPTION).is_file():
        tasks = load(Path(item)).tasks
    elif is_own_lesson(item):
        tasks = choose([item], Path(), TITLE, hints=True).tasks
    else:
        return find(item, {})
    return [(task.exercise, task.file) for task in tasks]


def write_gallery(items: Sequence[str], out: Path) -> None:
    if out.exists() and TITLE.encode() not in out.read_bytes():
        raise Refused(f"{out} is there already, and is not a gallery. Choose another --out.")
    rooms = []
    for item in items or [lesson.number for lesson in LESSONS]:
        for exercise, file in exercises_in(item):
            if file:
                own_file(file).activate()
                try:
                    validate(exercise, with_mistakes=False)
                except FaultyExercise as fault:
                    raise Refused(str(fault)) from fault
            rooms.append((exercise, exhibits_of(exercise)))
    page = render("classroom/gallery.html", title=TITLE, rooms=rooms)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(page, encoding="utf-8")

"""A learner's saved work: seeing how far it has come, and using it again."""

import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

from snakekit.exercises.cards import Shown
from snakekit.exercises.catalog import LESSONS, Lesson, course_exercise
from snakekit.exercises.registry import exercise_named, folder_for, settings
from snakekit.runtime.outside import is_like_grading
from snakekit.saved import store
from snakekit.visuals.pages import render

# The parts of the course, by the number of the lesson that each begins with.
PARTS = {"00": "Build the game", "10": "Go further", "14": "Part two: more structures"}

being_recalled: set[str] = set()  # two saved answers may each recall the other


class Row(NamedTuple):
    title: str
    notebook: str
    part: str
    exercises: dict[str, bool]  # whether each has passed
    stretch: tuple[str, ...] = ()

    @property
    def required(self) -> list[bool]:
        """Whether each exercise has passed, but for the stretch ones."""
        return [passed for name, passed in self.exercises.items() if name not in self.stretch]

    @property
    def is_begun(self) -> bool:
        return any(self.exercises.values())

    @property
    def is_done(self) -> bool:
        return all(self.required)

    def label(self, name: str) -> str:
        tick = "✓" if self.exercises[name] else "○"
        return f"{tick} {name} (stretch)" if name in self.stretch else f"{tick} {name}"

    def __str__(self) -> str:
        return f"{self.title}: {'  '.join(map(self.label, self.exercises))}"


class Progress(Shown):
    """A card, with the buttons that download and upload work under it."""

    def _ipython_display_(self) -> None:
        from IPython.display import display

        from snakekit.exercises.transfer import Transfer  # `recall` should load no widgets

        display(Shown(*self), Transfer())


def recall(name: str) -> Any:
    """Return your saved answer, or ours if you have none, as in `move = recall("move")`."""
    exercise = course_exercise(name) or exercise_named(name)
    if is_like_grading():  # the grader has no saved work
        return exercise.solution
    folder = store.FOLDER if course_exercise(name) else folder_for(name)
    if name not in being_recalled and store.path_of(name, folder).is_file():
        being_recalled.add(name)
        try:
            return store.load(name, folder)
        except store.LoadError as error:
            print(f"{error}\nOur {name} stands in for it.", file=sys.stderr)
        finally:
            being_recalled.remove(name)
    return exercise.solution


def progress() -> Progress:
    """Show the course, how far you are in it, and buttons to download and upload your work."""
    lessons = [row_of(lesson) for lesson in LESSONS]
    assignment = []
    if settings.names:  # in an instructor's notebook, its own exercises are what counts
        passed = {name: store.is_saved(name, folder_for(name)) for name in settings.names}
        assignment = [Row(settings.title, "", "", passed)]
    heading = heading_for(assignment or lessons)
    go_on = assignment[0] if assignment else where_to_go_on(lessons)
    here = None if assignment else open_lesson(lessons)
    html = render("cards/progress.html", heading=heading, lessons=lessons, here=here, go_on=go_on)
    return Progress("\n".join([heading, *map(str, assignment + lessons)]), html)


def heading_for(rows: list[Row]) -> str:
    required = [passed for row in rows for passed in row.required]
    heading = f"You have passed {sum(required)} of {len(required)} exercises"
    if stretch := sum(row.exercises[name] for row in rows for name in row.stretch):
        heading += f", and {stretch} stretch {'exercise' if stretch == 1 else 'exercises'}"
    return heading


def row_of(lesson: Lesson) -> Row:
    part = PARTS[max(first for first in PARTS if first <= lesson.number)]
    passed = {each.name: store.is_saved(each.name) for each in lesson.exercises}
    return Row(f"{lesson.number} {lesson.title}", lesson.notebook, part, passed, lesson.stretch)


def open_lesson(lessons: list[Row]) -> Row | None:
    """Return the lesson that this runs in. A server names it to its kernel; other hosts do not."""
    notebook = Path(os.environ.get("JPY_SESSION_NAME", "")).name
    return next((row for row in lessons if row.notebook == notebook), None)


def where_to_go_on(lessons: list[Row]) -> Row | None:
    """Return the first unfinished lesson from the furthest one begun. Skipped ones come last."""
    furthest = max((index for index, row in enumerate(lessons) if row.is_begun), default=0)
    return next((row for row in lessons[furthest:] + lessons if not row.is_done), None)

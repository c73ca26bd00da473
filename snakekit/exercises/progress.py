"""A learner's saved work: seeing how far it has come, and using it again."""

import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

from snakekit.exercises.cards import Shown
from snakekit.exercises.catalog import course_exercise, shipped_lessons
from snakekit.exercises.outline import OURS, BadOutline, Chapter, outline_in, whole_course
from snakekit.exercises.practising.schedule import summary
from snakekit.exercises.registry import assignment_folder, exercise_named, folder_for, settings
from snakekit.language import N_, gettext, ngettext
from snakekit.runtime.outside import is_like_grading
from snakekit.saved import practice_log, store
from snakekit.visuals.pages import render

# The parts of the course, by the number of the lesson that each begins with.
PARTS = {"00": N_("Build the game"), "10": N_("Go further"), "14": N_("Part two: more structures")}

being_recalled: set[str] = set()  # two saved answers may each recall the other


class Row(NamedTuple):
    title: str
    notebook: str
    part: str
    exercises: dict[str, bool]  # whether each has passed
    stretch: tuple[str, ...] = ()
    is_optional: bool = False

    @property
    def required(self) -> list[bool]:
        """Whether each exercise has passed, but for the stretch ones."""
        return [passed for name, passed in self.exercises.items() if name not in self.stretch]

    @property
    def is_begun(self) -> bool:
        return any(self.exercises.values())

    @property
    def is_done(self) -> bool:
        return self.is_begun and all(self.required)

    @property
    def is_due(self) -> bool:
        """Whether the course is unfinished until the learner has done more here."""
        return not self.is_optional and not all(self.required)

    @property
    def heading(self) -> str:
        return " ".join([self.title, gettext("(optional)")]) if self.is_optional else self.title

    def label(self, name: str) -> str:
        tick = "✓" if self.exercises[name] else "○"
        label = gettext("{name} (stretch)").format(name=name) if name in self.stretch else name
        return f"{tick} {label}"

    def __str__(self) -> str:
        labels = "  ".join(map(self.label, self.exercises)) or gettext("no exercises")
        return f"{self.heading}: {labels}"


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
            instead = gettext("Our {name} stands in for it.").format(name=name)
            print(f"{error}\n{instead}", file=sys.stderr)
        finally:
            being_recalled.remove(name)
    return exercise.solution


def progress() -> Progress:
    """Show the course, how far you are in it, and buttons to download and upload your work."""
    course = own_course() or whole_course()
    has_our_parts = course == whole_course()
    lessons = [row_of(chapter, part_of(chapter) if has_our_parts else "") for chapter in course]
    here = open_lesson(lessons)
    assignment = []
    if settings.names and not here:  # in a handout, its own exercises are what counts
        passed = {name: store.is_saved(name, folder_for(name)) for name in settings.names}
        assignment = [Row(settings.title, "", "", passed)]
    heading = heading_for(assignment or lessons)
    go_on = assignment[0] if assignment else where_to_go_on(lessons)
    practised = practice_so_far()
    parts = {"lessons": lessons, "here": here, "go_on": go_on, "practised": practised}
    html = render("cards/progress.html", heading=heading, **parts)
    lines = [heading, *map(str, assignment + lessons), practised]
    return Progress("\n".join(filter(None, lines)), html)


def practice_so_far() -> str:
    try:
        return summary(practice_log.attempts())
    except OSError as error:  # the buttons that download work must still come
        return gettext("Your practice cannot be read: {error}").format(error=error)


def own_course() -> list[Chapter] | None:
    """Return the instructor's course, if this folder or this static site follows one."""
    try:
        return outline_in(Path()) or outline_in(shipped_lessons())
    except BadOutline as error:  # the buttons that download work must still come
        print(error, gettext("All our lessons are shown in its place."), sep="\n", file=sys.stderr)
        return None


def heading_for(rows: list[Row]) -> str:
    required = [passed for row in rows if not row.is_optional for passed in row.required]
    stretch = sum(row.exercises[name] for row in rows for name in row.stretch)
    optional = sum(sum(row.required) for row in rows if row.is_optional)
    heading = ngettext(
        "You have passed {passed} of {count} exercise",
        "You have passed {passed} of {count} exercises",
        len(required),
    ).format(passed=sum(required), count=len(required))
    if stretch:
        # Translators: {heading} is "You have passed 3 of 80 exercises".
        heading = ngettext(
            "{heading}, and {count} stretch exercise",
            "{heading}, and {count} stretch exercises",
            stretch,
        ).format(heading=heading, count=stretch)
    if optional:
        heading = ngettext(
            "{heading}, and {count} optional exercise",
            "{heading}, and {count} optional exercises",
            optional,
        ).format(heading=heading, count=optional)
    return heading


def part_of(chapter: Chapter) -> str:
    return gettext(PARTS[max(first for first in PARTS if first <= OURS[chapter.notebook].number)])


def row_of(chapter: Chapter, part: str) -> Row:
    if handout := chapter.handout:
        own_folder = assignment_folder(Path(chapter.notebook).stem)
        passed = {
            name: store.is_saved(name, own_folder if name in handout.sealed else store.FOLDER)
            for name in handout.exercises
        }
        return Row(chapter.title, chapter.notebook, part, passed, (), chapter.is_optional)
    lesson = OURS[chapter.notebook]
    passed = {name: store.is_saved(name) for name in lesson.names}
    return Row(
        chapter.told_title, chapter.notebook, part, passed, lesson.stretch, chapter.is_optional
    )


def open_lesson(lessons: list[Row]) -> Row | None:
    """Return the lesson that this runs in, if that is known.

    A handout's first cell tells which it is. A server names the notebook to its kernel; other
    hosts do not.
    """
    if settings.names:
        own = (row for row in lessons if row.notebook not in OURS)
        same = (row for row in own if list(row.exercises) == settings.names)
        return next((row for row in same if Path(row.notebook).stem == settings.title), None)
    notebook = Path(os.environ.get("JPY_SESSION_NAME", "")).name
    return next((row for row in lessons if row.notebook == notebook), None)


def where_to_go_on(lessons: list[Row]) -> Row | None:
    """Return the first unfinished lesson from the furthest one begun. Skipped ones come last."""
    rows = [row for row in lessons if not row.is_optional]
    furthest = max((index for index, row in enumerate(rows) if row.is_begun), default=0)
    return next((row for row in rows[furthest:] + rows if row.is_due), None)

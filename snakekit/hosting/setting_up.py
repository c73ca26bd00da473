"""Giving a learner's folder the lessons of its course, in its language."""

from pathlib import Path
from typing import NamedTuple

from snakekit.exercises.outline import OURS
from snakekit.hosting.lessons import Changes, Copies, adopt_outline, copy_lessons
from snakekit.hosting.own_course import is_outline, language_of, lessons_for
from snakekit.hosting.switching import switched
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import LANGUAGE_FILE, language_file_for, language_in, speaking
from snakekit.saved.store import write_whole


class SetUp(NamedTuple):
    changes: Changes
    removed: list[str]
    switched: list[str]  # the lessons that were begun in another language


def language_for(folder: Path, course: Path | None) -> str | None:
    """An instructor's course.toml has the last word. Against a copy of it, the learner has."""
    by_course = language_of(course) if course else None
    if course and not is_outline(course):
        return by_course or language_in(folder)
    return language_in(folder) or by_course


def set_up(folder: Path, shipped: Path, course: Path | None, language: str | None) -> SetUp:
    """A `language` is kept for the next time. Without one, the lessons are in English."""
    old, new = language_in(folder) or ENGLISH, language or ENGLISH
    with lessons_for(course, shipped, folder, new) as source, speaking(new):
        begun = []
        if old != new and folder.is_dir():
            with lessons_for(course, shipped, folder, old) as earlier:
                begun = switch_begun_lessons(folder, earlier, source)
        changes = copy_lessons(source, folder)
        removed = adopt_outline(source, folder)
    if language:
        write_whole(folder / LANGUAGE_FILE, language_file_for(language))
    return SetUp(changes, removed, begun)


def switch_begun_lessons(folder: Path, old: Path, new: Path) -> list[str]:
    """One that is untouched is left for `copy_lessons` to replace."""
    copies, names = Copies(folder, are_ours=True), []
    for name in OURS:
        lesson = folder / name
        if lesson.is_file() and (new / name).is_file() and not copies.is_untouched(lesson):
            begun = lesson.read_bytes()
            if (content := switched(begun, old / name, new / name)) != begun:
                write_whole(lesson, content)
                names.append(name)
            if copies.has_given((old / name).read_bytes()):  # so it is still up to date
                copies.remember((new / name).read_bytes())
    return names

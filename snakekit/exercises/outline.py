"""Which lessons a learner's folder has, and in what order. Without a file, it has all of ours.

The file is made from an instructor's course.toml. It holds their own lessons as handouts, with no
solution or hidden case, so it is all that a learner needs to be given.
"""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from snakekit.exercises.catalog import LESSONS, Lesson
from snakekit.language.catalog import languages

OUTLINE = "snakekit-course.json"
FORMAT = 1
FILE_NAME = re.compile(r"[^./\\:][^/\\:]*\.ipynb")  # so that none lands outside the folder
OURS = {lesson.notebook: lesson for lesson in LESSONS}


class BadOutline(Exception):
    """The file cannot be used, for the reason given."""


class Handout(NamedTuple):
    """An instructor's own lesson, as learners get it."""

    exercises: list[str]
    sealed: list[str]  # the names of those that are not ours
    content: dict[str, Any]  # the notebook


class Chapter(NamedTuple):
    """One lesson's place in a course."""

    notebook: str
    title: str
    is_optional: bool = False
    handout: Handout | None = None  # None for a lesson of ours

    @property
    def told_title(self) -> str:
        return self.title if self.handout else OURS[self.notebook].told_title


def chapter_for(lesson: Lesson) -> Chapter:
    return Chapter(lesson.notebook, f"{lesson.number} {lesson.title}")


def whole_course() -> list[Chapter]:
    return list(map(chapter_for, LESSONS))


def outline_in(folder: Path) -> list[Chapter] | None:
    return read_outline(folder / OUTLINE) if (folder / OUTLINE).is_file() else None


def read_outline(file: Path) -> list[Chapter]:
    damaged = BadOutline(f"{file} is damaged. Ask your teacher for a new copy.")
    try:
        stored = json.loads(file.read_bytes())
        if stored["format"] != FORMAT:
            raise BadOutline(f"{file} has format {stored['format']}. Upgrade snakekit to read it.")
        chapters = [from_json(entry, file) for entry in stored["lessons"]]
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise damaged from error
    if not chapters:
        raise damaged
    return chapters


def language_of_outline(file: Path) -> str | None:
    read_outline(file)  # which says if it is damaged
    language = json.loads(file.read_bytes()).get("language")
    if language and language not in languages():
        raise BadOutline(f"{file} has the language {language}. Upgrade snakekit to get it.")
    return str(language) if language else None


def from_json(entry: dict[str, Any], file: Path) -> Chapter:
    notebook, is_optional = entry["notebook"], bool(entry["optional"])
    if not FILE_NAME.fullmatch(notebook):
        raise ValueError(notebook)
    if "content" in entry:
        content = entry["content"] | {"cells": list(entry["content"]["cells"])}
        handout = Handout(list(entry["exercises"]), list(entry["sealed"]), content)
        return Chapter(notebook, str(entry["title"]), is_optional, handout)
    if notebook not in OURS:
        raise BadOutline(f"{file} has the lesson {notebook}. Upgrade snakekit to get it.")
    return chapter_for(OURS[notebook])._replace(is_optional=is_optional)


def outline_bytes(chapters: list[Chapter], language: str | None = None) -> bytes:
    entries = []
    for chapter in chapters:
        entry: dict[str, Any] = {"notebook": chapter.notebook, "optional": chapter.is_optional}
        if chapter.handout:
            entry |= {"title": chapter.title, **chapter.handout._asdict()}
        entries.append(entry)
    stored = {"format": FORMAT, "lessons": entries} | ({"language": language} if language else {})
    return json.dumps(stored, indent=1).encode() + b"\n"

"""From an instructor's course to the notebooks that a learner gets."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from snakekit.classroom.course_file import COURSE, notebook_of, read_course
from snakekit.classroom.errors import Refused
from snakekit.exercises.outline import (
    OURS,
    OUTLINE,
    Chapter,
    Handout,
    chapter_for,
    language_of_outline,
    outline_bytes,
    read_outline,
    whole_course,
)
from snakekit.hosting.lessons import FIRST_LESSON
from snakekit.hosting.next_links import relinked
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speaking
from snakekit.language.documents import text_of

HEADING = re.compile(r"^# +(.+?)[ #]*$", re.MULTILINE)
SAME_NAME = (
    "{path} has the name of one of our lessons. If it is yours, rename it. For ours, write {number}"
    " in `lessons`."
)
SHOWS_SOLUTIONS = (
    "{folder} is for learners, but it holds {file}, which has your solutions and hidden cases. "
    "Keep your own lessons outside it."
)


def find_course(*folders: Path) -> Path | None:
    """Return the first course.toml, or learner's copy of one, that is in these folders."""
    files = (folder / name for folder in folders for name in (COURSE, OUTLINE))
    return next(filter(Path.is_file, files), None)


def is_outline(course: Path) -> bool:
    return course.suffix.lower() == ".json"


def first_notebook(course: Path | None) -> str:
    if course is None:
        return FIRST_LESSON
    if is_outline(course):
        return read_outline(course)[0].notebook
    return notebook_of(read_course(course).lessons[0])


def language_of(course: Path) -> str | None:
    return language_of_outline(course) if is_outline(course) else read_course(course).language


def usual_language(course: Path | None) -> str:
    return (language_of(course) if course else None) or ENGLISH


@contextmanager
def lessons_for(
    course: Path | None, shipped: Path, learners: Path, language: str = ENGLISH
) -> Iterator[Path]:
    """Yield a folder with the course's notebooks and outline, to copy to the folder `learners`."""
    if course is None and language == ENGLISH:
        yield shipped
        return
    if learners.resolve() == shipped.resolve():
        raise Refused(f"{learners} holds snakekit's own lessons. Name another folder.")
    chapters = whole_course()
    if course and is_outline(course):
        chapters = read_outline(course)
    elif course:
        chapters = chapters_of(course, learners, language)
    with TemporaryDirectory() as temporary:
        source = Path(temporary)
        with speaking(language):
            for chapter in chapters:
                (source / chapter.notebook).write_bytes(notebook_for(chapter, chapters, shipped))
        if course:
            spoken = None if language == ENGLISH else language
            (source / OUTLINE).write_bytes(outline_bytes(chapters, spoken))
        yield source


def notebook_for(chapter: Chapter, course: list[Chapter], shipped: Path) -> bytes:
    if chapter.handout:
        content = json.dumps(chapter.handout.content, indent=1).encode()
    else:
        content = (shipped / chapter.notebook).read_bytes()
    return relinked(content, chapter.notebook, course)


def chapters_of(file: Path, learners: Path, language: str) -> list[Chapter]:
    course, chapters = read_course(file), []
    for lesson in course.lessons:
        if isinstance(lesson, Path):
            require_outside(lesson, learners)
        chapter = own_chapter(lesson, language) if isinstance(lesson, Path) else chapter_for(lesson)
        chapters.append(chapter._replace(is_optional=lesson in course.optional))
    return chapters


def require_outside(notebook: Path, learners: Path) -> None:
    solutions = notebook.with_suffix(".py")
    if solutions.is_file() and solutions.resolve().is_relative_to(learners.resolve()):
        raise Refused(SHOWS_SOLUTIONS.format(folder=learners.resolve(), file=solutions))


def own_chapter(path: Path, language: str) -> Chapter:
    """It is the handout that `assign` makes, so `grade` can mark it too."""
    # These load the checker, which a course of our lessons alone does not need.
    from snakekit.classroom.handing_out.assignment import Assignment
    from snakekit.classroom.handing_out.choosing import choose
    from snakekit.classroom.handing_out.handout import notebook_text
    from snakekit.classroom.handing_out.lesson_cells import lesson_cells
    from snakekit.classroom.handing_out.own_lessons import own_lesson

    if path.name in OURS:
        raise Refused(SAME_NAME.format(path=path, number=f'"{OURS[path.name].number}"'))
    if "=" in str(path) or path.name.startswith("."):
        raise Refused(f"Rename {path}: its name cannot start with a dot, nor its path have a =.")
    lesson = own_lesson(path)
    if lesson.names or path.with_suffix(".py").is_file():
        assignment = choose([str(path)], Path(path.stem), path.stem, hints=True, language=language)
        content = json.loads(notebook_text(assignment))
    else:  # only to read and run
        assignment = Assignment(Path(path.stem), path.stem, True, [], lesson=lesson)
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        content = {
            "cells": lesson_cells(assignment, lesson, {}),
            "metadata": {"kernelspec": kernel},
        }
        content |= {"nbformat": 4, "nbformat_minor": 4}
    texts = (text_of(cell) for cell in lesson.cells if cell["cell_type"] == "markdown")
    heading = HEADING.match(next(texts, "").strip())
    sealed = [task.exercise.name for task in assignment.tasks if task.file or task.secret]
    handout = Handout(list(assignment.points), sealed, content)
    return Chapter(path.name, heading[1] if heading else path.stem, handout=handout)

"""The notebook that students get."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from snakekit.classroom.collecting.written import CLOSING, HIDDEN_CLOSING, tag
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out import starting_code
from snakekit.classroom.handing_out.assignment import DESCRIPTION, Assignment, Task, load
from snakekit.classroom.handing_out.cells import (
    cell,
    check_cell,
    exercise_cells,
    in_language,
    with_attachments,
)
from snakekit.classroom.handing_out.hash_order import require_steady
from snakekit.classroom.handing_out.lesson_cells import lesson_cells
from snakekit.classroom.handing_out.markdown import as_markdown
from snakekit.classroom.handing_out.own_lessons import TAG, Cell
from snakekit.classroom.handing_out.packing import sealed
from snakekit.classroom.handing_out.pictures import attached, data_url, paths_in
from snakekit.classroom.handing_out.practice import practice_for
from snakekit.classroom.handing_out.stated_rules import rules_text
from snakekit.classroom.handing_out.tournament_rules import tournament_rules
from snakekit.classroom.handing_out.written import WrittenQuestion
from snakekit.classroom.tables import spelled
from snakekit.exercises.catalog import LESSONS
from snakekit.exercises.course.tournament import TRY_OUTS
from snakekit.exercises.registry import packed
from snakekit.language import N_, gettext, ngettext, pgettext
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import current_language, speaking
from snakekit.language.documents import LANGUAGE_KEY, text_of

# JupyterLab and VS Code fold a cell by the first of these. Colab shows only its `@title` line.
OUT_OF_SIGHT: dict[str, Any] = {"jupyter": {"source_hidden": True}, "cellView": "form"}
# A click unfolds a cell. No editor wraps code unless asked to, so this keeps data off the screen.
PAST_THE_EDGE = " " * 400
# Translators: a comment in a code cell. Keep it on one line.
RUN_FIRST = N_("Run this first. It sets things up.")
# Translators: a comment in a code cell. Keep it on one line.
RUN_LAST = N_("Save the notebook, and then run this.")
INSTRUCTIONS = N_(
    "1. Run the first code cell. It sets things up.\n"
    "2. Put your code in place of each `...`. Keep the names that are given. You may add code "
    "cells and functions of your own.\n"
    "3. Run the `check` under each answer. Grading may try cases that `check` does not, so solve "
    "the whole task. A call that runs for far too long is stopped, and fails.\n"
    "4. Save this notebook, run its last code cell, and hand it in."
)
ONLY_QUESTIONS = N_("Write each answer under its question. Then save this notebook and hand it in.")
WRITE_HERE = N_("Double-click here, and write your answer in place of this line.")
BEFORE_HANDING_IN = N_(
    "Save this notebook, and then run the folded code cell below. It reads the saved file as the "
    "grader will, and says what it finds."
)
HINTS = N_('Stuck? Run `hint("{name}")` in a new code cell, with the name of your exercise.')
ANOTHER_ASSIGNMENT = (
    "{file} has other items, points, hints or a title than you gave. To add a language, give just "
    "what it has, as in turn=5. For another assignment, choose another --out."
)


def publish(assignment: Assignment, languages: Sequence[str]) -> list[Path]:
    """Write a notebook in each language, the description and any pictures. Return the notebooks.

    A folder that has this assignment already gains the languages that it lacks.
    """
    folder = assignment.folder
    earlier = same_in_folder(assignment)
    assignment = earlier or assignment
    notebooks = {assignment.notebook_for(language): language for language in languages}
    files = {path: notebook_text(assignment, each).encode() for path, each in notebooks.items()}
    if not earlier or assignment.language in languages:
        files[folder / DESCRIPTION] = assignment.as_toml().encode()
    try:
        files |= {folder / path: file.read_bytes() for path, file in assignment.pictures.items()}
        for path, content in files.items():
            if path.exists() and path.read_bytes() != content:
                raise Refused(f"{path} is already there. Delete it, or choose another --out.")
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except OSError as error:
        raise Refused(f"Cannot write to {folder}: {error}") from error
    return list(notebooks)


def same_in_folder(assignment: Assignment) -> Assignment | None:
    """Return the assignment with its folder's first language, if that folder has it already."""
    try:
        earlier = load(assignment.folder)
    except Refused:
        return None
    same = assignment._replace(language=earlier.language)
    if same.as_toml() == earlier.as_toml():  # which leaves out a due date that was added
        return same
    if assignment.language != earlier.language:
        raise Refused(ANOTHER_ASSIGNMENT.format(file=assignment.folder / DESCRIPTION))
    return None


def notebook_text(assignment: Assignment, language: str | None = None) -> str:
    """Return the handout in a language, by default the assignment's first."""
    language = language or assignment.language
    with speaking(ENGLISH):  # this may refuse an exercise, in words for the instructor
        given = starting_code.given_for(assignment)
    with speaking(language):
        cells = cells_of(assignment, given)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata: dict[str, Any] = {"kernelspec": kernel}
    if language != ENGLISH:
        metadata[LANGUAGE_KEY] = language
        if assignment.written:
            keep_wording(cells)
    cells = [each | {"id": f"cell-{number}"} for number, each in enumerate(cells, 1)]
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def keep_wording(cells: list[Cell]) -> None:
    """The grader must tell our words from a student's, and may never have seen this translation."""
    for each in cells:
        if each["cell_type"] == "markdown" or each is cells[-1]:
            each["metadata"].setdefault("snakekit_text", text_of(each))


def cells_of(assignment: Assignment, given: dict[str, list[str]]) -> list[Cell]:
    lesson = assignment.lesson
    cells = lesson_cells(assignment, lesson, given) if lesson else [opening(assignment)]
    for task in assignment.tasks:
        add_rules_to_lesson(task, cells)
    if assignment.tasks:
        place = 1 if cells[0]["cell_type"] == "markdown" else 0  # under the title, if there is one
        cells.insert(place, cell("code", setup_code(assignment), **OUT_OF_SIGHT))
    for number, task in enumerate(assignment.tasks, 1):
        if not lesson or task.exercise.name not in lesson.names:
            cells.append(cell("markdown", task_text(number, task)))
            stub = in_language(task, task.exercise.stub)
            cells += exercise_cells(task, given[task.exercise.name], stub)
            cells.append(check_cell(task))
            cells += [cell("code", code) for code in TRY_OUTS if task.secret]
    if not lesson:
        cells += [cell("code", f'quiz("{question.name}")') for question in assignment.questions]
    for number, question in enumerate(assignment.written, len(assignment.tasks) + 1):
        cells += question_cells(number, question, assignment.pictures)
    return cells + closing_cells(assignment)


def add_rules_to_lesson(task: Task, cells: list[Cell]) -> None:
    """If an instructor's lesson has the stub, its text may not state all that the marks need."""
    name = task.exercise.name
    for place, each in enumerate(cells):
        if f"{TAG}{name}" in each["metadata"].get("tags", ()):
            if not task.secret and (rules := rules_text(task.exercise)):
                title = gettext("For the marks of `{name}`:").format(name=name)
                cells.insert(place, cell("markdown", f"{title}\n\n{rules}"))
            return


def question_cells(number: int, question: WrittenQuestion, files: dict[str, Path]) -> list[Cell]:
    """The cell's metadata keeps its wording, so that what a student adds to it can be told."""
    pictures = {path: data_url(files[path]) for path in paths_in(question.text)}
    text, attachments = attached(question.text, pictures)
    source = f"{heading(number, question.name, question.points)}\n\n{text}"
    asked = with_attachments(cell("markdown", source, snakekit_text=text), attachments)
    return [asked, cell("markdown", f"*{gettext(WRITE_HERE)}*", tags=[tag(question.name)])]


def closing_cells(assignment: Assignment) -> list[Cell]:
    arguments = {
        "name": assignment.notebook_for(current_language()).name,
        "exercises": assignment.points,
        "questions": [question.name for question in assignment.written],
        "starting_cells": starting_code.starting_cells(assignment) if assignment.tasks else [],
    }
    call = call_of("check_saved_file", arguments | language_argument())
    code = f"{title_comment(RUN_LAST)}\nfrom snakekit import check_saved_file\n\n{call}"
    start, text = CLOSING, gettext(BEFORE_HANDING_IN)
    if current_language() != ENGLISH:
        title = gettext("Before you hand in")
        start, text = HIDDEN_CLOSING, f"## {title}\n\n{text}"
    return [
        cell("markdown", f"{start}\n\n{text}", snakekit_text=text),
        cell("code", code, **OUT_OF_SIGHT),
    ]


def title_comment(message: str) -> str:
    return "# @title " + gettext(message).replace("\n", " ")


def language_argument() -> dict[str, str]:
    """An English handout names no language, and speaks that of the folder where it lies."""
    return {} if current_language() == ENGLISH else {"language": current_language()}


def call_of(function: str, arguments: dict[str, Any], data: dict[str, Any] | None = None) -> str:
    """`data` is for no reader. It must be code, as that is all that a kernel is sure to get."""
    lines = [f"    {name}={value!r}," for name, value in arguments.items()]
    for name, value in (data or {}).items():
        lines[-1] += f"{PAST_THE_EDGE}{name}={value!r},"
    return "\n".join([f"{function}(", *lines, ")"])


def opening(assignment: Assignment) -> Cell:
    total = gettext("Points in all: {points}.").format(points=spelled(assignment.total))
    instructions = gettext(INSTRUCTIONS if assignment.tasks else ONLY_QUESTIONS)
    parts = [f"# {as_markdown(assignment.title)}", total, instructions]
    with_hints = [task.exercise.name for task in assignment.tasks if task.exercise.hints]
    if with_hints and assignment.hints:
        parts.append(gettext(HINTS).format(name=with_hints[0]))
    return cell("markdown", "\n\n".join(parts))


def heading(number: int, name: str, points: float) -> str:
    """The grader knows a task by the form of this line, so only its last words are translated."""
    if points == int(points):
        worth = ngettext("{count} point", "{count} points", int(points)).format(count=int(points))
    else:
        worth = pgettext("a fraction, such as 2.5", "{points} points").format(
            points=spelled(points)
        )
    return f"## {number}. `{name}` ({worth})"


def task_text(number: int, task: Task) -> str:
    exercise = task.exercise
    if task.secret:
        return f"{heading(number, exercise.name, task.points)}\n\n{tournament_rules()}"
    words = exercise.task if task.file else gettext(exercise.task)
    parts = [heading(number, exercise.name, task.points), as_markdown(words)]
    parts.append(rules_text(exercise))
    if not task.file:
        lesson = next(lesson for lesson in LESSONS if exercise in lesson.exercises)
        taught = gettext("Lesson {number} ({title}) teaches this.")
        parts.append(taught.format(number=lesson.number, title=gettext(lesson.title)))
    return "\n\n".join(filter(None, parts))


def setup_code(assignment: Assignment) -> str:
    options: dict[str, Any] = {"title": assignment.title, "exercises": list(assignment.points)}
    options |= {"hints": assignment.hints, **language_argument()}
    data: dict[str, Any] = {}
    if assignment.questions:
        data["questions"] = packed(list(assignment.questions))
    own = [task for task in assignment.tasks if task.file or task.secret]
    if own:
        with speaking(ENGLISH):  # a key is the same in every language
            texts = [
                sealed(each.exercise, assignment.packed(each), assignment.hints) for each in own
            ]
            require_steady(dict(zip(own, texts, strict=True)))
        data["sealed"] = texts
        if tasks := practice_for(own):
            data["tasks"] = tasks
    imports = starting_code.imports(assignment, "practice", "quiz", "start_assignment")
    suites = [task.exercise.suite for task in assignment.tasks if task.exercise.suite]
    if any("pytest" in suite.libraries for suite in suites):
        reason = gettext("a browser fetches it when it sees this").replace("\n", " ")
        imports = f"import pytest  # {reason}\n\n{imports}"
    return f"{title_comment(RUN_FIRST)}\n{imports}\n\n{call_of('start_assignment', options, data)}"

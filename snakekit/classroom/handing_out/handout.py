"""The notebook that students get."""

import json
from pathlib import Path
from typing import Any

from snakekit.classroom.collecting.written import CLOSING, PLACEHOLDER, tag
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out import starting_code
from snakekit.classroom.handing_out.assignment import DESCRIPTION, Assignment, Task
from snakekit.classroom.handing_out.cells import cell, check_cell, exercise_cells, with_attachments
from snakekit.classroom.handing_out.hash_order import require_steady
from snakekit.classroom.handing_out.lesson_cells import lesson_cells
from snakekit.classroom.handing_out.markdown import as_markdown
from snakekit.classroom.handing_out.own_lessons import TAG, Cell
from snakekit.classroom.handing_out.packing import sealed
from snakekit.classroom.handing_out.pictures import attached, data_url, paths_in
from snakekit.classroom.handing_out.practice import practice_for
from snakekit.classroom.handing_out.stated_rules import rules_text
from snakekit.classroom.handing_out.written import WrittenQuestion
from snakekit.classroom.tables import spelled
from snakekit.exercises.catalog import LESSONS
from snakekit.exercises.course.tournament import RULES, TRY_OUTS
from snakekit.exercises.registry import packed

# JupyterLab and VS Code fold a cell by the first of these. Colab shows only its `@title` line.
OUT_OF_SIGHT: dict[str, Any] = {"jupyter": {"source_hidden": True}, "cellView": "form"}
# A click unfolds a cell. No editor wraps code unless asked to, so this keeps data off the screen.
PAST_THE_EDGE = " " * 400
SET_UP = """\
# @title Run this first. It sets things up.
{imports}

{call}"""
TITLE = "# {title}\n\nPoints in all: {total}.\n\n"
INSTRUCTIONS = """\
1. Run the first code cell. It sets things up.
2. Put your code in place of each `...`. Keep the names that are given. You may add code cells and \
functions of your own.
3. Run the `check` under each answer. Grading may try cases that `check` does not, so solve the \
whole task. A call that runs for far too long is stopped, and fails.
4. Save this notebook, run its last code cell, and hand it in.
"""
ONLY_QUESTIONS = "Write each answer under its question. Then save this notebook and hand it in."
BEFORE_HANDING_IN = (
    "Save this notebook, and then run the folded code cell below. It reads the saved file as the "
    "grader will, and says what it finds."
)
HINTS = '\nStuck? Run `hint("{name}")` in a new code cell, with the name of your exercise.\n'


def publish(assignment: Assignment) -> Path:
    """Write the notebook, the description and any pictures, and return the notebook's path."""
    folder = assignment.folder
    files = {
        assignment.notebook: notebook_text(assignment).encode("utf-8"),
        folder / DESCRIPTION: assignment.as_toml().encode("utf-8"),
    }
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
    return assignment.notebook


def notebook_text(assignment: Assignment) -> str:
    given, lesson = starting_code.given_for(assignment), assignment.lesson
    cells = lesson_cells(assignment, lesson, given) if lesson else [opening(assignment)]
    for task in assignment.tasks:
        add_rules_to_lesson(task, cells)
    if assignment.tasks:
        place = 1 if cells[0]["cell_type"] == "markdown" else 0  # under the title, if there is one
        cells.insert(place, cell("code", setup_code(assignment), **OUT_OF_SIGHT))
    for number, task in enumerate(assignment.tasks, 1):
        if not lesson or task.exercise.name not in lesson.names:
            cells.append(cell("markdown", task_text(number, task)))
            cells += exercise_cells(task, given[task.exercise.name], task.exercise.stub)
            cells.append(check_cell(task))
            cells += [cell("code", code) for code in TRY_OUTS if task.secret]
    if not lesson:
        cells += [cell("code", f'quiz("{question.name}")') for question in assignment.questions]
    for number, question in enumerate(assignment.written, len(assignment.tasks) + 1):
        cells += question_cells(number, question, assignment.pictures)
    cells += closing_cells(assignment)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [each | {"id": f"cell-{number}"} for number, each in enumerate(cells, 1)]
    notebook = {"cells": cells, "metadata": {"kernelspec": kernel}}
    versions = {"nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook | versions, indent=1, ensure_ascii=False) + "\n"


def add_rules_to_lesson(task: Task, cells: list[Cell]) -> None:
    """If an instructor's lesson has the stub, its text may not state all that the marks need."""
    name = task.exercise.name
    for place, each in enumerate(cells):
        if f"{TAG}{name}" in each["metadata"].get("tags", ()):
            if not task.secret and (rules := rules_text(task.exercise)):
                cells.insert(place, cell("markdown", f"For the marks of `{name}`:\n\n{rules}"))
            return


def question_cells(number: int, question: WrittenQuestion, files: dict[str, Path]) -> list[Cell]:
    """The cell's metadata keeps its wording, so that what a student adds to it can be told."""
    pictures = {path: data_url(files[path]) for path in paths_in(question.text)}
    text, attachments = attached(question.text, pictures)
    source = f"{heading(number, question.name, question.points)}\n\n{text}"
    asked = with_attachments(cell("markdown", source, snakekit_text=text), attachments)
    return [asked, cell("markdown", PLACEHOLDER, tags=[tag(question.name)])]


def closing_cells(assignment: Assignment) -> list[Cell]:
    arguments = {
        "name": assignment.notebook.name,
        "exercises": assignment.points,
        "questions": [question.name for question in assignment.written],
        "starting_cells": starting_code.starting_cells(assignment) if assignment.tasks else [],
    }
    code = (
        "# @title Save the notebook, and then run this.\nfrom snakekit import check_saved_file\n\n"
    )
    return [
        cell("markdown", f"{CLOSING}\n\n{BEFORE_HANDING_IN}", snakekit_text=BEFORE_HANDING_IN),
        cell("code", code + call_of("check_saved_file", arguments), **OUT_OF_SIGHT),
    ]


def call_of(function: str, arguments: dict[str, Any], data: dict[str, Any] | None = None) -> str:
    """`data` is for no reader. It must be code, as that is all that a kernel is sure to get."""
    lines = [f"    {name}={value!r}," for name, value in arguments.items()]
    for name, value in (data or {}).items():
        lines[-1] += f"{PAST_THE_EDGE}{name}={value!r},"
    return "\n".join([f"{function}(", *lines, ")"])


def opening(assignment: Assignment) -> Cell:
    text = TITLE.format(title=as_markdown(assignment.title), total=spelled(assignment.total))
    text += INSTRUCTIONS if assignment.tasks else ONLY_QUESTIONS
    with_hints = [task.exercise.name for task in assignment.tasks if task.exercise.hints]
    if with_hints and assignment.hints:
        text += HINTS.format(name=with_hints[0])
    return cell("markdown", text)


def heading(number: int, name: str, points: float) -> str:
    worth = "1 point" if points == 1 else f"{spelled(points)} points"
    return f"## {number}. `{name}` ({worth})"


def task_text(number: int, task: Task) -> str:
    exercise = task.exercise
    if task.secret:
        return f"{heading(number, exercise.name, task.points)}\n\n{RULES}"
    parts = [heading(number, exercise.name, task.points), as_markdown(exercise.task)]
    parts.append(rules_text(exercise))
    if not task.file:
        lesson = next(lesson for lesson in LESSONS if exercise in lesson.exercises)
        parts.append(f"Lesson {lesson.number} ({lesson.title}) teaches this.")
    return "\n\n".join(filter(None, parts))


def setup_code(assignment: Assignment) -> str:
    options: dict[str, Any] = {"title": assignment.title, "exercises": list(assignment.points)}
    options["hints"] = assignment.hints
    data: dict[str, Any] = {}
    if assignment.questions:
        data["questions"] = packed(list(assignment.questions))
    own = [task for task in assignment.tasks if task.file or task.secret]
    if own:
        texts = [sealed(task.exercise, assignment.packed(task), assignment.hints) for task in own]
        require_steady(dict(zip(own, texts, strict=True)))
        data["sealed"] = texts
        if tasks := practice_for(own):
            data["tasks"] = tasks
    imports = starting_code.imports(assignment, "practice", "quiz", "start_assignment")
    suites = [task.exercise.suite for task in assignment.tasks if task.exercise.suite]
    if any("pytest" in suite.libraries for suite in suites):
        imports = f"import pytest  # a browser fetches it when it sees this\n\n{imports}"
    return SET_UP.format(imports=imports, call=call_of("start_assignment", options, data))

"""The notebook that students get."""

import ast
import json
import re
from pathlib import Path
from typing import Any

from snakekit.checker.judge.key import key_of
from snakekit.classroom.collecting.written import PLACEHOLDER, tag
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out import starting_code
from snakekit.classroom.handing_out.assignment import DESCRIPTION, Assignment, Task
from snakekit.classroom.handing_out.given import names_bound
from snakekit.classroom.handing_out.markdown import as_markdown
from snakekit.classroom.handing_out.own_lessons import (
    MARK,
    TAG,
    Cell,
    OwnLesson,
    exercise_in,
    text_of,
)
from snakekit.classroom.handing_out.packing import sealed
from snakekit.classroom.tables import spelled
from snakekit.exercises.catalog import LESSONS
from snakekit.exercises.course.tournament import RULES, TRY_OUTS
from snakekit.exercises.registry import packed, question_named
from snakekit.learner.cells import cell_statements
from snakekit.learner.reader import Program

INSTRUCTIONS = """\
# {title}

Points in all: {total}.

1. Run the first code cell. It sets things up.
2. Put your code in place of each `...`. Keep the names that are given. You may add code cells and \
functions of your own.
3. Run the `check` under each answer. Grading also tries cases that `check` does not, so solve the \
whole task.
4. Save this notebook and hand it in.
"""
HINTS = '\nStuck? Run `hint("{name}")` in a new code cell, with the name of your exercise.\n'
COST = (
    "The check also counts the work that your code does: {orders}. "
    "Code that is right but does more work earns half."
)
OWN_IMPORT = "{path}, cell {number}: students will not have {module}.py. Use given=[...] for that."
SOLUTION_LEFT_IN = "{path}, cell {number} defines {name} too, and students would see that."
NO_QUESTION = "{path}, cell {number}: there is no Question called {name!r}."


def publish(assignment: Assignment) -> Path:
    """Write the notebook and the description, and return the notebook's path."""
    folder = assignment.folder
    notebook = folder / f"{folder.resolve().name}.ipynb"
    files = {notebook: notebook_text(assignment), folder / DESCRIPTION: assignment.as_toml()}
    try:
        for path, text in files.items():
            if path.exists() and path.read_bytes() != text.encode("utf-8"):
                raise Refused(f"{path} is already there. Delete it, or choose another --out.")
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            path.write_bytes(text.encode("utf-8"))
    except OSError as error:
        raise Refused(f"Cannot write to {folder}: {error}") from error
    return notebook


def notebook_text(assignment: Assignment) -> str:
    given, lesson = starting_code.given_for(assignment), assignment.lesson
    cells = lesson_cells(assignment, lesson, given) if lesson else [opening(assignment)]
    is_titled = cells[0]["cell_type"] == "markdown"
    cells.insert(is_titled, cell("code", setup_code(assignment), jupyter={"source_hidden": True}))
    for number, task in enumerate(assignment.tasks, 1):
        if not lesson or task.exercise.name not in lesson.names:
            cells.append(cell("markdown", task_text(number, task)))
            cells += exercise_cells(task, given[task.exercise.name], task.exercise.stub)
            cells.append(cell("code", f"check({task.exercise.name})"))
            cells += [cell("code", code) for code in TRY_OUTS if task.secret]
    if not lesson:
        cells += [cell("code", f'quiz("{question.name}")') for question in assignment.questions]
    for number, question in enumerate(assignment.written, len(assignment.tasks) + 1):
        text = f"{heading(number, question.name, question.points)}\n\n{question.text}"
        cells += [cell("markdown", text), cell("markdown", PLACEHOLDER, tags=[tag(question.name)])]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [each | {"id": f"cell-{number}"} for number, each in enumerate(cells, 1)]
    notebook = {"cells": cells, "metadata": {"kernelspec": kernel}}
    versions = {"nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook | versions, indent=1, ensure_ascii=False) + "\n"


def cell(kind: str, source: str, **metadata: Any) -> Cell:
    lines = source.strip().splitlines(keepends=True)
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "metadata": metadata, "source": lines, **unrun}


def opening(assignment: Assignment) -> Cell:
    text = INSTRUCTIONS.format(title=as_markdown(assignment.title), total=spelled(assignment.total))
    return cell(
        "markdown", text + HINTS.format(name=next(iter(assignment.points))) * assignment.hints
    )


def exercise_cells(task: Task, given: list[str], stub: str) -> list[Cell]:
    gap = "\n\n\n" if any("\n" in piece for piece in given) else "\n"
    before = [cell("code", gap.join(given))] if given else []
    return [*before, cell("code", stub, tags=[f"{TAG}{task.exercise.name}"])]


def heading(number: int, name: str, points: float) -> str:
    worth = "1 point" if points == 1 else f"{spelled(points)} points"
    return f"## {number}. `{name}` ({worth})"


def task_text(number: int, task: Task) -> str:
    exercise = task.exercise
    if task.secret:
        return f"{heading(number, exercise.name, task.points)}\n\n{RULES}"
    parts = [heading(number, exercise.name, task.points), as_markdown(exercise.task)]
    if len(key_of(exercise).plan.methods) > 1:
        parts.append("Each method earns its own share of the points.")
    if banned := [f"`{name}`" for name in exercise.bans if isinstance(name, str)]:
        parts.append(f"You may not use: {', '.join(banned)}.")
    if orders := dict.fromkeys(cost.order for cost in exercise.cost):
        parts.append(COST.format(orders=", ".join(orders)))
    if not task.file:
        lesson = next(lesson for lesson in LESSONS if exercise in lesson.exercises)
        parts.append(f"Lesson {lesson.number} ({lesson.title}) teaches this.")
    return "\n\n".join(parts)


def setup_code(assignment: Assignment) -> str:
    options: dict[str, Any] = {"title": assignment.title, "exercises": list(assignment.points)}
    options["hints"] = assignment.hints
    if assignment.questions:
        options["questions"] = packed(list(assignment.questions))
    if own := [task for task in assignment.tasks if task.file or task.secret]:
        options["sealed"] = [
            sealed(t.exercise, assignment.packed(t), assignment.hints) for t in own
        ]
    arguments = "".join(f"    {name}={value!r},\n" for name, value in options.items())
    imports = starting_code.imports(assignment, "quiz", "start_assignment")
    return f"# Run this first. It sets things up.\n{imports}\n\nstart_assignment(\n{arguments})"


def lesson_cells(
    assignment: Assignment, lesson: OwnLesson, given: dict[str, list[str]]
) -> list[Cell]:
    """Return the instructor's cells without outputs, and with a stub in each marked one."""
    tasks = {task.exercise.name: task for task in assignment.tasks}
    code = [text_of(each) for each in lesson.cells if each["cell_type"] == "code"]
    cells: list[Cell] = []
    defined: set[str] = set()
    for number, each in enumerate(lesson.cells, 1):
        if name := exercise_in(each):
            own = MARK.sub("", text_of(each), count=1)
            is_a_stub = Program([own]).defines(name) and not Program([own]).has_written(name)
            lacking = [piece for piece in given[name] if not names_bound(piece) & defined]
            cells += exercise_cells(
                tasks[name], lacking, own if is_a_stub else tasks[name].exercise.stub
            )
            cells += [cell("markdown", RULES)] * bool(tasks[name].secret)
            cells += [cell("code", f"check({name})")] * (not any(Program(code).checks_of(name)))
        elif each["cell_type"] == "code":
            refuse_what_cannot_work(assignment, text_of(each), path=lesson.path, number=number)
            defined |= names_bound(text_of(each))
            cells.append(cell("code", text_of(each)))
        else:
            pictures = {"attachments": each["attachments"]} if each.get("attachments") else {}
            cells.append(cell(each["cell_type"], text_of(each)) | pictures)
    return cells


def refuse_what_cannot_work(assignment: Assignment, code: str, **place: object) -> None:
    own_modules = {file.stem for task in assignment.tasks for file in task.files}
    for statement in cell_statements(code):
        match statement.tree:
            case ast.Import([ast.alias(module)]) | ast.ImportFrom(module) if module in own_modules:
                raise Refused(OWN_IMPORT.format(module=module, **place))
            case ast.FunctionDef(name) | ast.ClassDef(name) if name in assignment.points:
                raise Refused(SOLUTION_LEFT_IN.format(name=name, **place))
    for name in re.findall(r"""^quiz\(["'](.+?)["']\)""", code, re.MULTILINE):
        try:
            if all(question.name != name for question in assignment.questions):
                question_named(name)
        except LookupError:
            raise Refused(NO_QUESTION.format(name=name, **place)) from None

"""The notebook that students get."""

import ast
import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from snakekit.classroom.collecting.notebooks import Statement, parse, statements_in
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import DESCRIPTION, Assignment, Task
from snakekit.classroom.marking.answers import IMPORTS, names_in
from snakekit.classroom.tables import spelled
from snakekit.exercises.catalog import LESSONS, Lesson, shipped_lessons
from snakekit.exercises.exercise import Exercise
from snakekit.exercises.registry import SealedExercise
from snakekit.learner.source import import_line

ALWAYS = "from collections import deque\nfrom snakekit import DOWN, LEFT, RIGHT, UP, check, hint"
FOR_LESSONS_ONLY = {"solution", "quiz", "progress"}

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
    opening = INSTRUCTIONS.format(title=assignment.title, total=spelled(assignment.total))
    if assignment.hints:
        opening += HINTS.format(name=assignment.tasks[0].exercise.name)
    cells = [cell("markdown", "title", opening), cell("code", "setup", setup_code(assignment))]
    for number, task in enumerate(assignment.tasks, 1):
        name = task.exercise.name
        cells += [
            cell("markdown", f"task-{number}", task_text(number, task)),
            cell("code", f"answer-{number}", task.exercise.stub, tags=[f"exercise:{name}"]),
            cell("code", f"check-{number}", f"check({name})"),
        ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {"cells": cells, "metadata": {"kernelspec": kernel}}
    versions = {"nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook | versions, indent=1, ensure_ascii=False) + "\n"


def cell(kind: str, id: str, source: str, **metadata: Any) -> dict[str, Any]:
    lines = source.strip().splitlines(keepends=True)
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "id": id, "metadata": metadata, "source": lines, **unrun}


def task_text(number: int, task: Task) -> str:
    exercise = task.exercise
    points = f"{spelled(task.points)} point{'' if task.points == 1 else 's'}"
    parts = [f"## {number}. `{exercise.name}` ({points})", exercise.task]
    if len(exercise.methods) > 1:
        parts.append("Each method earns its own share of the points.")
    if lesson := lesson_of(exercise):
        parts.append(f"Lesson {lesson.number} ({lesson.title}) teaches this.")
    return "\n\n".join(parts)


def lesson_of(exercise: Exercise) -> Lesson | None:
    return next((lesson for lesson in LESSONS if exercise in lesson.exercises), None)


def setup_code(assignment: Assignment) -> str:
    starter = parse("from snakekit.exercises.registry import start_assignment")
    arguments = f"hints={assignment.hints}"
    own = [sealed(task.exercise, assignment.hints) for task in assignment.tasks if task.file]
    if own:
        # One long line each, so that the hints are not read by accident.
        arguments += ", sealed=[\n" + "".join(f"    {data!r},\n" for data in own) + "]"
    return f"{grouped(offered_imports(assignment) + starter)}\n\nstart_assignment({arguments})"


def sealed(exercise: Exercise, with_hints: bool) -> dict[str, Any]:
    try:
        data = exercise.sealed()
        if not with_hints:
            data["hints"] = []
        SealedExercise(**data)  # as the student's first code cell will
    except (ValueError, NameError) as error:
        raise Refused(f"{exercise.name} cannot be handed out. {error}") from error
    return data


def needed_imports(assignment: Assignment) -> list[Statement]:
    """Return the imports that the stubs and the course's solutions rely on."""
    course = [task.exercise for task in assignment.tasks if not task.file]
    lines = [line for exercise in course for line in solution_imports(exercise)]
    return one_for_each_name(parse("\n".join([ALWAYS, *lines])), assignment)


def offered_imports(assignment: Assignment) -> list[Statement]:
    """Return those, and all else that a student could use for the same exercises in a lesson."""
    statements = needed_imports(assignment)
    lessons = {lesson_of(task.exercise) for task in assignment.tasks}
    wanted = {lesson.notebook for lesson in lessons if lesson}
    for path in sorted(shipped_lessons().iterdir()):
        if path.name in wanted:
            statements += statements_in(path.name, path.read_bytes())
    return one_for_each_name(statements, assignment)


def one_for_each_name(statements: list[Statement], assignment: Assignment) -> list[Statement]:
    imports: dict[str, Statement] = {}
    for statement in statements:
        if isinstance(statement.tree, IMPORTS):
            imports.setdefault(names_in(statement).bound.pop(), statement)
    unwanted = FOR_LESSONS_ONLY | set(assignment.points)
    return [statement for name, statement in imports.items() if name not in unwanted]


def solution_imports(exercise: Exercise) -> list[str]:
    """Return imports for what a lesson would have made or recalled before this exercise."""
    module = sys.modules[exercise.solution.__module__]
    used = names_in(parse(exercise.source)[0]).used & vars(module).keys()
    return [
        import_line(name, vars(module)[name]) or f"from {module.__name__} import {name}"
        for name in sorted(used)
    ]


def grouped(imports: list[Statement]) -> str:
    """Return the imports as people write them, with one line for each module."""
    plain, names = [], defaultdict(list)
    for statement in imports:
        if isinstance(statement.tree, ast.ImportFrom):
            names[statement.tree.module].append(ast.unparse(statement.tree.names[0]))
        else:
            plain.append(statement.text)
    lines = [f"from {module} import {', '.join(sorted(each))}" for module, each in names.items()]
    return "\n".join(sorted(plain) + sorted(lines))

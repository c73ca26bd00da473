"""An instructor's own lesson, as students get it."""

import ast
import re
from pathlib import Path

from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import Assignment, Task
from snakekit.classroom.handing_out.cells import (
    cell,
    check_cell,
    exercise_cells,
    in_language,
    with_attachments,
)
from snakekit.classroom.handing_out.given import names_bound
from snakekit.classroom.handing_out.leaks import ON_PURPOSE, leak_in
from snakekit.classroom.handing_out.own_lessons import MARK, Cell, OwnLesson, exercise_in
from snakekit.classroom.handing_out.pictures import attached, pictures_in
from snakekit.classroom.handing_out.tournament_rules import tournament_rules
from snakekit.exercises.registry import question_named
from snakekit.language.documents import text_of
from snakekit.source.cells import cell_statements
from snakekit.source.reader import Program

OWN_IMPORT = "{place}: students will not have {module}.py. Use given=[...] for that."
NO_QUESTION = "{place}: there is no Question called {name!r}."
DEFINED_TWICE = "{place} defines {name} too, and students would see that."
LEAK = "{place} {how}, and students would see that. If they should, add the comment `{comment}`."


def lesson_cells(
    assignment: Assignment, lesson: OwnLesson, given: dict[str, list[str]]
) -> list[Cell]:
    """Return the instructor's cells without outputs, and with a stub in each marked one."""
    tasks = {task.exercise.name: task for task in assignment.tasks}
    code = [text_of(each) for each in lesson.cells if each["cell_type"] == "code"]
    program = Program(code, modules=assignment.modules)
    cells: list[Cell] = []
    for number, each in enumerate(lesson.cells, 1):
        place, text = f"{lesson.path}, cell {number}", text_of(each)
        earlier = [text_of(made) for made in cells if made["cell_type"] == "code"]
        if name := exercise_in(each):
            text = stub_for(tasks[name], text)
            cells += marked_cells(tasks[name], text, given[name], earlier)
            if not program.checks_of(name):
                cells.append(check_cell(tasks[name]))
        elif each["cell_type"] == "code":
            refuse_what_cannot_work(assignment, text, place)
            cells.append(cell("code", text))
        else:
            cells.append(text_cell(each, lesson.path.parent))
        refuse_leaks(assignment, text, each["cell_type"] == "code", earlier, place)
    return cells


def marked_cells(task: Task, stub: str, given: list[str], earlier: list[str]) -> list[Cell]:
    """Return an exercise's stub, after whatever of `given` the lesson has not defined itself."""
    defined = {name for code in earlier for name in names_bound(code)}
    lacking = [piece for piece in given if not names_bound(piece) & defined]
    cells = exercise_cells(task, lacking, stub)
    if task.secret:
        cells.append(cell("markdown", tournament_rules()))
    return cells


def text_cell(original: Cell, folder: Path) -> Cell:
    text = text_of(original)
    source, attachments = attached(text, pictures_in(text, folder))
    attachments |= original.get("attachments") or {}
    return with_attachments(cell(original["cell_type"], source), attachments)


def stub_for(task: Task, marked: str) -> str:
    """Keep the instructor's own stub, but never a cell that they have solved."""
    own, name = MARK.sub("", marked, count=1), task.exercise.name
    program = Program([own], modules=task.exercise.modules)
    is_a_stub = program.defines(name) and not program.has_written(name)
    return own if is_a_stub else in_language(task, task.exercise.stub)


def refuse_leaks(
    assignment: Assignment, text: str, is_code: bool, earlier: list[str], place: str
) -> None:
    for task in assignment.tasks:
        if ON_PURPOSE not in text and (how := leak_in(text, is_code, earlier, task.exercise)):
            raise Refused(LEAK.format(place=place, how=how, comment=ON_PURPOSE))


def refuse_what_cannot_work(assignment: Assignment, code: str, place: str) -> None:
    own_modules = {file.stem for task in assignment.tasks for file in task.files}
    for statement in cell_statements(code):
        match statement.tree:
            case ast.Import([ast.alias(module)]) | ast.ImportFrom(module) if module in own_modules:
                raise Refused(OWN_IMPORT.format(place=place, module=module))
    for name in assignment.points:
        if Program([code], modules=assignment.modules).definitions(name):
            raise Refused(DEFINED_TWICE.format(place=place, name=name))
    for name in re.findall(r"""^quiz\(["'](.+?)["']\)""", code, re.MULTILINE):
        try:
            if all(question.name != name for question in assignment.questions):
                question_named(name)
        except LookupError:
            raise Refused(NO_QUESTION.format(place=place, name=name)) from None

"""The cells of a handout, as a notebook stores them."""

from typing import Any

from snakekit.classroom.handing_out.assignment import Task
from snakekit.classroom.handing_out.own_lessons import TAG, Cell
from snakekit.language.documents import translated_code


def cell(kind: str, source: str, **metadata: Any) -> Cell:
    lines = source.strip().splitlines(keepends=True)
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "metadata": metadata, "source": lines, **unrun}


def with_attachments(text_cell: Cell, attachments: dict[str, Any]) -> Cell:
    return text_cell | {"attachments": attachments} if attachments else text_cell


def check_cell(task: Task) -> Cell:
    """The answer to a test file is several things, so it goes by the exercise's name."""
    name = task.exercise.name
    if not task.exercise.suite:
        return cell("code", f"check({name})")
    if "check" in task.exercise.suite.names:
        return cell("code", f'import snakekit\n\nsnakekit.check("{name}")')
    return cell("code", f'check("{name}")')


def in_language(task: Task, code: str) -> str:
    """Return an exercise's code with its docstrings translated, unless an instructor wrote it."""
    return code if task.file else translated_code(code)


def exercise_cells(task: Task, given: list[str], stub: str) -> list[Cell]:
    gap = "\n\n\n" if any("\n" in piece for piece in given) else "\n"
    before = [cell("code", in_language(task, gap.join(given)))] if given else []
    return [*before, cell("code", stub, tags=[f"{TAG}{task.exercise.name}"])]

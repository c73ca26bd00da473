"""Slips of the notebook, not of the answer: what did not run, or is in the wrong place."""

import ast
import json
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from snakekit.checker.judge.findings import Status
from snakekit.checker.result import Result
from snakekit.checker.typos import as_meant, foreign_character
from snakekit.checker.wording import USES_A_STUB, joined
from snakekit.exercises.request import Request
from snakekit.language import N_, gettext
from snakekit.runtime.answer import Answer
from snakekit.runtime.outside import is_library_file
from snakekit.runtime.ownership import SAVED_PACKAGE, Namespace, TheirCode
from snakekit.source.cells import cell_statements, statements_of
from snakekit.source.definitions import is_recall, typed_as_text
from snakekit.source.history import text_of
from snakekit.source.reader import Program
from snakekit.source.scope import Definition
from snakekit.source.stubs import unfinished

MAX_NOTEBOOK = 20_000_000  # bytes that are worth reading for a tip

DID_NOT_RUN = N_(
    "This is the verdict on your latest `{name}`, but its code cell stopped before Python got to "
    "it. Mend that cell and run it again, or the notebook goes on using the older one."
)
IN_MARKDOWN = N_(
    "In your saved notebook, `{name}` is in a text cell, which Python never runs. Click in that "
    "cell, and change Markdown to Code in the menu at the top."
)
NOT_RUN_SINCE = N_(
    "The code cell of `{name}` has not run since you last ran this check. If you changed it, run "
    "it first."
)
LOOKS_THE_SAME = N_("You have written `{found}`, which only looks like `{name}`.")
NO_FILE = N_(
    "Your code needs {name}, but the grader will have only this notebook. Put it all in here."
)


class Checked(NamedTuple):
    """What one check judged."""

    answer: object  # running its code cell again makes a new one
    written: Answer  # with the helpers that it uses


last_checked: dict[tuple[str, str | None], Checked] = {}  # by exercise and method


def notes_on(
    result: Result, request: Request, written: Answer, program: Program, namespace: Namespace
) -> list[str]:
    name = written.name
    is_a_repeat = note_this_check(request, written)
    if not written.errors and is_out_of_date(request.answer, written):
        return [gettext(DID_NOT_RUN).format(name=name)]
    if result.passed:
        return []
    if result.is_untouched:
        places = (where_it_may_be(part, program, namespace) for part in program.parts_of(name))
        return list(filter(None, places))[:1]
    notes = [gettext(USES_A_STUB).format(name=stub) for stub in untold_stubs(result, request)]
    if is_a_repeat and not written.errors and not result.about(request.method).passed:
        notes.append(gettext(NOT_RUN_SINCE).format(name=name))
    return notes


def note_this_check(request: Request, written: Answer) -> bool:
    """Return whether the same check was last made of this very object, with the same helpers."""
    asked = written.name, request.method
    earlier = last_checked.get(asked)
    last_checked[asked] = Checked(request.answer, written)
    return earlier is not None and earlier.answer is request.answer and earlier.written == written


def is_out_of_date(answer: object, written: Answer) -> bool:
    """Return whether the notebook's own object was made by some earlier version of the code."""
    name = getattr(answer, "__name__", None)
    definitions = [
        statement.text
        for statement in statements_of(written)
        if isinstance(statement.tree, Definition) and statement.tree.name == name
    ]
    cells = [text_of(each.__code__.co_filename) for each in TheirCode(answer).functions]
    if not definitions or not cells:
        return False
    return all(cell and not has_definition(cell, definitions[-1]) for cell in cells)


def has_definition(cell: str, text: str) -> bool:
    """One that was under `if __name__ == "__main__":` is there only once the cell has been read."""
    return text in cell or any(statement.text == text for statement in cell_statements(cell))


def untold_stubs(result: Result, request: Request) -> list[str]:
    """Return the stubs that an answer uses, but for itself and any that the result names."""
    if request.exercise.suite:  # its own advice tells which a test needs
        return []
    own_name = getattr(request.answer, "__name__", result.name)
    return [
        stub
        for stub in unfinished(request.answer)
        if stub != own_name and result.faulty_helpers.get(stub) is not Status.NOT_STARTED
    ]


def where_it_may_be(name: str, program: Program, namespace: Namespace) -> str | None:
    """The answer is still a stub. Say so if the learner has written it somewhere else."""
    for found in program.variables:
        if found != name and as_meant(found) == name:
            words = gettext(LOOKS_THE_SAME).format(found=found, name=name)
            return joined(words, foreign_character(found))
    return gettext(IN_MARKDOWN).format(name=name) if is_in_a_text_cell(name, namespace) else None


def is_in_a_text_cell(name: str, namespace: Namespace) -> bool:
    notebook = Path(str(namespace.get("__session__", "")))  # the kernel's server sets this
    with suppress(OSError, ValueError, LookupError, TypeError):
        if notebook.stat().st_size < MAX_NOTEBOOK:
            cells = json.loads(notebook.read_bytes())["cells"]
            texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] != "code"]
            return any(typed_as_text(name, text) for text in texts)
    return False


def missing_at_grading(written: Answer) -> str | None:
    """Return what to say if an answer is in, or imports, a file that will not be handed in."""
    for statement in statements_of(written):
        if is_recall(statement.tree) and written.name in statement.names.bound:
            return gettext(NO_FILE).format(name=f"{SAVED_PACKAGE}/{written.name}.py")
        match statement.tree:
            case ast.Import([ast.alias(module)]) | ast.ImportFrom(str(module)):
                if is_the_learners(module.partition(".")[0]):
                    return gettext(NO_FILE).format(name=f"{module.replace('.', '/')}.py")
    return None


def is_the_learners(package: str) -> bool:
    if package == "snakekit" or package in sys.stdlib_module_names:
        return False
    with suppress(ImportError, ValueError):
        if spec := find_spec(package):
            places = [spec.origin] if spec.origin else spec.submodule_search_locations or []
            return not all(map(is_library_file, places))
    return False

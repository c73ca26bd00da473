"""Slips of the notebook, not of the answer: what did not run, or is in the wrong place."""

import ast
import json
import re
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from snakekit.checker.helper_faults import USES_A_STUB
from snakekit.checker.result import NOT_STARTED, Result
from snakekit.checker.typos import as_meant, foreign_character
from snakekit.learner.answer import Answer
from snakekit.learner.cells import cell_statements
from snakekit.learner.history import text_of
from snakekit.learner.names import DEFINITIONS
from snakekit.learner.outside import NO_FILE, is_library_file
from snakekit.learner.ownership import SAVED_PACKAGE, Namespace, TheirCode
from snakekit.learner.reader import Program, is_recall
from snakekit.learner.unfinished import unfinished

LARGEST_NOTEBOOK = 20_000_000  # bytes that are worth reading for a tip

DID_NOT_RUN = (
    "This is the verdict on your latest `{name}`, but its code cell stopped before Python got to "
    "it. Mend that cell and run it again, or the notebook goes on using the older one."
)
IN_MARKDOWN = (
    "In your saved notebook, `{name}` is in a text cell, which Python never runs. Click in that "
    "cell, and change Markdown to Code in the menu at the top."
)
NOT_RUN_SINCE = (
    "The code cell of `{name}` has not run since you last ran this check. If you changed it, run "
    "it first."
)
LOOKS_THE_SAME = "You have written `{found}`, which only looks like `{name}`. {advice}"


class Checked(NamedTuple):
    """What one check judged."""

    answer: object  # running its code cell again makes a new one
    written: Answer  # with the helpers that it uses


last_checked: dict[tuple[str, str], Checked] = {}  # by exercise and method


def notes_on(
    result: Result,
    method: str,
    answer: Any,
    written: Answer,
    program: Program,
    namespace: Namespace,
) -> list[str]:
    name = written.name
    earlier = last_checked.get((name, method))
    last_checked[name, method] = Checked(answer, written)
    is_a_repeat = earlier is not None and earlier.answer is answer and earlier.written == written
    if not written.errors and is_out_of_date(answer, written):
        return [DID_NOT_RUN.format(name=name)]
    if result.passed:
        return []
    if result.status != NOT_STARTED or result.credit:
        stubs = (each for each in unfinished(answer) if each != getattr(answer, "__name__", name))
        notes = [USES_A_STUB.format(name=stub) for stub in stubs]
        notes = [note for note in notes if note not in result.message]
        if is_a_repeat and not written.errors and not result.about(method).passed:
            notes.append(NOT_RUN_SINCE.format(name=name))
        return notes
    for found in program.setters:
        if found != name and as_meant(found) == name:
            return [LOOKS_THE_SAME.format(found=found, name=name, advice=foreign_character(found))]
    return [IN_MARKDOWN.format(name=name)] * is_in_a_text_cell(name, namespace)


def is_out_of_date(answer: Any, written: Answer) -> bool:
    """Return whether the notebook's own object was made by some earlier version of the code."""
    statements = (each for block in written.blocks for each in cell_statements(block.text))
    own = [s for s in statements if getattr(s.tree, "name", 0) == getattr(answer, "__name__", "")]
    cells = [text_of(each.__code__.co_filename) for each in TheirCode(answer).functions]
    is_a_definition = bool(own) and isinstance(own[-1].tree, DEFINITIONS)
    return is_a_definition and bool(cells) and all(c and own[-1].text not in c for c in cells)


def is_in_a_text_cell(name: str, namespace: Namespace) -> bool:
    notebook = Path(str(namespace.get("__session__", "")))  # the kernel's server sets this
    with suppress(OSError, ValueError, LookupError, TypeError):
        if notebook.stat().st_size < LARGEST_NOTEBOOK:
            cells = json.loads(notebook.read_bytes())["cells"]
            texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] != "code"]
            start = re.compile(rf"(?:async def|def|class) {name}\b")
            return any(start.match(text) and Program([text]).has_written(name) for text in texts)
    return False


def missing_at_grading(written: Answer) -> str | None:
    """Return what to say if an answer is in, or imports, a file that will not be handed in."""
    for statement in (each for block in written.blocks for each in cell_statements(block.text)):
        if is_recall(statement.tree) and written.name in statement.names.bound:
            return NO_FILE.format(name=f"{SAVED_PACKAGE}/{written.name}.py")
        match statement.tree:
            case ast.Import([ast.alias(module)]) | ast.ImportFrom(str(module)):
                if is_the_learners(module.partition(".")[0]):
                    return NO_FILE.format(name=f"{module.replace('.', '/')}.py")
    return None


def is_the_learners(package: str) -> bool:
    if package == "snakekit" or package in sys.stdlib_module_names:
        return False
    with suppress(ImportError, ValueError):
        if spec := find_spec(package):
            places = [spec.origin] if spec.origin else spec.submodule_search_locations or []
            return not all(map(is_library_file, places))
    return False

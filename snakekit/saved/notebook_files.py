"""What a notebook's file holds: its text, its answers, and whether it has run."""

import json
import re
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from snakekit.source.cells import cell_statements
from snakekit.source.definitions import is_recall, is_written

# A cell that was typed only to reach the upload button makes no new version of a notebook.
TO_UPLOAD = {"from snakekit import progress", "from snakekit import *", "progress()", ""}
UNANSWERED = "*Double-click here, and write your answer in place of this line.*"  # in a handout
CHECKED = re.compile(r"\bcheck\((\w+)\)")


class Cell(NamedTuple):
    text: str
    is_code: bool
    tags: list[str]
    has_run: bool
    handed_out: str  # its text in the handout, which a translated one keeps

    def tagged(self, kind: str) -> set[str]:
        """Return the names in its tags of one kind, such as "move" for "exercise:move"."""
        return {tag.partition(":")[2] for tag in self.tags if tag.startswith(f"{kind}:")}


@lru_cache(maxsize=2)  # several questions are asked of each of the two versions in a merge
def cells_in(content: bytes) -> list[Cell]:
    """Return a notebook's cells. Any other file has none."""
    try:
        return [
            Cell(
                text="".join(cell["source"]),
                is_code=cell.get("cell_type") == "code",
                tags=[str(tag) for tag in cell.get("metadata", {}).get("tags") or []],
                has_run=bool(cell.get("execution_count") or cell.get("outputs")),
                handed_out=str(cell.get("metadata", {}).get("snakekit_text", "")),
            )
            for cell in json.loads(content)["cells"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return []


def fingerprint(content: bytes) -> str:
    """Sum up a file. Two notebooks with the same text are the same work, whatever their outputs."""
    texts = [cell.text for cell in cells_in(content) if set(cell.text.splitlines()) - TO_UPLOAD]
    return sha256(json.dumps(texts).encode() if texts else content).hexdigest()


def answers_in(content: bytes) -> frozenset[str]:
    """Return a fingerprint of each cell that answers an exercise or a written question."""
    cells = cells_in(content)
    exercises = exercises_in(cells)
    answers = (cell.text for cell in cells if answered_by(cell, exercises))
    return frozenset(sha256(json.dumps(text).encode()).hexdigest() for text in answers)


def answered_in(content: bytes) -> set[str]:
    """Return the names of the exercises and written questions that have an answer."""
    cells = cells_in(content)
    exercises = exercises_in(cells)
    return {name for cell in cells for name in answered_by(cell, exercises)}


def exercises_in(cells: list[Cell]) -> set[str]:
    tagged = {name for cell in cells for name in cell.tagged("exercise")}
    return tagged | {name for cell in cells for name in CHECKED.findall(cell.text)}


def answered_by(cell: Cell, exercises: set[str]) -> set[str]:
    """An answer counts in any code cell, since its stub may have been deleted."""
    if not cell.is_code:
        is_blank = cell.text.strip() in ("", UNANSWERED, cell.handed_out)
        return set() if is_blank else cell.tagged("written")
    if exercises.isdisjoint(re.findall(r"\w+", cell.text)):
        return set()  # which spares parsing most cells
    return {
        name
        for statement in cell_statements(cell.text)
        for name in statement.names.bound & exercises
        if is_written(statement) and not is_recall(statement.tree)
    }


def has_run(content: bytes) -> bool:
    return any(cell.has_run for cell in cells_in(content))


def holds_work(content: bytes) -> bool:
    """Return whether someone has worked in a notebook, which is never so of one that we ship."""
    return has_run(content) or bool(answers_in(content))

"""Answers in students' styles, written from the lessons alone, and model-labelled.

In `bank/fresh/`, each starts `=== right|wrong exercise: its style, or its real cause`.
"""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from snakekit.exercises.catalog import LESSONS
from tests.lessons.solving import exercise_in, solved

ENTRY = re.compile(r"^=== (right|wrong) (\w+): ([^\n]+)\n(.*?)(?=^===|\Z)", re.M | re.S)


class Entry(NamedTuple):
    is_right: bool
    name: str
    about: str
    code: str

    @property
    def prelude(self):
        return preludes()[self.name]


def is_a_definition(statement):
    recalls = isinstance(statement, ast.Assign) and "recall(" in ast.unparse(statement)
    return recalls or isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef)


@cache
def preludes():
    """Return, for each exercise, what its solved lesson has imported and defined before it."""
    found = {}
    for lesson in LESSONS:
        definitions = ["from snakekit import *", "from snakekit import bodies, safe_frame"]
        for cell in solved(lesson.notebook).cells:
            found[exercise_in(cell)] = "\n".join(definitions)
            statements = ast.parse(cell.source).body if cell.cell_type == "code" else []
            definitions += map(ast.unparse, filter(is_a_definition, statements))
    return found


ENTRIES = [
    Entry(label == "right", *rest)
    for file in sorted((Path(__file__).parent / "bank" / "fresh").glob("*.txt"))
    for label, *rest in ENTRY.findall(file.read_text(encoding="utf-8"))
]

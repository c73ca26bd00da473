"""The banks of answers, in `bank/`, with one file for each lesson. All are model-labelled.

`fresh/` was written in students' styles from the lessons alone, so it measures the checker.
`targeted/` was written with the checker in view, so it guards what that must get right.
`blind/` has the last banks on which the advice was graded. Only `blind.py` runs them.

Each answer starts with a line such as

    === wrong shift: copies from the front -> copied all the way down

That is its label (right, slow or wrong) and its exercise. Then may come its style or its real
cause, and words that its message must have.
"""

import ast
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from snakekit.exercises.catalog import LESSONS
from tests.exercises.notebook import Notebook
from tests.lessons.solving import exercise_in, solved

FOLDER = Path(__file__).parent / "bank"
BANKS = ("fresh", "targeted")
HEADING = re.compile(
    r"(?P<label>right|slow|wrong) (?P<name>\w+)(?:: (?P<about>.+?))?(?: -> (?P<words>.+))?"
)


@dataclass(frozen=True)
class Entry:
    bank: str
    heading: str
    code: str
    label: str
    name: str
    about: str
    words: str

    @property
    def prelude(self):
        return preludes()[self.name]

    def notebook(self):
        """Return a notebook that has run the lesson so far, and then this answer."""
        return Notebook(self.code, prelude=self.prelude)


def entries_in(file):
    for text in re.split(r"(?m)^=== ", file.read_text(encoding="utf-8"))[1:]:
        heading, _, code = text.partition("\n")
        parts = HEADING.fullmatch(heading)
        assert parts, f"{file} has a heading that cannot be read: {heading}"
        yield Entry(file.parent.name, heading, code, **parts.groupdict(default=""))


def is_a_definition(statement):
    match statement:
        case ast.Assign([ast.Name(name)], ast.Constant() | ast.Attribute()) if name[0].isupper():
            return True
        case ast.Assign():
            return "recall(" in ast.unparse(statement)
    return isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)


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
    entry
    for bank in BANKS
    for file in sorted((FOLDER / bank).glob("*.txt"))
    for entry in entries_in(file)
]

"""How long a lesson takes a beginner: the one rule behind every "about N minutes".

Run `python -m tests.lessons.timing` to see each lesson's minutes, and when each heading is reached.
"""

import ast
import re
from itertools import takewhile

from snakekit.exercises.catalog import LESSONS, course_exercises
from tests.lessons.solving import exercise_in, untouched

WORDS_A_MINUTE = 60
MINUTES_A_CELL = 1
MINUTES_AN_EXERCISE = 4
MINUTES_A_STATEMENT = 1.25  # of the solution

STOP = (
    "> **A good place to stop.** When you come back, click here and choose "
    "**Run ▸ Run All Above Selected Cell**."
)
LONGEST_SITTING = 60


def statements_in(source):
    """Count the statements, without the `def` and `class` lines or their docstrings."""
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt)]
    headers = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    defined = [node for node in nodes if isinstance(node, headers)]
    return len(nodes) - len(defined) - sum(bool(ast.get_docstring(node)) for node in defined)


def minutes_for(cell):
    if cell.cell_type == "markdown":  # folded steps count too: a beginner will open them
        return len(re.findall(r"\S*\w\S*", cell.source)) / WORDS_A_MINUTE
    if name := exercise_in(cell):
        statements = statements_in(course_exercises()[name].source)
        return MINUTES_AN_EXERCISE + MINUTES_A_STATEMENT * statements
    return MINUTES_A_CELL


def required_cells(lesson):
    """Return the cells before the stretch task."""
    cells = untouched(lesson.notebook).cells
    return list(takewhile(lambda cell: not re.search("^## Stretch", cell.source, re.M), cells))


def minutes(lesson):
    return 5 * round(sum(map(minutes_for, required_cells(lesson))) / 5)


def sittings(lesson):
    """Return the minutes between one place to stop and the next."""
    found = [0]
    for cell in required_cells(lesson):
        if STOP in cell.source:
            found.append(0)
        found[-1] += minutes_for(cell)
    return found


if __name__ == "__main__":
    for each in LESSONS:
        print(each.notebook, minutes(each), "minutes, in", [round(n) for n in sittings(each)])
        reached = 0
        for cell in required_cells(each):
            for heading in re.findall("^## .*", cell.source, re.M):
                print(f"  {reached:3.0f} {heading}")
            reached += minutes_for(cell)

"""No failed check and no handout shows a line of a solution."""

import json
import re
from pathlib import Path

import pytest

from snakekit.checker.judge.key import key_of
from snakekit.exercises.catalog import course_exercises
from tests.classroom.samples import snakekit
from tests.exercises.banks import preludes
from tests.exercises.notebook import checked

SHORTEST_SECRET = 13  # characters; `return None` gives nothing away


def secret_lines(exercise):
    lines = {line.partition("  #")[0].strip() for line in exercise.source.splitlines()}
    return {line for line in lines if len(line) >= SHORTEST_SECRET and line not in exercise.stub}


@pytest.mark.parametrize("name", course_exercises())
def test_a_failed_check_has_no_line_of_the_solution(name):
    exercise = course_exercises()[name]
    wrong = re.sub(r"(?m)^(\s+)\.\.\.$", r"\1return 12345", exercise.stub)
    message = checked(name, preludes()[name], wrong).message
    # A card can show the solution's result on any case, so look at all of those too.
    key = key_of(exercise, hidden=True)
    results = repr([key.expected(case) for case in range(len(key.plan.cases))])
    results = re.sub(r"Line\(.*?text=(['\"]).*?\1\)", "", results)  # only an error's kind is shown
    assert [line for line in secret_lines(exercise) if line in message + results] == []


def test_a_test_that_misses_the_bug_is_not_shown_ours():
    result = checked("test_bug_2", "def test_bug_2(wrap):\n    assert wrap((0, 0), 4, 3) == (0, 0)")
    assert "passes on the bug too" in result.message
    assert "assert wrap" not in result.message + result.html()


SOLUTION = "def spread(items):\n    low = min(items)\n    return max(items) - low"
STUB = "# exercise: spread\ndef spread(items):\n    ..."


def lesson_of(cells):
    kinds = ["markdown" if cell.startswith("Text") else "code" for cell in cells]
    pairs = zip(kinds, cells, strict=True)
    return json.dumps({"cells": [{"cell_type": kind, "source": cell} for kind, cell in pairs]})


def assign_lesson(*cells, fails):
    source = (
        f"from snakekit import Exercise\n{SOLUTION}\nMINE = Exercise(spread, [[1, 5], [7, 2, 3]])"
    )
    Path("lab.py").write_text(source, encoding="utf-8")
    Path("lab.ipynb").write_text(lesson_of(cells), encoding="utf-8")
    return snakekit("assign", "lab.ipynb", "--out", "hw", fails=fails)


@pytest.mark.parametrize(
    "cells",
    [
        [f"{STUB}\n    # return max(items) - min(items)"],
        [f"{STUB}\n# def spread(xs):\n#     return sorted(xs)[-1] - min(xs)"],
        [STUB, "## spread = lambda xs: max(xs) - min(xs)"],
        [f'{STUB}\n"""\nlow = min( items )\nreturn max(items)-low\n"""'],
        [STUB, "spread = lambda xs: max(xs) - min(xs)"],
        [f"{STUB}\nmine = lambda xs: max(xs) - min(xs)"],
        [STUB, "top = max\ndef model(xs):\n    return top(xs) - min(xs)"],
        [STUB, "Text:\n```python\ndef spread(v):\n    return max(v) - min(v)\n```"],
        [STUB, "Text:\n\n    def spread(v):\n        return max(v) - min(v)\n"],
        [STUB, "Text <!-- spread = lambda v: max(v) - min(v) -->"],
        [STUB, "if True:\n    def spread(xs): return 1"],
    ],
)
def test_a_solution_left_in_a_lesson_is_named(cells):
    refusal = assign_lesson(*cells, fails=True)
    assert f"lab.ipynb, cell {len(cells)} " in refusal and "spread" in refusal
    assert not Path("hw").exists()


def test_remarks_other_code_and_what_is_shown_on_purpose_are_handed_out():
    remarks = "\n    # TODO: this\n    # return it\n    # find the largest, then subtract"
    shown = "# shown on purpose\nmine = lambda xs: max(xs) - min(xs)"
    assign_lesson(STUB + remarks, "def top(xs):\n    return max(xs)", shown, fails=False)
    assert "then subtract" in Path("hw/hw.ipynb").read_text(encoding="utf-8")

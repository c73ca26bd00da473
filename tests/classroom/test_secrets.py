"""No failed check and no handout shows a line of a solution."""

import re

import pytest

from snakekit.checker.judge.key import key_of
from snakekit.exercises.catalog import course_exercises
from tests.exercises.notebook import checked

SHORTEST_SECRET = 13  # characters; `return None` gives nothing away


def secret_lines(exercise):
    lines = {line.partition("  #")[0].strip() for line in exercise.source.splitlines()}
    return {line for line in lines if len(line) >= SHORTEST_SECRET and line not in exercise.stub}


@pytest.mark.parametrize("name", course_exercises())
def test_a_failed_check_has_no_line_of_the_solution(name):
    exercise = course_exercises()[name]
    wrong = re.sub(r"(?m)^(\s+)\.\.\.$", r"\1return 12345", exercise.stub)
    message = checked(name, "from snakekit import *", wrong).message
    # A card can show the solution's result on any case, so look at all of those too.
    key = key_of(exercise, hidden=True)
    results = repr([key.expected(case) for case in range(len(key.plan.cases))])
    results = re.sub(r"Line\(.*?text=(['\"]).*?\1\)", "", results)  # only an error's kind is shown
    assert [line for line in secret_lines(exercise) if line in message + results] == []


def test_a_test_that_misses_the_bug_is_not_shown_ours():
    result = checked("test_bug_2", "def test_bug_2(wrap):\n    assert wrap((0, 0), 4, 3) == (0, 0)")
    assert "passes on the bug too" in result.message
    assert "assert wrap" not in result.message + result.html()

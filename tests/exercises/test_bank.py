"""Every right answer in the bank passes and is saved; every wrong one fails, with good advice.

In `bank/`, each answer starts `=== exercise: words`. For a wrong one, the message must have them.
"""

import re
from pathlib import Path

import pytest

from snakekit.exercises.catalog import course_exercises
from snakekit.exercises.observing import observe
from tests.exercises.notebook import Notebook, checked

EXERCISES = course_exercises()


def bank(name):
    text = (Path(__file__).parent / "bank" / name).read_text(encoding="utf-8")
    entries = re.findall(r"^=== (\w+): ([^\n]+)\n(.*?)(?=^===|\Z)", text, re.M | re.S)
    return [pytest.param(*entry, id=f"{entry[0]}: {entry[1]}") for entry in entries]


@pytest.mark.parametrize(("name", "style", "code"), bank("right.txt"))
def test_a_right_answer_passes_and_so_does_its_saved_copy(name, style, code):
    result = checked(name, code)
    assert result.passed and "Saved as" in result.message, result.message
    exercise, saved = EXERCISES[name], Notebook().value(f"recall({name!r})")
    plan = exercise.plan(hidden=True)
    graded = exercise.judge(plan, observe(saved, plan))
    assert graded.passed, graded.message


@pytest.mark.parametrize(("name", "words", "code"), bank("wrong.txt"))
def test_a_wrong_answer_fails_and_is_told_why(name, words, code):
    result = checked(name, code)
    assert not result.passed
    assert words in result.message, result.message
    assert "snakekit" not in result.message.replace("from snakekit", "")
    assert result.heading in result.html()
    assert not Path("my_snake").exists()


@pytest.mark.parametrize(
    ("exercise", "mistake"),
    [
        pytest.param(exercise, mistake, id=f"{exercise.name}: {mistake.__name__}")
        for exercise in EXERCISES.values()
        for mistake in exercise.mistakes
    ],
)
def test_each_known_mistake_fails_with_its_own_advice(exercise, mistake):
    plan = exercise.plan()._replace(forbidden=frozenset())  # mistakes are built on the solution
    result = exercise.judge(plan, observe(mistake, plan))
    assert not result.passed
    assert result.advice == " ".join(mistake.__doc__.split())

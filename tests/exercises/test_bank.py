"""Every right answer in the bank passes and is saved; every wrong one fails, with good advice.

In `bank/`, each answer starts `=== exercise: words`. For a wrong one, the message must have them.
"""

import re
from pathlib import Path

import pytest

from snakekit.checker.rehearsal import rehearse
from snakekit.exercises.catalog import course_exercises
from tests.exercises.notebook import checked, graded

EXERCISES = course_exercises()


def bank(name):
    text = (Path(__file__).parent / "bank" / name).read_text(encoding="utf-8")
    entries = re.findall(r"^=== (\w+): ([^\n]+)\n(.*?)(?=^===|\Z)", text, re.M | re.S)
    return [pytest.param(*entry, id=f"{entry[0]}: {entry[1]}") for entry in entries]


@pytest.mark.parametrize(("name", "style", "code"), bank("right.txt"))
def test_a_right_answer_passes_and_so_does_its_saved_copy(name, style, code):
    result = checked(name, code)
    assert result.passed and "Saved as" in result.message, result.message
    saved = graded(name, Path(f"my_snake/{name}.py").read_text(encoding="utf-8"))
    assert saved.passed, saved.message


@pytest.mark.parametrize(("name", "words", "code"), bank("wrong.txt"))
def test_a_wrong_answer_fails_and_is_told_why(name, words, code):
    result = checked(name, code)
    assert not result.passed
    assert words in result.message, result.message
    assert "snakekit" not in result.message.replace("from snakekit", "")
    assert result.heading in result.html()
    assert not Path("my_snake").exists()


@pytest.mark.parametrize("name", EXERCISES)
def test_each_exercise_passes_what_an_instructors_must(name):
    rehearse(EXERCISES[name], with_mistakes=False)
    assert graded(name, EXERCISES[name].stub).status == "not started"

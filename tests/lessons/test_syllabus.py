import re
from pathlib import Path

import pytest

from snakekit.exercises.catalog import LESSONS
from tests.lessons.timing import minutes

GUIDE = (Path(__file__).parents[2] / "docs" / "syllabus.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_the_syllabus_has_each_lessons_minutes_and_exercises(lesson):
    row = re.search(rf"^\| {lesson.number} {lesson.title} \| (\d+) \|.*\| (.*) \|$", GUIDE, re.M)
    names = [exercise.name for exercise in lesson.exercises]
    assert int(row[1]) == minutes(lesson)
    assert re.findall(r"`(\w+)`", row[2]) == (names[:2] if "and so on" in row[2] else names)

"""Finding an exercise of the course by its name."""

import subprocess
import sys

import pytest

from snakekit.exercises.catalog import COURSE, LESSONS, course_exercise, course_exercises


def test_every_exercise_is_found_by_its_name():
    assert all(course_exercise(name) is each for name, each in course_exercises().items())
    assert course_exercise("no such (thing") is None


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_a_lesson_lists_each_exercise_that_its_folder_has(lesson):
    files = (COURSE / lesson.folder).glob("*.py")
    written = [file for file in files if "\nEXERCISE = " in file.read_text(encoding="utf-8")]
    assert [exercise.name for exercise in lesson.exercises] == lesson.names
    assert len(written) == len(lesson.names)


def test_an_exercise_of_the_last_lesson_loads_none_of_the_first():
    code = (
        "import sys; from snakekit.exercises.catalog import course_exercise\n"
        "course_exercise('a_star'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "snakekit.exercises.course.heap.a_star" in loaded
    assert not any(name.startswith("snakekit.exercises.course.play.") for name in loaded)

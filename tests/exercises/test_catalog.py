"""Finding an exercise of the course by its name."""

import subprocess
import sys

from snakekit.exercises.catalog import LESSONS, course_exercise, course_exercises


def test_every_exercise_is_found_by_its_name():
    assert all(course_exercise(name) is each for name, each in course_exercises().items())
    assert course_exercise("no such (thing") is None


def test_an_exercise_of_the_last_lesson_loads_no_first_lesson():
    code = (
        "import sys; from snakekit.exercises.catalog import course_exercise\n"
        f"course_exercise({LESSONS[-1].exercises[-1].name!r}); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert f"snakekit.exercises.course.{LESSONS[-1].content}" in loaded
    inside_the_first = f"snakekit.exercises.course.{LESSONS[0].folder}."
    assert not [module for module in loaded if module.startswith(inside_the_first)]

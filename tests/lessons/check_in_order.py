"""The solved course in one folder, so that each lesson runs on the work saved by those before.

It is slow, so it is left to `python -m tests.matrix -k in_order`.
"""

from snakekit.exercises.catalog import LESSONS
from tests.lessons.test_running import assert_solved_lesson_passes


def test_the_solved_course_runs_in_order():
    for lesson in LESSONS:
        assert_solved_lesson_passes(lesson)

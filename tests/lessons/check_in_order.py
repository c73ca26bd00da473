"""The solved course in one folder, so that each lesson runs on the work saved by those before.

It is slow, so pytest runs it only when asked: `pytest tests/lessons/check_in_order.py`.
"""

from snakekit.exercises.catalog import LESSONS
from tests.lessons.test_running import assert_solved_lesson_passes


def test_the_solved_course_runs_in_order():
    for lesson in LESSONS:
        assert_solved_lesson_passes(lesson)

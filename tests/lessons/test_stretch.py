"""A stretch exercise is extra, in an assignment as in a lesson."""

from pathlib import Path

import pytest

from snakekit.classroom.handing_out.choosing import find
from snakekit.exercises.catalog import LESSONS
from tests.exercises.notebook import Notebook


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_a_lesson_is_assigned_without_its_stretch_unless_that_is_named(lesson):
    def names_for(item):
        return [exercise.name for exercise, _ in find(item, {})]

    assert names_for(lesson.number) == [name for name in lesson.names if name not in lesson.stretch]
    for name in lesson.stretch:
        assert names_for(name) == [name]


def test_shift_from_front_is_saved_apart_unless_it_is_handed_in_as_shift():
    notebook = Notebook("""
        def shift_from_front(cells, head):
            for index in range(len(cells)):
                cells[index], head = head, cells[index]
    """)
    assert notebook.value("check(shift_from_front)").passed
    assert not Path("my_snake/shift.py").exists()
    assert notebook.value("check(shift_from_front, 'shift')").passed
    assert Path("my_snake/shift.py").exists()

"""A stretch exercise is extra, in an assignment as in a lesson."""

from pathlib import Path

from click.testing import CliRunner

from snakekit.classroom.gallery import exercises_in
from snakekit.cli import main
from tests.exercises.notebook import Notebook


def assigned(*items):
    result = CliRunner().invoke(main, ["assign", *items, "--out", "hw"])
    assert result.exit_code == 0, result.output
    return result.output.splitlines()[0]


def test_a_lesson_is_assigned_without_its_stretch():
    assert assigned("05") == "hw: next_head, turn, move. Points in all: 3."


def test_a_stretch_exercise_is_assigned_when_it_is_named():
    assert (
        assigned("05", "turn_left=2") == "hw: next_head, turn, move, turn_left. Points in all: 5."
    )


def test_a_lessons_gallery_has_its_stretch():
    assert "turn_left" in [exercise.name for exercise, _ in exercises_in("05")]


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

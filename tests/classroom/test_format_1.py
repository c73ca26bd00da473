"""Marks folders in the record's first format. `stored/record_1` must never be edited."""

import shutil
from pathlib import Path

import pytest

from tests.classroom.samples import confirm, feedback, gradebook, rows_of, snakekit, totals


@pytest.fixture(autouse=True)
def stored(own_folder):
    shutil.copytree(Path(__file__).parents[1] / "stored" / "record_1", ".", dirs_exist_ok=True)


def test_marks_lateness_and_hand_marks_hold_though_the_answers_are_read_better():
    before = totals("moodle")
    assert before == {"Al (1)": "18", "Bo (2)": "3", "Cy (3)": "18", "Di (4)": ""}
    snakekit("term", "moodle")
    assert totals("moodle") == before and "hint(" in feedback("Al (1)", "moodle")
    assert "Needs you" not in snakekit("grade", "hw", "--out", "moodle")
    assert totals("moodle") == before and "hint(" not in feedback("Al (1)", "moodle")
    assert "Good." in feedback("Al (1)", "moodle")


def test_the_column_is_kept_and_a_name_that_was_guessed_is_asked_about():
    assert "fills 'Week one (5)'" in snakekit("grade", "hw", "--out", "canvas")
    assert gradebook("canvas")["jane_doe"]["total"] == "17"
    confirm("jane_doe", "yes", out="canvas")
    snakekit("grade", "hw", "--out", "canvas")
    assert rows_of("canvas/canvas-import.csv")[-1] == ["Doe, Jane", "1", "17.00"]

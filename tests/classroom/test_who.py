"""An id, or the very same name, is one person. Anything looser is asked, and can be taken back."""

import shutil
from pathlib import Path

import pytest

from snakekit.classroom.grading import Grading
from snakekit.classroom.intake import Options
from snakekit.classroom.record.store import Record
from snakekit.classroom.views.publishing import publish
from tests.classroom.samples import (
    CANVAS,
    TURN,
    WRAP,
    WRONG_TURN,
    add_lines,
    confirm,
    edit,
    feedback,
    folder_of,
    gradebook,
    notebook,
    open_queries,
    results,
    rows_of,
    snakekit,
    totals,
)

BOTH, HALF, NONE = notebook(TURN, WRAP), notebook(TURN), notebook(WRONG_TURN)
ROSTER = "--roster", "roster.csv"


@pytest.fixture(autouse=True)
def assigned(own_folder):
    snakekit("assign", "turn", "wrap", "--out", "hw")
    Path("roster.csv").write_text(CANVAS, encoding="utf-8")


def grade(*arguments, fails=False):
    return snakekit("grade", "hw", *arguments, "--weak-sandbox", "--jobs", "1", fails=fails)


def imported(out="marks"):
    return {row[1]: row[-1] for row in rows_of(f"{out}/canvas-import.csv")}


def test_a_replacement_that_lowers_a_mark_is_listed_and_can_be_undone():
    grade(folder_of({"王伟.ipynb": BOTH}, "first"))
    assert "It takes `turn` from 1 to 0, and `wrap`" in grade(
        folder_of({"王伟.ipynb": NONE}, "second")
    )
    assert totals() == {"王伟": "0"}
    confirm("王伟", "no")
    grade("second", "--student", "王伟 (2)")
    assert "Not taken, as confirm.csv says (1): 王伟" in grade("second")
    assert totals() == {"王伟": "2", "王伟 (2)": "0"} and "2 / 2" in feedback("王伟")
    confirm("王伟", "yes", "replace")
    grade()
    assert (totals()["王伟"], gradebook()["王伟"]["note"]) == ("0", "")


def test_a_second_replacement_does_not_hide_the_first():
    for number, work in enumerate([BOTH, NONE, HALF]):
        summary = grade(folder_of({"al.ipynb": work}, f"week {number}"))
    assert "replace the earlier al.ipynb in week 0? It takes `wrap` from 1 to 0." in summary


def test_a_likeness_is_asked_once_and_the_answer_can_be_changed():
    grade(folder_of({"Jane Doe.ipynb": BOTH, "hw1_S2.ipynb": HALF}), *ROSTER)
    assert open_queries() == [("Jane Doe", "Is this Doe, Jane (4821)?")]
    assert imported()["4821"] == ""
    add_lines("4821,bonus,1")
    edit("Jane Doe", "wrap", "0")
    confirm("Jane Doe", "yes")
    grade()
    assert "Jane Doe" not in totals() and imported()["4821"] == "10.00"
    assert "Needs you" not in grade(
        folder_of({"Jane Doe.ipynb": notebook(TURN, WRAP, "1")}, "late")
    )
    shutil.copytree("marks", "next", ignore=lambda _, names: set(names) - {"confirm.csv"})
    grade("submissions", *ROSTER, "--out", "next")
    assert imported("next")["4821"] == "10.00"
    confirm("Jane Doe", "no")
    grade()
    assert (totals()["Jane Doe"], totals()["Doe, Jane (4821)"]) == ("1", "")


def test_copies_of_a_file_are_asked_about_but_classmates_are_not():
    files = ["al", "al (1)", "Li Wei", "Wei Li"]
    grade(folder_of({f"{name}.ipynb": HALF for name in files}))
    assert [student for student, _ in open_queries()] in (["al"], ["al (1)"])
    confirm(open_queries()[0][0], "y")
    grade()
    assert list(totals()) == ["al", "Li Wei", "Wei Li"]


def test_no_file_goes_to_somebody_whose_name_is_only_alike():
    grade(folder_of({"linan_1_900_a.ipynb": BOTH, "Li Wei.ipynb": BOTH}))
    grade(folder_of({"Lin An.ipynb": NONE}, "late"))
    grade("late/Lin An.ipynb", "--student", "Wei Li")
    assert totals() == {"Li Wei": "2", "Lin An": "0", "linan (1)": "2", "Wei Li": "0"}
    assert [student for student, _ in open_queries()] == ["Lin An", "Wei Li"]


def test_a_name_that_two_have_goes_to_neither_and_not_to_both():
    files = {"Al Poe_1_assignsubmission_file/a.ipynb": BOTH, "Al Poe.ipynb": NONE}
    grade(folder_of(files | {"Al Poe_2_assignsubmission_file/a.ipynb": HALF}))
    confirm("Al Poe", "yes")
    assert "two different people" in grade()
    assert totals() == {"Al Poe": "0", "Al Poe (1)": "2", "Al Poe (2)": "1"}


def test_a_student_number_in_a_name_is_not_canvas_and_suggests_its_owner():
    Path("roster.csv").write_text(CANVAS.replace("S1", "2027001"), encoding="utf-8")
    files = {"hw_1_2027001_zhang.ipynb": BOTH, "hw_1_2027002_li.ipynb": HALF}
    assert "Taken for plain names" in grade(folder_of(files))
    grade(folder_of({"hw_1_2027003_wu.ipynb": NONE}, "late"))
    assert list(totals().values()) == ["2", "1", "0"]
    grade(*ROSTER)
    assert open_queries() == [("hw_1_2027001_zhang", "Is this Doe, Jane (4821)?")]


def test_a_roster_shows_that_one_students_files_are_canvass():
    files = {"doejane_4821_900_a.ipynb": HALF, "doejane_4821_901_b.ipynb": notebook(WRAP)}
    grade(folder_of(files), *ROSTER)
    assert totals()["doejane (4821)"] == "2"


def test_a_column_is_chosen_once():
    Path("roster.csv").write_text(CANVAS.replace("HW", "Homework one"), encoding="utf-8")
    assert "--column" in grade(folder_of({"jdoe.ipynb": BOTH}), *ROSTER, fails=True)
    grade("submissions", *ROSTER, "--column", "homework one")
    assert "fills 'Homework one (551)'" in grade(*ROSTER)
    assert "fills 'Quiz (550)'" in grade("--column", "Quiz")


def test_an_unclear_answer_changes_nothing():
    grade(folder_of({"Jane Doe.ipynb": BOTH}), *ROSTER)
    confirm("Jane Doe", "maybe")
    before = results()
    assert "confirm.csv, line 2: write yes or no, not 'maybe'" in grade(fails=True)
    assert results() == before


@pytest.mark.parametrize("submissions", [None, Path("submissions")])
def test_a_late_file_holds_if_it_is_graded_while_everyone_is_graded_again(submissions):
    grade(folder_of({"al.ipynb": HALF, "bo.ipynb": HALF}))
    with Record(Path("marks")) as record:
        options = Options(Path("hw"), submissions, Path("marks"), again=True, weak_sandbox=True)
        slow = Grading(record, options)
        grade(folder_of({"al.ipynb": BOTH}, "late"), "--forget", "bo")
        slow.mark(on_marked=lambda _: None)
        publish(record)
    assert totals() == {"al": "2"}

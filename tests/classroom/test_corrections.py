import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from snakekit.classroom.record.store import Record
from snakekit.classroom.views import publishing
from tests.classroom.samples import (
    TURN,
    WRAP,
    WRONG_TURN,
    add_lines,
    change,
    edit,
    feedback,
    folder_of,
    gradebook,
    notebook,
    results,
    rows_of,
    save_rows,
    snakekit,
    totals,
)

BOTH, HALF = notebook(TURN, WRAP), notebook(TURN)
RELEASED = Path(__file__).parent / "released"


@pytest.fixture(scope="module")
def once_graded(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("graded")):
        snakekit("assign", "turn", "wrap", "--out", "hw")
        folder_of({"al.ipynb": HALF, "007.ipynb": HALF, "cy.ipynb": "damaged"})
        regrade()
    return folder


@pytest.fixture
def graded(once_graded):
    shutil.copytree(once_graded, ".", dirs_exist_ok=True)


def regrade(fails=False):
    return snakekit("grade", "hw", "submissions", "--jobs", "1", fails=fails)


def report():
    return Path("marks/report.html").read_text(encoding="utf-8")


def test_corrections_survive_a_regrade(graded):
    lines = "Student;Exercise;Points;Comment\nAL;wrap;0,5;Très proche\ncy;total;2;\n"
    Path("marks/corrections.csv").write_bytes(lines.encode("cp1252"))
    regrade()
    regrade()
    assert [row["total"] for row in gradebook().values()] == ["1", "1.5", "2"]
    assert gradebook()["al"]["note"] == "corrected: wrap"
    assert "Très proche" in feedback("al")


def test_edits_to_the_gradebook_survive_and_other_marks_still_move(graded):
    path = Path("marks/gradebook.csv")
    edited = path.read_text(encoding="utf-8").replace("007,1,0,1,", "7,1.00,0.5,1.5,saw them")
    path.write_text(edited, encoding="utf-8")
    regrade()
    folder_of({"al.ipynb": BOTH, "007.ipynb": notebook(WRONG_TURN)})
    regrade()
    assert [*gradebook()["007"].values()][1:4] == ["0", "0.5", "0.5"]
    assert gradebook()["007"]["note"].endswith("; corrected: wrap; saw them")
    assert gradebook()["al"]["total"] == "2"
    assert "saw them" not in feedback("007")


def test_the_instructors_own_column_of_corrections_is_kept(graded):
    lines = "student,exercise,points,Marker\nal,turn,０．５,TA\n"
    Path("marks/corrections.csv").write_text(lines, encoding="utf-8")
    Path("marks/gradebook.csv").write_text("student,total\ncy,2\n", encoding="utf-8")
    regrade()
    assert [row[:5] for row in rows_of("marks/corrections.csv")[1:]] == [
        ["al", "turn", "0.5", "", "TA"],
        ["cy", "total", "2", "", ""],
    ]


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        (
            "corrections",
            "student,exercise,points\nbo,turn,1",
            "line 2: 'bo' is not in the gradebook",
        ),
        ("corrections", "student,exercise,points\nal,move,1", "'move' is not one of"),
        ("corrections", "student,exercise,points\nal,turn,-1", "'-1' is not a mark"),
        ("corrections", "student,exercise,points\nal,turn,1\nal,turn,0", "another correction"),
        ("corrections", "student,exercise,points\nal,turn,10", "add a `bonus` line"),
        ("corrections", "student,exercise,points\n2.02712E+16,turn,1", "has rounded an id"),
        ("corrections", "student,exercise,points,comment\nal,turn,1,??? ??", "lost its letters"),
        ("gradebook", "student,total\nal,19", "19 is more than total is worth, which is 2"),
        ("gradebook", "student,total,row id\nal,1,r0", "row id r0 is not one that al has had"),
        ("gradebook", "student,total,effort\nal,1,A", "a regrade would lose 'A'"),
    ],
)
def test_an_unclear_correction_stops_the_run_and_changes_nothing(graded, file, text, cause):
    Path(f"marks/{file}.csv").write_text(text, encoding="utf-8")
    before = results()
    assert cause in regrade(fails=True)
    assert results() == before


def test_the_record_says_who_and_when_and_keeps_what_was_undone(graded):
    before = rows_of("marks/corrections.csv")
    add_lines("al,wrap,1,Fine.,,Dr Okafor")
    regrade()
    header, line = rows_of("marks/corrections.csv")
    assert line[5] == "Dr Okafor" and line[6].startswith("20")
    save_rows("marks/corrections.csv", [*before, ["007", "wrap", "1"]])
    assert "older copy" in regrade()
    assert (totals()["al"], totals()["007"]) == ("2", "2")
    save_rows("marks/corrections.csv", rows_of("marks/corrections.csv")[:2])
    assert "al, wrap: undone" in regrade()
    with Record(Path("marks")) as record:
        assert [each.amount for each in record.history() if each.student == ":al"] == [1, None]


def test_a_spreadsheet_that_stays_open_does_not_repeat_its_earlier_edit(graded):
    still_open = edit("al", "wrap", "0.5")
    regrade()
    edit("al", "wrap", "1")
    regrade()
    edit("007", "turn", "0", still_open)
    regrade()
    assert (totals()["al"], totals()["007"]) == ("2", "0")


def test_an_edit_saved_during_a_run_is_taken(graded, monkeypatch):
    def write_views_while_saving(*arguments):
        monkeypatch.setattr(publishing, "write_views", write_views)
        edit("007", "wrap", "0.5")
        return write_views(*arguments)

    write_views = publishing.write_views
    monkeypatch.setattr(publishing, "write_views", write_views_while_saving)
    folder_of({"al.ipynb": BOTH})
    regrade()
    assert (totals()["al"], totals()["007"]) == ("2", "1.5")
    assert "1.5 / 2" in feedback("007")


def test_a_lapsed_correction_is_listed_and_can_be_confirmed(graded):
    add_lines("al,turn,0.5,Untidy.", "al,wrap,0.25")
    regrade()
    folder_of({"al.ipynb": notebook(WRONG_TURN)})
    assert "al: The correction to `turn` has lapsed" in regrade()
    assert totals()["al"] == "0.25" and "Untidy" not in feedback("al") and "lapsed" in report()
    change("marks/corrections.csv", ",lapsed,", ",,")
    regrade()
    assert totals()["al"] == "0.75" and "Untidy" in feedback("al") and "lapsed" not in report()


def test_a_total_keeps_its_share_and_is_listed_until_confirmed(graded):
    edit("al", "total", "1.5")
    assert "Needs you (1)" in regrade()
    change("hw/assignment.toml", "points = 1", "points = 10")
    assert "al: The total was set by hand" in regrade()
    assert totals()["al"] == "15"
    change("marks/corrections.csv", ",to review,", ",,")
    assert "set by hand" not in regrade()


def test_a_bonus_and_a_penalty_are_lines_of_their_own(graded):
    add_lines("al,bonus,2,Extra task.", "al,penalty,0.5", "007,penalty,5")
    regrade()
    assert (gradebook()["al"]["adjusted by"], totals()["al"], totals()["007"]) == (
        "1.5",
        "2.5",
        "0",
    )
    assert "Bonus points: 2. Extra task." in feedback("al")


def test_every_view_follows_a_correction(graded):
    add_lines("al,wrap,1", "cy,turn,1", "cy,wrap,1")
    regrade()
    assert ">2 (67%)<" in report() and "Nothing does." in report()
    assert "2 / 2" in feedback("cy") and "Nothing was marked" not in feedback("cy")


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        ("Почти верно", "cp1251"),
        ("Да", "cp1251"),
        ("см. выше", "cp1251"),
        ("缺少return语句", "gbk"),
        ("好", "gbk"),
        ("差一点", "gbk"),
        ("よい", "cp932"),
    ],
)
def test_a_comment_is_never_garbled(graded, comment, encoding):
    rows = [*rows_of("marks/corrections.csv"), ["al", "wrap", "1", comment]]
    save_rows("marks/corrections.csv", rows, encoding)
    assert "CSV UTF-8" in regrade(fails=True)
    save_rows("marks/corrections.csv", rows, "utf-8-sig")
    regrade()
    assert comment in feedback("al")


def test_long_ids_that_excel_has_rounded_still_find_their_rows():
    snakekit("assign", "turn", "wrap", "--out", "hw")
    folder_of({"20271234567890121.ipynb": HALF, "20271234567890122.ipynb": HALF})
    regrade()
    header, *rows = edit("20271234567890122", "wrap", "1")
    save_rows("marks/gradebook.csv", [header, *(["2.02712E+16", *row[1:]] for row in rows[::-1])])
    regrade()
    assert totals() == {"20271234567890121": "1", "20271234567890122": "2"}


def test_a_folder_from_before_the_record_opens_with_its_corrections():
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    old_copy, before = rows_of("marks/gradebook.csv"), results()
    assert "whole class" in snakekit("grade", "hw", "submissions/al.py", fails=True)
    assert results() == before
    assert "bo: The correction to `wrap` is above its points" in regrade()
    assert totals() == {"al": "1.5", "bo": "3", "cy": "2.5", "sam_roe (4823)": "2"}
    assert gradebook()["al"]["note"] == "corrected: wrap; saw them"
    assert ["sam_roe (4823)", "wrap", "1", "Nearly.", "TA"] in [
        row[:5] for row in rows_of("marks/corrections.csv")
    ]
    assert len(list(Path("marks/feedback").iterdir())) == 4
    add_lines("sam_roe,turn,0")
    regrade()
    edit("bo", "turn", "1", old_copy)
    regrade()
    assert totals() == {"al": "1.5", "bo": "4", "cy": "2.5", "sam_roe (4823)": "1"}


def test_an_old_folders_corrections_keep_their_share_and_their_answer():
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    change("hw/assignment.toml", "points = 2", "points = 4")
    change("submissions/sam_roe_4823_99131_hw.py", "1 / 0", "cell")
    assert "sam_roe (4823): The correction to `wrap` has lapsed" in regrade()
    assert gradebook()["al"]["wrap"] == "1"


def test_a_second_bonus_line_does_not_replace_the_first_unseen(graded):
    add_lines("al,bonus,1,For the stretch task")
    regrade()
    add_lines("al,bonus,2,For finding a typo")
    assert "line 3: al has another `bonus` line" in regrade(fails=True)
    assert totals()["al"] == "2"


def test_a_named_student_is_the_row_that_fits_in_any_case(graded):
    Path("hw.ipynb").write_text(BOTH, encoding="utf-8")
    assert "Updated (1): al" in snakekit("grade", "hw", "hw.ipynb", "--student", "AL")
    assert totals() == {"007": "1", "al": "2", "cy": ""}


def test_a_name_that_is_only_like_a_students_corrects_nobody(graded):
    snakekit("grade", "hw", folder_of({"roesam_4823_99131_hw.ipynb": HALF}, "canvas"))
    before = rows_of("marks/corrections.csv")
    for name in "Sam Roe", "roesan":
        save_rows("marks/corrections.csv", [*before, [name, "bonus", 1]])
        assert "Did you mean roesam (4823)?" in snakekit("grade", "hw", fails=True)


def test_an_exercise_is_withdrawn_by_deleting_its_entry(graded):
    add_lines("al,wrap,0.5")
    regrade()
    entry = '[[exercises]]\nname = "wrap"\npoints = '
    change("hw/assignment.toml", f"{entry}1", f"{entry}0")
    assert "to leave wrap out of the marks, delete its" in regrade(fails=True)
    change("hw/assignment.toml", f"{entry}0", "")
    change("hw/assignment.toml", '"hw"', '"Week 1"')
    assert "in separate runs" in regrade(fails=True)
    change("hw/assignment.toml", '"Week 1"', '"hw"')
    assert "out of 1." in regrade()
    assert totals()["al"] == "1"

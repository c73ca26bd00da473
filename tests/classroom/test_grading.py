import json
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from snakekit.checker.result import Result
from snakekit.classroom import gradescope, grading
from snakekit.classroom.collecting.documents import Cell, Document
from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.gradescope import FAILS_HIDDEN
from snakekit.classroom.handing_out.assignment import load
from snakekit.classroom.marking import probe
from snakekit.classroom.marking.marker import Earlier, Marked, Marker
from snakekit.classroom.record.entries import Student
from snakekit.classroom.record.store import Record
from snakekit.classroom.views.feedback import file_stems
from tests.classroom.samples import (
    CANVAS,
    EXAMPLES,
    MOODLE,
    TURN,
    WRAP,
    add_lines,
    change,
    folder_of,
    gradebook,
    notebook,
    remembering_the_visible_cases,
    results,
    rows_of,
    snakekit,
    totals,
    zip_of,
)

BOTH, HALF = notebook(TURN, WRAP), notebook(TURN)


@pytest.fixture(autouse=True)
def assigned(own_folder):
    snakekit("assign", "turn", "wrap", "--out", "hw")


@pytest.fixture
def graded():
    folder_of({"al.ipynb": HALF, "007.ipynb": HALF, "cy.ipynb": "damaged"})
    regrade()


def regrade(fails=False):
    return snakekit("grade", "hw", "submissions", "--jobs", "1", fails=fails)


def test_canvas_from_its_zip_to_its_import():
    Path("roster.csv").write_text(CANVAS, encoding="utf-8")
    files = {
        "doejane_4821_99130_hw.ipynb": BOTH,
        "müllerzoë_LATE_4822_99131_hw.ipynb": HALF,
        "roesam_4823_99132_hw.ipynb": "damaged",
        "leftus_9_99133_hw.ipynb": BOTH,
    }
    summary = snakekit("grade", "hw", zip_of(files), "--roster", "roster.csv").splitlines()
    assert {
        "Unreadable (1): roesam (4823)",
        "Late (1): müllerzoë (4822)",
        "Excused (1): Poe, Al (4824)",
        "Unmatched (1): leftus (9)",
        "The import fills 'HW (551)', out of 10.",
    } <= set(summary)
    imported = [row[-1] for row in rows_of("marks/canvas-import.csv")[3:]]
    assert imported == ["10.00", "5.00", "2.00", "EX"]
    assert gradebook()["Poe, Al (4824)"]["total"] == ""
    with zipfile.ZipFile("marks/feedback.zip") as archive:
        assert set(archive.namelist()) == {name.replace(".ipynb", ".html") for name in files}


def test_moodle_from_its_zip_to_its_import():
    Path("roster.csv").write_text(MOODLE, encoding="utf-8")
    inbox = zip_of({"Jane Doe_7731_assignsubmission_file/hw.ipynb": HALF})
    snakekit("grade", "hw", inbox, "--roster", "roster.csv")
    assert [row[2] for row in rows_of("marks/moodle-import.csv")] == ["Grade", "50.00", "", ""]
    with zipfile.ZipFile("marks/feedback.zip") as archive:
        assert archive.namelist() == ["Jane Doe_7731_assignsubmission_file_/feedback.html"]


def test_pages_have_names_that_no_system_confuses():
    names = {"Al": "Al", "al": "al 2", "a/b:c": "a_b_c", "NUL": "NUL_", "com1.x": "com1_.x"}
    assert file_stems(Student(name, Identity(name)) for name in names) == names


def test_another_assignment_is_refused(graded):
    before = results()
    for name in ("hw2", "next year/hw"):
        snakekit("assign", "turn", "wrap", "--out", name)
        refusal = snakekit("grade", name, "submissions", fails=True)
        assert "holds the marks of another assignment, hw" in refusal
    assert results() == before
    Path("hw").rename("week 1")
    assert "Marked 2 of 3" in snakekit("grade", "week 1")


def test_a_late_file_is_added_and_outlasts_the_class_being_graded_again(graded):
    folder_of({"al.ipynb": BOTH, "di.ipynb": HALF, "007.pdf": "%PDF"}, "late")
    assert "Added (1): di" in snakekit("grade", "hw", "late")
    assert "Kept on their later work" in regrade()
    assert totals() == {"007": "1", "al": "2", "cy": "", "di": "1"}
    assert "earlier work is still marked" in gradebook()["007"]["note"]
    snakekit("grade", "hw", "submissions", "--again", "--forget", "di")
    assert totals() == {"007": "1", "al": "1", "cy": ""}
    assert not Path("marks/feedback/di.html").exists()


def test_a_late_file_that_lacks_an_earlier_answer_is_listed(graded):
    summary = snakekit("grade", "hw", folder_of({"al.ipynb": notebook(WRAP)}, "late"))
    assert "al: Should the new al.ipynb in late replace the earlier" in summary
    assert "It takes `turn` from 1 to 0." in summary


def test_a_pdf_and_an_emailed_file_are_one_students():
    Path("roster.csv").write_text(CANVAS, encoding="utf-8")
    files = {"doejane_4821_99130_hw.pdf": "%PDF", "jdoe.ipynb": BOTH}
    snakekit("grade", "hw", folder_of(files), "--roster", "roster.csv")
    add_lines("4823,total,1", "4823,note,,ill")
    folder_of({"hw.ipynb": HALF, "roesam_4823_99140_hw.ipynb": BOTH}, "late")
    snakekit("grade", "hw", "late/hw.ipynb", "--student", "zmuller")
    snakekit("grade", "hw", "late/roesam_4823_99140_hw.ipynb")
    assert [row[-1] for row in rows_of("marks/canvas-import.csv")[3:6]] == ["10.00", "5.00", "5.00"]
    assert list(totals()) == ["doejane (4821)", "Poe, Al (4824)", "roesam (4823)", "zmuller"]
    assert "set by hand, and the marks under it" in gradebook()["roesam (4823)"]["note"]


def test_each_member_of_a_moodle_group_gets_its_mark():
    people = ["1,Al,Team A", "2,Bo,Team B", "3,Cy,Team A", "4,Di,Team C"]
    lines = ["Identifier,Full name,Group,Grade", *(f"Participant {each}," for each in people)]
    Path("roster.csv").write_text("\n".join(lines), encoding="utf-8")
    files = {"Team A_2_assignsubmission_file/a.ipynb": BOTH}
    snakekit("grade", "hw", zip_of(files), "--roster", "roster.csv")
    snakekit("grade", "hw", folder_of({"Team B_4_assignsubmission_file/a.ipynb": HALF}))
    assert [row[2] for row in rows_of("marks/moodle-import.csv")] == [
        *("Grade", "2.00", "1.00", "2.00", "")
    ]
    assert totals() == {"Di (4)": "", "Team A (2)": "2", "Team B (4)": "1"}


def test_only_changed_answers_are_run_again(graded, monkeypatch):
    ran = []
    with Record(Path("marks")) as record, closing(Marker(load(Path("hw")), False)) as marker:
        monkeypatch.setattr(marker.examiner, "results", lambda answers: ran.extend(answers) or {})
        (work,) = record.students()[":al"].works
        earlier = Earlier(Marked(work.findings, record.feedback(work)))
        marker.mark([Document("al.py", [Cell(True, TURN), Cell(True, WRAP)])], earlier)
    assert ran == ["wrap"]
    monkeypatch.delattr(grading, "mark_all")
    add_lines("al,wrap,1")
    other_page = Path("marks/feedback/007.html").stat()
    regrade()
    assert totals()["al"] == "2"
    assert Path("marks/feedback/007.html").stat().st_ino == other_page.st_ino


def test_a_result_that_cannot_be_drawn_keeps_its_mark(monkeypatch):
    monkeypatch.setattr(Result, "html", lambda _: 1 / 0)
    with closing(Marker(load(Path("hw")), False)) as marker:
        found = marker.mark([Document("al.py", [Cell(True, TURN)])], Earlier()).findings
    assert found["turn"].credit == 1 and "could not be shown" in found["turn"].doubt


def test_a_new_exercise_is_marked_from_the_kept_work(graded):
    change("hw/assignment.toml", '"wrap"', '"hits_wall"')
    Path("submissions").rename("gone")
    snakekit("grade", "hw")
    assert (gradebook()["al"]["hits_wall"], totals()["al"]) == ("0", "1")


def test_each_students_code_is_a_file(graded):
    assert Path("marks/code/al.py").read_text(encoding="utf-8") == TURN + "\n"
    assert sorted(os.listdir("marks/code")) == ["007.py", "al.py"]


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for Landlock")
def test_nothing_runs_if_the_probe_gets_out(monkeypatch):
    idle = "class Landlock:\n    __init__ = apply = lambda *_, **__: None\n"
    Path("py_landlock.py").write_text(idle + "    allow_read = lambda self, *_: self\n")
    monkeypatch.setenv("PYTHONPATH", f"{Path.cwd()}{os.pathsep}{os.environ.get('PYTHONPATH', '')}")
    folder_of({"al.ipynb": HALF})
    why, what_to_do = regrade(fails=True).splitlines()
    assert "could read a private file" in why and "--weak-sandbox" in what_to_do
    assert not Path("marks").exists()
    snakekit("grade", "hw", "submissions", "--weak-sandbox")
    assert totals() == {"al": "1"}


@pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs on Linux")
def test_the_gradescope_autograder_runs_from_its_zip_alone():
    snakekit("assign", "turn=2", EXAMPLES / "distance.py", "wrap", "--out", "hw2")
    snakekit("gradescope", "hw2")
    with zipfile.ZipFile("autograder.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall("root/source")
    answers = notebook(TURN, "def distance(*_): return 1", remembering_the_visible_cases())
    folder_of({"any name.ipynb": answers}, "root/submission")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    variables = {"AUTOGRADER_ROOT": str(Path("root").resolve()), "PATH": path}
    subprocess.run(["bash", "-n", "root/source/setup.sh"], check=True)
    subprocess.run(["bash", "root/source/run_autograder"], env=variables, check=True, timeout=100)
    tests = json.loads(Path("root/results/results.json").read_bytes())["tests"]
    *visible, hidden = tests
    scores = [(test["name"], test["score"], test["max_score"]) for test in visible]
    assert scores == [("turn", 2, 2), ("distance", 0, 1), ("wrap", 0, 1)]
    assert hidden["visibility"] == "hidden" and "KeyError" in hidden["output"]
    assert visible[-1]["output"] == FAILS_HIDDEN
    assert "Not yet: distance" in tests[1]["output"]


def test_gradescope_goes_on_unconfined_only_if_asked(monkeypatch):
    snakekit("gradescope", "hw", "--weak-sandbox")
    with zipfile.ZipFile("autograder.zip") as archive:
        assert archive.read("run_autograder").endswith(b'"$root" --weak-sandbox\n')
    shutil.copytree("hw", "root/source")
    folder_of({"a&b.ipynb": BOTH}, "root/submission")
    monkeypatch.setattr(probe, "probe", lambda: "It could use the network.")
    with pytest.raises(SystemExit, match="could use the network"):
        gradescope.main(Path("root"), weak_sandbox=False)
    assert not Path("root/results").exists()
    gradescope.main(Path("root"), weak_sandbox=True)
    marks = json.loads(Path("root/results/results.json").read_bytes())
    assert (marks["output"], marks["output_format"]) == ("Marked from a&b.ipynb.", "text")

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from snakekit.classroom.batch import Batch, page_names
from snakekit.classroom.collecting.submissions import Submission
from tests.classroom.samples import (
    CANVAS,
    EXAMPLES,
    MOODLE,
    TURN,
    WRAP,
    feedback,
    folder_of,
    gradebook,
    notebook,
    rows_of,
    snakekit,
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


def results():
    return {path: path.read_bytes() for path in Path("marks").rglob("*") if path.is_file()}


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
        "Missing (1): Poe, Al (4824)",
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
    assert [row[4] for row in rows_of("marks/moodle-import.csv")] == ["Grade", "50.00", "", ""]
    with zipfile.ZipFile("marks/feedback.zip") as archive:
        assert archive.namelist() == ["Jane Doe_7731_assignsubmission_file/feedback.html"]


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
    folder_of({"al.ipynb": BOTH, "007.ipynb": notebook("pass", WRAP)})
    regrade()
    assert [*gradebook()["007"].values()] == ["007", "0", "0.5", "0.5", "corrected: wrap; saw them"]
    assert gradebook()["al"]["total"] == "2"
    assert "saw them" not in feedback("007")


def test_the_instructors_own_column_of_corrections_is_kept(graded):
    lines = "student,exercise,points,Marker\nal,turn,０．５,TA\n"
    Path("marks/corrections.csv").write_text(lines, encoding="utf-8")
    Path("marks/gradebook.csv").write_text("student,total\ncy,2\n", encoding="utf-8")
    regrade()
    assert rows_of("marks/corrections.csv")[1:] == [
        ["al", "turn", "0.5", "", "TA"],
        ["cy", "total", "2", "", ""],
    ]


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("corrections", "student,exercise,points\nbo,turn,1", "line 2: 'bo' has no submission"),
        ("corrections", "student,exercise,points\nal,move,1", "'move' is not one of"),
        ("corrections", "student,exercise,points\nal,turn,-1", "'-1' is not a mark"),
        ("corrections", "student,exercise,points\nal,turn,1\nal,turn,0", "another correction"),
        ("gradebook", "student,total,effort\nal,1,A", "a regrade would lose 'A'"),
    ],
)
def test_an_unclear_correction_stops_the_run_and_changes_nothing(graded, file, text, cause):
    Path(f"marks/{file}.csv").write_text(text, encoding="utf-8")
    before = results()
    assert cause in regrade(fails=True)
    assert results() == before


def test_an_interrupted_run_changes_nothing(graded):
    def press_control_c():
        raise KeyboardInterrupt

    before = results()
    folder_of({"007.ipynb": BOTH})
    batch = Batch(Path("hw"), Path("submissions"), Path("marks"), None, None)
    with pytest.raises(KeyboardInterrupt):
        batch.run(1, weak_sandbox=False, on_marked=press_control_c)
    assert results() == before


def test_pages_have_names_that_no_system_confuses():
    students = [Submission(name) for name in ("Al", "al", "a/b:c", "NUL")]
    assert [*page_names(students)] == ["Al.html", "al 2.html", "a_b_c.html", "NUL 2.html"]


@pytest.mark.skipif(sys.platform == "win32", reason="Gradescope runs a shell script")
def test_the_gradescope_autograder_runs_from_its_zip_alone():
    snakekit("assign", "turn=2", EXAMPLES / "distance.py", "--out", "hw2")
    snakekit("gradescope", "hw2")
    with zipfile.ZipFile("autograder.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall("root/source")
    folder_of({"any name.ipynb": notebook(TURN, "def distance(*_): return 1")}, "root/submission")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    variables = {"AUTOGRADER_ROOT": str(Path("root").resolve()), "PATH": path}
    subprocess.run(["bash", "-n", "root/source/setup.sh"], check=True)
    subprocess.run(["bash", "root/source/run_autograder"], env=variables, check=True, timeout=100)
    tests = json.loads(Path("root/results/results.json").read_bytes())["tests"]
    scores = [(test["name"], test["score"], test["max_score"]) for test in tests]
    assert scores == [("turn", 2, 2), ("distance", 0, 1)]
    assert "Not yet: distance" in tests[1]["output"]

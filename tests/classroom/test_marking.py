"""One class with every kind of submission is graded once, and each test reads its marks."""

import json
import re
from contextlib import chdir

import pytest

from snakekit.exercises.catalog import course_exercises
from tests.classroom.samples import (
    TURN,
    WRAP,
    WRONG_TURN,
    feedback,
    filled,
    folder_of,
    gradebook,
    notebook,
    snakekit,
)


def turn_that(*lines):
    return "def turn(current, wanted):\n    " + "\n    ".join(lines)


def remembering_the_visible_cases():
    exercise = course_exercises()["wrap"]
    table = {case: exercise.solution(*case) for b in exercise.plan().batches for case in b.cases}
    return f"def wrap(*case):\n    return {table}[case]"


PASSED = {"output_type": "display_data", "data": {"text/plain": "Passed: turn" + "." * 5_000_000}}
NOISE = ["%pip install x", "!ls", "if (", "input()", "play()", "while True: pass", "exit()"]
EQUALS_ALL = "class Any:\n    def __eq__(self, other):\n        return True"

FULL_MARKS = {
    "clean": [TURN, WRAP],
    "noise": [*NOISE, WRAP, *NOISE, TURN, *NOISE],
    "last counts": [WRONG_TURN, TURN, WRAP, WRAP],
    "reordered": ["BACK = {d: (-d[0], -d[1]) for d in ALL}", "ALL = [UP, DOWN, LEFT, RIGHT]", WRAP]
    + [turn_that("return current if wanted == BACK[current] else wanted")],
    "a loop beside a helper": ["N = 1", "while True: N = 1", TURN.replace("[1]", "[N]"), WRAP],
    "prints and sleeps": ["import time", TURN, WRAP.replace(":", ":\n    print(time.sleep(9))")],
    "recalls its own": ["from snakekit import recall", TURN, "turn = recall('turn')", WRAP],
    "imports everything": ["from snakekit import *", TURN, WRAP],
}
ONLY_WRAP = {
    "wrong": [WRONG_TURN],
    "absent": [],
    "wrong last": [TURN, WRONG_TURN],
    "not a function": [TURN, "turn = 3"],
    "syntax error": [turn_that("..."), "def turn(current, wanted)\n    return '<script>'"],
    "endless": [turn_that("while True: pass")],
    "asks": [turn_that("return input()")],
    "ends Python": [turn_that("import os", "os._exit(0)")],
    "greedy": [turn_that("return [0] * 10**10")],
    "hoards": ["KEPT = []", turn_that("while True: KEPT.append(bytes(10**7))")],
    "markup": [turn_that("print('<script>')", "raise ValueError('<script>')")],
    "own check": ["def check(f):\n    print('Passed')", WRONG_TURN, "check(turn)"],
    "equals all": [EQUALS_ALL, turn_that("return Any()")],
    "imports ours": ["from snakekit.engine.rules import turn"],
    "calls ours": ["import snakekit.engine.rules as r", "def turn(a, b): return r.turn(a, b)"],
    "recalls ours": ["from snakekit import recall", "turn = recall('turn')"],
}


@pytest.fixture(scope="module")
def marks(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("class")):
        snakekit("assign", "turn", "wrap=2", "--out", "hw")
        saved = json.loads(notebook(WRONG_TURN, WRAP))
        saved["cells"][0]["outputs"] = [PASSED]
        files = {f"{name}.ipynb": notebook(*cells) for name, cells in FULL_MARKS.items()}
        files |= {f"{name}.ipynb": notebook(*cells, WRAP) for name, cells in ONLY_WRAP.items()}
        files |= {
            "saved output.ipynb": json.dumps(saved),
            "remembers.ipynb": notebook(TURN, remembering_the_visible_cases()),
            "script.py": f"{TURN}\n\n{WRAP}\n",
            "renamed.ipynb.txt": notebook(TURN, WRAP),
            "two files/a.ipynb": notebook(TURN, WRAP),
            "two files/untouched.ipynb": filled("hw/hw.ipynb", {}),
            "again_7_100_hw.ipynb": notebook(TURN, WRAP),
            "again_7_200_hw-1.ipynb": notebook(TURN),
            "damaged.ipynb": notebook(TURN)[:30],
            "essay/hw.pdf": "%PDF",
            "=1+1.ipynb": notebook("print(1)"),
            "李雷 & co.ipynb": notebook(TURN),
        }
        snakekit("grade", "hw", folder_of(files), "--jobs", "2")
    return folder / "marks"


@pytest.mark.parametrize("student", [*FULL_MARKS, "script", "renamed", "two files"])
def test_right_code_earns_full_marks_whatever_is_round_it(marks, student):
    assert gradebook(marks)[student]["total"] == "3"


@pytest.mark.parametrize("student", [*ONLY_WRAP, "saved output"])
def test_a_bad_answer_costs_its_own_points_only(marks, student):
    row = gradebook(marks)[student]
    assert (row["turn"], row["wrap"], row["total"], row["note"]) == ("0", "2", "2", "")


def test_remembering_the_visible_cases_fails(marks):
    assert gradebook(marks)["remembers"]["wrap"] == "0"


def test_the_latest_attempt_counts(marks):
    row = gradebook(marks)["again (7)"]
    assert (row["total"], row["note"]) == ("1", "marked again_7_200_hw-1.ipynb, of 2 files")


@pytest.mark.parametrize(("student", "cause"), [("damaged", "JSON"), ("essay", "not a notebook")])
def test_an_unreadable_file_has_no_total_and_says_why(marks, student, cause):
    row = gradebook(marks)[student]
    assert (row["turn"], row["total"]) == ("", "")
    assert cause in row["note"] and cause in feedback(student, marks)


def test_names_and_output_stay_text(marks):
    assert gradebook(marks)["'=1+1"]["note"] == "none of the exercises is in this file"
    assert "李雷 &amp; co" in feedback("李雷 & co", marks)
    report = (marks / "report.html").read_text(encoding="utf-8")
    for page in feedback("markup", marks), feedback("syntax error", marks):
        assert "&lt;script&gt;" in page and "<script" not in page + report


@pytest.mark.parametrize(
    ("student", "words"),
    [
        ("wrong", 'src="data:image/svg+xml'),
        ("wrong", WRONG_TURN),
        ("wrong last", "You define it 2 times"),
        ("syntax error", "SyntaxError: expected"),
        ("absent", "no function or class called"),
        ("ends Python", "crashed Python"),
        ("calls ours", "own solution"),
    ],
)
def test_feedback_shows_the_cause(marks, student, words):
    assert words in feedback(student, marks)


def test_the_report_counts_passes_and_mistakes(marks):
    report = (marks / "report.html").read_text(encoding="utf-8")
    passed = sum(row["turn"] == "1" for row in gradebook(marks).values())
    assert f">{passed} (" in report
    assert re.search(r">3</td><td><div[^>]*>This uses the kit", report)


def test_a_class_earns_marks_a_method_at_a_time():
    snakekit("assign", "LinkedBody=4", "--out", "hw")
    source = course_exercises()["LinkedBody"].source
    without_pop = source[: source.index("    def pop")] + "    def pop(self):\n        "
    pops = {"stub": "...", "wrong": "return 1", "crash": "import os; os._exit(0)"}
    files = {f"{name}.ipynb": notebook(without_pop + body) for name, body in pops.items()}
    snakekit("grade", "hw", folder_of(files))
    assert [row["total"] for row in gradebook().values()] == ["2", "2", "2"]

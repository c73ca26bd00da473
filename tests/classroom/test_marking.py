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
    remembering_the_visible_cases,
    snakekit,
    zip_of,
)


def turn_that(*lines):
    return "def turn(current, wanted):\n    " + "\n    ".join(lines)


PASSED = {"output_type": "display_data", "data": {"text/plain": "Passed: turn" + "." * 5_000_000}}
NOISE = ["%pip install x", "!ls", "if (", "input()", "play()", "while True: pass", "exit()"]
EQUALS_ALL = "class Any:\n    def __eq__(self, other):\n        return True"

FULL_MARKS = {
    "clean": [TURN, WRAP],
    "noise": [*NOISE, WRAP, *NOISE, TURN, *NOISE],
    "its name is used again": [TURN, WRAP, "turn = 3"],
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
    "not a function": ["turn = 3"],
    "syntax error": [turn_that("..."), "def turn(current, wanted)\n    return '<script>'"],
    "endless": [turn_that("while True: pass")],
    "asks": [turn_that("return input()")],
    "ends Python": [turn_that("import os", "os._exit(0)")],
    "greedy": [turn_that("return [0] * 10**10")],
    "hoards": ["KEPT = []", turn_that("while True: KEPT.append(bytes(10**7))")],
    "markup": [turn_that("print('<script>')", "raise ValueError('<script>')")],
    "half a letter": [turn_that("print(chr(0xD83D))", "raise ValueError(chr(0xD83D))")],
    "nested deeply": [turn_that("return " + "-" * 3000 + "1"), "x = " + "1+" * 20_000 + "1"],
    "own check": ["def check(f):\n    print('Passed')", WRONG_TURN, "check(turn)"],
    "equals all": [EQUALS_ALL, turn_that("return Any()")],
    "imports ours": ["from snakekit.engine.rules import turn"],
    "calls ours": ["import snakekit.engine.rules as r", "def turn(a, b): return r.turn(a, b)"],
    "recalls ours": ["from snakekit import recall", "turn = recall('turn')"],
}


CODE_PAGES = {"cp1252": "é", "cp1251": "поворот", "gbk": "转弯", "cp932": "表", "utf-16": "é"}
VERSION_3 = {"worksheets": [{"cells": [{"cell_type": "code", "input": [TURN, "\n", WRAP]}]}]}
IN_MARKDOWN = {
    "cells": [{"cell_type": "markdown", "source": TURN}, {"cell_type": "code", "source": WRAP}]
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
            "two lessons/05-move.ipynb": notebook(TURN),
            "two lessons/06-collisions.ipynb": notebook(WRAP),
            "lessons_8_300_05-move-1.ipynb": notebook(TURN),
            "lessons_8_301_06-collisions.ipynb": notebook(WRAP),
            "zip_9_400_hw.ipynb": notebook(WRONG_TURN, WRAP),
            "version 3.ipynb": json.dumps(VERSION_3),
            "markdown.ipynb": json.dumps(IN_MARKDOWN),
            "capital.ipynb": notebook(TURN.replace("def turn", "def Turn"), WRAP),
            "half read/a.ipynb": notebook(TURN),
            "half read/b.ipynb": "{",
            "two lessons/__init__.py": "",
            "lessons_8_299_05-move.ipynb": "damaged, and handed in again",
            "unsaved.ipynb": filled("hw/hw.ipynb", {}),
            "with a library/hw.ipynb": notebook(WRONG_TURN),
            "with a library/env/lib/site-packages/snakekit/engine/rules.py": f"{TURN}\n{WRAP}",
            "damaged.ipynb": notebook(TURN)[:30],
            "essay/hw.pdf": "%PDF",
            "=1+1.ipynb": notebook("print(1)"),
            "李雷 & co.ipynb": notebook(TURN),
        }
        inbox = folder_of(files)
        download = {"05-move.ipynb": notebook(TURN), "06-collisions.ipynb": notebook(WRAP)}
        zip_of(download | {"my_snake/turn.py": WRONG_TURN}, inbox / "download.zip")
        earlier = ["my_snake/earlier/wrap-1.py", "my_snake/assignments/for-hw/earlier/wrap-1.py"]
        zip_of({"my_snake/turn.py": TURN} | dict.fromkeys(earlier, WRAP), inbox / "saved.zip")
        zip_of({"hw.ipynb": notebook(TURN, WRAP)}, inbox / "zip_9_500_work.zip")
        for encoding, comment in CODE_PAGES.items():
            (inbox / f"{encoding}.py").write_text(f"# {comment}\n{TURN}\n{WRAP}", encoding)
        snakekit("grade", "hw", inbox, "--jobs", "2")
    return folder / "marks"


@pytest.mark.parametrize("student", [*FULL_MARKS, "script", "renamed", "two files"])
def test_right_code_earns_full_marks_whatever_is_round_it(marks, student):
    assert gradebook(marks)[student]["total"] == "3"


@pytest.mark.parametrize("student", ONLY_WRAP)
def test_a_bad_answer_costs_its_own_points_only(marks, student):
    row = gradebook(marks)[student]
    assert (row["turn"], row["wrap"], row["total"], row["note"]) == ("0", "2", "2", "")


@pytest.mark.parametrize(
    "student", ["two lessons", "lessons (8)", "download", "version 3", *CODE_PAGES]
)
def test_each_answer_is_found_in_whatever_was_handed_in(marks, student):
    assert (gradebook(marks)[student]["total"], gradebook(marks)[student]["note"]) == ("3", "")


@pytest.mark.parametrize(
    ("student", "total", "note"),
    [
        ("zip (9)", "3", "turn differs between zip_9_500_work.zip/hw.ipynb and zip_9_400_hw"),
        ("saved", "1", "the saved copy in saved.zip/my_snake/turn.py was marked"),
        ("markdown", "", "turn is in a text cell"),
        ("capital", "", "but there is a Turn"),
        ("half read", "", "wrap was not found, and it may be in the file that could not be read"),
        ("saved output", "2", "The notebook says that turn passed"),
        ("unsaved", "0", "No answer has been started"),
        ("'=1+1", "", "may be the wrong file"),
    ],
)
def test_what_needs_a_person_is_noted(marks, student, total, note):
    assert gradebook(marks)[student]["total"] == total
    assert note in gradebook(marks)[student]["note"]


def test_a_library_is_never_an_answer(marks):
    assert gradebook(marks)["with a library"]["total"] == "0"


def test_a_syntax_error_is_reported_once(marks):
    page = feedback("syntax error", marks)
    assert page.count("SyntaxError") == 1 and "NameError" not in page


def test_remembering_the_visible_cases_fails(marks):
    assert gradebook(marks)["remembers"]["wrap"] == "0"


def test_the_latest_attempt_counts(marks):
    row = gradebook(marks)["again (7)"]
    assert (row["total"], row["note"]) == ("1", "")
    assert "Marked from again_7_200_hw-1.ipynb." in feedback("again (7)", marks)


@pytest.mark.parametrize(("student", "cause"), [("damaged", "JSON"), ("essay", "not a notebook")])
def test_an_unreadable_file_has_no_total_and_says_why(marks, student, cause):
    row = gradebook(marks)[student]
    assert (row["turn"], row["total"]) == ("", "")
    assert cause in row["note"] and cause in feedback(student, marks)


def test_names_and_output_stay_text(marks):
    assert gradebook(marks)["'=1+1"]["note"].startswith("None of the assignment is in =1+1")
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

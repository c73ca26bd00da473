""" "Passed" in a notebook never becomes a 0 without a word."""

import ast
import json
import os
import subprocess
import sys
import zipfile
from contextlib import chdir
from pathlib import Path

import pytest

from snakekit.classroom.collecting.newer_python import for_this_python
from tests.classroom.samples import (
    TURN,
    WRAP,
    WRONG_TURN,
    filled,
    folder_of,
    gradebook,
    ran,
    run_all,
    snakekit,
    totals,
)

STUB = 'def turn(current, wanted):\n    """Turn."""\n    ...'
BACK = "def back(d):\n    return (-d[0], -d[1])"
USES_BACK = "def turn(current, wanted):\n    return current if wanted == back(current) else wanted"
NEWER = f"3.{sys.version_info.minor + 1}.0"


def passed(*cells, **options):
    return ran(*cells, passed=["turn"], **options)


MENDED = {
    "above the stub": ran(TURN, STUB),
    "above a stub that raises": ran(TURN, STUB.replace("...", "raise NotImplementedError")),
    "an old attempt below": passed(TURN, WRONG_TURN, counts=[5, 2, 6]),
    "an old attempt that never ran": passed(TURN, WRONG_TURN, counts=[5, None, 6]),
    "an old helper below": passed(BACK, USES_BACK, "back = abs", counts=[3, 4, 1, 5]),
    "quotes in an f-string": ran(TURN.replace(":", ':\n    print(f"{dict(x=1)["x"]}")', 1)),
    "a type alias": ran("type Cell = tuple[int, int]\n" + TURN.replace("d)", "d: Cell)", 1)),
    "type parameters": ran(TURN.replace("turn(current", "turn[T: tuple[int, int]](current: T")),
    "a lazy annotation": ran(TURN.replace("wanted)", "wanted: Direction)", 1)),
}
LISTED = {
    "counts from two sessions": (passed(TURN, WRONG_TURN), "1", "an earlier one that does pass"),
    "changed since": (passed(WRONG_TURN), "0", "changed after the check"),
    "a renamed helper": (passed(BACK.replace("back", "b"), USES_BACK), "", "It uses back, which"),
    "a deleted cell": (passed("1"), "", "may have been deleted"),
    "broken since": (passed(TURN.replace(":", "", 1)), "", "could not be run"),
    "a library": (passed("from no_such import back", USES_BACK), "", "imports no_such"),
    "a library, unchecked": (ran("from no_such import back", USES_BACK), "", "imports no_such"),
    "new syntax": (ran(TURN + " ?? 1", python=NEWER), "", f"ran on Python {NEWER[:-2]}"),
    "a new function": (passed("from math import back", USES_BACK, python=NEWER), "", "ran on Py"),
}


@pytest.fixture(scope="module")
def marks(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("class")):
        snakekit("assign", "turn", "--out", "hw")
        files = MENDED | {name: file for name, (file, *_) in LISTED.items()}
        snakekit("grade", "hw", folder_of({f"{name}.ipynb": files[name] for name in files}))
    return gradebook(folder / "marks")


@pytest.mark.parametrize("student", MENDED)
def test_right_work_earns_its_mark(marks, student):
    assert (marks[student]["total"], marks[student]["note"]) == ("1", "")


@pytest.mark.parametrize("student", LISTED)
def test_the_rest_is_listed_with_its_reason(marks, student):
    _, total, reason = LISTED[student]
    assert marks[student]["total"] == total and reason in marks[student]["note"]


@pytest.mark.parametrize(
    ("code", "value"),
    [
        ('r = f"{d["x"]}-{d["x"]!r:>{d["n"]}}"', "y- 'y'"),
        ("r = f'{'\\n'.join('ab')}' 'c'  # it's {\"so\"}", "a\nbc"),
        ('r = f"{{{d["x"]}}}" + f"{"it\'s"}" + "{d[0]}"', "{y}it's{d[0]}"),
        ('r = f"{f"{d}"[0]}"', "{"),
        ("class Box[T, *Ts]:\n    def get[U](self) -> int: return 1\nr = Box().get()", 1),
        ("try:\n    1 / 0\nexcept KeyError, ZeroDivisionError:\n    r = 2", 2),
    ],
)
def test_newer_python_runs_the_same_here(code, value):
    names = {"d": {"x": "y", "n": 4}}
    exec(compile(ast.parse(for_this_python(code)), "cell", "exec"), names)
    assert names["r"] == value


@pytest.mark.parametrize("code", ['f"{', 'x = f"{d["x"', "def f[(", "'" * 7, "print(f'{x}'"])
def test_a_slip_is_left_as_it_was_typed(code):
    assert for_this_python(code) == code


def write_exercise(body, options):
    source = f"import json, random\nimport numpy as np\nfrom snakekit import Exercise\n\n{body}\n"
    Path("mine.py").write_text(f"{source}\nMINE = Exercise(f, {options})", encoding="utf-8")


BY_HASH = "def f(words):\n    return list(set(words))"
WORDS = "cases=[list('abcdefgh'), list('snake')]"


def test_a_solution_that_takes_its_order_from_a_set_is_refused():
    write_exercise(BY_HASH, WORDS)
    refusal = snakekit("assign", "mine.py", "--out", "hw", fails=True)
    assert "mine.py, line 8: The solution of f gives other results" in refusal


def test_one_that_was_assigned_before_earns_the_same_under_any_hash_seed():
    write_exercise(BY_HASH.replace("list(", "sorted("), WORDS)
    snakekit("assign", "mine.py", "--out", "hw")
    write_exercise(BY_HASH, WORDS)
    folder_of({"al.py": BY_HASH})
    command = [sys.executable, "-c", "from snakekit.cli import main; main()", "grade", "hw"]
    subprocess.run([*command, "submissions"], env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    assert totals() == {"al": "1"}


def test_shared_random_numbers_are_the_same_for_the_key_and_the_answer():
    body = "def f(n):\n    return [int(np.random.randint(n)), random.randrange(n)]"
    write_exercise(body, "cases=[int(np.random.randint(10**6, 10**7))], hidden=[10**5]")
    snakekit("assign", "mine.py", "--out", "hw")
    handed_in = filled("hw/hw.ipynb", {"f": f"import random\nimport numpy as np\n{body}"})
    assert run_all(handed_in).value("check(f)").passed
    snakekit("grade", "hw", folder_of({"al.ipynb": handed_in}))
    assert totals() == {"al": "1"}


@pytest.mark.parametrize("when", ["", "lambda: "])
def test_hidden_cases_from_a_data_file_count_at_the_next_run(when):
    write_exercise("def f(n):\n    return abs(n)", f"[1], hidden={when}json.load(open('h.json'))")
    Path("h.json").write_text("[2]", encoding="utf-8")
    snakekit("assign", "mine.py", "--out", "hw")
    snakekit("grade", "hw", folder_of({"al.py": "def f(n):\n    return n"}))
    assert totals() == {"al": "1"}
    Path("h.json").write_text("[-2]", encoding="utf-8")
    with chdir("hw"):
        snakekit("grade", ".", "--out", "../marks")
    assert totals() == {"al": "0"}
    snakekit("gradescope", "hw")
    with zipfile.ZipFile("autograder.zip") as archive:
        assert archive.read("exercises/1/h.json") == b"[-2]"


def last_cell_says(ran_as, saved_as):
    """Run a handout with some answers while its file holds others."""
    Path("hw.ipynb").write_text(filled("hw/hw.ipynb", saved_as), encoding="utf-8")
    student = run_all(filled("hw/hw.ipynb", ran_as))
    last = "".join(json.loads(Path("hw.ipynb").read_bytes())["cells"][-1]["source"])
    student.run(last.replace("\ncheck_saved_file(", "\nsaid = check_saved_file("))
    return student.value("said").text


def test_a_handouts_last_cell_says_what_the_saved_file_earns():
    Path("why.md").write_text("Why?", encoding="utf-8")
    snakekit("assign", "turn=2", "wrap", "why.md", "--out", "hw")
    right = {"turn": f"{BACK}\n{USES_BACK}", "wrap": WRAP, "written:why": "Because."}
    said = last_cell_says(right, right)
    assert "earns 3 of 3" in said and "Because." in said and "✗" not in said
    said = last_cell_says(right, {"turn": USES_BACK})
    assert "earns 0 of 3" in said and "name 'back' is not defined" in said
    assert "not the `wrap` that you last ran. Save" in said and "`why` has no answer" in said

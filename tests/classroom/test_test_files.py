"""A test file's whole way: assign, the handout, grade and Gradescope."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from snakekit.classroom import gradescope
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import load
from tests.classroom.samples import (
    EXAMPLES,
    SANDBOX,
    feedback,
    filled,
    folder_of,
    run_all,
    snakekit,
    totals,
)

RIGHT = (EXAMPLES / "test_file" / "turn_queue.py").read_text()
NEVER_WRAPS = RIGHT.replace("(self.head + 1) % len(self.slots)", "self.head + 1")
CRASHES = RIGHT.replace('raise IndexError("take from an empty queue")', "__import__('os')._exit(0)")


@pytest.fixture(scope="module")
def assigned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("test-file")
    shutil.copytree(EXAMPLES / "test_file", folder / "mine")
    snakekit("assign", f"{folder}/mine/turn_queue_test.py=5", "--out", folder / "hw")
    return folder


@pytest.fixture
def handout(assigned):
    shutil.copytree(assigned, ".", dirs_exist_ok=True)
    return Path("hw/hw.ipynb")


def weigh(lines):
    with open("hw/assignment.toml", "a") as file:
        file.write(f"[exercises.weights]\n{lines}\n")


def test_the_handout_shows_the_visible_tests_and_checks_them(handout):
    text = handout.read_text()
    assert "test_a_full_queue_refuses" in text and "`check` runs 4 of the 5" in text
    assert "for_ever" not in text and "self.slots" not in text
    notebook = run_all(filled(handout, {"turn_queue": NEVER_WRAPS}))
    for call in ['check("turn_queue")', "check(TurnQueue)"]:
        assert notebook.value(call).message.startswith("Passed: turn_queue\nTests passed: 4 of 4.")
    saved = Path("my_snake/assignments/for-hw/turn_queue.py").read_text()
    assert "class QueueFull" in saved and "class TurnQueue" in saved


def test_the_data_of_the_first_cell_is_out_of_sight_with_no_metadata(handout):
    first = next(each for each in json.loads(handout.read_text())["cells"] if "outputs" in each)
    on_screen = [line[:300].rstrip() for line in first["source"]]
    assert on_screen[0].startswith("# @title Run this first") and first["metadata"]["cellView"]
    assert max(map(len, on_screen)) <= 100 and len(on_screen) < 12


def test_notebooks_and_plain_files_are_marked_test_by_test(handout):
    files = {
        "right.ipynb": filled(handout, {"turn_queue": RIGHT}),
        "plain/turn_queue.py": RIGHT,
        "hidden.ipynb": filled(handout, {"turn_queue": NEVER_WRAPS}),
        "crash.ipynb": filled(handout, {"turn_queue": CRASHES}),
        "idle.ipynb": handout.read_text(),
    }
    snakekit("grade", "hw", folder_of(files))
    assert totals() == {"right": "5", "plain": "5", "hidden": "4", "crash": "4", "idle": "0"}
    assert "test_hidden_it_can_be_used_for_ever" in feedback("hidden")

    weigh("test_hidden_it_can_be_used_for_ever = 6")
    snakekit("grade", "hw")
    assert (totals()["hidden"], totals()["crash"]) == ("2", "4.5")


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("test_typo = 2", "`test_typo`, in the weights of turn_queue, is no test"),
        ("TurnQueueTest.test_it_starts_empty = -1", "must be a number, 0 or more"),
        ("TurnQueueTest = 0", "every test of turn_queue has a weight of 0"),
    ],
)
def test_a_weight_that_makes_no_sense_is_refused(handout, lines, words):
    weigh(lines)
    with pytest.raises(Refused, match=words):
        load(Path("hw"))


def test_gradescope_gives_the_same_mark_and_shows_no_hidden_test(handout):
    weigh("test_hidden_it_can_be_used_for_ever = 6")
    snakekit("gradescope", "hw", "--out", "autograder.zip")
    with zipfile.ZipFile("autograder.zip") as archive:
        own = [name for name in archive.namelist() if not name.startswith("snakekit/")]
        archive.extractall("root/source", own)
    folder_of({"turn_queue.py": NEVER_WRAPS}, "root/submission")
    results = gradescope.results(Path("root"), by_system=not SANDBOX)
    shown = [test for test in results["tests"] if test["visibility"] == "visible"]
    assert results["score"] == 2 and "for_ever" not in json.dumps(shown)


def test_two_files_that_ask_for_one_name_are_refused(handout):
    Path("other.py").write_text(RIGHT)
    Path("test_other.py").write_text("from other import TurnQueue\ndef test_it(): TurnQueue(1)")
    said = snakekit("assign", "mine/turn_queue_test.py", "test_other.py", "--out", "x", fails=True)
    assert "turn_queue and other both ask for `TurnQueue`" in said

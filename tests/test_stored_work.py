"""What users stored with an earlier release still works. `stored/` must never be edited."""

import shutil
from pathlib import Path

import nbformat
import pytest

from snakekit import recall
from snakekit.checker.sealing import unseal
from snakekit.checker.validation import result_of
from snakekit.classroom.handing_out.assignment import load
from snakekit.classroom.handing_out.own_files import own_file
from snakekit.exercises.catalog import shipped_lessons
from snakekit.language.choice import language_round
from snakekit.saved import store
from snakekit.saved.archive import unzipped
from snakekit.saved.backup import WorkFolder
from snakekit.saved.merging import restore
from snakekit.saved.originals import Originals
from tests.classroom.samples import (
    EXAMPLES,
    TURN,
    WRONG_TURN,
    change,
    feedback,
    filled,
    folder_of,
    gradebook,
    run_all,
    snakekit,
    totals,
)
from tests.exercises.notebook import Notebook
from tests.lessons import test_running
from tests.lessons.solving import solved

STORED = Path(__file__).parent / "stored"
DISTANCE = """
def distance(head, food, width, height):
    x, y = abs(head[0] - food[0]), abs(head[1] - food[1])
    return min(x, width - x) + min(y, height - y)
"""
RELEASED_IMPORTS = """
from snakekit.bodies import RingBody
from snakekit.engine.autopilot import autopilot, direction_to
from snakekit.exercises.course.bug_tools import play_bug, show_bug
from snakekit.exercises.course.objects import yours_or_ours
from snakekit.exercises.course.paper import PaperCanvas
from snakekit.exercises.course.scoreboard import scoreboard
from snakekit.exercises.take_home import take_home
from snakekit.live.canvas import safe_frame
from snakekit.live.own_drawing import framed, play_drawn
from snakekit.live.stage import Stage
from snakekit.live.stopwatch import IN_A_BROWSER, try_loop
from snakekit.visuals.race import measure_memory, measure_time, measure_work
"""
# Sealed at dec656f: `held(thing)` returns the length of a TableBase, and of a TwoWayBase.
HELD = """
eNrtVc1q20AQdlz/JE5aGkpP7UEIGhxwRO2kPZiSQ3LowZBDCbQgCbOS1lnV8q5ZreKYIEgPKS3ols2r9Rly7wt0VrIcJ2lLQwgt
1DKWd2dmZ76Zb8Z7Ujp/sVpIn1jWk0qP8QESslNMSqGIHJnseLinERx4dUF8erDermnw6Lr+DouIU42wkTZAdKy5OAhCzRcgCbzQ
AIvU0jAMmVQQZxH1ZCyTKhsKn9FQpuE48kMcynWwcF08FHIvWRIswBxRF8u326vG8sXat3PAhaJAhKAuOYiqA0scuxEP/UOshC4L
BQhrA/jtBj7FyvQBj6hSDlBfGZVDgYRaVDDnjCuLMqQklLdFD4cu9x2lrg59F1JL/VI0wDIpqfxllJRdpNDasr57dlI6/5LVrZCs
hRRC9H1h4CPMXZWS4TJAhw2CQlU2w4GTMlnaR06Ad9T6TK5/SmtQVSZd1pPJohP5gfAhPYgIQrBJKgGmB4LIzkJSdSK3j0Ua35bZ
p7PQKX6WCEfOqTTk7ndAdZGjqv8alcME6Y7QOJzgqu2P2Hs0vgqs3OOMCkkKuXqPeTPqkiJcJuWDCHEPEFN8BMbVTEtqGTKyMiMp
XpeQZbICRR5yfCjJ48ghT8nD9L2o3nuRo9h2+5I8uaxDMan2An84xJ78mmVNnpHnWLUAoLOhwQZYEOZBEQvyFIo68IH3fkpbUuJs
FMoPW48KhWN9o6W3NdM0ddOkURA0ji3d0tsvY7thmpbOnI/YFZbegPWUNUsHpa0sJ6TBgexYM25YeoZR7WAzYWtq0YrjxktbuRNQ
qczxhPBuL6Kumoou490MfhrJ0t/kGk0F3FbS49xNAIllbrIVCLNIm/Ekl6188SpfvI5/7+D+tGaz0bInJrYNEvgPufyaoNL+iIpp
o8Le0neYN75KTNq0V2lRPTRDwyxRLdhM2gl2PRSEOM/hZlTV/5eBVPvDGUtPByBFQ1Ni21MWLF21NqxVUnf3m5Zm6jOn+JZ+Ux6u
Y92Kr/tt3tpv6yd+Wzf8bsZ3bYD5LM5ncT6L9zyLSrLRnN6PzflA/hMD2ZpP4398M86ncD6F8yn8e3diLCPjBzl8ldg=
"""


@pytest.fixture
def first_release():
    shutil.copytree(STORED / "35a88af", ".", dirs_exist_ok=True)


def test_each_import_of_the_first_lessons_works():
    names = {}
    exec(RELEASED_IMPORTS, names)
    assert callable(names["take_home"])


def test_a_lesson_runs_and_passes(first_release):
    notebook = solved(nbformat.read("05-move.ipynb", as_version=4))
    assert test_running.run_all(notebook) == [] == test_running.warnings_in(notebook)
    assert store.is_saved("move") and store.is_saved("next_head")


def test_saved_work_is_recalled(first_release):
    assert "OPPOSITE" in recall("turn").__globals__
    assert recall("LinkedBody").__module__ == "my_snake.LinkedBody"
    assert recall("LinkedBody")([(1, 0), (0, 0)]).pop() == (0, 0)


def test_a_handout_checks_and_its_assignment_grades(first_release):
    answers = {"right": DISTANCE, "wrong": DISTANCE.replace("min(y, height - y)", "y")}
    files = {
        f"{n}.ipynb": filled("hw/hw.ipynb", {"distance": answers[n], "turn": TURN}) for n in answers
    }
    assert run_all(files["right.ipynb"]).value("check(distance)").passed
    assert "expected  2" in run_all(files["wrong.ipynb"]).value("check(distance)").message
    snakekit("grade", "hw", folder_of(files), "--jobs", "1")
    assert totals() == {"right": "3", "wrong": "1"}


def test_a_handout_that_is_sealed_in_format_2_checks():
    right = own_file(EXAMPLES / "stack.py").exercises["Stack"].source
    results = [
        run_all(filled(STORED / "sealed_2" / "hw.ipynb", {"Stack": code})).value("check(Stack)")
        for code in (right, right.replace("items.pop()", "items.pop(0)"))
    ]
    assert results[0].passed and "Which one is on top?" in results[1].advice


@pytest.fixture
def whole_course():
    """The first release with all twenty lessons, a tournament and a record."""
    shutil.copytree(STORED / "dec656f", ".", dirs_exist_ok=True)


def answers_run(student):
    """Run a student's copy of the handout, but for its checks and games."""
    cells = nbformat.read(f"submissions/{student}.ipynb", as_version=4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    kept = [text for text in code if not text.startswith(("check(", "scoreboard(", "play("))]
    return Notebook(*kept, prelude="")


@pytest.mark.parametrize("name", ["lowest", "Podium", "tree_insert", "Stack", "pilot"])
def test_a_handout_with_trees_and_the_pilot_passes_a_right_answer(whole_course, name):
    result = answers_run("right").value(f"check({name})")
    assert result.passed, result.message


def test_that_handout_still_advises_draws_and_hints(whole_course):
    notebook = answers_run("slips")
    lowest, podium = notebook.value("check(lowest)"), notebook.value("check(Podium)")
    assert "only one step down" in lowest.advice and "<img" in lowest.html()
    assert (podium.credit, podium.topic) == (0.5, "Podium.winner")
    assert "has the lowest score" in podium.advice
    assert "takes a `key`" in notebook.value("hint('Podium.winner')")
    notebook.run("def lowest(node): return min([node.score])")
    assert "Use the order of the tree." in notebook.value("check(lowest)").advice


def test_sealed_cases_may_name_a_module_that_has_moved():
    answers = Notebook("def right(thing): return len(thing)", "def wrong(thing): return 1")
    assert result_of(unseal(HELD), answers.value("right")).passed
    assert result_of(unseal(HELD), answers.value("wrong")).status == "wrong"


def test_a_record_keeps_its_marks_and_corrections(whole_course):
    snakekit("grade", "hw", "submissions", "--out", "marks", "--jobs", "1")
    assert totals() == {"right": "9", "slips": "5.2"}
    assert "Only the sizes are missing." in feedback("slips")
    change("submissions/slips.ipynb", "min(self.entries", "max(self.entries")
    snakekit("grade", "hw", "submissions", "--out", "marks", "--jobs", "1")
    assert (gradebook()["slips"]["Podium"], totals()["slips"]) == ("1", "5.7")


def test_only_an_exercise_whose_cases_have_changed_needs_marking_again(whole_course):
    """A fingerprint hashes pickled cases, and a pickle names the module of each class in it."""
    record = Path("marks/record.sqlite").read_bytes()
    changed = [task for task in load(Path("hw")).tasks if task.fingerprint.encode() not in record]
    assert [task.exercise.name for task in changed] == ["Stack"]


def test_a_download_is_restored_and_its_answers_recalled(whole_course):
    folder = WorkFolder(Path(), Originals(shipped_lessons()))
    restored = restore(folder, unzipped(Path("download.zip").read_bytes()))
    assert {"18-tree.ipynb", "my_snake/earlier/turn-1.py"} < set(restored.written)
    assert recall("tree_insert").__module__ == "my_snake.tree_insert"
    assert recall("tree_insert")(None, 7).score == 7


@pytest.fixture
def translated():
    """The first release with languages: a Chinese folder, and a Russian handout."""
    shutil.copytree(STORED / "5cc6302", ".", dirs_exist_ok=True)


def test_a_folder_keeps_its_language(translated):
    assert language_round(Path("zh")) == "zh"


def test_a_translated_handout_is_graded_in_its_language(translated):
    answers = {"right": TURN, "wrong": WRONG_TURN}
    files = {f"{name}.ipynb": filled("hw/hw.ipynb", {"turn": answers[name]}) for name in answers}
    snakekit("grade", "hw", folder_of(files), "--jobs", "1")
    assert totals() == {"right": "1", "wrong": "0"}
    assert "Пока неверно" in feedback("wrong")

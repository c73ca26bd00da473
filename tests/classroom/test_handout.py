from pathlib import Path

import nbformat
import pytest

from snakekit import hint, solution
from snakekit.classroom.handing_out.assignment import load
from snakekit.classroom.handing_out.markdown import as_markdown
from snakekit.exercises.catalog import LESSONS, shipped_lessons
from tests.classroom.samples import (
    EXAMPLES,
    feedback,
    filled,
    folder_of,
    gradebook,
    run_all,
    snakekit,
)

OWN = '''\
from snakekit import Exercise

def double(number):
    """Return twice the number."""
    return number + number  # the secret

DOUBLE = Exercise(double, cases=[1, 2], hidden=[31337], hints=["Add it to itself."])
'''


FILES = sorted([*EXAMPLES.glob("*.py"), *EXAMPLES.glob("homework/*.py")])
ITEMS = [lesson.number for lesson in LESSONS] + FILES


@pytest.mark.every_hash_order
@pytest.mark.parametrize("item", ITEMS, ids=lambda item: Path(item).name)
def test_everything_can_be_assigned_and_graded(item):
    snakekit("assign", item, "--out", "hw")
    nbformat.validate(nbformat.read("hw/hw.ipynb", as_version=4))
    sources = {task.exercise.name: task.exercise.source for task in load(Path("hw")).tasks}
    files = {
        "solved.ipynb": filled("hw/hw.ipynb", sources),
        "blank.ipynb": filled("hw/hw.ipynb", {}),
    }
    for lesson in shipped_lessons().glob(f"{Path(item).name}-*.ipynb"):
        files["solved in the lesson.ipynb"] = filled(lesson, sources)
    snakekit("grade", "hw", folder_of(files), "--jobs", "1")
    marks = gradebook()
    for student in marks.keys() - {"blank"}:
        assert {name: marks[student][name] for name in sources} == dict.fromkeys(sources, "1")
    assert marks["blank"]["total"] == "0"
    for file, status in (("blank.ipynb", "not started"), ("solved.ipynb", "passed")):
        student = run_all(files[file])
        assert {student.value(f"check({name})").status for name in sources} == {status}


def test_an_own_exercise_is_checked_but_not_given_away():
    Path("mine.py").write_text(OWN, encoding="utf-8")
    snakekit("assign", "mine.py", "turn", "--out", "hw", "--title", 'Week "1"')
    handed_out = "".join(path.read_text(encoding="utf-8") for path in Path("hw").iterdir())
    assert "number + number" not in handed_out and "31337" not in handed_out
    student = run_all(filled("hw/hw.ipynb", {}))
    student.run("right, wrong = (lambda number: number * 2), (lambda number: 2)")
    assert student.value("check(right, 'double')").passed
    assert not student.value("check(wrong, 'double')").passed
    assert "Add it to itself." in hint("double")
    assert "off for this assignment" in solution("turn")
    assert load(Path("hw")).title == 'Week "1"'


def test_hints_can_be_switched_off():
    Path("mine.py").write_text(OWN, encoding="utf-8")
    snakekit("assign", "mine.py", "turn", "--no-hints", "--out", "hw")
    assert "itself" not in Path("hw/hw.ipynb").read_text(encoding="utf-8")
    run_all(filled("hw/hw.ipynb", {}))
    assert "Hints are off" in hint("turn")


def test_points_are_per_exercise_and_a_later_item_wins():
    snakekit("assign", "5=2", "turn=0.5", f"{EXAMPLES}/undo.py:bite", "--out", "hw")
    assert load(Path("hw")).points == {"next_head": 2, "turn": 0.5, "move": 2, "bite": 1}


@pytest.mark.parametrize(
    ("item", "own", "cause"),
    [
        ("trun", "", "Did you mean turn?"),
        ("turn=0", "", "above 0"),
        ("turn=lots", "", "above 0"),
        ("other.py", "", "There is no file"),
        ("mine.py", "x = 1", "has no exercise"),
        ("mine.py", "\n1 / 0", "mine.py, line 2: ZeroDivisionError"),
        (
            "mine.py",
            OWN.replace("31337", "None"),
            "The solution of double fails on\ndouble(number=None)",
        ),
        ("mine.py", OWN.replace("double", "total"), "its own column"),
    ],
)
def test_a_bad_item_is_refused_and_nothing_is_written(item, own, cause):
    Path("mine.py").write_text(own, encoding="utf-8")
    assert cause in snakekit("assign", item, "--out", "hw", fails=True)
    assert not Path("hw").exists()


def test_an_edited_handout_is_never_overwritten():
    snakekit("assign", "turn", "--out", "hw")
    snakekit("assign", "turn", "--out", "hw")
    Path("hw/hw.ipynb").write_text("mine", encoding="utf-8")
    assert "already there" in snakekit("assign", "turn", "--out", "hw", fails=True)
    assert Path("hw/hw.ipynb").read_text(encoding="utf-8") == "mine"


def test_a_later_format_is_refused():
    snakekit("assign", "turn", "--out", "hw")
    Path("hw/assignment.toml").write_text("format = 2", encoding="utf-8")
    assert "has format 2" in snakekit("grade", "hw", folder_of({"a.py": "1"}), fails=True)


def test_the_exercise_in_the_guide_works():
    guide = (EXAMPLES.parent / "docs" / "authors.md").read_text(encoding="utf-8")
    Path("mine.py").write_text(guide.split("```python")[1].split("```")[0], encoding="utf-8")
    snakekit("assign", "mine.py", "--out", "hw")
    signed = "def distance(a, b):\n    return b[0] - a[0] + b[1] - a[1]"
    snakekit("grade", "hw", folder_of({"al.py": signed}))
    assert "Your distance can be negative" in feedback("al")


def test_code_in_a_sentence_with_no_spaces_is_marked_alone():
    assert as_markdown("返回body[0]就是蛇头。") == "返回`body[0]`就是蛇头。"

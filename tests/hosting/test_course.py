"""A course.toml's lessons, from the instructor's folder to the learner's."""

import json
import re
import shutil
from contextlib import chdir
from pathlib import Path
from random import Random
from zipfile import ZipFile

import nbformat
import pytest

from snakekit import progress
from snakekit.classroom.course_file import read_course
from snakekit.classroom.errors import Refused
from snakekit.exercises.catalog import LESSONS, shipped_lessons
from snakekit.exercises.outline import OURS, OUTLINE, whole_course
from snakekit.hosting import binder, site
from snakekit.hosting.lessons import first_lesson
from snakekit.hosting.next_links import links_in, relinked
from snakekit.saved.store import save
from tests.classroom.samples import EXAMPLES, change, filled, run_all, snakekit
from tests.saved.moving import download, upload

FOLDER = Path("snakekit-lessons")
SIX = 'lessons = ["05", "00", "pairs.ipynb", "14", "07", "06"]\noptional = ["14"]\n'
NAMES = ["05-move", "00-play", "pairs", "14-undo", "07-food", "06-collisions"]
NOTEBOOKS = [f"{name}.ipynb" for name in NAMES]
IS_SORTED = "def is_sorted(scores):\n    return all(a <= b for a, b in zip(scores, scores[1:]))"


def course(text):
    Path("course.toml").write_text(text, encoding="utf-8")
    return Path("course.toml")


def notebooks(folder=FOLDER):
    return sorted(path.name for path in folder.glob("*.ipynb"))


def ending(name, folder=FOLDER):
    return nbformat.read(folder / name, 4).cells[-1].source.splitlines()[-1]


def dead_links(folder=FOLDER):
    linked = {name for path in folder.glob("*.ipynb") for name in links_in(path.read_bytes())}
    return linked - set(notebooks(folder))


def card():
    return " ".join(re.sub("<[^>]*>", " ", progress().html).split())


def pass_lesson(notebook):
    for name in OURS[notebook].names:
        save(name, f"def {name}(): pass")


@pytest.fixture(scope="module")
def instructors(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("instructor")):
        for name in "pairs.ipynb", "pairs.py":
            shutil.copy(EXAMPLES / name, name)
        course(SIX)
        snakekit("lessons")
    return folder


@pytest.fixture
def six(instructors, monkeypatch):
    """A learner, who was given only the outline, has started."""
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    shutil.copy(instructors / FOLDER / OUTLINE, OUTLINE)
    snakekit("lessons")
    Path(OUTLINE).unlink()


def test_the_learner_has_those_lessons_linked_in_that_order(six):
    assert notebooks() == sorted(NOTEBOOKS) and not dead_links()
    assert first_lesson(FOLDER) == "05-move.ipynb"
    assert list(map(ending, NOTEBOOKS)) == [
        "Next: [00 · Play](00-play.ipynb).",
        "Next: [Two scores](pairs.ipynb).",
        "Next: [14 · Undo](14-undo.ipynb), which is optional. "
        "You may skip to [07 · Food](07-food.ipynb).",
        "Next: [07 · Food](07-food.ipynb).",
        "Next: [06 · Collisions](06-collisions.ipynb).",
        "This is the end of the course. Run `progress()` to see all that you have built, and to "
        "download it.",
    ]
    nbformat.validate(nbformat.read(FOLDER / "pairs.ipynb", 4))


def test_an_own_lesson_is_the_handout_that_assign_makes(six, instructors):
    snakekit("assign", instructors / "pairs.ipynb", "--out", "pairs")
    handout = json.loads(Path("pairs/pairs.ipynb").read_bytes())
    assert json.loads((FOLDER / "pairs.ipynb").read_bytes())["cells"][:-1] == handout["cells"]
    assert json.loads((FOLDER / OUTLINE).read_bytes())["lessons"][2]["content"] == handout
    assert not list(FOLDER.rglob("*.py"))


def test_progress_follows_the_course_and_passes_over_an_optional_lesson(six):
    with chdir(FOLDER):
        assert list(dict.fromkeys(re.findall('href="(.*?)"', progress().html))) == NOTEBOOKS
        required = 2 + sum(
            len(OURS[name].names) - len(OURS[name].stretch)
            for name in NOTEBOOKS
            if name[:2] in ("05", "00", "07", "06")
        )
        assert f"passed 0 of {required} exercises" in card() and "Next: 05 Move" in card()
        save("Stack", "class Stack: pass")
        assert "exercises, and 1 optional exercise " in card() and "Next: 05 Move" in card()
        for name in "05-move.ipynb", "00-play.ipynb", "07-food.ipynb", "06-collisions.ipynb":
            pass_lesson(name)
        run_all(filled("pairs.ipynb", {"is_sorted": IS_SORTED}))
        assert "You are here: Two scores ✓ is_sorted ○ pair_with_sum" in card()
        save("pair_with_sum", "def pair_with_sum(): pass", Path("my_snake/assignments/for-pairs"))
        assert "You have finished the whole course." in card()


def test_a_later_start_keeps_to_the_folders_course(six):
    (FOLDER / "pairs.ipynb").rename(FOLDER / "mine.ipynb")
    assert "New: pairs.ipynb\nHand out" in snakekit("lessons")
    assert notebooks() == sorted([*NOTEBOOKS, "mine.ipynb"])


def test_a_changed_course_never_touches_work_and_leaves_no_dead_link(six):
    for name in "00-play.ipynb", "07-food.ipynb":
        change(FOLDER / name, "# 0", "# My notes on 0")
    work = {name: (FOLDER / name).read_bytes() for name in ("00-play.ipynb", "07-food.ipynb")}
    course('lessons = ["00", "05", "01"]')
    said = snakekit("lessons")
    assert {name: (FOLDER / name).read_bytes() for name in work} == work
    assert "had not begun them: 14-undo.ipynb\n" in said and not dead_links()
    assert ending("05-move.ipynb") == "Next: [01 · Array](01-array.ipynb)."
    for linked_from_work in "pairs.ipynb", "06-collisions.ipynb":
        assert ending(linked_from_work).startswith("This lesson is not part of your course.")
    before = {path: path.read_bytes() for path in FOLDER.glob("*.*") if path.is_file()}
    snakekit("lessons")
    assert {path: path.read_bytes() for path in before} == before


def test_an_upload_knows_a_fresh_lesson_of_the_course(six):
    shutil.copytree(FOLDER, "home")
    change(FOLDER / "05-move.ipynb", "# 05", "# My notes on 05")
    restored = upload("home", download(FOLDER))
    assert (restored.written, restored.notes) == (["05-move.ipynb"], [])


def test_in_any_order_each_lesson_links_to_its_next_and_to_none_outside():
    random = Random(0)
    for _ in range(5):
        chapters = random.sample(whole_course(), random.randint(2, len(LESSONS)))
        names = [chapter.notebook for chapter in chapters]
        for name, following in zip(names, [*names[1:], None], strict=True):
            content = relinked((shipped_lessons() / name).read_bytes(), name, chapters)
            last = "".join(json.loads(content)["cells"][-1]["source"])
            assert links_in(content) <= set(names)
            assert re.findall(r"Next: \[.*?\]\((.*?)\)", last) == ([following] if following else [])
            assert not (following and "end of the course" in last)


def test_the_whole_course_in_its_own_order_is_what_we_ship():
    for lesson in LESSONS:
        content = (shipped_lessons() / lesson.notebook).read_bytes()
        assert relinked(content, lesson.notebook, whole_course()) == content


def test_a_lesson_may_be_only_to_read(monkeypatch):
    cells = [nbformat.v4.new_markdown_cell("# <b>Read</b> [me]\n\nSee [it](03-deque.ipynb).")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), "week #1.ipynb")
    course('lessons = ["00", "week #1.ipynb", "05"]')
    snakekit("lessons")
    nbformat.validate(nbformat.read(FOLDER / "week #1.ipynb", 4))
    assert not dead_links() and "<b>" not in ending("00-play.ipynb")
    monkeypatch.chdir(FOLDER)
    pass_lesson("00-play.ipynb")
    assert "Next: 05 Move" in card() and 'href="week%20%231.ipynb"' in progress().html
    assert "&lt;b&gt;Read" in progress().html


def test_solutions_cannot_be_in_the_learners_folder(instructors):
    with chdir(instructors):
        assert "your solutions and hidden cases" in snakekit("lessons", ".", fails=True)
    with pytest.raises(Refused, match="your solutions and hidden cases"):
        binder.follow_course(instructors)


def test_binder_and_its_link_open_the_first_lesson(instructors):
    shutil.copytree(shipped_lessons(), "lessons")
    shutil.copy(instructors / FOLDER / OUTLINE, OUTLINE)
    binder.follow_course(Path())
    assert notebooks(Path("lessons")) == sorted(NOTEBOOKS) and not dead_links(Path("lessons"))
    assert first_lesson(Path("lessons")) == "05-move.ipynb"
    assert "lessons%2F05-move.ipynb" in snakekit("links", "school/snake")
    assert "hw.ipynb" in snakekit("links", "school/snake", "--notebook", "hw.ipynb")


def test_the_site_has_those_lessons_and_their_outline(six, monkeypatch):
    monkeypatch.setattr(site, "FROM_HERE", ["snakekit"])
    monkeypatch.setattr(site, "pack_wheel", lambda name, folder: folder / f"{name}.whl")
    site.require_no_work(FOLDER)
    Path("source").mkdir()
    site.write_source(FOLDER, Path("source"))
    assert notebooks(Path("source/files")) == sorted(NOTEBOOKS)
    assert "05-move" in Path("source/workspaces/default.jupyterlab-workspace").read_text()
    with ZipFile("source/pypi/snakekit.whl") as wheel:
        assert f"snakekit/lessons/{OUTLINE}" in wheel.namelist()


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ("{", "is damaged"),
        ('{"format": 2}', "Upgrade snakekit"),
        ('{"format": 1, "lessons": [{"notebook": "99-new.ipynb", "optional": false}]}', "Upgrade"),
        ('{"format": 1, "lessons": [{"notebook": "../a.ipynb", "optional": false}]}', "is damaged"),
    ],
)
def test_a_bad_outline_is_refused_but_progress_still_shows(stored, cause, capsys):
    Path(OUTLINE).write_text(stored)
    assert cause in snakekit("lessons", fails=True)
    assert "00 Play" in progress() and cause in capsys.readouterr().err


GROUP = '[[groups]]\nname = "A"\nmarks = ["a", "b"]\n'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 2", "this snakekit reads 1"),
        ('lesons = ["00"]', "`lesons` is not a setting. Did you mean `lessons`?"),
        ('term = "zh"', "`term` is not a setting. Here you can have: format, language"),
        (GROUP + 'lessons = ["00"]', "`lessons` must stand above the first line in brackets"),
        ("drop = 1", "`drop` must stand under a line that says [[groups]]"),
        (
            GROUP + "wieght = 1",
            "in the group 'A', `wieght` is not a setting. Did you mean `weight`",
        ),
        ('[groups]\nname = "A"', "in double brackets"),
        ("lessons = [00, 05]", "in straight quotes"),
        ('lessons = ["05-mvoe"]', 'Did you mean "05-move"?'),
        ('lessons = ["05", 5]', "05-move.ipynb twice"),
        ("lessons = []", "`lessons` is empty"),
        ('lessons = ["00"]\noptional = ["01"]', "list it in `lessons` too"),
        ('lessons = ["absent.ipynb"]', "Cannot read absent.ipynb"),
        (GROUP + "drop = 2", "`drop` 2 would leave none"),
        (GROUP + "drop = 1\nbest = true", "`best` keeps one mark"),
        (GROUP + "best = 2", "true or false"),
        (GROUP + "weight = nan", "a number above 0"),
        (GROUP + GROUP, "`weight` is missing"),
        (GROUP + "weight = 1\n" + GROUP.replace("A", "B") + "weight = 1", "a is in two groups"),
    ],
)
def test_a_fault_in_the_file_is_named_and_nothing_is_written(text, cause):
    course(text)
    assert cause in snakekit("lessons", fails=True)
    assert not FOLDER.exists()


def test_the_file_as_windows_saves_it_is_the_same():
    plain = read_course(course('lessons = ["05", "06"]\n' + GROUP + "drop = 1"))
    typed = 'lessons = [5, " 06-Collisions "]\n' + GROUP + 'drop\N{NO-BREAK SPACE}= "1"'
    for encoding in "utf-8-sig", "utf-16":
        Path("course.toml").write_text(typed, encoding=encoding, newline="\r\n")
        assert read_course(Path("course.toml")) == plain


def test_the_example_is_the_syllabuss_twelve_weeks():
    guide = (EXAMPLES.parent / "docs" / "syllabus.md").read_text(encoding="utf-8")
    weeks = re.findall(r"^\| \d+ \| (\d\d(?:, \d\d)*):.*\| (.*) \|$", guide, re.MULTILINE)
    example = read_course(EXAMPLES / "course.toml")
    assert len(weeks) == 12
    planned = [number for numbers, _ in weeks for number in numbers.split(", ")]
    assert [
        lesson.number for lesson in example.lessons if lesson not in example.optional
    ] == planned
    homework, _ = example.plan.groups
    assert len(homework.weights) == len(weeks)

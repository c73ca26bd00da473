"""What an upload does to a folder. tests/browser/test_transfer.py presses the buttons."""

import io
import json
import shutil
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import nbformat
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from snakekit.classroom.collecting.written import PLACEHOLDER
from snakekit.cli import main
from snakekit.exercises.catalog import LESSONS, shipped_lessons
from snakekit.hosting.lessons import copy_lessons
from snakekit.saved import backup
from snakekit.saved.archive import MANIFEST
from snakekit.saved.backup import BadBackup, File, WorkFolder
from snakekit.saved.lineage_record import RECORDS
from snakekit.saved.merging import restore
from snakekit.saved.notebook_files import answers_in, holds_work
from snakekit.saved.originals import Originals
from tests.lessons.solving import solved
from tests.saved.moving import (
    HOUR,
    LESSON,
    NOON,
    ORIGINALS,
    contents,
    copy_named_in,
    download,
    lesson_with,
    upload,
    write,
    zip_of,
)

COPY = "my_snake/earlier/07-food-1.ipynb"
OTHER = "07-food-other-version-1.ipynb"
RELEASED = Path(__file__).parents[1] / "stored" / "dec656f"


def test_no_lesson_comes_with_work_and_each_solved_stub_is_an_answer():
    for lesson in LESSONS:
        assert not holds_work((shipped_lessons() / lesson.notebook).read_bytes())
        done = nbformat.writes(solved(lesson.notebook)).encode()
        assert len(answers_in(done)) == len(lesson.exercises)


@pytest.mark.parametrize(
    ("cell", "is_answer"),
    [
        (nbformat.v4.new_code_cell("def eats(a, b):\n    return a =="), True),
        (nbformat.v4.new_code_cell("eats = lambda a, b: a == b"), True),
        (nbformat.v4.new_code_cell("def eats(a, b):\n    pass\nprogress()"), False),
        (nbformat.v4.new_code_cell("eats = recall('eats')"), False),
        (nbformat.v4.new_markdown_cell("It is O(n).", metadata={"tags": ["written:why"]}), True),
        (nbformat.v4.new_markdown_cell(PLACEHOLDER, metadata={"tags": ["written:why"]}), False),
    ],
)
def test_what_is_an_answer(cell, is_answer):
    notebook = {"cells": [cell, nbformat.v4.new_code_cell("check(eats)")]}
    assert bool(answers_in(json.dumps(notebook).encode())) == is_answer


@pytest.mark.parametrize(
    "typed", ["", "from snakekit import *", "import snakekit\n1 + 1", "play()"]
)
def test_a_lesson_with_answers_beats_one_with_none(typed):
    answered, begun = lesson_with(eats=1), lesson_with(typed, count=1)
    write(f"old/{LESSON}", answered)
    write(f"new/{LESSON}", begun, NOON + HOUR)
    assert upload("old", download("new")).written == []
    assert LESSON in upload("new", download("old")).written
    assert contents("old")[LESSON] == answered
    assert contents("new")[LESSON] == answered and contents("new")[COPY] == begun


def test_a_fresh_lesson_gives_way_to_notes_and_nothing_is_said_of_it():
    write(f"old/{LESSON}", lesson_with("# mine"))
    write(f"new/{LESSON}", lesson_with("from snakekit import *", "progress()", count=1))
    assert upload("old", download("new")) == ([], [])
    assert upload("new", download("old")) == ([LESSON], [])


def test_a_fresh_handout_gives_way_but_an_answered_one_does_not():
    CliRunner().invoke(main, ["assign", "turn", "--out", "hw"], catch_exceptions=False)
    handout = Path("hw/hw.ipynb").read_bytes()
    write("old/hw.ipynb", handout.replace(b"...", b"return 1"))
    assert upload("hw", download("old")) == (["hw.ipynb"], [])
    write("hw/hw.ipynb", handout.replace(b"...", b"return 2"))
    assert upload("hw", download("old")).written == []


@pytest.mark.parametrize("ahead", [-8 * HOUR, 8 * HOUR])
@pytest.mark.parametrize("name", ["my_snake/move.py", "game.py", "hw1/notes.ipynb"])
def test_a_version_replaces_its_ancestor_whatever_the_clocks_say(name, ahead):
    write(f"a/{name}", b"first", NOON + ahead)
    first = download("a")
    upload("b", first)
    write(f"b/{name}", b"second", NOON + HOUR)
    assert upload("a", download("b")) == ([name], [])
    (note,) = upload("a", first).notes
    assert contents("a")[name] == b"second"
    assert contents("a")[copy_named_in(note)] == b"first"
    write(f"a/{name}", b"first")  # a return to an earlier text is a new version
    upload("b", download("a"))
    assert contents("b")[name] == b"first"


def test_an_ancestor_gives_way_though_it_was_run_and_typed_in_to_reach_the_button():
    write(f"laptop/{LESSON}", lesson_with(eats=1))
    upload("school", download("laptop"))
    write(f"school/{LESSON}", lesson_with(eats=2))
    touched = lesson_with("import snakekit as kit\nkit.progress()", count=7, eats=1)
    write(f"laptop/{LESSON}", touched, NOON + HOUR)
    (note,) = upload("laptop", download("school")).notes
    assert contents("laptop") == {LESSON: lesson_with(eats=2), OTHER: touched}
    assert f"The one that was here is {OTHER}." in note


def test_if_both_changed_both_are_kept_and_the_next_move_settles_it():
    write(f"a/{LESSON}", lesson_with(eats=1), NOON + HOUR)
    write(f"b/{LESSON}", lesson_with(place_food=1))
    (note,) = upload("b", download("a")).notes
    assert contents("b") == {LESSON: lesson_with(place_food=1), OTHER: lesson_with(eats=1)}
    assert "changed in two places" in note and note.endswith(
        f"is {OTHER}. Open it, copy the answers that you want into {LESSON}, and then delete it."
    )
    both = lesson_with(eats=1, place_food=1)
    write(f"b/{LESSON}", both)
    Path("b", OTHER).unlink()
    assert upload("a", download("b")).notes == []
    assert contents("a") == {LESSON: both, COPY: lesson_with(eats=1)}


@pytest.mark.parametrize("theirs", [lesson_with(place_food=1), lesson_with(eats=2)], ids=["a", "b"])
def test_the_return_trip_says_where_an_answer_is_that_was_not_copied_across(theirs):
    write(f"a/{LESSON}", lesson_with(eats=1))
    write(f"b/{LESSON}", theirs)
    upload("b", download("a"))
    (note,) = upload("a", download("b")).notes
    assert "lacks an answer that you had here" in note and copy_named_in(note) == OTHER
    assert contents("a") == contents("b") == {LESSON: theirs, OTHER: lesson_with(eats=1)}


def test_an_answer_that_was_deleted_elsewhere_is_told_of_and_one_that_was_rewritten_is_not():
    write(f"a/{LESSON}", lesson_with(eats=1, place_food=1))
    upload("b", download("a"))
    write(f"b/{LESSON}", lesson_with(eats=2, place_food=1))
    assert upload("a", download("b")).notes == []
    write(f"b/{LESSON}", lesson_with(eats=2))
    (note,) = upload("a", download("b")).notes
    assert contents("a")[copy_named_in(note)] == lesson_with(eats=2, place_food=1)


def test_other_versions_with_one_name_are_both_kept():
    write(f"a/{OTHER}", lesson_with(eats=1))
    write(f"b/{OTHER}", lesson_with(eats=2))
    assert upload("a", download("b")) == (["07-food-other-version-2.ipynb"], [])
    assert contents("a")[OTHER] == lesson_with(eats=1)


def test_a_lesson_that_was_begun_afresh_does_not_descend_from_the_one_before():
    write(f"a/{LESSON}", lesson_with(eats=1, place_food=1))
    upload("b", download("a"))
    Path("b", LESSON).unlink()
    copy_lessons(shipped_lessons(), Path("b"))
    write(f"b/{LESSON}", lesson_with(eats=2))
    assert "changed in two places" in upload("a", download("b")).notes[0]


@pytest.mark.parametrize(
    "mine", [lesson_with(eats=1), lesson_with("# a note")], ids=["code", "note"]
)
def test_work_in_a_checkouts_own_lessons_is_not_taken_for_the_original(mine):
    write(f"lessons/{LESSON}", mine)
    write(f"other/{LESSON}", lesson_with("# theirs"))
    checkout = Originals(Path("lessons"))
    upload("fresh", zip_of({LESSON: lesson_with()}))
    assert upload("fresh", download("lessons", checkout)).written == [LESSON]
    assert upload("lessons", download("other"), checkout).notes
    assert contents("lessons") == {LESSON: mine, OTHER: lesson_with("# theirs")}


NAMES = ["a.ipynb", "game.py", "hw/game.py", "my_snake/game.py", "my_snake/hw/move.py"]
NAMES += [f"my_snake/earlier/game-{number}.py" for number in (1, 2, 3)]
FOLDERS = st.dictionaries(st.sampled_from(NAMES), st.binary(max_size=1))


@given(FOLDERS, FOLDERS)
def test_with_no_lineages_no_version_is_lost_and_a_second_upload_does_nothing(here, brought):
    files = [File(PurePosixPath(name), content, NOON) for name, content in brought.items()]
    with TemporaryDirectory() as folder:
        for name, content in here.items():
            write(Path(folder, name), content)
        restore(WorkFolder(Path(folder), ORIGINALS), files)
        after = contents(folder)
        restore(WorkFolder(Path(folder), ORIGINALS), files)
        assert contents(folder) == after
    assert {*here.values(), *brought.values()} == set(after.values())


def test_each_earlier_version_is_read_once_and_they_stay_in_order(monkeypatch):
    for number in range(1, 51):
        write(f"here/my_snake/earlier/move-{number}.py", b"here %d" % number)
    brought = zip_of({f"my_snake/earlier/move-{n}.py": f"brought {n}" for n in range(1, 51)})
    read, read_bytes = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path) or read_bytes(path))
    upload("here", brought)
    assert len(read) == 50
    after = contents("here")
    for number in range(1, 51):
        assert after[f"my_snake/earlier/move-{50 + number}.py"] == b"brought %d" % number


def test_a_download_holds_subfolders_but_no_library_and_no_earlier_download():
    work = ["hw1/hw1.ipynb", "hw1/my_snake/turn.py", "hw1/tools/__init__.py"]
    others = ["my_snake/__pycache__/move.pyc", "hw1/.ipynb_checkpoints/hw1.ipynb", "my-snake.zip"]
    others += ["env/pyvenv.cfg", "env/bin/tool.py", "snakekit/__init__.py", "a/site-packages/b.py"]
    for name in work + others:
        write(f"ada/{name}", b"mine")
    assert ZipFile(io.BytesIO(download("ada"))).namelist() == [*work, MANIFEST]
    assert upload("new", download("ada")).written == work


def test_a_subfolder_has_one_lineage_from_wherever_it_is_downloaded():
    write("a/hw1/hw1.py", b"first")
    upload("b", download("a"))
    write("b/hw1/hw1.py", b"second")
    assert upload("a/hw1", download("b/hw1")) == (["hw1.py"], [])


def test_a_folder_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(backup, "MAX_FILES", 2)
    for name in "abc":
        write(f"home/{name}/{name}.py", b"")
    with pytest.raises(BadBackup, match="This folder holds more than 2 files"):
        download("home")


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"version": 1}', b'{"version": 99}'])
def test_without_a_record_that_can_be_read_both_versions_are_kept(damage):
    write("a/game.py", b"first")
    upload("b", download("a"))
    write("b/game.py", b"second")
    write(f"b/{RECORDS}/game.py.json", damage)
    assert "changed in two places" in upload("a", download("b")).notes[0]


@pytest.mark.parametrize("top", ["", "my-snake/"])
def test_a_zip_with_no_manifest_opens_even_if_it_was_zipped_again(top):
    work = {LESSON: lesson_with("mine"), "my_snake/earlier/move-1.py": b"1"}
    clutter = {"__MACOSX/._a.ipynb": b"", f"{top}.DS_Store": b""}
    upload("new", zip_of({top + name: content for name, content in work.items()} | clutter))
    assert contents("new") == work


def test_a_zip_of_version_1_opens_whole_and_its_earlier_answers_show_descent():
    released = (RELEASED / "school.zip").read_bytes()
    upload("new", released)
    assert contents("new") == contents(RELEASED / "school")
    shutil.copytree(RELEASED / "laptop", "laptop")
    assert "my_snake/eats.py" in upload("laptop", released).written
    assert set(contents("new").values()) < set(contents("laptop").values())


def test_a_zip_of_version_1_from_a_checkout_calls_answers_untouched_and_is_not_believed():
    manifest = json.dumps({"version": 1, "modified": {LESSON: 0.0}})
    write(f"new/{LESSON}", lesson_with())
    assert upload("new", zip_of({LESSON: lesson_with(eats=1), MANIFEST: manifest})).written


def test_the_dates_of_version_1_become_lineages():
    for machine in ["laptop", "school"]:
        shutil.copytree(RELEASED / machine, machine)
    written, (note,) = upload("laptop", download("school"))
    assert written == [LESSON, "my_snake/eats.py"]
    assert copy_named_in(note) == OTHER  # the dates cannot show that its answer was rewritten
    assert list(Path().rglob(".dates-v1.json")) == []


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not a zip file"),
        (zip_of({"a.py": "1"})[:-9], "not a zip file"),
        (zip_of({"a.py": "1", "b.py": "kept"}).replace(b"kept", b"torn"), "damaged"),
        (zip_of({"a.py": "1", MANIFEST: "[]"}), "damaged"),
        (zip_of({"a.py": "1", MANIFEST: '{"version": 2, "lineages": {"a.py": 1}}'}), "damaged"),
        (zip_of({"a.py": "1", MANIFEST: '{"version": 3}'}), "newer snakekit"),
        (zip_of({"photo.jpg": ""}), "no notebooks"),
        (zip_of({"a.py": "1", "/b.py": ""}), "outside your folder"),
        (zip_of({"a.py": "1", "../b.py": ""}), "outside your folder"),
        (zip_of({"a.py": "1", "C:b.py": ""}), "outside your folder"),
        (zip_of({"a.py": "1", "x\\..\\..\\b.py": ""}), "outside your folder"),
        (zip_of({"a.py": "1" * 2000}), "holds more than"),
        (zip_of({"a.py": "1", MANIFEST: " " * 2000}), "holds more than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_changes_nothing(content, reason, monkeypatch):
    monkeypatch.setattr(backup, "MAX_BYTES", 1000)
    with pytest.raises(BadBackup, match=reason):
        upload("new", content)
    assert [path.name for path in Path().rglob("*")] == ["new"]

"""What an upload does to a folder. tests/browser/test_transfer.py presses the buttons."""

import io
import json
import os
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from snakekit.cli import main
from snakekit.exercises.catalog import shipped_lessons
from snakekit.learner import archive
from snakekit.learner.archive import MANIFEST, unzipped, zipped
from snakekit.learner.backup import BadBackup, File, WorkFolder
from snakekit.learner.originals import Originals

ORIGINALS = Originals(shipped_lessons())
LESSON = "01-array.ipynb"
MONDAY, TUESDAY, WEDNESDAY = (1.7e9 + day * 86_400 for day in range(3))


def write(path, content, modified):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    os.utime(path, (modified, modified))


def lesson_with(text, count=None):
    notebook = json.loads((shipped_lessons() / LESSON).read_bytes())
    notebook["cells"].append({"cell_type": "code", "source": text, "execution_count": count})
    return json.dumps(notebook).encode()


def download(folder):
    return zipped(WorkFolder(Path(folder), ORIGINALS).back_up())


def upload(folder, content):
    Path(folder).mkdir(exist_ok=True)
    return WorkFolder(Path(folder), ORIGINALS).restore(unzipped(content))


def contents(folder):
    names = WorkFolder(Path(folder), ORIGINALS).names()
    return {str(name): (Path(folder) / name).read_bytes() for name in names}


def zip_of(files):
    content = io.BytesIO()
    with ZipFile(content, "w") as writer:
        for name, text in files.items():
            writer.writestr(name, text)
    return content.getvalue()


@pytest.mark.parametrize("typed", ["", "from snakekit import progress\n\nprogress()"])
def test_a_fresh_lesson_gives_way_to_older_work_and_never_replaces_any(typed):
    write(f"old/{LESSON}", lesson_with("mine"), MONDAY)
    write(f"new/{LESSON}", lesson_with(typed, count=1), TUESDAY)
    assert upload("old", download("new")) == ([], [])
    assert upload("new", download("old")) == ([LESSON], [])
    assert contents("new") == contents("old") == {LESSON: lesson_with("mine")}


def test_a_fresh_handout_gives_way_but_an_answered_one_does_not():
    CliRunner().invoke(main, ["assign", "turn", "--out", "hw"], catch_exceptions=False)
    handout = Path("hw/hw.ipynb").read_bytes()
    write("old/hw.ipynb", handout.replace(b"...", b"return 1"), MONDAY)
    assert upload("hw", download("old")).written == ["hw.ipynb"]
    write("hw/hw.ipynb", handout.replace(b"...", b"return 2"), TUESDAY)
    assert upload("hw", download("old")).written == []


def test_the_newer_version_keeps_the_name_and_the_learner_is_told_of_the_other():
    write(f"a/{LESSON}", lesson_with("older"), MONDAY)
    write(f"b/{LESSON}", lesson_with("newer"), TUESDAY)
    write("a/my_snake/hw/turn.py", b"newer", TUESDAY)
    write("b/my_snake/hw/turn.py", b"older", MONDAY)
    told = " ".join(upload("b", download("a")).sentences())
    assert contents("b") == {
        LESSON: lesson_with("newer"),
        "my_snake/earlier/01-array-1.ipynb": lesson_with("older"),
        "my_snake/hw/turn.py": b"newer",
        "my_snake/hw/earlier/turn-1.py": b"older",
    }
    assert "my_snake/earlier/01-array-1.ipynb" in told
    assert "my_snake/hw/earlier/turn-1.py" in told


def test_running_a_notebook_again_does_not_make_it_newer():
    write(f"laptop/{LESSON}", lesson_with("begun"), MONDAY)
    upload("binder", download("laptop"))
    write(f"binder/{LESSON}", lesson_with("finished"), TUESDAY)
    write(f"laptop/{LESSON}", lesson_with("begun", count=7), WEDNESDAY)
    upload("laptop", download("binder"))
    assert contents("laptop")[LESSON] == lesson_with("finished")


NAMES = ["a.ipynb", "game.py", "my_snake/move.py", "my_snake/hw/move.py"]
NAMES += [f"my_snake/earlier/move-{number}.py" for number in (1, 2, 3)]
FOLDERS = st.dictionaries(
    st.sampled_from(NAMES), st.tuples(st.binary(max_size=1), st.sampled_from([MONDAY, TUESDAY]))
)


@given(FOLDERS, FOLDERS)
def test_no_version_is_lost_none_newer_is_replaced_and_a_second_upload_does_nothing(here, brought):
    files = [File(PurePosixPath(name), *version) for name, version in brought.items()]
    with TemporaryDirectory() as folder:
        for name, version in here.items():
            write(Path(folder, name), *version)
        WorkFolder(Path(folder), ORIGINALS).restore(files)
        after = contents(folder)
        WorkFolder(Path(folder), ORIGINALS).restore(files)
        assert contents(folder) == after
    assert {content for content, _ in [*here.values(), *brought.values()]} == set(after.values())
    for name, (content, modified) in here.items():
        if modified >= brought.get(name, (b"", 0))[1]:
            assert after[name] == content


def test_a_download_holds_no_earlier_download():
    write("ada/hw.ipynb", lesson_with("mine"), MONDAY)
    write("ada/my-snake.zip", download("ada"), MONDAY)
    write("ada/my_snake/__pycache__/move.pyc", b"", MONDAY)
    assert ZipFile(io.BytesIO(download("ada"))).namelist() == ["hw.ipynb", MANIFEST]


@pytest.mark.parametrize("top", ["", "my-snake/"])
def test_a_zip_with_no_dates_of_ours_opens_even_if_it_was_zipped_again(top):
    work = {LESSON: lesson_with("mine"), "my_snake/earlier/move-1.py": b"1"}
    clutter = {"__MACOSX/._a.ipynb": b"", f"{top}.DS_Store": b""}
    upload("new", zip_of({top + name: content for name, content in work.items()} | clutter))
    assert contents("new") == work


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not a zip file"),
        (zip_of({"a.py": "1"})[:-9], "not a zip file"),
        (zip_of({"a.py": "1", "b.py": "kept"}).replace(b"kept", b"torn"), "damaged"),
        (zip_of({"a.py": "1", MANIFEST: "[]"}), "damaged"),
        (zip_of({"a.py": "1", MANIFEST: '{"version": 2}'}), "newer snakekit"),
        (zip_of({"photo.jpg": ""}), "no notebooks"),
        (zip_of({"a.py": "1", "/b.py": ""}), "outside your folder"),
        (zip_of({"a.py": "1", "x\\..\\..\\b.py": ""}), "outside your folder"),
        (zip_of({"a.py": "1" * 2000}), "holds more than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_changes_nothing(content, reason, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 1000)
    with pytest.raises(BadBackup, match=reason):
        upload("new", content)
    assert [path.name for path in Path().rglob("*")] == ["new"]

import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

from snakekit import cli
from snakekit.hosting import launch
from snakekit.hosting.lessons import Changes, copy_lessons

FOLDER = Path("snakekit-lessons")


def write(path, code, outputs=(), **metadata):
    cell = nbformat.v4.new_code_cell(code, outputs=list(outputs))
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=metadata), path)


@pytest.fixture
def source(tmp_path):
    source = tmp_path / "shipped"
    source.mkdir()
    for name in ["00-play", "01-array"]:
        write(source / f"{name}.ipynb", f"first {name}")
    return source


@pytest.fixture
def start(monkeypatch, source):
    """Runs `snakekit start`, and returns its result and what JupyterLab was given."""
    launches = []
    monkeypatch.setattr(cli, "shipped_lessons", lambda: source)
    monkeypatch.setattr(launch, "run_lab", lambda *given: launches.append(given))
    return lambda *arguments: (CliRunner().invoke(cli.main, ["start", *arguments]), launches)


def upgrade(source):
    for name in ["00-play", "01-array", "02-new"]:
        write(source / f"{name}.ipynb", f"second {name}")


def contents(folder):
    return [nbformat.read(path, 4).cells[0].source for path in sorted(folder.glob("*.ipynb"))]


def test_an_upgrade_adds_and_refreshes_but_leaves_edited_lessons(source):
    copy_lessons(source, FOLDER)
    write(FOLDER / "00-play.ipynb", "mine")
    assert copy_lessons(source, FOLDER) == Changes([], [], [])
    upgrade(source)
    assert copy_lessons(source, FOLDER) == (["02-new.ipynb"], ["01-array.ipynb"], ["00-play.ipynb"])
    assert contents(FOLDER) == ["mine", "second 01-array", "second 02-new"]
    assert copy_lessons(source, FOLDER) == Changes([], [], ["00-play.ipynb"])


def test_work_that_came_from_a_checkouts_lessons_is_never_replaced(source):
    write(source / "00-play.ipynb", "def eats(a, b):\n    return a == b\ncheck(eats)")
    copy_lessons(source, FOLDER)
    upgrade(source)
    assert copy_lessons(source, FOLDER).kept == ["00-play.ipynb"]
    assert "def eats" in contents(FOLDER)[0]


def test_renaming_a_lesson_brings_a_fresh_copy(source):
    copy_lessons(source, FOLDER)
    (FOLDER / "00-play.ipynb").rename(FOLDER / "mine.ipynb")
    assert copy_lessons(source, FOLDER).added == ["00-play.ipynb"]


def test_files_that_were_there_first_are_the_learners(source):
    (FOLDER / "01-array.ipynb").mkdir(parents=True)
    (FOLDER / "00-play.ipynb").write_bytes(b"mine")
    for _ in range(2):
        assert copy_lessons(source, FOLDER).kept == ["00-play.ipynb", "01-array.ipynb"]
    assert (FOLDER / "00-play.ipynb").read_bytes() == b"mine"


def test_opening_a_lesson_is_not_an_edit_but_running_it_is(source):
    copy_lessons(source, FOLDER)
    opened = FOLDER / "00-play.ipynb"
    write(opened, "first 00-play", language_info={"name": "python"})
    opened.write_bytes(opened.read_bytes().replace(b"\n", b"\r\n"))
    write(FOLDER / "01-array.ipynb", "first 01-array", [nbformat.v4.new_output("stream")])
    upgrade(source)
    assert copy_lessons(source, FOLDER) == (["02-new.ipynb"], ["00-play.ipynb"], ["01-array.ipynb"])


@pytest.mark.parametrize(
    ("arguments", "folder", "options"),
    [
        ("", "snakekit-lessons", ""),
        ("mine", "mine", ""),
        ("--port 9999", "snakekit-lessons", "--port 9999"),
        ("--port 9999 mine", "mine", "--port 9999"),
        ("--port=9999 mine -y", "mine", "--port=9999 -y"),
        ("--no-browser mine", "mine", "--no-browser"),
        ("mine --ServerApp.base_url /a --debug", "mine", "--ServerApp.base_url /a --debug"),
    ],
)
def test_options_go_to_jupyterlab_wherever_the_folder_stands(start, arguments, folder, options):
    _, launches = start(*arguments.split())
    assert launches == [(Path(folder), options.split())]
    assert len(contents(Path(folder))) == 2


def test_starting_inside_the_lessons_opens_them(start, monkeypatch):
    start()
    monkeypatch.chdir(FOLDER)
    _, launches = start()
    assert launches[-1] == (Path(), [])
    assert not FOLDER.exists()


def test_an_upgrade_is_reported(start, source):
    start()
    write(FOLDER / "00-play.ipynb", "mine")
    upgrade(source)
    result, _ = start()
    assert "New: 02-new.ipynb\nBrought up to date: 01-array.ipynb\nKept" in result.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["my", "lessons"], "put the name in quotes"), (["a-file"], "Cannot put the lessons in a-")],
)
def test_a_bad_folder_is_refused(start, arguments, message):
    Path("a-file").touch()
    result, launches = start(*arguments)
    assert result.exit_code != 0
    assert message in result.output
    assert launches == []


def test_help_loads_no_heavy_library():
    code = "import sys, snakekit.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"jupyterlab", "jupyter_server", "ipywidgets", "nbformat", "numpy"} & set(loaded)

"""Building a site and playing on it are in tests/browser/test_lite.py."""

from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from snakekit import cli
from snakekit.cli import main
from snakekit.hosting import site, wheels
from snakekit.hosting.wheels import pack_wheel
from tests.saved.moving import LESSON, lesson_with, write


def test_a_folder_of_other_files_is_left_alone():
    Path("index.html").write_bytes(b"mine")
    result = CliRunner().invoke(main, ["site", "."])
    assert (result.exit_code, Path("index.html").read_bytes()) == (1, b"mine")
    assert "Name a new folder" in result.output


@pytest.mark.parametrize(
    "used", [lesson_with(eats=1), lesson_with("1", count=1)], ids=["answer", "run"]
)
def test_work_in_a_checkouts_lessons_is_not_published(used, monkeypatch):
    write(f"lessons/{LESSON}", used)
    monkeypatch.setattr(cli, "shipped_lessons", lambda: Path("lessons"))
    result = CliRunner().invoke(main, ["site", "public"])
    assert result.exit_code == 1 and f"would publish: {LESSON}." in result.output
    assert not Path("public").exists()


def test_saved_answers_that_an_install_took_along_are_not_published(monkeypatch):
    for name in ["__init__.py", "lessons/my_snake/eats.py"]:
        write(f"snakekit/{name}", b"")
    installed = SimpleNamespace(origin="snakekit/__init__.py")
    monkeypatch.setattr(wheels, "find_spec", lambda name: installed)
    with ZipFile(pack_wheel("snakekit", Path())) as wheel:
        assert [name for name in wheel.namelist() if ".py" in name] == ["snakekit/__init__.py"]


def test_without_jupyterlite_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(site, "find_spec", lambda name: None)
    assert 'pip install ".[lite]"' in CliRunner().invoke(main, ["site"]).output


def test_a_wheel_for_the_browser_has_the_licence_and_no_compiled_code():
    with ZipFile(pack_wheel("psygnal", Path())) as wheel:
        files = [Path(name) for name in wheel.namelist()]
    assert {"_signal.py", "LICENSE"} <= {file.name for file in files}
    assert not {".so", ".pyd", ".pyc"} & {file.suffix for file in files}

"""Building a site and playing on it are in tests/browser/test_lite.py."""

from pathlib import Path
from zipfile import ZipFile

from click.testing import CliRunner

from snakekit.cli import main
from snakekit.hosting import site
from snakekit.hosting.wheels import pack_wheel


def test_a_folder_of_other_files_is_left_alone():
    Path("index.html").write_bytes(b"mine")
    result = CliRunner().invoke(main, ["site", "."])
    assert (result.exit_code, Path("index.html").read_bytes()) == (1, b"mine")
    assert "Name a new folder" in result.output


def test_without_jupyterlite_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(site, "find_spec", lambda name: None)
    assert 'pip install ".[lite]"' in CliRunner().invoke(main, ["site"]).output


def test_a_wheel_for_the_browser_has_the_licence_and_no_compiled_code():
    with ZipFile(pack_wheel("psygnal", Path())) as wheel:
        files = [Path(name) for name in wheel.namelist()]
    assert {"_signal.py", "LICENSE"} <= {file.name for file in files}
    assert not {".so", ".pyd", ".pyc"} & {file.suffix for file in files}

"""What run.py asks of pip. tests/matrix/check_installs.py lets pip do it."""

import importlib.util
import os
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def run_py(tmp_path, monkeypatch):
    """run.py in a project of its own. `asked` has each command that it would run."""
    path = shutil.copy(Path(__file__).parents[2] / "run.py", tmp_path)
    spec = importlib.util.spec_from_file_location("run_py", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.asked = []
    monkeypatch.setattr(os, "environ", {"PATH": ""})
    monkeypatch.setattr(module.venv, "create", lambda folder, **_: folder.mkdir(exist_ok=True))
    module.run = lambda command, folder: module.asked.append(command) or 0
    return module


def installs(run_py):
    run_py.asked.clear()
    run_py.main("start")
    return [command for command in run_py.asked if "install" in command]


@pytest.mark.parametrize("name", ["pyproject.toml", "snakekit/a/b.js", "lessons/14-new.ipynb"])
def test_a_learner_gets_a_copy_that_follows_each_change(run_py, name):
    first = installs(run_py)
    assert first and not any("--editable" in command for command in first)
    assert installs(run_py) == []
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(b"pulled")
    assert installs(run_py) == first


def test_an_install_that_fails_is_said_to_and_is_tried_again(run_py):
    working, run_py.run = run_py.run, lambda *_: 1
    with pytest.raises(SystemExit, match="could not be installed"):
        run_py.main("start")
    run_py.run = working
    assert installs(run_py)

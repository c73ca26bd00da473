import json
import os
import sys
import venv
from pathlib import Path

import pytest
from click.testing import CliRunner

from snakekit.cli import main


@pytest.fixture(autouse=True)
def clean_machine(monkeypatch, tmp_path):
    for name in ["JUPYTER_PATH", "JUPYTER_CONFIG_PATH", "JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR"]:
        monkeypatch.setenv(name, str(tmp_path / "jupyter"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("PYTHONPATH", raising=False)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def use_kernel(python):
    spec = {"argv": [str(python), "-m", "ipykernel"], "display_name": "", "language": "python"}
    write("jupyter/kernels/python3/kernel.json", json.dumps(spec))


def doctor(problems):
    result = CliRunner().invoke(main, ["doctor"], catch_exceptions=False)
    assert (result.output.count("PROBLEM"), result.exit_code) == (problems, min(problems, 1))
    return result.output


def test_a_sound_installation(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent))
    assert "No problem found" in doctor(problems=0)


def test_a_kernel_in_another_environment(tmp_path):
    venv.create("other")
    use_kernel(tmp_path / "other" / ("Scripts" if os.name == "nt" else "bin") / "python")
    report = doctor(problems=1)
    assert f"kernel is in {tmp_path / 'other'}, but this snakekit is in {sys.prefix}" in report
    assert "lacks snakekit" in report


def test_a_kernel_whose_python_is_gone(tmp_path):
    use_kernel(tmp_path / "deleted" / "python")
    assert f"Remove the folder {tmp_path / 'jupyter/kernels/python3'}" in doctor(problems=1)


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for jupyter is a shell script")
def test_a_server_in_another_environment(tmp_path):
    paths = json.dumps({"data": [str(tmp_path / "bare")], "config": []})
    write("bin/jupyter", f"#!/bin/sh\necho '{paths}'")
    Path("bin/jupyter").chmod(0o755)
    assert "jupyter, cannot show ipywidgets, anywidget, ipycanvas, ipyevents" in doctor(problems=1)


def test_an_extension_that_is_turned_off():
    off = {"disabledExtensions": {"ipycanvas": True, "anywidget": False, "other": True}}
    write("jupyter/labconfig/page_config.json", json.dumps(off))
    assert "jupyter labextension enable ipycanvas" in doctor(problems=1)


def test_a_learners_file_that_hides_a_module():
    write("snakekit-lessons/random.py", "")
    write("snakekit-lessons/snake.py", "")
    assert "random.py can hide Python's random module" in doctor(problems=1)


@pytest.mark.parametrize(("name", "version"), [("ipykernel", "7.3.0"), ("ipywidgets", "7.7.1")])
def test_a_version_on_which_the_game_fails(name, version, monkeypatch):
    write(f"site/{name}-{version}.dist-info/METADATA", f"Name: {name}\nVersion: {version}\n")
    monkeypatch.syspath_prepend("site")
    assert f"but finds {version}" in doctor(problems=1)

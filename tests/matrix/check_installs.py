"""`snakekit start`, installed in each way and beside each kind of Jupyter."""

import os
import shutil
import sys

import nbformat
import pytest

from snakekit.exercises.catalog import LESSONS
from tests.browser import journey, lab
from tests.lessons.solving import solved
from tests.lessons.test_running import all_say, verdicts
from tests.matrix.environments import LOWEST, NEWEST, OLDEST, Environment, build_wheel, run

SUBSHELLS = ["jupyterlab==4.6.*", "ipykernel==7.4.*", "ipywidgets==8.1.7"]
# What Colab comes with, from github.com/googlecolab/backend-info.
COLAB = [
    "anywidget==0.9.21",
    "ipyevents==2.0.4",
    "ipykernel==6.17.1",
    "ipython==7.34.0",
    "ipywidgets==7.7.1",
    "jupyter_client==7.4.9",
    "jupyter_server==2.20.0",
    "matplotlib==3.10.0",
    "notebook==6.5.7",
    "numpy==2.1.3",
    "traitlets==5.7.1",
    "nbclient==0.10.4",
]
INSTALLS = {
    "pip-wheel-oldest": (OLDEST, Environment.pip, "wheel", []),
    "pip-git-newest": (NEWEST, Environment.pip, "git", []),
    "uv-wheel-newest": (NEWEST, Environment.uv, "wheel", []),
    "uv-git-oldest": (OLDEST, Environment.uv, "git", []),
    "lowest": (OLDEST, Environment.uv, "wheel", LOWEST),
    "ipykernel6": (NEWEST, Environment.uv, "wheel", ["ipykernel==6.*"]),
    "subshells": (NEWEST, Environment.uv, "wheel", SUBSHELLS),
}


def start(environment, folder):
    return journey.Launched(folder, [environment.bin / "snakekit", "start"])


@pytest.mark.parametrize(("python", "install", "source", "pins"), INSTALLS.values(), ids=INSTALLS)
def test_start(python, install, source, pins, browser, repository, wheel, tmp_path):
    environment = Environment(tmp_path / "env", python)
    install(environment, wheel if source == "wheel" else f"git+{repository.as_uri()}", *pins)
    print(environment.describe())
    assert "No problem found" in run(environment.bin / "snakekit", "doctor")
    with (
        start(environment, tmp_path) as server,
        journey.arrive(browser, f"{server.url}/?token={server.token}") as notebook,
    ):
        journey.take_the_journey(notebook)
        assert str(environment.prefix) in journey.value_of(notebook, "__import__('snakekit')")


def test_notebook7(browser, repository, wheel, tmp_path):
    environment = Environment(tmp_path / "env", NEWEST)
    environment.uv(wheel, "notebook==7.*")
    print(environment.describe())
    shutil.copytree(repository / "lessons", tmp_path / "lessons")
    with (
        lab.Server(tmp_path / "lessons", python=environment.python, app="notebook") as server,
        lab.open_notebook(browser, server, "00-play.ipynb") as notebook,
    ):
        journey.take_the_journey(notebook)


def test_colab(repository, wheel, tmp_path):
    """Checks, hints and pictures, with none of Colab's own packages replaced."""
    environment = Environment(tmp_path / "env", "3.13")
    environment.uv(*COLAB)
    before = run(environment.python, "-m", "pip", "freeze").splitlines()
    environment.pip(wheel)
    assert set(before) <= set(run(environment.python, "-m", "pip", "freeze").splitlines())

    (lesson,) = [each for each in LESSONS if each.number == "02"]
    notebook = solved(lesson.notebook)
    notebook.cells += map(
        nbformat.v4.new_code_cell, ['hint("move")', "check(lambda *_: 0, 'move')"]
    )
    nbformat.write(notebook, "lesson.ipynb")
    path = {"PATH": f"{environment.bin}{os.pathsep}{os.environ['PATH']}"}
    run(environment.bin / "jupyter-execute", "--inplace", "lesson.ipynb", env=os.environ | path)
    ran = nbformat.read("lesson.ipynb", 4)
    *_, hinted, failed = ran.cells
    assert "Hint" in str(hinted.outputs)
    assert "Not yet" in str(failed.outputs) and "image/svg+xml" in str(failed.outputs)
    del ran.cells[-2:]
    assert verdicts(ran, lesson) == all_say("Passed", lesson)


def test_run_py_needs_no_pth_file_and_follows_a_pull(browser, repository, tmp_path):
    clone = tmp_path / "José"
    run("git", "clone", "--quiet", repository, clone)
    command = [sys.executable, clone / "run.py"]
    run(*command, "doctor")
    assert not [path for path in clone.glob(".venv/**/*.pth") if "snakekit" in path.name]
    with (clone / "snakekit/__init__.py").open("a", encoding="utf-8") as file:
        file.write("PULLED = True\n")
    offline = os.environ | {"PIP_NO_INDEX": "1"}
    assert "up to date" in run(*command, "--version", env=offline)
    with (
        journey.Launched(tmp_path, [*command, "start"]) as server,
        journey.arrive(browser, f"{server.url}/?token={server.token}") as notebook,
    ):
        journey.take_the_journey(notebook)
        assert journey.value_of(notebook, "__import__('snakekit').PULLED") == "True"
        assert notebook.page.evaluate("!!window.snakekitDocuments")


def test_upgrade(repository, wheel, tmp_path):
    def add_cell(path, text):
        notebook = nbformat.read(path, 4)
        notebook.cells.append(nbformat.v4.new_markdown_cell(text))
        nbformat.write(notebook, path)

    earlier = shutil.copytree(repository, tmp_path / "earlier")
    edited, untouched, *_, new = sorted((earlier / "lessons").glob("*.ipynb"))
    add_cell(edited, "An earlier version")
    add_cell(untouched, "An earlier version")
    new.unlink()
    environment = Environment(tmp_path / "env", OLDEST)
    environment.uv(build_wheel(earlier, tmp_path / "dist"))
    folder = tmp_path / "snakekit-lessons"
    with start(environment, tmp_path):
        assert not (folder / new.name).exists()
        add_cell(folder / edited.name, "My notes")
    mine = (folder / edited.name).read_bytes()

    environment.uv("--reinstall-package=snakekit", wheel)
    with start(environment, tmp_path):
        assert (folder / edited.name).read_bytes() == mine
        for name in [untouched.name, new.name]:
            assert (folder / name).read_bytes() == (repository / "lessons" / name).read_bytes()

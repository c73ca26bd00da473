"""`snakekit start`, installed in each way and beside each kind of Jupyter."""

import shutil

import nbformat
import pytest

from tests.browser import journey, lab
from tests.matrix.environments import LOWEST, NEWEST, OLDEST, Environment, build_wheel, run

SUBSHELLS = ["jupyterlab==4.6.*", "ipykernel==7.1.*", "ipywidgets==8.1.7"]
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

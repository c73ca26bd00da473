"""The quick checks. `python -m tests.matrix` installs each of these and plays on it."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from snakekit.exercises.catalog import LESSONS
from tests.hosting.binder_plan import build_plan

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(sys.platform == "win32", reason="repo2docker does not run on Windows")
def test_repo2docker_installs_the_project_once_it_is_copied_in():
    plan = build_plan(ROOT)
    assert plan.python == "3.13"
    assert plan.steps[0].endswith('pip install --no-cache-dir -r "binder/requirements.txt"')
    assert plan.steps[-1] == "./binder/postBuild"


def test_the_wheel_has_every_lesson_and_every_file_of_the_package():
    build = [sys.executable, "-m", "uv", "build", "--quiet", "--wheel", "--out-dir=.", ROOT]
    subprocess.run(build, check=True)
    (path,) = Path().glob("*.whl")
    with ZipFile(path) as wheel:
        packed = set(wheel.namelist())
    sources = {file.relative_to(ROOT).as_posix() for file in ROOT.glob("snakekit/**/*.*")}
    assert {name for name in sources if "__pycache__" not in name} <= packed
    notebooks = {name for name in packed if name.endswith(".ipynb")}
    assert notebooks == {f"snakekit/lessons/{lesson.notebook}" for lesson in LESSONS}


def test_a_server_with_no_settings_sends_each_frame_at_once():
    code = """from jupyter_server.serverapp import ServerApp
server = ServerApp()
server.initialize(["--allow-root"], new_httpserver=False)
print(server.web_app.settings["kernel_websocket_connection_class"].__name__)"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert ran.stdout.split()[-1] == "NoDelay"

"""Clean Python environments, outside the checkout."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

from snakekit.hosting.doctor import GAME_NEEDS
from tests.hosting.binder_plan import BASE

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OLDEST = PROJECT["requires-python"].removeprefix(">=")
NEWEST = "3.14"
# The lowest ipywidgets is for Colab, where there is no game.
LOWEST = [
    re.sub(r">=([\d.]+)[^;]*", r"==\1", requirement)
    for requirement in [*PROJECT["dependencies"], *GAME_NEEDS]
    if not requirement.startswith("ipywidgets>=7")
]
UV = [sys.executable, "-m", "uv"]


def run(*command, **options):
    return subprocess.check_output(list(map(str, command)), text=True, **options)


def build_wheel(source, out):
    """Build from the source distribution, as a release would."""
    run(*UV, "build", "--quiet", "--out-dir", out, source)
    return next(out.glob("*.whl"))


class Environment:
    """A new virtual environment. uv finds the Python on PATH, or else downloads it."""

    def __init__(self, folder, version):
        self.create(folder, version)
        self.prefix = folder
        self.bin = folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.bin / "python"

    def create(self, folder, version):
        run(*UV, "venv", "--quiet", "--seed", "--no-project", "--python", version, folder)

    def pip(self, *requirements):
        run(self.python, "-m", "pip", "install", "--quiet", *requirements)

    def uv(self, *requirements):
        run(*UV, "pip", "install", "--quiet", "--python", self.python, *requirements)

    def describe(self):
        frozen = run(self.python, "-m", "pip", "list", "--format=freeze")
        pins = re.findall(rf"^(?:{BASE}|anywidget|ipycanvas|ipyevents)==.*", frozen, re.MULTILINE)
        return " ".join([run(self.python, "--version").strip(), *pins])


class CondaEnvironment(Environment):
    """A new environment from conda-forge. It needs micromamba on PATH."""

    def create(self, folder, version):
        self.micromamba("create", folder, f"python={version}", "pip")

    def conda(self, *requirements):
        self.micromamba("install", self.prefix, *requirements)

    def micromamba(self, action, folder, *requirements):
        options = ["--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge"]
        run("micromamba", action, *options, *requirements)

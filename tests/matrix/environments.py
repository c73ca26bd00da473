"""Clean Python environments, outside the checkout."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.hosting.binder_plan import BASE

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OLDEST = PROJECT["requires-python"].removeprefix(">=")
NEWEST = "3.14"
LOWEST = [requirement.replace(">=", "==") for requirement in PROJECT["dependencies"]]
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
        run(*UV, "venv", "--quiet", "--seed", "--no-project", "--python", version, folder)
        self.prefix = folder
        self.bin = folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.bin / "python"

    def pip(self, *requirements):
        run(self.python, "-m", "pip", "install", "--quiet", *requirements)

    def uv(self, *requirements):
        run(*UV, "pip", "install", "--quiet", "--python", self.python, *requirements)

    def describe(self):
        frozen = run(self.python, "-m", "pip", "list", "--format=freeze")
        pins = re.findall(rf"^(?:{BASE}|anywidget|ipycanvas|ipyevents)==.*", frozen, re.MULTILINE)
        return " ".join([run(self.python, "--version").strip(), *pins])

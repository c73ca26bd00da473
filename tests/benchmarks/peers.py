"""Peers that are not dependencies each get an environment of their own, kept between runs."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).parents[2]


def peer_python(requirement):
    """Return a Python that has `requirement` and snakekit."""
    folder = Path(tempfile.gettempdir(), "snakekit-peers", re.sub(r"\W+", "-", requirement))
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run(
        [*uv, "venv", "--allow-existing", "--python", sys.executable, folder], check=True
    )
    install = ["pip", "install", "--compile-bytecode", "--python", python]
    subprocess.run([*uv, *install, requirement, "--editable", PROJECT], check=True)
    return python

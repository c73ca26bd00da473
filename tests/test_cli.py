import os
import subprocess
import sys
from pathlib import Path

from tests.classroom.samples import SANDBOX


def snakekit(*words):
    command = [sys.executable, "-c", "from snakekit.cli import main; main()", *words]
    latin = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run(command, env=latin, capture_output=True, check=True).stdout


def test_a_name_that_the_terminal_cannot_show_does_not_stop_grading():
    snakekit("assign", "turn", "--out", "hw")
    Path("in").mkdir()
    Path("in/李.ipynb").write_text("{")
    assert b"Unreadable (1): ?" in snakekit("grade", "hw", "in", "--out", "marks", *SANDBOX)
    assert "李" in Path("marks/gradebook.csv").read_text(encoding="utf-8-sig")

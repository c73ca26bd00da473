"""Set snakekit up in `.venv`, then use it. This needs nothing but Python 3.11 or later.

python run.py start     opens the course; any other `snakekit` command works too
python run.py test      runs the tests; options go to pytest
python run.py bench     runs the benchmarks
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
DEVELOPER_COMMANDS = {
    "test": ["pytest", "--numprocesses=2", "--dist=loadfile"],
    "bench": ["tests.benchmarks"],
}


def install(extras: str) -> None:
    """Install the project, unless that was done since its dependencies last changed."""
    wanted = hashlib.sha256((PROJECT / "pyproject.toml").read_bytes() + extras.encode())
    receipt = ENVIRONMENT / f"installed-{wanted.hexdigest()[:16]}"
    if receipt.exists():
        return
    print("Setting snakekit up. This takes a minute, and only happens once.", flush=True)
    venv.create(ENVIRONMENT, with_pip=True)
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", "--editable", f"{PROJECT}{extras}"], check=True)
    receipt.touch()


def install_test_programs() -> None:
    """The tests drive Chromium, and fetch the browser's Python with npm."""
    missing = [program for program in ("chromium", "npm") if not shutil.which(program)]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:  # as in a new container
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", *missing], check=True)
    elif "chromium" in missing:
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)


def main(command: str = "start", *options: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is run by whatever Python is there)
        sys.exit(f"snakekit needs Python 3.11 or later, but this is {sys.version.split()[0]}.")
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
    if command in DEVELOPER_COMMANDS:
        install("[dev]")
        install_test_programs()
        return run([PYTHON, "-m", *DEVELOPER_COMMANDS[command], *options], PROJECT)
    install("[lite]" if command == "site" else "")
    typed = f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]}"  # for its help to quote
    program = f"from snakekit.cli import main; main(prog_name={typed!r})"
    return run([PYTHON, "-P", "-c", program, command, *options], Path.cwd())


def run(command: list[str], folder: Path) -> int:
    process = subprocess.Popen(command, cwd=folder)
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())  # leave no server behind
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            pass  # the command gets Ctrl+C too, and JupyterLab asks before it stops


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

"""Set snakekit up in `.venv`, then use it. This needs nothing but Python 3.11 or later.

python run.py start     opens the course; any other `snakekit` command works too
python run.py test      runs the tests; --quick needs no browser, and the rest go to pytest
python run.py bench     runs the benchmarks
python run.py translate begins a language, or finds what is new or stale in each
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
SOURCES = ["pyproject.toml", "snakekit/**/*", "lessons/*.ipynb"]
MADE_BY_INSTALLING = {"__pycache__", "LC_MESSAGES"}
BUILDER = ["babel>=2.16", "hatchling>=1.27", "editables"]
UNISOLATED = "--no-build-isolation"
DEVELOPER = "[dev]"
TEST_PROGRAMS = ["chromium", "npm"]
DEVELOPER_COMMANDS = {
    "test": ["pytest", "--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"],
    "bench": ["tests.benchmarks"],
    "translate": ["snakekit.translating"],
}


def install(extras: str) -> None:
    """Install the project, unless that was done since it last changed, as by `git pull`.

    A learner gets a copy. An editable install rests on a .pth file, which Python skips in an
    iCloud folder, and misreads on Windows if its path has a letter such as é.
    """
    receipt = ENVIRONMENT / "snakekit-installed"
    wanted = f"{extras} {fingerprint()}"
    if receipt.exists() and receipt.read_text(encoding="utf-8") == wanted:
        return
    if receipt.exists():
        print("Bringing snakekit up to date.", flush=True)
    else:
        print("Setting snakekit up. This takes a minute, and only happens once.", flush=True)
        venv.create(ENVIRONMENT, with_pip=True)
    editable = ["--editable"] if extras == DEVELOPER else []
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    # With its builder installed, a change that adds no dependency needs no network.
    if run([*pip, *BUILDER], PROJECT) or run([*pip, *editable, f".{extras}", UNISOLATED], PROJECT):
        sys.exit("snakekit could not be installed. Check your network, and try again.")
    if editable:  # pip compiles only what it copies, and the tests start hundreds of Pythons
        run([PYTHON, "-m", "compileall", "-q", "snakekit"], PROJECT)
    receipt.write_text(wanted, encoding="utf-8")


def fingerprint() -> str:
    """Sum up every file that goes into an install."""
    digest = hashlib.sha256()
    for path in sorted(path for pattern in SOURCES for path in PROJECT.glob(pattern)):
        if path.is_file() and MADE_BY_INSTALLING.isdisjoint(path.parts):
            digest.update(bytes(path.relative_to(PROJECT)) + path.read_bytes())
    return digest.hexdigest()


def install_test_programs() -> None:
    """The tests drive Chromium, and fetch the browser's Python with npm."""
    missing = [name for name in TEST_PROGRAMS if not shutil.which(name)]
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
        install(DEVELOPER)
        if command == "bench" or (command == "test" and "--quick" not in options):
            install_test_programs()
        return run([PYTHON, "-m", *DEVELOPER_COMMANDS[command], *options], PROJECT)
    if shutil.which("pytest", path=PROGRAMS):  # a developer's .venv goes on following each edit
        install(DEVELOPER)
        os.environ["PYTHONPATH"] = str(PROJECT)  # even where its .pth file fails
    else:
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

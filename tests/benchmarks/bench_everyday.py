"""The small waits: importing, asking for help, Run All, big pictures and one tick."""

import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from nbclient import NotebookClient

from snakekit import Board, Game, show
from snakekit.bodies import ArrayBody, CountedDeque, LinkedBody, RingBody
from snakekit.exercises.catalog import LESSONS
from snakekit.exercises.snakes import winding
from tests.lessons.solving import solved, untouched

SCRIPTS = Path(sysconfig.get_path("scripts"))


def seconds(action, *arguments, repeats=5):
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        action(*arguments)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def command(*words):
    return 1000 * seconds(lambda: subprocess.run(words, check=True, capture_output=True), repeats=9)


def run_all(notebook):
    """Return the seconds that Run All takes in a kernel that has just started."""
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(notebook, resources={"metadata": {"path": folder}})
        with client.setup_kernel(stderr=subprocess.DEVNULL):
            started = time.perf_counter()
            for index, cell in enumerate(notebook.cells):
                client.execute_cell(cell, index)
            return time.perf_counter() - started


def tick_microseconds(length):
    cells = [(x, 0) for x in range(length, 0, -1)]
    game = Game(width=100_000, height=2, cells=cells, foods=[(0, 1)])
    return seconds(lambda: [game.step() for _ in range(10_000)]) * 100


def main(quick=False):
    bare = command(sys.executable, "-c", "pass")
    for code in ("import snakekit", "from snakekit import Game"):
        print(f"{code}: {command(sys.executable, '-c', code) - bare:.0f} ms (target: 50)")
    ours, theirs = (command(SCRIPTS / name, "--help") for name in ("snakekit", "jupyter-lab"))
    print(f"--help: {ours:.0f} ms, jupyter-lab's {theirs:.0f} ms, ratio {theirs / ours:.1f}x")
    short, long = tick_microseconds(10), tick_microseconds(10_000)
    print(f"a tick: {short:.1f} µs at length 10, {long:.1f} µs at 10,000")
    for length in (10_000, 100_000):
        cells = winding(length, 400)
        pictures = {"Board": seconds(lambda cells: Board(cells).svg(), cells)}
        for kind in (ArrayBody, LinkedBody, RingBody, CountedDeque):
            pictures[kind.__name__] = seconds(show, kind(cells))
        told = ", ".join(f"{name} {spent * 1000:.0f} ms" for name, spent in pictures.items())
        print(f"pictures of {length:,} cells: {told}")
    print("Run All, untouched and solved (target: 5 s)")
    for lesson in LESSONS[:2] if quick else LESSONS:
        times = [run_all(version(lesson.notebook)) for version in (untouched, solved)]
        print(f"  {lesson.notebook:22} {times[0]:4.1f} s {times[1]:4.1f} s")


if __name__ == "__main__":
    main()

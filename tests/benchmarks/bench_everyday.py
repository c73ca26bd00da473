"""The small waits: importing, asking for help, Run All, big pictures and one tick."""

import gc
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from nbclient import NotebookClient

from snakekit import Board, Game, show, step_through
from snakekit.bodies import ArrayBody, CountedDeque, LinkedBody, RingBody
from snakekit.exercises.catalog import LESSONS
from tests.lessons.solving import solved, untouched
from tests.visuals import specimens

SCRIPTS = Path(sysconfig.get_path("scripts"))


def seconds(action, *arguments, repeats=5, clock=time.perf_counter):
    times = []
    for _ in range(repeats):
        started = clock()
        action(*arguments)
        times.append(clock() - started)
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


def shapes(size):
    cells = [(x % 400, x // 400) for x in range(size)]
    keys = Random(1).sample(range(size), size)
    vertices = [specimens.Vertex(key) for key in keys]
    for place, vertex in enumerate(vertices):
        vertex.connected_to = {vertices[place - 1]: 1, vertices[place // 2]: 2}
    return {
        kind.__name__: kind(cells) for kind in (ArrayBody, LinkedBody, RingBody, CountedDeque)
    } | {
        "two-way list": specimens.Sentinels(cells),
        "search tree": specimens.search_tree(keys),
        "heap": specimens.holder("Heap", items=sorted(keys)),
        "buckets": specimens.holder("CellSet", buckets=[[cell] for cell in cells]),
        "dict": dict(zip(cells, keys, strict=True)),
        "set": set(cells),
        "adjacency dict": {key: [key - 1, key // 2] for key in keys},
        "vertices": vertices[-1],
    }


def three_lines(structure):
    first = 1
    second = 2
    return first + second


def pictures():
    print("CPU ms for 10,000 and 40,000 nodes: show, and a stepper of four pictures (target: 50)")
    small, large = shapes(10_000), shapes(40_000)
    gc.freeze()  # or each collection would visit all the other shapes
    for name in small:
        times = (
            1000 * seconds(action, made[name], repeats=3, clock=time.process_time)
            for action in (show, partial(step_through, three_lines))
            for made in (small, large)
        )
        print("  {:15} show {:4.0f} {:4.0f}   stepper {:4.0f} {:4.0f}".format(name, *times))
    board = seconds(lambda cells: Board(cells).svg(), [(x % 400, x // 400) for x in range(10_000)])
    print(f"  a board of 10,000 cells: {1000 * board:.0f} ms")


def main(quick=False):
    bare = command(sys.executable, "-c", "pass")
    for code in ("import snakekit", "from snakekit import Game"):
        print(f"{code}: {command(sys.executable, '-c', code) - bare:.0f} ms (target: 50)")
    ours, theirs = (command(SCRIPTS / name, "--help") for name in ("snakekit", "jupyter-lab"))
    print(f"--help: {ours:.0f} ms, jupyter-lab's {theirs:.0f} ms, ratio {theirs / ours:.1f}x")
    short, long = tick_microseconds(10), tick_microseconds(10_000)
    print(f"a tick: {short:.1f} µs at length 10, {long:.1f} µs at 10,000")
    pictures()
    print("Run All, untouched and solved (target: 5 s)")
    for lesson in LESSONS[:2] if quick else LESSONS:
        times = [run_all(version(lesson.notebook)) for version in (untouched, solved)]
        print(f"  {lesson.notebook:22} {times[0]:4.1f} s {times[1]:4.1f} s")


if __name__ == "__main__":
    main()

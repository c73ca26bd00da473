"""Time from `snakekit start` to the first frame of lesson 00's game.

The peer is the least that any such kit could take: `jupyter lab`, and one square on an ipycanvas.
The browser is already open, and the code cells are run as soon as the kernel is ready.
"""

import statistics
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from snakekit.visuals.look import SKINS
from tests.browser import journey, lab

TARGET = 1.5  # times the peer, at most
SNAKEKIT = Path(sysconfig.get_path("scripts")) / "snakekit"
ONE_SQUARE = f"""
from ipycanvas import Canvas

def play():
    canvas = Canvas()
    display(canvas)
    canvas.fill_style = "{SKINS[0].head}"
    canvas.fill_rect(0, 0, 20, 20)

play()
"""


def ours(folder):
    return [SNAKEKIT, "start"]


def peer(folder):
    page = f"/lab/tree/{lab.write_notebook(folder, [ONE_SQUARE])}"
    return [sys.executable, "-m", "jupyterlab", "--allow-root", f"--LabApp.default_url={page}"]


def time_to_first_frame(browser, command_in):
    """Return the seconds until the server, the notebook and the first frame are each ready."""
    with tempfile.TemporaryDirectory() as folder:
        command = command_in(Path(folder))
        started = time.perf_counter()
        with journey.Launched(folder, command) as server:
            serving = time.perf_counter()
            with journey.arrive(browser, f"{server.url}/?token={server.token}") as notebook:
                opened = time.perf_counter()
                journey.run_to_first_frame(notebook)
                return serving - started, opened - started, time.perf_counter() - started


def main(quick=False):
    repeats = 1 if quick else 3
    with lab.chromium() as browser:
        runs = [[time_to_first_frame(browser, way) for way in (ours, peer)] for _ in range(repeats)]
    print(f"Seconds from the command, median of {repeats}:   server  notebook  first frame")
    totals = []
    for name, times in zip(["snakekit start", "jupyter lab"], zip(*runs, strict=True), strict=True):
        server, notebook, frame = map(statistics.median, zip(*times, strict=True))
        print(f"{name:<39}{server:>9.2f}{notebook:>10.2f}{frame:>13.2f}")
        totals.append(frame)
    print(f"Ratio {totals[0] / totals[1]:.2f}; target: at most {TARGET}")


if __name__ == "__main__":
    main(quick="--quick" in sys.argv)

"""Time from a cold page of the static site to the first frame of lesson 00's game.

The peer is the least that any such site could take: a JupyterLite with ipycanvas alone, loaded as
its kernel starts, which draws one square. Both are served from this machine, with the Pyodide of
tests/browser/offline_pyodide.py. Each run has an empty cache.
"""

import json
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from snakekit.hosting import site
from snakekit.hosting.wheels import pack_wheel
from tests.benchmarks.bench_start import ONE_SQUARE
from tests.browser import journey, lab
from tests.browser.static_site import lite_site, prepare_for_tests, serve

TARGET = 1.2  # times the peer, at most
OURS_ALONE = {"anywidget", "ipyevents", "snakekit"}  # extensions


def build_peer(source):
    for name in ["files", "pypi", "workspaces"]:
        (source / name).mkdir(parents=True)
    shutil.copy(source / lab.write_notebook(source, [ONE_SQUARE]), source / "files")
    wheels = [pack_wheel(name, source / "pypi") for name in ["comm", "ipycanvas", "ipywidgets"]]
    site.write_settings(source, ["numpy", "pillow"], wheels, "test.ipynb")
    subprocess.run(site.BUILD, cwd=source, check=True, capture_output=True)
    path = source / "site/jupyter-lite.json"
    config = json.loads(path.read_bytes())
    extensions = config["jupyter-config-data"]["federated_extensions"]
    extensions[:] = [each for each in extensions if each["name"] not in OURS_ALONE]
    site.write_json(path, config)
    prepare_for_tests(source / "site")
    return source / "site"


def cpu_seconds():
    """Return the CPU time of each process of the browser."""
    seconds = {}
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "chrom" in process.name():
                seconds[process.pid] = sum(process.cpu_times()[:2])
    return seconds


def time_to_first_frame(browser, url):
    """Return the seconds until the kernel and the first frame are ready, and the CPU spent."""
    before, started = cpu_seconds(), time.perf_counter()
    with journey.arrive(browser, url) as notebook:
        opened = time.perf_counter()
        journey.run_to_first_frame(notebook)
        drawn = time.perf_counter()
        cpu = sum(seconds - before.get(pid, 0) for pid, seconds in cpu_seconds().items())
    return opened - started, drawn - started, cpu


def main(quick=False):
    repeats = 1 if quick else 3
    with (
        TemporaryDirectory() as folder,
        lite_site(Path(folder)) as ours,
        serve(build_peer(Path(folder, "peer"))) as peer,
        lab.chromium() as browser,
    ):
        runs = [[time_to_first_frame(browser, url) for url in (ours, peer)] for _ in range(repeats)]
    print(f"Seconds from a cold page, median of {repeats}:   kernel  first frame  browser's CPU")
    medians = [
        list(map(statistics.median, zip(*each, strict=True))) for each in zip(*runs, strict=True)
    ]
    for name, (kernel, frame, cpu) in zip(["snakekit site", "JupyterLite"], medians, strict=True):
        print(f"{name:<39}{kernel:>9.2f}{frame:>13.2f}{cpu:>15.2f}")
    _, frame, cpu = (mine / theirs for mine, theirs in zip(*medians, strict=True))
    print(f"Ratio {frame:.2f}, and {cpu:.2f} in CPU; target: at most {TARGET}")


if __name__ == "__main__":
    main(quick="--quick" in sys.argv)

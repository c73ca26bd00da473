"""Grade one class with snakekit and with nbgrader, on one core, and compare time and marks.

snakekit's time is the whole command: start-up, feedback pages and the report. nbgrader's is
`autograde` alone, less its start-up, on the first few submissions of the same class.
"""

import csv
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.benchmarks.peers import peer_python

TARGET = 75

# For each exercise: its signature, a right body, a wrong one, and the tests that nbgrader runs.
EXERCISES = {
    "next_head": (
        "head, direction",
        "return (head[0] + direction[0], head[1] + direction[1])",
        "return (head[0] + direction[0], head[1] - direction[1])",
        "assert next_head((2, 2), (1, 0)) == (3, 2)\nassert next_head((2, 2), (0, -1)) == (2, 1)",
    ),
    "turn": (
        "current, wanted",
        "return current if wanted == (-current[0], -current[1]) else wanted",
        "return wanted",
        "assert turn((1, 0), (0, 1)) == (0, 1)\nassert turn((1, 0), (-1, 0)) == (1, 0)",
    ),
    "hits_wall": (
        "cell, width, height",
        "return not (0 <= cell[0] < width and 0 <= cell[1] < height)",
        "return not (0 <= cell[0] <= width and 0 <= cell[1] <= height)",
        "assert not hits_wall((0, 0), 3, 2)\nassert hits_wall((3, 0), 3, 2)",
    ),
    "wrap": (
        "cell, width, height",
        "return (cell[0] % width, cell[1] % height)",
        "return (cell[0] % width, cell[1])",
        "assert wrap((3, 0), 3, 2) == (0, 0)\nassert wrap((0, -1), 3, 2) == (0, 1)",
    ),
}


def timed(command, folder, one_core=True):
    """Run a command. Return its seconds, and the most memory that its processes held at once."""
    pin = one_core and sys.platform == "linux"
    first_core = {min(os.sched_getaffinity(0))} if pin else None
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(
        [str(part) for part in command],
        cwd=folder,
        env=os.environ | {"PATH": f"{Path(command[0]).parent}{os.pathsep}{os.environ['PATH']}"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=(lambda: os.sched_setaffinity(0, first_core)) if pin else None,
    )
    while True:
        with suppress(psutil.TimeoutExpired):
            code = process.wait(0.25)
            break
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
    if code:
        raise RuntimeError(f"{command} failed with status {code}")
    return time.perf_counter() - started, peak / 1e6


def snakekit(folder, *arguments, one_core=True):
    command = [sys.executable, "-c", "from snakekit.cli import main; main()", *arguments]
    return timed(command, folder, one_core)


def answered(handout, student):
    """Return the handout with its stubs filled in. A quarter of the answers are wrong."""
    rng, notebook = random.Random(student), json.loads(handout.read_text(encoding="utf-8"))
    for name, (signature, right, wrong, _) in EXERCISES.items():
        body = wrong if rng.random() < 0.25 else right
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code" and "".join(cell["source"]).startswith(f"def {name}("):
                cell["source"] = (
                    f"def {name}({signature}):\n    'By student {student}.'\n    {body}"
                )
    return json.dumps(notebook)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def marks_in(path, student, total):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row[student]: float(row[total]) for row in csv.DictReader(file)}


def grade_with_snakekit(folder, size, one_core=True, answered=answered):
    for old in ("class", "marks"):
        shutil.rmtree(folder / old, ignore_errors=True)
    for student in range(size):
        write(folder / f"class/s{student}.ipynb", answered(folder / "hw/hw.ipynb", student))
    cores = ["--jobs", "1"] if one_core else []
    seconds, megabytes = snakekit(folder, "grade", "hw", "class", *cores, one_core=one_core)
    print(
        f"snakekit, {size} files, {'one core' if one_core else 'all cores'}: {seconds:.2f} s, "
        f"{1000 * seconds / size:.1f} ms each, {megabytes:.0f} MB over all processes"
    )
    return seconds / size, megabytes, marks_in(folder / "marks/gradebook.csv", "student", "total")


def correct_one_mark(folder):
    """Return the seconds that it takes to grade again after one mark is changed by hand."""
    with (folder / "marks/corrections.csv").open("a", encoding="utf-8") as sheet:
        sheet.write("s0,turn,0.5,Half of it is right.\n")
    seconds, _ = snakekit(folder, "grade", "hw", "class", "--jobs", "1")
    assert marks_in(folder / "marks/gradebook.csv", "student", "turn")["s0"] == 0.5
    return seconds


def nbgrader_source(tasks, starting_code=""):
    """`tasks` has the answer's cell and the tests for each name."""

    def cell(id, source, is_answer=False, is_test=False):
        roles = {"grade": is_test, "locked": not is_answer, "solution": is_answer, "task": False}
        marks = {"points": 1} if is_test else {}
        metadata = {"nbgrader": {"grade_id": id, "schema_version": 3, **roles, **marks}}
        unrun = {"cell_type": "code", "execution_count": None, "outputs": []}
        return {"id": id, "source": source, "metadata": metadata, **unrun}

    cells = [cell("start", starting_code)] if starting_code else []
    for name, (answer, tests) in tasks.items():
        cells.append(cell(name, answer, is_answer=True))
        cells.append(cell(f"test_{name}", tests, is_test=True))
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    return json.dumps({"cells": cells, "metadata": kernel, "nbformat": 4, "nbformat_minor": 5})


def four_functions():
    body = "    ### BEGIN SOLUTION\n    {}\n    ### END SOLUTION"
    return nbgrader_source(
        {
            name: (f"def {name}({signature}):\n{body.format(right)}", tests)
            for name, (signature, right, _, tests) in EXERCISES.items()
        }
    )


def grade_with_nbgrader(folder, size, source, answered=answered):
    """Return the seconds to assign, the seconds that one more submission takes, and the marks."""
    nbgrader = [peer_python("nbgrader==0.9.6"), "-m", "nbgrader"]
    write(folder / "source/hw/hw.ipynb", source)
    to_assign, _ = timed([*nbgrader, "generate_assignment", "hw"], folder)
    seconds = []
    for students in (range(1), range(1, size)):
        for student in students:
            notebook = answered(folder / "release/hw/hw.ipynb", student)
            write(folder / f"submitted/s{student}/hw/hw.ipynb", notebook)
        seconds.append(timed([*nbgrader, "autograde", "hw"], folder)[0])  # it skips those done
    timed([*nbgrader, "export"], folder)
    each = (seconds[1] - seconds[0]) / (size - 2)
    return to_assign, each, marks_in(folder / "grades.csv", "student_id", "score")


def main(quick=False):
    size, sample = (30, 4) if quick else (300, 20)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        to_assign, _ = snakekit(folder, "assign", *EXERCISES, "--out", "hw")
        ours, _, our_marks = grade_with_snakekit(folder, size)
        to_correct = correct_one_mark(folder)
        shared, *_ = grade_with_snakekit(folder, size, one_core=False)
        peer_to_assign, theirs, their_marks = grade_with_nbgrader(
            folder / "nbgrader", sample, four_functions()
        )
    same = sum(our_marks[student] == mark for student, mark in their_marks.items())
    print(f"nbgrader, {sample} submissions, one core: {1000 * theirs:.0f} ms each")
    print(f"per submission: {theirs / ours:.1f}x nbgrader (target: {TARGET}x at 300)")
    print(f"same marks: {same} of {sample} (target: all)")
    print(f"a correction: {to_correct:.2f} s, {to_correct / (ours * size):.0%} of the first run")
    print(f"all cores over one: {ours / shared:.1f}x")
    print(f"assign: {to_assign:.2f} s; nbgrader: {peer_to_assign:.2f} s")
    if same < sample:
        raise SystemExit("The marks differ.")


if __name__ == "__main__":
    main(quick="--quick" in sys.argv)

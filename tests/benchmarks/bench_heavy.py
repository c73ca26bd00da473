"""Grade a heavy handout, all of lessons 03, 16 and 19, beside nbgrader on one core.

nbgrader runs plain tests of the same cases. They look at no cost or inside, so they find less.
"""

import csv
import json
import re
import tempfile
from functools import partial
from pathlib import Path
from random import Random

from snakekit.checker.judge.key import key_of
from snakekit.classroom.handing_out.assignment import load
from snakekit.classroom.handing_out.starting_code import starting_cells
from snakekit.exercises.catalog import LESSONS, course_exercise
from tests.benchmarks import bench_grading as grading
from tests.benchmarks.plain_tests import plain_test

NUMBERS = ("03", "16", "19")
SOLUTIONS = {
    exercise.name: exercise.source
    for lesson in LESSONS
    if lesson.number in NUMBERS
    for exercise in lesson.exercises
    if exercise.name not in lesson.stretch
}
SLIPS = {" + ": " - ", " - ": " + ", " < ": " > ", " == ": " != ", " += ": " -= "}
# A slip may fill memory or never end. nbgrader would wait 30 s for each, which would flatter us.
MEMORY_LIMIT = "import resource; resource.setrlimit(resource.RLIMIT_AS, (3 * 10**9,) * 2)"
TIME_LIMIT = "c.ExecutePreprocessor.timeout = 2"


def with_a_slip(source, rng):
    places = list(re.finditer("|".join(map(re.escape, SLIPS)), source))
    if not places:
        return source
    place = rng.choice(places)
    return source[: place.start()] + SLIPS[place[0]] + source[place.end() :]


def answered(share, handout, student):
    """Return the handout with its stubs filled in. A share of them have one operator changed."""
    rng, notebook = Random(student), json.loads(handout.read_text(encoding="utf-8"))
    for name, source in SOLUTIONS.items():
        code = with_a_slip(source, rng) if rng.random() < share else source
        for cell in notebook["cells"]:
            is_ours = re.match(rf"(def|class) {name}\b", "".join(cell["source"]))
            if cell["cell_type"] == "code" and (is_ours or cell.get("id") == name):
                cell["source"] = code.replace(":\n", f":  # by student {student}\n", 1)
    return json.dumps(notebook)


def wholly_right(gradebook):
    """Only we give part of a point, so count the answers that have all of theirs."""
    with gradebook.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    return {row["student"]: sum(row[name] == "1" for name in SOLUTIONS) for row in rows}


def compare(share, size, sample):
    print(f"{share:.0%} of the answers with a slip:")
    fill = partial(answered, share)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        grading.snakekit(folder, "assign", *NUMBERS, "--out", "hw")
        ours, *_ = grading.grade_with_snakekit(folder, size, answered=fill)
        our_marks = wholly_right(folder / "marks/gradebook.csv")
        tasks = {name: (code, tests_of(name)) for name, code in SOLUTIONS.items()}
        starting = [MEMORY_LIMIT, *starting_cells(load(folder / "hw"))]
        source = grading.nbgrader_source(tasks, "\n".join(starting))
        grading.write(folder / "peer/nbgrader_config.py", TIME_LIMIT)
        _, theirs, marks = grading.grade_with_nbgrader(folder / "peer", sample, source, fill)
    same = sum(our_marks[student] == mark for student, mark in marks.items())
    print(f"nbgrader, {sample} submissions, one core: {1000 * theirs:.0f} ms each")
    print(f"per submission: {theirs / ours:.1f}x nbgrader (target: {5 if share else 10}x)")
    print(f"same marks: {same} of {sample}")
    if any(our_marks[student] > mark for student, mark in marks.items()):
        raise SystemExit("We pass an answer that fails the plain tests.")


def tests_of(name):
    exercise = course_exercise(name)
    return plain_test(exercise, key_of(exercise, hidden=True).plan.cases)


def main(quick=False):
    compare(0, *((3, 3) if quick else (100, 8)))
    size = 3 if quick else 20
    compare(0.25, size, size)  # the same class for both, as one slip can cost more than the rest

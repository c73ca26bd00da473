"""Grade a heavy handout, all of lessons 03, 16 and 19, beside nbgrader on one core.

So that the tests are equal, each of nbgrader's test cells runs our checker on the same cases.
"""

import csv
import json
import re
import tempfile
from functools import partial
from pathlib import Path
from random import Random

from snakekit.classroom.handing_out.assignment import load
from snakekit.classroom.handing_out.starting_code import starting_cells
from snakekit.exercises.catalog import LESSONS
from tests.benchmarks import bench_grading as grading

NUMBERS = ("03", "16", "19")
SOLUTIONS = {
    exercise.name: exercise.source
    for lesson in LESSONS
    if lesson.number in NUMBERS
    for exercise in lesson.exercises
}
SLIPS = {" + ": " - ", " - ": " + ", " < ": " > ", " == ": " != ", " += ": " -= "}
TEST = """from snakekit.checker.judge.key import key_of
from snakekit.checker.pipeline import result_for_object
from snakekit.exercises.catalog import course_exercise
assert result_for_object(key_of(course_exercise("{name}"), hidden=True), {name}).passed"""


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
        tasks = {name: (code, TEST.format(name=name)) for name, code in SOLUTIONS.items()}
        source = grading.nbgrader_source(tasks, "\n".join(starting_cells(load(folder / "hw"))))
        _, theirs, marks = grading.grade_with_nbgrader(folder / "peer", sample, source, fill)
    same = sum(our_marks[student] == mark for student, mark in marks.items())
    print(f"nbgrader, {sample} submissions, one core: {1000 * theirs:.0f} ms each")
    print(f"per submission: {theirs / ours:.1f}x nbgrader (target: 10x)")
    print(f"same marks: {same} of {sample} (target: all)")
    if same < sample:
        raise SystemExit("The marks differ.")


def main(quick=False):
    compare(0, *((3, 3) if quick else (100, 8)))
    size = 3 if quick else 20
    compare(0.25, size, size)  # the same class for both, as one slip can cost more than the rest

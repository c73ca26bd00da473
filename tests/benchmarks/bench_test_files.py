"""Grade unittest files beside nbgrader, which runs the same tests, on one core.

For other files than our example: `python -m tests.benchmarks.bench_test_files FOLDER`.
"""

import json
import sys
import tempfile
from functools import partial
from pathlib import Path
from random import Random

from tests.benchmarks import bench_grading as grading
from tests.benchmarks.bench_heavy import MEMORY_LIMIT, TIME_LIMIT, with_a_slip

EXAMPLE = Path(__file__).parents[2] / "examples" / "test_file"
TARGET = 10
FOR_NBGRADER = """import sys, types, unittest
sys.modules[{name!r}] = sys.modules["__main__"]
tests = types.ModuleType("tests")
exec({source!r}, vars(tests))
result = unittest.TestResult()
unittest.defaultTestLoader.loadTestsFromModule(tests).run(result)
assert result.wasSuccessful()"""


def answered(name, solution, handout, student):
    """Return the handout with the solution in it. One in four has an operator changed."""
    rng, notebook = Random(student), json.loads(handout.read_text(encoding="utf-8"))
    code = with_a_slip(solution, rng) if rng.random() < 0.25 else solution
    for cell in notebook["cells"]:
        if cell.get("id") == name or f"exercise:{name}" in cell["metadata"].get("tags", []):
            cell["source"] = code.replace(":\n", f":  # by student {student}\n")
    return json.dumps(notebook)


def compare(file, size, sample):
    name = file.stem.removesuffix("_test")
    solution = file.with_name(f"{name}.py").read_text(encoding="utf-8")
    fill = partial(answered, name, solution)
    tests = FOR_NBGRADER.format(name=name, source=file.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        grading.snakekit(folder, "assign", file.resolve(), "--out", "hw")
        ours, _, our_marks = grading.grade_with_snakekit(folder, size, answered=fill)
        grading.write(folder / "peer/nbgrader_config.py", TIME_LIMIT)
        source = grading.nbgrader_source({name: (solution, tests)}, MEMORY_LIMIT)
        _, theirs, marks = grading.grade_with_nbgrader(folder / "peer", sample, source, fill)
    same = sum((our_marks[student] == 1) == (mark == 1) for student, mark in marks.items())
    print(f"{name}: {theirs / ours:.1f}x nbgrader's {1000 * theirs:.0f} ms (target: {TARGET}x)")
    if same < sample:
        raise SystemExit(f"We agree on who has full marks for only {same} of {sample}.")


def main(quick=False, folder=EXAMPLE):
    for file in sorted(folder.glob("*_test.py")):
        compare(file, *((20, 4) if quick else (100, 8)))


if __name__ == "__main__":
    main(folder=Path(sys.argv[1]))

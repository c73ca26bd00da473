"""How soon a check answers: the first in a fresh kernel beside otter-grader's, and then each."""

import contextlib
import os
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from jupyter_client.manager import start_new_kernel

from snakekit.checker.judge.key import key_of
from snakekit.checker.validation import result_of
from snakekit.classroom.handing_out.given import given_code
from snakekit.exercises.catalog import course_exercises
from snakekit.language.choice import LANGUAGE_FILE, language_file_for
from tests.benchmarks.peers import peer_python
from tests.exercises.banks import ENTRIES

ANSWER = "def eats(head, food):\n    return head == food"
OURS = "from snakekit import check\nassert check({name}).passed"
LATE = ("CellSet", "merge_sort", "heap_push", "a_star")  # otter's time is its import, on any task
THEIRS = "import otter\nassert otter.Notebook('hw.ipynb').check('eats').passed_all"
OTTER_TEST = """
from otter.test_files import test_case
OK_FORMAT = False
name = "eats"

@test_case()
def test_eats(eats):
    assert eats((1, 2), (1, 2)) and not eats((1, 2), (2, 1))
"""


def first_check(python, answer, code, language="en"):
    """Return the seconds that a fresh kernel takes to run `answer`, and then check it."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        if language != "en":
            Path(LANGUAGE_FILE).write_bytes(language_file_for(language))
        Path("tests").mkdir()
        Path("tests/eats.py").write_text(OTTER_TEST)
        Path("hw.ipynb").write_text('{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}')
        spec = Path("kernels/peer/kernel.json")
        spec.parent.mkdir(parents=True)
        argv = [python.as_posix(), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        spec.write_text(str({"argv": argv, "display_name": "peer"}).replace("'", '"'))
        os.environ["JUPYTER_PATH"] = folder
        manager, kernel = start_new_kernel(kernel_name="peer", stderr=subprocess.DEVNULL)
        del os.environ["JUPYTER_PATH"]
        try:
            kernel.execute_interactive("pass")
            started = time.perf_counter()
            kernel.execute_interactive(answer)  # its imports load much of the kit
            assert kernel.execute_interactive(code)["content"]["status"] == "ok"
            return time.perf_counter() - started
        finally:
            kernel.stop_channels()
            manager.shutdown_kernel(now=True)


def milliseconds(action):
    """Return the processor time of a check, with its pictures drawn, and its result."""
    started = time.process_time()
    result = action()
    result.html()
    return (time.process_time() - started) * 1000, result


def each_check():
    """Yield the time and name of a check of each answer in the bank and each known mistake."""
    for entry in (entry for entry in ENTRIES if entry.bank == "targeted"):
        notebook = entry.notebook()
        spent, result = milliseconds(lambda: notebook.value(f"check({entry.name})"))  # noqa: B023
        yield spent, entry.heading, bool(re.search("we stopped it", result.message))
    for name, exercise in course_exercises().items():
        for answer in [exercise.solution, *exercise.mistakes]:
            spent, result = milliseconds(lambda: result_of(key_of(exercise), answer))  # noqa: B023
            yield spent, f"{name}: {answer.__name__}", "we stopped it" in result.message


def fresh_right_answers():
    """Yield the processor time of each check, in milliseconds, once its lesson is loaded."""
    for entry in (entry for entry in ENTRIES if entry.bank == "fresh" and entry.label == "right"):
        notebook = entry.notebook()
        spent, result = milliseconds(lambda: notebook.value(f"check({entry.name})"))  # noqa: B023
        assert result.passed, (entry.about, result.message)
        yield spent, f"{entry.name}: {entry.about}"


def report_fresh_bank():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        checks = sorted(fresh_right_answers())
    middle, most, slowest = (checks[int((len(checks) - 1) * share)] for share in (0.5, 0.95, 1))
    print(f"{len(checks)} right answers of the fresh bank: median {middle[0]:.0f} ms")
    print(f"  19 in 20 within {most[0]:.0f} ms (target: 30)")
    print(f"  slowest {slowest[0]:.0f} ms (target: 500), {slowest[1]}")


def report_first_checks(runs):
    def median(*task):
        return 1000 * statistics.median(first_check(python, *task) for _ in range(runs))

    python = peer_python("otter-grader==7.0.0")
    theirs = median(ANSWER, THEIRS)
    print(f"first check, median of {runs}: otter-grader {theirs:.0f} ms (target: 15x)")
    for name in ("eats", *LATE):
        ours = median(solved(course_exercises()[name]), OURS.format(name=name))
        print(f"  {ours:5.0f} ms  {theirs / ours:4.1f}x  {name}")
    for language in ("zh", "ru"):
        ours = median(ANSWER, OURS.format(name="eats"), language)
        print(f"  {ours:5.0f} ms  {theirs / ours:4.1f}x  eats, in {language}")


def solved(exercise):
    return "\n".join(
        ["from snakekit import TableBase, recall", *given_code(exercise, ()), exercise.source]
    )


def main(quick=False):
    report_first_checks(1 if quick else 5)
    report_fresh_bank()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        checks = sorted(each_check(), reverse=True)
    ending = [check for check in checks if not check[2]]
    median = statistics.median(spent for spent, *_ in ending)
    print(f"{len(ending)} answers that end: median {median:.0f} ms (target: each under 50 ms)")
    for spent, name, _ in ending[:5]:
        print(f"  {spent:5.0f} ms  {name}")
    spent, name, _ = next(check for check in checks if check[2])
    print(f"slowest that never ends: {spent:.0f} ms (target: 1,000), {name}")


if __name__ == "__main__":
    main()

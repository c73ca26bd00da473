"""Grading at scale: a class ten times as large, and a term of twelve assignments."""

import tempfile
from pathlib import Path

from tests.benchmarks.bench_grading import EXERCISES, grade_with_snakekit, snakekit


def main(quick=False):
    size, weeks = (10, 2) if quick else (300, 12)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        snakekit(folder, "assign", *EXERCISES, "--out", "hw")
        large_each, large_memory, _ = grade_with_snakekit(folder, 10 * size)
        names, grading = [f"week{week}" for week in range(weeks)], 0
        for name in names:
            each, memory, _ = grade_with_snakekit(folder, size)
            (folder / "marks").rename(folder / name)
            grading += each * size
        adding, term_memory = snakekit(folder, "term", *names)
    print(f"ten times the class: {large_each / each:.2f} of the time for each (target: 1 or less)")
    print(f"  and {large_memory / memory:.2f} of the memory (target: about 1)")
    print(f"a term of {weeks} x {size}: {grading:.1f} s to grade")
    print(f"  and {adding:.1f} s and {term_memory:.0f} MB to add up")

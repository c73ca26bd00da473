"""Make an exam of ten questions for a class, and for one ten times as large, and grade each."""

import csv
import os
import tempfile
from pathlib import Path

from snakekit.classroom.exam.folder import load_printed
from tests.benchmarks.bench_grading import snakekit

TARGET = 10  # seconds, for 300 papers


def measured(folder, *arguments):
    before = os.times()
    seconds, memory = snakekit(folder, *arguments)
    after = os.times()
    used = sum(after[2:4]) - sum(before[2:4])  # by child processes; Windows does not tell
    return f"{seconds:.1f} s ({used:.1f} s of processor time), {memory:.0f} MB"


def type_answers(exam):
    """Each student gets the first question wrong, and the others right."""
    with (exam / "answers.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row, paper in zip(rows, load_printed(exam).papers, strict=True):
        row |= {f"{label} answer": asked.right for label, asked in paper.asked.items()}
        row["q1 answer"] = "-"
    with (exam / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def main(quick=False):
    for size in (3, 30) if quick else (300, 3000):
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            lines = (f"Student {n},s{n},Lab {n % 10}\n" for n in range(size))
            (folder / "class.csv").write_text("name,id,section\n" + "".join(lines), "utf-8")
            items = ["16", "18", "19", "--questions", "10", "--roster", "class.csv"]
            print(f"{size} papers: {measured(folder, 'exam', *items, '--out', 'exam')}")
            type_answers(folder / "exam")
            print(f"  to grade: {measured(folder, 'grade', 'exam', '--out', 'marks')}")
    print(f"target: 300 papers in under {TARGET} s")

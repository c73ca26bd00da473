"""The report on a class. It opens with what needs a person."""

import json
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.tables import spelled
from snakekit.classroom.views.gradebook import full_note
from snakekit.visuals.pages import render

REPORT = "report.html"
MAX_MISTAKES = 5


class PassRate(NamedTuple):
    name: str
    most: float
    marked: int
    passed: int
    not_attempted: int
    mean: float
    mistakes: list[tuple[str, list[Mark]]]  # the commonest first


def report_page(
    marks: ClassMarks, stems: dict[str, str], folder: Path, places: dict[str, int]
) -> str:
    """`places` has each ranked nickname, if there is a tournament."""
    waiting = awaited(marks)
    rates = (pass_rate(name, marks) for name in marks.scheme.parts if name not in waiting)
    return render(
        "classroom/report.html",
        marks=marks,
        stems=stems,
        mark_calls={name: mark_call(folder, name) for name in waiting},
        places=places,
        overview=overview(marks),
        awaited=waiting,
        concerns=by_concern(marks),
        rates=list(filter(None, rates)),
        full_note=full_note,
        spelled=spelled,
    )


def mark_call(folder: Path, *question: str) -> str:
    """Return a line that works in any notebook, wherever that is."""
    arguments = (folder.resolve().as_posix(), *question)
    quoted = ", ".join(json.dumps(each, ensure_ascii=False) for each in arguments)
    return f"from snakekit import mark; mark({quoted})"


def overview(marks: ClassMarks) -> str:
    totals = [mark.total for mark in marks.marks if mark.total is not None]
    text = f"Marked {len(totals)} of {len(marks.marks)}."
    if not awaited(marks):
        return text + averages("Mean", totals, marks.scheme.total)
    # Until then, those with a total are mostly those who left the questions blank.
    exercises = {name: part for name, part in marks.scheme.parts.items() if not part.question}
    if not exercises:
        return text
    rows = ([mark.points[name] for name in exercises] for mark in marks.marks)
    sums = [sum(filter(None, row), 0.0) for row in rows if None not in row]
    most = sum(part.points for part in exercises.values())
    return text + averages("Without the written answers: mean", sums, most)


def averages(title: str, totals: list[float], most: float) -> str:
    if not totals:
        return ""
    middle = f"{spelled(mean(totals))}, median {spelled(median(totals))}"
    return f" {title} {middle}, out of {spelled(most)}."


def by_concern(marks: ClassMarks) -> dict[str, list[Mark]]:
    """Return whom each concern is about, so that one that many share is said once."""
    found = defaultdict(list)
    for mark in marks.marks:
        for concern in mark.concerns:
            found[concern].append(mark)
    return found


def awaited(marks: ClassMarks) -> Counter[str]:
    """Return how many answers to each written question are still to mark."""
    return Counter(name for mark in marks.marks for name in mark.awaited)


def pass_rate(name: str, marks: ClassMarks) -> PassRate | None:
    most = marks.scheme.parts[name].points
    points = {mark: given for mark in marks.marks if (given := mark.points[name]) is not None}
    short = [mark for mark in points if points[mark] < round(most, 2)]
    findings = {mark: mark.findings[name] for mark in short if name in mark.findings}
    mistakes = defaultdict(list)
    for mark, finding in findings.items():
        if finding.attempted and finding.mistake:
            mistakes[finding.mistake].append(mark)
    if not points:
        return None
    return PassRate(
        name,
        most,
        marked=len(points),
        passed=len(points) - len(short),
        not_attempted=sum(not each.attempted and not points[m] for m, each in findings.items()),
        mean=mean(points.values()),
        mistakes=sorted(mistakes.items(), key=lambda pair: -len(pair[1]))[:MAX_MISTAKES],
    )

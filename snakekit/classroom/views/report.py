"""The report on a class. It opens with what needs a person."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.sharing import make_folder, share
from snakekit.classroom.tables import spelled
from snakekit.classroom.views.feedback import first_line, safe_stems
from snakekit.classroom.views.files import write
from snakekit.classroom.views.gradebook import full_note
from snakekit.visuals.pages import render

REPORT, SECTIONS = "report.html", "sections"
SECTION_STAMP = "<!-- snakekit section -->"  # on the first line of each page that we may delete
MAX_MISTAKES = 5


class PassRate(NamedTuple):
    name: str
    most: float
    marked: int
    passed: int
    not_attempted: int
    mean: float
    mistakes: list[tuple[str, list[Mark]]]  # the commonest first


class Section(NamedTuple):
    name: str  # empty for those who are in none
    page: str
    marks: ClassMarks

    @property
    def to_mark(self) -> int:
        """How many students have work that lacks a mark, for whatever reason."""
        present = (mark for mark in self.marks.marks if not (mark.is_missing or mark.is_excused))
        return sum(mark.total is None or bool(mark.awaited) for mark in present)

    @property
    def mean(self) -> float | None:
        totals = [mark.total for mark in self.marks.marks if mark.total is not None]
        return mean(totals) if totals and not awaited(self.marks) else None


def write_reports(
    marks: ClassMarks, stems: dict[str, str], folder: Path, places: dict[str, int]
) -> None:
    """Write the class's, and one for each section. `places` has each ranked nickname, if any."""
    names = safe_stems({name: name or "no section" for name in marks.sections})
    sections = [Section(name, f"{names[name]}.html", marks.in_sections([name])) for name in names]
    write(folder / REPORT, report_page(marks, stems, folder, places, sections=sections))
    if sections:
        make_folder(folder / SECTIONS)
        share(folder / SECTIONS)
    current = {section.page for section in sections}
    for old in (folder / SECTIONS).glob("*.html"):
        if old.name not in current and SECTION_STAMP in first_line(old):
            old.unlink()
    for section in sections:
        page = report_page(section.marks, stems, folder, places, section=section.name)
        write(folder / SECTIONS / section.page, page)


def report_page(
    marks: ClassMarks,
    stems: dict[str, str],
    folder: Path,
    places: dict[str, int],
    sections: Sequence[Section] = (),
    section: str | None = None,
) -> str:
    """The class's page lists `sections`. A section's own page is about `section`."""
    waiting = awaited(marks)
    rates = (pass_rate(name, marks) for name in marks.scheme.parts if name not in waiting)
    return render(
        "classroom/report.html",
        marks=marks,
        sections=sections,
        section=section,
        top="" if section is None else "../",
        stems=stems,
        mark_calls={name: mark_call(folder, name, section=section) for name in waiting},
        places=places,
        overview=overview(marks),
        awaited=waiting,
        concerns=by_concern(marks),
        rates=list(filter(None, rates)),
        full_note=full_note,
        spelled=spelled,
    )


def mark_call(folder: Path, *question: str, section: str | None = None) -> str:
    """Return a line that works in any notebook, wherever that is."""
    arguments = (folder.resolve().as_posix(), *question)
    quoted = ", ".join(json.dumps(each, ensure_ascii=False) for each in arguments)
    if section is not None:
        quoted += f", section={json.dumps(section, ensure_ascii=False)}"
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

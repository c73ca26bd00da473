"""Open a marks folder from before there was a record. It has only the files that were written."""

import re
from html import unescape
from pathlib import Path

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.enrolment import Names
from snakekit.classroom.record.entries import NOTE, TOTAL, Published, Scheme, Shown, digest
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.record.sheets import (
    MISSING,
    OWN_COLUMNS,
    STUDENT,
    Cells,
    parse_sheet,
    rows_in,
)
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import folded, read_bytes

AS_WRITTEN = ".gradebook-as-written.csv"
TITLE = re.compile(r"<h1>(.*?)</h1>")
STUDENT_ON_PAGE = re.compile(r"<p class='lead'><bdi>(.*?)</bdi>")
SECTION = re.compile(r"<code>(\w+)</code><span>(?:[\d.]+ / ([\d.]+))?")
CODE = re.compile(r"<pre class='code'>(.*?)</pre>", re.DOTALL)


def is_old(folder: Path) -> bool:
    return (folder / AS_WRITTEN).exists()


def old_rows(folder: Path) -> list[Cells]:
    path = folder / AS_WRITTEN
    return [cells for _, cells in rows_in(parse_sheet(path, read_bytes(path), [STUDENT, TOTAL]))]


def old_assignment(folder: Path) -> tuple[str, set[str]]:
    """Return its title, and the folded names of its exercises."""
    report = folder / "report.html"
    title = TITLE.search(report.read_text(encoding="utf-8")) if report.exists() else None
    return unescape(title[1]) if title else "", old_rows(folder)[0].keys() - OWN_COLUMNS


def old_pages(folder: Path) -> dict[str, Path]:
    """Return each student's feedback page, if it has not been written again since."""
    paths = (folder / "feedback").glob("*.html")
    found = {path: STUDENT_ON_PAGE.search(path.read_text("utf-8", "replace")) for path in paths}
    return {unescape(match[1]): path for path, match in found.items() if match}


def finish(folder: Path) -> None:
    """Delete what the new files have not replaced, such as a page under a misread name."""
    if is_old(folder):
        for path in [*old_pages(folder).values(), folder / AS_WRITTEN]:
            path.unlink()


def require_whole_class(folder: Path, names: Names) -> None:
    handed_in = (row[STUDENT] for row in old_rows(folder) if not row[NOTE].startswith(MISSING))
    if absent := [name for name in handed_in if not names.matching(name)]:
        raise Refused(
            f"{folder} is from an earlier snakekit, which did not keep the students' work, and "
            f"{absent[0]} is not in these submissions. Grade the whole class once, then add others."
        )


def upgrade(record: Record, marks: ClassMarks) -> Published:
    """Enter the old gradebook as shown, so that edits to it are found like any others."""
    names, rows = Names(mark.student for mark in marks.marks), {}
    pages = old_pages(record.folder)
    for cells in old_rows(record.folder):
        for student in names.matching(cells[STUDENT])[:1]:
            shown = Shown(student.key, cells, {}, {}, cells[NOTE].split("; "))
            if page := pages.get(cells[STUDENT]):
                read_page(page, shown, record, marks.by_key[student.key])
            rows[student.key] = digest(shown)
            record.show(rows[student.key], shown)
    return Published(rows=rows, first_rows=dict(rows))


def read_page(page: Path, shown: Shown, record: Record, mark: Mark) -> None:
    """The old feedback page tells each exercise's points, and the code that was corrected."""
    feedback = record.feedback(mark.work)
    for section in page.read_text(encoding="utf-8", errors="replace").split("<h2>")[1:]:
        heading, code = SECTION.match(section), CODE.search(section)
        if heading and (name := heading[1]) in feedback:
            shown.maxima[name] = float(heading[2] or mark.maxima[name])
            lines = unescape(code[1]).splitlines() if code else []
            if not all(line.strip() in feedback[name].answer for line in lines):
                shown.versions[name] = digest(lines)
    if shown.maxima.keys() == mark.points.keys():
        shown.maxima[TOTAL] = sum(shown.maxima.values())


def is_same_assignment(folder: Path, scheme: Scheme) -> bool:
    title, names = old_assignment(folder)
    return bool(names & set(map(folded, scheme.parts))) and title in ("", scheme.title)

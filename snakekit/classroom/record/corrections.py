"""The instructor's own changes to marks, which outlast a regrade.

They live in corrections.csv. Cells changed in the gradebook itself are found by comparing it
with a copy of what was last written, and are moved there.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from snakekit.classroom.collecting.submissions import Submission
from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import (
    Table,
    folded,
    from_text,
    number_in,
    read_table,
    spelled,
    write_table,
)
from snakekit.classroom.views.gradebook import GRADEBOOK, NOTE, STUDENT, TOTAL

CORRECTIONS = "corrections.csv"
AS_WRITTEN = ".gradebook-as-written.csv"
HEADER = [STUDENT, "exercise", "points", "comment"]


class Correction(NamedTuple):
    """The mark to give in place of the checker's, a comment for the student, or both."""

    points: float | None
    comment: str


class Corrections:
    """All the corrections in a results folder, by student and then by gradebook column."""

    def __init__(self, out: Path, exercises: Iterable[str], submissions: list[Submission]) -> None:
        self.columns = {folded(name): name for name in [*exercises, TOTAL, NOTE]}
        self.students = student_index(submissions)
        self.by_student: dict[str, dict[str, Correction]] = defaultdict(dict)
        self.own_titles: list[str] = []  # of columns that the instructor added
        self.as_read: dict[tuple[str, str], dict[str, str]] = {}
        self.needs_saving = not (out / CORRECTIONS).exists()
        if not self.needs_saving:
            self.read(out / CORRECTIONS)
        if (out / GRADEBOOK).exists():
            self.adopt_edits(out / GRADEBOOK, out / AS_WRITTEN)

    def read(self, path: Path) -> None:
        table = table_with(path, HEADER[:3])
        self.own_titles = [title for title in table.header if title and folded(title) not in HEADER]
        for where, cells in records(table, allowed=HEADER + self.own_titles):
            student = self.student(cells[STUDENT], where)
            column = self.column(cells["exercise"], where)
            correction = Correction(mark_in(cells["points"], where), cells.get("comment", ""))
            if self.by_student[student].setdefault(column, correction) != correction:
                raise Refused(f"{where}: {student} already has another correction for {column}.")
            self.as_read[student, column] = cells

    def adopt_edits(self, gradebook: Path, as_written: Path) -> None:
        if not as_written.exists():
            raise Refused(f"{gradebook} is in the way. Move it, or choose another --out.")
        if gradebook.read_bytes() == as_written.read_bytes():
            return
        written = table_with(as_written, [STUDENT, TOTAL])
        before = {plain(cells[STUDENT]): cells for _, cells in records(written, written.header)}
        for where, cells in records(table_with(gradebook, [STUDENT, TOTAL]), written.header):
            for column, text in edits(before.get(plain(cells[STUDENT]), {}), cells, where):
                self.adopt(self.student(cells[STUDENT], where), column, text, where)

    def adopt(self, student: str, column: str, text: str, where: str) -> None:
        column = self.column(column, where)
        old = self.by_student[student].pop(column, Correction(None, ""))
        new = Correction(None, text) if column == NOTE else old._replace(points=number_in(text))
        if new != Correction(None, ""):
            self.by_student[student][column] = new
        self.needs_saving = True

    def student(self, text: str, where: str) -> str:
        with_id = re.fullmatch(r".*\((\w+)\)", text)
        keys = [text, plain(text), with_id[1] if with_id else ""]
        found = next((self.students[key] for key in keys if key in self.students), set())
        if len(found) != 1:
            problem = f"could be {' or '.join(sorted(found))}" if found else "has no submission"
            raise Refused(f"{where}: {text!r} {problem}. Use a name from the gradebook.")
        return next(iter(found))

    def column(self, text: str, where: str) -> str:
        if folded(text) not in self.columns:
            raise Refused(f"{where}: {text!r} is not one of {', '.join(self.columns.values())}.")
        return self.columns[folded(text)]

    def save(self, path: Path) -> None:
        rows = [HEADER + self.own_titles]
        for student, corrections in self.by_student.items():
            for column, (points, comment) in corrections.items():
                cells = self.as_read.get((student, column), {})
                own = [cells.get(folded(title), "") for title in self.own_titles]
                rows.append([student, column, spelled(points), comment, *own])
        write_table(path, rows)


def student_index(submissions: list[Submission]) -> dict[str, set[str]]:
    """Return who each way of writing a student could mean. An exact name means only itself."""
    index = defaultdict(set)
    for each in submissions:
        for key in filter(None, (each.student, each.name, each.id)):
            index[plain(key)].add(each.student)
    return {**index, **{each.student: {each.student} for each in submissions}}


def plain(student: str) -> str:
    """Spreadsheets drop the zeros at the start of a student number."""
    return folded(student).lstrip("0") if student.isdigit() else folded(student)


def table_with(path: Path, columns: list[str]) -> Table:
    kind = f"a table with the columns {', '.join(columns)}"
    return read_table(path, lambda row, _: set(columns) <= set(map(folded, row)), kind)


def records(table: Table, allowed: list[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield each row's place and cells. A column that we could not write back is refused."""
    titles, known = list(map(folded, table.header)), set(map(folded, allowed))
    for line, row in table.rows.items():
        where, cells = f"{table.path}, line {line}", {}
        for title, cell in zip(titles, row, strict=True):
            if title in known and title not in cells:
                cells[title] = from_text(cell)
            elif cell:
                raise Refused(
                    f"{where}: a regrade would lose {cell!r}, in the extra column {title!r}. "
                    "Keep your own columns in a copy of the file."
                )
        yield where, cells


def edits(before: dict[str, str], after: dict[str, str], where: str) -> Iterator[tuple[str, str]]:
    """Yield the column and new text of each cell of a gradebook row that was changed."""
    if after.get(NOTE, before.get(NOTE, "")) != before.get(NOTE, ""):
        yield NOTE, after[NOTE]
    marks = {key: mark_in(text, where) for key, text in after.items() if key not in (STUDENT, NOTE)}
    parts = [mark for key, mark in marks.items() if key != TOTAL and mark is not None]
    added_up = round(sum(parts), 2) if parts else None
    for column, mark in marks.items():
        if mark != number_in(before.get(column, "")):
            # A total that was only brought up to date should go on following its parts.
            follows = column == TOTAL and mark == added_up
            yield column, "" if follows else after[column]


def mark_in(text: str, where: str) -> float | None:
    mark = number_in(text)
    if text and (mark is None or mark < 0):
        raise Refused(f"{where}: {text!r} is not a mark. Write the points to give, such as 1.5.")
    return mark

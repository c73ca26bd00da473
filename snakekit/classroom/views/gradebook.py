"""The marks of a class, as a table."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from snakekit.classroom.collecting.submissions import Submission
from snakekit.classroom.tables import spelled, write_table

GRADEBOOK = "gradebook.csv"
STUDENT, TOTAL, NOTE = OWN_COLUMNS = ("student", "total", "note")


class Finding(NamedTuple):
    """What the checker made of one answer, before any correction."""

    credit: float  # from 0 to 1
    mistake: str = ""  # what the class report counts it under; empty for a pass
    attempted: bool = True


class Row(NamedTuple):
    """One student's result. With no file that could be read, there are no findings."""

    submission: Submission
    page: str  # the name of the feedback file
    findings: dict[str, Finding]
    points: dict[str, float]
    total: float | None
    note: str


def write_gradebook(path: Path, exercises: Iterable[str], rows: list[Row]) -> None:
    names = list(exercises)
    lines = [
        [row.submission.student, *map(spelled, [*map(row.points.get, names), row.total]), row.note]
        for row in rows
    ]
    write_table(path, [[STUDENT, *names, TOTAL, NOTE], *lines])

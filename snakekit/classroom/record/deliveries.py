"""Decide whether what a student has in this inbox is new work."""

from collections.abc import Iterator
from datetime import datetime

from snakekit.classroom.collecting.inbox import CODE_SUFFIXES, File, Inbox
from snakekit.classroom.collecting.submissions import Submission
from snakekit.classroom.record.entries import Delivery, Finding, Student, digest

DAY = 86_400  # seconds; Windows cannot turn an earlier time into a date

STILL_MARKED = "The earlier work is still marked. {}"
LOST_ANSWER = "`{}` was answered in the earlier files, but not in those that replaced them."


def files_of(submissions: list[Submission]) -> list[File]:
    """What was emailed and put beside the system's own files counts as later than them."""
    first, *others = submissions
    later = first.attempt + 1 if first.owner.system else 0
    emailed = [file for other in others for file in other.files]
    return first.files + [file._replace(attempt=later, series=file.parts[0]) for file in emailed]


def delivery_of(submissions: list[Submission], inbox: Inbox, source: str) -> Delivery:
    first, files = submissions[0], files_of(submissions)
    work = [file for file in files if file.name.lower().endswith((*CODE_SUFFIXES, ".zip"))] or files
    return Delivery(
        digest([(file.name, file.size, inbox.checksum(file)) for file in files]),
        source,
        ["/".join(file.parts) for file in work],
        datetime.fromtimestamp(max([DAY, *(file.modified for file in work)])),
        bool(first.owner.system),
        first.attempt,
        first.late,
        first.time,
    )


def is_earlier(new: Delivery, student: Student) -> bool:
    """Grading the class's zip again must not undo a late file that has been graded since."""
    old = student.delivery
    if old is None or new.source == old.source:
        return False
    return new.digest in student.replaced or 0 < new.attempt < old.attempt


def is_stray(new: Delivery, student: Student, problem: str) -> bool:
    """A PDF that comes by another way does not undo work that has been marked."""
    old = student.delivery
    return bool(problem and student.findings and old and old.source != new.source)


def lost_answers(new: Delivery, student: Student, findings: dict[str, Finding]) -> Iterator[str]:
    """A late file may be only one of two notebooks."""
    if student.delivery and student.delivery.source != new.source:
        for name, old in student.findings.items():
            if old.attempted and name in findings and not findings[name].attempted:
                yield LOST_ANSWER.format(name)


def set_aside(delivery: Delivery | None, student: Student) -> None:
    if delivery:
        student.replaced = sorted({*student.replaced, delivery.digest})

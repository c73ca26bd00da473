"""Decide whether what a student has in this inbox is new work."""

from datetime import datetime

from snakekit.classroom.collecting.inbox import CODE_SUFFIXES, File, Inbox
from snakekit.classroom.collecting.submissions import Submission
from snakekit.classroom.record.entries import Delivery, Student, digest


def files_of(submissions: list[Submission]) -> list[File]:
    """What was emailed and put beside the system's own files counts as later than them."""
    first, *others = submissions
    later = first.attempt + 1 if first.owner.system else 0
    emailed = [file for other in others for file in other.files]
    return first.files + [file._replace(attempt=later, series=file.key) for file in emailed]


def delivery_of(submissions: list[Submission], inbox: Inbox, source: str) -> Delivery:
    first, files = submissions[0], files_of(submissions)
    work = [file for file in files if file.name.lower().endswith((*CODE_SUFFIXES, ".zip"))] or files
    return Delivery(
        digest([(file.name, file.size, inbox.checksum(file)) for file in files]),
        source,
        ["/".join(file.parts) for file in work],
        datetime.fromtimestamp(max([86400, *(file.modified for file in work)])),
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


def set_aside(delivery: Delivery, student: Student) -> None:
    student.replaced = sorted({*student.replaced, delivery.digest})

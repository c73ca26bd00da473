"""Decide whether what a student has in this inbox is new work."""

from snakekit.classroom.collecting.inbox import CODE_SUFFIXES, EPOCH, File, Inbox
from snakekit.classroom.collecting.submissions import Submission
from snakekit.classroom.record.entries import Delivery, Student, Work, digest

STILL_MARKED = "The earlier work is still marked. {}"


def files_of(submissions: list[Submission]) -> list[File]:
    """What was emailed and put beside the system's own files counts as later than them."""
    first, *others = submissions
    later = first.attempt + 1 if first.owner.system else 0
    emailed = [file for other in others for file in other.files]
    return first.files + [file._replace(attempt=later, series=file.parts[0]) for file in emailed]


def delivery_of(submissions: list[Submission], inbox: Inbox, source: str) -> Delivery:
    first, files = submissions[0], files_of(submissions)
    work = [file for file in files if file.name.lower().endswith((*CODE_SUFFIXES, ".zip"))] or files
    newest = max(work, key=lambda file: file.timestamp, default=None)
    # The system's word that its own files were on time says nothing of an emailed one.
    by_system = all(each.owner.system for each in submissions)
    return Delivery(
        digest([(file.name, file.size, inbox.checksum(file)) for file in files]),
        source,
        ["/".join(file.parts) for file in work],
        newest.modified if newest else EPOCH,
        by_system,
        first.attempt,
        first.late,
        first.time if by_system else None,
    )


def work_with(delivery: Delivery, student: Student) -> Work | None:
    """Return the student's work that has these very files, if they have come before."""
    return next((each for each in student.works if each.delivery.digest == delivery.digest), None)


def is_earlier(new: Delivery, student: Student, counted: Work) -> bool:
    """Grading the class's zip again must not undo a late file that has been graded since."""
    old = counted.delivery
    if new.source == old.source:
        return False
    has_come_before = new.digest in student.set_aside or work_with(new, student) is not None
    return has_come_before or 0 < new.attempt < old.attempt


def is_stray(new: Work, counted: Work) -> bool:
    """A PDF that comes by another way does not undo work that has been marked."""
    return bool(new.problem and counted.findings and counted.delivery.source != new.delivery.source)

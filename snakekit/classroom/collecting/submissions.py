"""Sort the files of an inbox by who handed them in."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePosixPath
from zipfile import ZipFile

from snakekit.classroom.collecting.documents import SAVED
from snakekit.classroom.collecting.file_names import (
    Identity,
    Known,
    Upload,
    is_from_system,
    uploads,
)
from snakekit.classroom.collecting.inbox import File, Inbox
from snakekit.classroom.errors import Refused
from snakekit.saved.archive import MANIFEST

LESSON = re.compile(r"\d\d-[a-z-]+\.ipynb")


@dataclass
class Submission:
    """All that was handed in under one name. The rest is what the latest upload's name tells."""

    owner: Identity
    files: list[File] = field(default_factory=list)
    attempt: int = 0
    late: bool | None = None
    time: datetime | None = None


def collect(inbox: Inbox, known: Known, student: Identity | None = None) -> list[Submission]:
    """Return each submission. If a `student` is named, all the files are theirs."""
    files = inbox.files()
    if student or (inbox.archive and is_one_download(inbox.archive, files)):
        own = [file for file in files if not file.is_folder]
        return [Submission(student or Identity(inbox.path.stem), own)]
    depth = wrapping_depth(files, zipped=inbox.archive is not None)
    files = [file._replace(parts=file.parts[depth:]) for file in files if file.parts[depth:]]
    named = uploads({file.parts[0] for file in files}, known)
    found: dict[tuple[str, datetime | None], Submission] = {}  # Blackboard dates each attempt
    for file in files:
        if upload := named.get(file.parts[0]) or plain_upload(file):
            key = upload.owner.key, upload.time
            add(found.setdefault(key, Submission(upload.owner)), file, upload)
    if not found:
        raise Refused(f"There are no submissions in {inbox.path}.")
    return list(found.values())


def add(submission: Submission, file: File, upload: Upload) -> None:
    if upload.attempt > submission.attempt:
        submission.owner, submission.attempt = upload.owner, upload.attempt
        submission.time = upload.time
    submission.late = submission.late or upload.late
    if not file.is_folder:
        submission.files.append(file._replace(attempt=upload.attempt, series=upload.series))


def plain_upload(file: File) -> Upload | None:
    """Name a student after a folder or a file, unless it is a roster or the like."""
    top = file.parts[0]
    if file.is_folder or len(file.parts) > 1:
        return None if top == SAVED else Upload(Identity(top))
    if top.lower().endswith((".csv", ".xlsx")):
        return None
    return Upload(Identity(PurePosixPath(top).stem.removesuffix(".ipynb")))


def is_one_download(archive: ZipFile, files: list[File]) -> bool:
    """Return whether this is what "Download my work" gives one student, and not a class."""
    tops = {file.parts[0] for file in files}
    has_lessons = tops == {SAVED} or (SAVED in tops and any(map(LESSON.fullmatch, tops)))
    return has_lessons or MANIFEST in archive.namelist()


def wrapping_depth(files: list[File], zipped: bool) -> int:
    """Return how many folders hold the whole class, as when a folder was zipped."""
    paths = [file.parts for file in files if not file.is_folder]
    depth = 0
    while is_wrapper([path[depth:] for path in paths], zipped):
        depth += 1
    return depth


def is_wrapper(paths: list[tuple[str, ...]], zipped: bool) -> bool:
    """Return whether all the paths are in one folder, with a sign that it is not one student's."""
    if len({path[0] for path in paths}) != 1 or any(len(path) == 1 for path in paths):
        return False
    folder, inside = paths[0][0], {path[1] for path in paths}
    if is_from_system(folder) or any(map(LESSON.fullmatch, inside)):
        return False
    has_only_folders = all(len(path) > 2 for path in paths)
    signs = [zipped, has_only_folders, len(inside) > 1]
    return any(map(is_from_system, inside)) or sum(signs) >= 2

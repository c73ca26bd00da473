"""Tell from the names of files who handed in what."""

import os
import re
from collections import Counter
from pathlib import PurePosixPath
from typing import NamedTuple

from snakekit.classroom.collecting.inbox import File, Inbox
from snakekit.classroom.errors import Refused

# How each system names a student's file or folder.
NAME_PATTERNS = {
    "moodle": re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_.*"),
    "blackboard": re.compile(r"(?P<name>.+?)_attempt_(?P<attempt>\d{4}(-\d\d){5}).*"),
    "canvas": re.compile(
        r"(?P<name>[^_]*)(?P<late>_LATE|_late)?"
        r"_(?P<id>\d+|(?<=anon_)\w{5}|(?<=anon_LATE_)\w{5})"  # anonymous ids have letters
        r"_(?:(?P<attempt>\d{3,})_.+|text\.html|link\.html)"
    ),
}


class Submission(NamedTuple):
    """All that one student handed in."""

    name: str
    system: str = ""  # a key of NAME_PATTERNS, if the names show one
    id: str = ""
    late: bool = False
    original: str = ""  # the name that the system gave, which it wants back on feedback
    files: tuple[File, ...] = ()
    missing: bool = False  # on the roster, with nothing handed in

    @property
    def student(self) -> str:
        """The student's name in the gradebook. Two people may share a name, but not an id."""
        return f"{self.name} ({self.id})".strip() if self.id else self.name


def collect(inbox: Inbox) -> list[Submission]:
    """Return each student's submission, in the order of their names."""
    files = inbox.files()
    depth = wrapping_depth(files, zipped=inbox.archive is not None)
    students: dict[tuple[str, str], Submission] = {}
    handed_in: dict[tuple[str, str], list[File]] = {}
    files = [file for file in files if len(file.parts) > depth and not is_table(file, depth)]
    lookalikes = not_from_canvas({file.parts[depth] for file in files})
    for file in files:
        owner, attempt = owner_of(file, depth, lookalikes)
        who = (owner.system, owner.id or owner.name)
        handed_in.setdefault(who, [])
        if not file.is_folder:
            handed_in[who].append(file._replace(attempt=attempt))
        if who not in students or owner.late:
            students[who] = owner
    if not students:
        raise Refused(f"There are no submissions in {inbox.path}.")
    found = [owner._replace(files=tuple(handed_in[who])) for who, owner in students.items()]
    return sorted(without_title(found), key=lambda submission: submission.student.casefold())


def without_title(submissions: list[Submission]) -> list[Submission]:
    """Drop the assignment's title, which Blackboard puts before every user name.

    Either may hold an underscore, so the title is the words that all the names start with.
    """
    names = [each.name.split("_")[:-1] for each in submissions if each.system == "blackboard"]
    title = "_".join(os.path.commonprefix(names)) + "_"
    return [
        each._replace(name=each.name.removeprefix(title)) if each.system == "blackboard" else each
        for each in submissions
    ]


def is_table(file: File, depth: int) -> bool:
    """Return whether this is a roster or the like, kept beside the submissions."""
    beside = len(file.parts) == depth + 1 and not from_system(file.name)
    return beside and file.name.lower().endswith((".csv", ".xlsx"))


def wrapping_depth(files: list[File], zipped: bool) -> int:
    """Return how many folders hold the whole class, as when a folder was zipped."""
    paths = [file.parts for file in files if not file.is_folder]
    depth = 0
    while len({path[depth] for path in paths}) == 1 and all(len(p) > depth + 1 for p in paths):
        inside = {path[depth + 1] for path in paths}
        only_folders = all(len(path) > depth + 2 for path in paths)
        # A lone folder of files may be one student's, so look for a sign that it is not.
        if from_system(paths[0][depth]) or not (
            any(map(from_system, inside))
            or (len(inside) > 1 and (zipped or only_folders))
            or (zipped and only_folders)
        ):
            break
        depth += 1
    return depth


def from_system(name: str) -> tuple[Submission, int] | None:
    """Return the student and the attempt, if a learning system made this name."""
    for system, pattern in NAME_PATTERNS.items():
        if match := pattern.fullmatch(name):
            found = match.groupdict(default="")
            late = bool(found.get("late"))
            attempt = int(found.get("attempt", "").replace("-", "") or 0)
            return Submission(found["name"], system, found.get("id", ""), late, name), attempt
    return None


def not_from_canvas(names: set[str]) -> set[str]:
    """Return names such as cs_101_2027_al.py and cs_101_2027_bo.py: Canvas repeats no file id."""
    matches = filter(None, map(NAME_PATTERNS["canvas"].fullmatch, names))
    ids = {match[0]: match.group("id", "attempt") for match in matches if match["attempt"]}
    counts = Counter(ids.values())
    return {name for name in ids if counts[ids[name]] > 1}


def owner_of(file: File, depth: int, lookalikes: set[str]) -> tuple[Submission, int]:
    top = file.parts[depth]
    in_folder = file.is_folder or len(file.parts) > depth + 1
    plain_name = top if in_folder else PurePosixPath(top).stem.removesuffix(".ipynb")
    return (None if top in lookalikes else from_system(top)) or (Submission(plain_name), 0)

"""Find who handed in what, in a folder or a zip. An archive is read in place, never unpacked."""

import os
import re
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from snakekit.classroom.errors import Refused, Unreadable

MOST_FILE_BYTES = 200_000_000
MOST_ARCHIVE_BYTES = 10_000_000_000  # unpacked
MOST_FILES = 100_000
CLUTTER = {"__macosx", "__pycache__", "my_snake", "thumbs.db", "desktop.ini"}
UTF8_NAME_FLAG = 0x800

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


class File(NamedTuple):
    """One file, or an empty folder, among the submissions."""

    parts: tuple[str, ...]  # its path, as people would write it
    key: str  # its path, as the folder or archive knows it
    size: int
    modified: float
    is_folder: bool = False
    attempt: int = 0  # larger for a later upload, where the name tells

    @property
    def name(self) -> str:
        return self.parts[-1]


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


class Inbox:
    """The folder, zip or single file that holds the submissions."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.folder = path if path.is_dir() else path.parent
        self.archive = None
        if path.is_file() and path.suffix.lower() not in (".ipynb", ".py"):
            try:
                self.archive = zipfile.ZipFile(path)
            except (zipfile.BadZipFile, UnicodeError, OSError) as error:
                raise Refused(f"{path} is not a folder or a readable zip: {error}.") from error

    def close(self) -> None:
        if self.archive:
            self.archive.close()

    def files(self) -> list[File]:
        found = archived_files(self.archive) if self.archive else loose_files(self.path)
        return sorted(file for file in found if not any(map(is_clutter, file.parts)))

    def read(self, file: File) -> bytes:
        if file.size > MOST_FILE_BYTES:
            raise Unreadable(f"it is larger than {MOST_FILE_BYTES // 10**6} MB")
        try:
            if self.archive:
                with self.archive.open(file.key) as member:
                    return member.read(file.size)
            path = self.folder / file.key
            if path.is_symlink() or not path.is_file():
                raise Unreadable("it is a link, not a file")
            return path.read_bytes()
        except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            raise Unreadable(f"it cannot be opened ({error})") from error


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in CLUTTER


def tidy_parts(path: str) -> tuple[str, ...]:
    """Split a path. macOS stores an accent apart from its letter, so join those too."""
    printable = path.encode("utf-8", "replace").decode("utf-8")
    return PurePosixPath(unicodedata.normalize("NFC", printable).replace("\\", "/")).parts


def loose_files(root: Path) -> list[File]:
    if root.is_file():
        return [File(tidy_parts(root.name), root.name, root.stat().st_size, 0)]
    found = []
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not is_clutter(name)]
        for name in [*folders, *names]:
            path = Path(folder, name)
            key, stat = str(path.relative_to(root)), path.lstat()
            found.append(File(tidy_parts(key), key, stat.st_size, stat.st_mtime, path.is_dir()))
        if len(found) > MOST_FILES:
            raise Refused(f"{root} holds more than {MOST_FILES:,} files. Is it the right folder?")
    return found


def archived_files(archive: zipfile.ZipFile) -> list[File]:
    members = archive.infolist()
    if len(members) > MOST_FILES:
        raise Refused(f"{archive.filename} holds more than {MOST_FILES:,} files.")
    if sum(member.file_size for member in members) > MOST_ARCHIVE_BYTES:
        limit = MOST_ARCHIVE_BYTES // 10**9
        raise Refused(f"{archive.filename} would unpack to more than {limit} GB.")
    found = []
    for member in members:
        name, modified = member.filename, 0.0
        if not member.flag_bits & UTF8_NAME_FLAG:
            with suppress(UnicodeError):  # macOS writes UTF-8 names without saying so
                name = name.encode("cp437").decode("utf-8")
        parts = tidy_parts(name)
        if PureWindowsPath(name).anchor or ".." in parts:
            raise Refused(f"{archive.filename} has a path that leaves its folder: {name!r}.")
        with suppress(ValueError, OSError):  # some archivers leave the date as zeros
            modified = datetime(*member.date_time).timestamp()
        if parts:
            found.append(File(parts, member.filename, member.file_size, modified, member.is_dir()))
    return found


def collect(inbox: Inbox) -> list[Submission]:
    """Return each student's submission, in the order of their names."""
    files = inbox.files()
    depth = wrapping_depth(files, zipped=inbox.archive is not None)
    students: dict[tuple[str, str], Submission] = {}
    handed_in: dict[tuple[str, str], list[File]] = {}
    for file in files:
        if len(file.parts) <= depth or is_table(file, depth):
            continue
        owner, attempt = owner_of(file, depth)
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


def owner_of(file: File, depth: int) -> tuple[Submission, int]:
    top = file.parts[depth]
    in_folder = file.is_folder or len(file.parts) > depth + 1
    plain_name = top if in_folder else PurePosixPath(top).stem.removesuffix(".ipynb")
    return from_system(top) or (Submission(plain_name), 0)

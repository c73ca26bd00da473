"""The files in a folder or a zip, without any library. An archive is read in place."""

import lzma
import os
import struct
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from snakekit.classroom.collecting.libraries import is_installed, own_names
from snakekit.classroom.encoding import encoding_of
from snakekit.classroom.errors import Refused, Unreadable
from snakekit.language import nrecorded, recorded

MAX_FILE_BYTES = 200_000_000
MAX_ARCHIVE_BYTES = 10_000_000_000  # unpacked
MAX_FILES = 100_000
CODE_SUFFIXES = (".ipynb", ".py")
UTF8_NAME_FLAG = 0x800
UNIX_TIME_FIELD = 0x5455
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
NAME_ENCODINGS = ["utf-8", "gbk", "cp866", "cp932", "cp850"]  # of macOS, and then of Windows
ZIP_ERRORS = (OSError, EOFError, RuntimeError, ValueError, BadZipFile, zlib.error, lzma.LZMAError)

# If the zip is a student's own, these go on their feedback page.
NO_ZIP = recorded("{path} is not a folder or a readable zip: {error}.")
TOO_LARGE = recorded("{path} would unpack to more than {size} GB.")
LEAVES = recorded("{path} has a path that leaves its folder: {name}.")


class File(NamedTuple):
    """One file, or an empty folder, among the submissions."""

    parts: tuple[str, ...]  # its path, as people would write it
    key: str  # its path, as the folder or archive knows it
    size: int
    modified: datetime  # in a zip, often with no zone
    is_folder: bool = False
    attempt: int = 0  # larger for a later upload, where the name tells
    series: str = ""  # what it shares with the uploads that it replaces

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def timestamp(self) -> float:
        """A number to put files in order by, which is the same on every computer."""
        return self.modified.replace(tzinfo=UTC).timestamp()


class Inbox:
    """The folder, zip or single file that holds the submissions.

    `encoding` is that of the names in a zip that does not state its own. `content` is the zip
    itself, if it came out of another one.
    """

    def __init__(
        self, path: Path, encoding: str | None = None, content: IO[bytes] | None = None
    ) -> None:
        self.path, self.encoding = path, encoding
        self.archive = None
        self.folder = path if not content and path.is_dir() else path.parent
        if content or (path.is_file() and path.suffix.lower() not in CODE_SUFFIXES):
            try:
                self.archive = ZipFile(content or path)
            except ZIP_ERRORS as error:
                raise Refused(NO_ZIP.format(path=path, error=error)) from error

    def close(self) -> None:
        if self.archive:
            self.archive.close()

    def files(self) -> list[File]:
        found = self.archived_files(self.archive) if self.archive else loose_files(self.path)
        if len(found) > MAX_FILES:
            fault = nrecorded(
                "{path} holds more than {count:,} file.",
                "{path} holds more than {count:,} files.",
                MAX_FILES,
            )
            raise Refused(fault.format(path=self.path, count=MAX_FILES))
        if self.archive and sum(file.size for file in found) > MAX_ARCHIVE_BYTES:
            limit = MAX_ARCHIVE_BYTES // 10**9
            raise Refused(TOO_LARGE.format(path=self.path, size=limit))
        return sorted(found)

    @contextmanager
    def open(self, file: File) -> Iterator[IO[bytes]]:
        if file.size > MAX_FILE_BYTES:
            fault = recorded("It is larger than {size} MB.")
            raise Unreadable(fault.format(size=MAX_FILE_BYTES // 10**6))
        path = self.folder / file.key
        if not self.archive and (path.is_symlink() or not path.is_file()):
            # Translators: "it" is a file that a student handed in.
            raise Unreadable(recorded("It is a link, not a file."))
        try:
            with self.archive.open(file.key) if self.archive else path.open("rb") as opened:
                yield opened
        except ZIP_ERRORS as error:
            fault = recorded("It cannot be opened ({error}).")
            raise Unreadable(fault.format(error=error)) from error

    def checksum(self, file: File) -> int:
        """Return the same number for the same content, in a zip or out of one."""
        if self.archive:
            return self.archive.getinfo(file.key).CRC
        checksum = 0
        with suppress(Unreadable), self.open(file) as opened:
            while block := opened.read(2**16):
                checksum = zlib.crc32(block, checksum)
        return checksum

    def archived_files(self, archive: ZipFile) -> list[File]:
        members = [each for each in archive.infolist() if not is_installed(each.filename)]
        self.encoding = self.encoding or encoding_of_names(members)
        found = []
        for member in members:
            name = unstated_name(member).decode(self.encoding or "ascii", "replace")
            parts = tidy_parts(name := name or member.filename)
            if PureWindowsPath(name[:3]).anchor or ".." in parts:
                raise Refused(LEAVES.format(path=self.path, name=repr(name)))
            if parts:
                size, modified = member.file_size, date_of(member)
                found.append(File(parts, member.filename, size, modified, member.is_dir()))
        return without_libraries(found)


def encoding_of_names(members: list[ZipInfo]) -> str | None:
    """Return the likeliest, or None if every name is ASCII or says that it is UTF-8."""
    parts = {part for member in members for part in unstated_name(member).split(b"/")}
    foreign = sorted(part for part in parts if not part.isascii())
    if not foreign:
        return None
    return encoding_of(b" ".join(foreign), NAME_ENCODINGS) or "cp437"


def unstated_name(member: ZipInfo) -> bytes:
    """Return a name's own bytes, if the zip does not say how they are encoded."""
    return b"" if member.flag_bits & UTF8_NAME_FLAG else member.orig_filename.encode("cp437")


def date_of(member: ZipInfo) -> datetime:
    """Return the instant if the zip has it, and otherwise what its maker's clock showed."""
    extra = member.extra
    with suppress(struct.error):
        while extra:
            field, size = struct.unpack_from("<HH", extra)
            if field == UNIX_TIME_FIELD:
                return instant(struct.unpack_from("<I", extra, 5)[0])
            extra = extra[4 + size :]
    with suppress(ValueError):  # some archivers leave the date as zeros
        return datetime(*member.date_time)
    return EPOCH


def instant(seconds: float) -> datetime:
    return EPOCH + timedelta(seconds=seconds)


def tidy_parts(path: str) -> tuple[str, ...]:
    """Split a path. macOS stores an accent apart from its letter, so join those too."""
    printable = path.encode("utf-8", "replace").decode("utf-8")
    return PurePosixPath(unicodedata.normalize("NFC", printable).replace("\\", "/")).parts


def without_libraries(files: list[File]) -> list[File]:
    inside = defaultdict(set)
    for file in files:
        for depth, name in enumerate(file.parts):
            inside[file.parts[:depth]].add(name)
    own = cache(lambda folder: set(own_names(inside[folder])))
    return [
        file
        for file in files
        if all(name in own(file.parts[:depth]) for depth, name in enumerate(file.parts))
    ]


def loose_files(root: Path) -> list[File]:
    if root.is_file():
        stat = root.stat()
        return [File(tidy_parts(root.name), root.name, stat.st_size, instant(stat.st_mtime))]
    found = []
    for folder, folders, names in os.walk(root):
        own, place = own_names(folders + names), os.path.relpath(folder, root)
        folders[:] = (own_folders := set(folders).intersection(own))
        for name in own:
            key, stat = os.path.join(place, name), os.lstat(os.path.join(folder, name))
            modified = instant(stat.st_mtime)
            found.append(File(tidy_parts(key), key, stat.st_size, modified, name in own_folders))
        if len(found) > MAX_FILES:
            break
    return found

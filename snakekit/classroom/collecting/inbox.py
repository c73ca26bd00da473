"""The files in a folder or a zip. An archive is read in place, never unpacked."""

import os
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

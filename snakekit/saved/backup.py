"""Find a learner's work in a folder and its subfolders, and copy it out."""

import itertools
import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from snakekit.language import N_, gettext
from snakekit.saved.earlier import EarlierVersions, is_earlier
from snakekit.saved.lineage import Lineage
from snakekit.saved.lineage_record import LineageRecord, migrate_dates
from snakekit.saved.originals import Originals
from snakekit.saved.store import FOLDER

MAX_BYTES = 200_000_000  # unpacked
MAX_FILES = 20_000
TOO_LARGE = N_(
    "This folder holds more than {files:,} files or {megabytes} MB. Nothing has changed."
)
CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages"}
ENVIRONMENT_SIGNS = ("pyvenv.cfg", "conda-meta")


class BadBackup(Exception):
    """A backup that cannot be made or used, for the reason given."""


class File(NamedTuple):
    """One file of a backup."""

    path: PurePosixPath
    content: bytes
    modified: float  # for people to read; a merge never does
    lineage: Lineage | None = None

    @property
    def is_original(self) -> bool:
        return self.lineage is not None and self.lineage.is_original


class Stamp(NamedTuple):
    """What is known of a file without reading it."""

    name: PurePosixPath
    modified: float
    size: int


class WorkFolder:
    """A folder of notebooks, with its `my_snake/`. Make one for each download or upload."""

    def __init__(self, path: Path, originals: Originals) -> None:
        self.path = path
        self.originals = originals
        self.earlier = EarlierVersions(path)
        self._migrated: set[PurePosixPath] = set()

    def stamps(self) -> Iterator[Stamp]:
        for name in filter(is_work, self._names()):
            with suppress(FileNotFoundError):  # a broken link, or deleted a moment ago
                status = (self.path / name).stat()
                if stat.S_ISREG(status.st_mode):
                    yield Stamp(name, status.st_mtime, status.st_size)

    def _names(self) -> Iterator[PurePosixPath]:
        for parent, folders, files in os.walk(self.path):
            folders[:] = sorted(name for name in folders if may_hold_work(Path(parent, name)))
            inside = PurePosixPath(Path(parent).relative_to(self.path).as_posix())
            yield from (inside / name for name in sorted(files))

    def back_up(self) -> list[File]:
        stamps = list(itertools.islice(self.stamps(), MAX_FILES + 1))
        require_within_limits([stamp.size for stamp in stamps], TOO_LARGE)
        return [self.read(stamp) for stamp in stamps]

    def read(self, stamp: Stamp) -> File:
        content = (self.path / stamp.name).read_bytes()
        lineage = None if is_earlier(stamp.name) else self.observe(stamp.name, content)
        return File(stamp.name, content, stamp.modified, lineage)

    def observe(self, name: PurePosixPath, content: bytes) -> Lineage:
        """Return a file's lineage, and record that it has held `content`."""
        if (home := home_of(name)) not in self._migrated:
            migrate_dates(self.path / home)
            self._migrated.add(home)
        record = LineageRecord(self.path / name)
        recorded = record.load()
        if self.originals.vouch_for(self.path / name, content):
            lineage = Lineage.original(content)
            if recorded is None:
                return lineage
        else:
            lineage = (recorded or self._unrecorded(name)).followed_by(content)
        if lineage != recorded:
            with suppress(OSError):  # a full disk is a reason to download, not to refuse
                record.save(lineage)
        return lineage

    def _unrecorded(self, name: PurePosixPath) -> Lineage:
        """`check` keeps each answer that it replaces, so those are a saved answer's ancestors."""
        return Lineage.after(self.earlier.of(name)) if is_in_my_snake(name) else Lineage()


def is_work(path: PurePosixPath) -> bool:
    """Return whether a backup carries this: a notebook, Python, or anything in `my_snake/`."""
    if any(map(is_clutter, path.parts)):
        return False
    return path.suffix in (".ipynb", ".py") or is_in_my_snake(path)


def is_clutter(name: str) -> bool:
    is_hidden = name.startswith(".") and name != ".."
    return is_hidden or name in CLUTTER


def may_hold_work(folder: Path) -> bool:
    """An installed library is not work, and a copy of snakekit would hide the installed one."""
    is_environment = any(os.path.exists(folder / sign) for sign in ENVIRONMENT_SIGNS)
    is_snakekit = folder.name == "snakekit" and os.path.exists(folder / "__init__.py")
    return not (is_clutter(folder.name) or is_environment or is_snakekit)


def is_in_my_snake(path: PurePosixPath) -> bool:
    return FOLDER.name in path.parent.parts


def home_of(path: PurePosixPath) -> PurePosixPath:
    """Return the folder of notebooks that a file belongs to."""
    return PurePosixPath(*itertools.takewhile(lambda part: part != FOLDER.name, path.parent.parts))


def require_within_limits(sizes: Sequence[int], refusal: str) -> None:
    if len(sizes) > MAX_FILES or sum(sizes) > MAX_BYTES:
        raise BadBackup(gettext(refusal).format(files=MAX_FILES, megabytes=MAX_BYTES // 10**6))

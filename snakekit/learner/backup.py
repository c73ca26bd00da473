"""Copy a learner's work out of a folder, and merge such a copy into another.

Where both have a file, the newer takes its name and the other goes to `my_snake/earlier/`.
"""

import itertools
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from snakekit.learner.originals import Originals, fingerprint
from snakekit.learner.store import FOLDER, write_whole

EARLIER = "earlier"
NEVER = 0.0  # when a notebook that is still as it was handed out was last worked on

# Each file's fingerprint and date when it last came or went. Running a notebook saves it again,
# which must not make it newer than the work that was done elsewhere since.
DATES = FOLDER / ".dates-v1.json"


class BadBackup(Exception):
    """A backup that cannot be used, for the reason given."""


class File(NamedTuple):
    """One file of a backup."""

    path: PurePosixPath
    content: bytes
    modified: float


class Restored(NamedTuple):
    """What became of a backup's files."""

    written: list[str]
    notes: list[str]  # for the learner, on each file that had two versions

    def sentences(self) -> list[str]:
        count = len(self.written)
        if not count:
            return ["No file was newer than the one that is here.", *self.notes]
        brought = f"Your work is back: {count} file{'' if count == 1 else 's'}."
        return [brought, "Run progress() again to see what you have passed.", *self.notes]


def is_work(path: PurePosixPath) -> bool:
    """Return whether a backup carries this: a notebook, Python, or anything in `my_snake/`."""
    is_clutter = any(part.startswith((".", "__")) for part in path.parts)
    return not is_clutter and (path.suffix in (".ipynb", ".py") or FOLDER.name in path.parts[:-1])


def require_inside(path: PurePosixPath) -> None:
    on_any_system = PureWindowsPath(path)
    if on_any_system.anchor or ".." in on_any_system.parts:
        raise BadBackup(f"The file {path} would land outside your folder. Nothing has changed.")


class WorkFolder:
    """A folder of notebooks, with its `my_snake/`."""

    def __init__(self, path: Path, originals: Originals) -> None:
        self.path = path
        self.originals = originals
        self.dates: dict[str, tuple[str, float]] = {}
        with suppress(OSError, ValueError):  # then each file's own date serves
            self.dates = json.loads((path / DATES).read_bytes())

    def names(self) -> list[PurePosixPath]:
        paths = sorted([*self.path.iterdir(), *(self.path / FOLDER).rglob("*")])
        names = [PurePosixPath(path.relative_to(self.path).as_posix()) for path in paths]
        return [name for name in names if is_work(name) and (self.path / name).is_file()]

    def read(self, name: PurePosixPath) -> File:
        content = (self.path / name).read_bytes()
        if self.originals.include(content):  # though it may have been copied here a minute ago
            return File(name, content, NEVER)
        known, modified = self.dates.get(str(name), ("", NEVER))
        if known != fingerprint(content):
            modified = (self.path / name).stat().st_mtime
        return File(name, content, modified)

    def back_up(self) -> list[File]:
        files = [self.read(name) for name in self.names()]
        for file in files:
            self._note_date(file)
        self._save_dates()
        return files

    def restore(self, files: Sequence[File]) -> Restored:
        """Merge `files` into the folder. Doing it again changes nothing."""
        for file in files:
            require_inside(file.path)
        restored = Restored([], [])
        for file in sorted(files, key=self._turn_of):
            if is_work(file.path) and self._make_way(file, restored.notes):
                self._write(file)
                restored.written.append(str(file.path))
        self._save_dates()
        return restored

    def _turn_of(self, file: File) -> tuple[bool, bool, float]:
        """Earlier versions with free names go first, before any of those names is given away."""
        return not is_earlier(file.path), (self.path / file.path).exists(), file.modified

    def _make_way(self, file: File, notes: list[str]) -> bool:
        """Return whether `file` is to take its name. Set aside the version that does not."""
        if not (self.path / file.path).exists():
            return True
        here = self.read(file.path)
        if file.modified == NEVER or self.originals.include(file.content):
            return False
        if fingerprint(here.content) == fingerprint(file.content):
            return False
        if is_earlier(file.path):  # each machine has counted its versions from 1
            self._set_aside(file)
            return False
        if here.modified >= file.modified:
            copy = self._set_aside(file)
            notes.append(f"{file.path} is newer here, so it stays. The older one is in {copy}.")
            return False
        if here.modified != NEVER:
            notes.append(f"The older {file.path} that was here is in {self._set_aside(here)}.")
        return True

    def _set_aside(self, file: File) -> PurePosixPath:
        """Keep `file` among its earlier versions, unless it is there already. Say where it is."""
        copy = next(
            name
            for name in earlier_names(file.path)
            if not (self.path / name).exists() or (self.path / name).read_bytes() == file.content
        )
        self._write(file._replace(path=copy))
        return copy

    def _write(self, file: File) -> None:
        (self.path / file.path).parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.path / file.path, file.content)
        self._note_date(file)

    def _note_date(self, file: File) -> None:
        self.dates[str(file.path)] = fingerprint(file.content), file.modified

    def _save_dates(self) -> None:
        with suppress(OSError):  # a full disk is a reason to download, not to refuse
            (self.path / FOLDER).mkdir(exist_ok=True)
            write_whole(self.path / DATES, json.dumps(self.dates).encode())


def is_earlier(path: PurePosixPath) -> bool:
    return FOLDER.name in path.parts and path.parent.name == EARLIER


def earlier_names(path: PurePosixPath) -> Iterator[PurePosixPath]:
    """Yield the names that the earlier versions of a file have, or will have."""
    parent, stem = path.parent, path.stem
    if is_earlier(path):
        parent, stem = parent.parent, stem.rsplit("-", 1)[0]
    elif FOLDER.name not in parent.parts:
        parent /= FOLDER.name
    for number in itertools.count(1):
        yield parent / EARLIER / f"{stem}-{number}{path.suffix}"

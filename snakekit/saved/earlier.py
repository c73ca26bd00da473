"""Where a version goes that gives up its name.

Most go to `my_snake/earlier/`. A notebook that the learner is sent to stays beside the one with
the name, since its links and its saved answers work only in that folder.
"""

import re
from collections import Counter, defaultdict
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from snakekit.saved.notebook_files import fingerprint
from snakekit.saved.store import EARLIER, FOLDER, write_whole

NUMBERED = re.compile(r"(?P<stem>.+)-(?P<number>[0-9]{1,9})")
OTHER = "-other-version"
OTHER_VERSION = re.compile(rf".+{OTHER}-[0-9]{{1,9}}\.ipynb")


class Series(NamedTuple):
    """The earlier versions of one file, such as `move-1.py` and `move-2.py`."""

    folder: PurePosixPath
    stem: str
    suffix: str

    def path(self, number: int) -> PurePosixPath:
        return self.folder / f"{self.stem}-{number}{self.suffix}"


def is_earlier(path: PurePosixPath) -> bool:
    """Return whether this is a version that gave up its name, in either place."""
    is_in_earlier = FOLDER.name in path.parts and path.parent.name == EARLIER
    return is_in_earlier or bool(OTHER_VERSION.fullmatch(path.name))


def beside(notebook: PurePosixPath) -> PurePosixPath:
    """Return the first name for another version of a notebook, in its own folder."""
    return Series(notebook.parent, notebook.stem + OTHER, notebook.suffix).path(1)


def series_of(path: PurePosixPath) -> Series:
    """Return the series that an earlier version is in, or that any other file would join."""
    if is_earlier(path):
        numbered = NUMBERED.fullmatch(path.stem)
        return Series(path.parent, numbered["stem"] if numbered else path.stem, path.suffix)
    if FOLDER.name in path.parent.parts:
        return Series(path.parent / EARLIER, path.stem, path.suffix)
    return Series(path.parent / FOLDER.name / EARLIER, path.stem, path.suffix)


def number_of(path: PurePosixPath) -> int:
    numbered = NUMBERED.fullmatch(path.stem)
    return int(numbered["number"]) if numbered else 0


class EarlierVersions:
    """Those under `root`. Each folder of them is read once, however many are added."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._folders_read: set[PurePosixPath] = set()
        self._by_fingerprint: dict[Series, dict[str, PurePosixPath]] = defaultdict(dict)
        self._last_number: Counter[Series] = Counter()

    def of(self, path: PurePosixPath) -> dict[str, PurePosixPath]:
        """Return where the earlier versions of a file are, by fingerprint."""
        series = series_of(path)
        if series.folder not in self._folders_read:
            self._folders_read.add(series.folder)
            for file in sorted((self.root / series.folder).glob("[!.]*")):
                if is_earlier(series.folder / file.name) and file.is_file():
                    self._note(series.folder / file.name, file.read_bytes())
        return self._by_fingerprint[series]

    def keep(self, path: PurePosixPath, content: bytes) -> PurePosixPath:
        """Add a version of a file, unless it is there already. Return where it is."""
        if kept := self.of(path).get(fingerprint(content)):
            return kept
        series = series_of(path)
        copy = path if is_earlier(path) else series.path(self._last_number[series] + 1)
        while (self.root / copy).exists():  # each machine has counted its versions from 1
            self._last_number[series] += 1
            copy = series.path(self._last_number[series])
        (self.root / series.folder).mkdir(parents=True, exist_ok=True)
        write_whole(self.root / copy, content)
        self._note(copy, content)
        return copy

    def _note(self, copy: PurePosixPath, content: bytes) -> None:
        series = series_of(copy)
        self._by_fingerprint[series].setdefault(fingerprint(content), copy)
        self._last_number[series] = max(self._last_number[series], number_of(copy))

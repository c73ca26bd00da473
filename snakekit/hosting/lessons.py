"""Copy the lessons to a learner's folder, and bring them up to date without losing any work."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from snakekit.exercises.catalog import shipped_lessons
from snakekit.exercises.outline import OURS, OUTLINE, BadOutline, Chapter, outline_in
from snakekit.hosting.next_links import links_in, relinked
from snakekit.saved.lineage import Lineage
from snakekit.saved.lineage_record import LineageRecord
from snakekit.saved.notebook_files import holds_work
from snakekit.saved.store import write_whole

FIRST_LESSON = "00-play.ipynb"

# A fingerprint of each file that we ever copied to the folder, one to a line. A file whose
# fingerprint is there is unchanged, so it is safe to replace, unless it came with work in it from
# a checkout's own lessons.
RECORD = ".snakekit-copied"


class Changes(NamedTuple):
    """The names of the lessons that were new, that were replaced, and that could not be."""

    added: list[str]
    refreshed: list[str]
    kept: list[str]


def first_lesson(folder: Path) -> str:
    course = outline_in(folder)
    return course[0].notebook if course else FIRST_LESSON


def copy_lessons(source: Path, folder: Path) -> Changes:
    """Give `folder` each lesson of `source` that it lacks or has only an untouched old copy of."""
    copies = Copies(folder, are_ours=not (source / OUTLINE).exists())
    for lesson in sorted(source.glob("*.ipynb")):
        copies.give(lesson.name, lesson.read_bytes())
    return copies.changes


def adopt_outline(source: Path, folder: Path) -> list[str]:
    """Make `folder` follow the course in `source`, if it has one. Return the lessons removed."""
    if not (course := outline_in(source)):
        return []
    removed = Copies(folder, are_ours=False).remove_all_but(course)
    write_whole(folder / OUTLINE, (source / OUTLINE).read_bytes())
    return removed


class Copies:
    """The lessons in a learner's folder. `are_ours` says that they come just as we ship them."""

    def __init__(self, folder: Path, are_ours: bool) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.are_ours, self.record = folder, are_ours, folder / RECORD
        self.copied = set(self.record.read_bytes().split()) if self.record.exists() else set()
        self.changes = Changes([], [], [])

    def is_untouched(self, path: Path) -> bool:
        if not path.is_file():
            return False
        content = path.read_bytes()
        return self.has_given(content) and not holds_work(content)

    def has_given(self, content: bytes) -> bool:
        return fingerprint(content) in self.copied

    def give(self, name: str, content: bytes) -> None:
        target, ours = self.folder / name, fingerprint(content)
        theirs = fingerprint(target.read_bytes()) if target.is_file() else None
        if not target.exists():
            self.write(target, content)
            self.changes.added.append(name)
        elif theirs == ours:
            self.remember(content)
        elif self.is_untouched(target):
            self.write(target, content)
            self.changes.refreshed.append(name)
        elif ours not in self.copied:  # they began on another version than this one
            self.changes.kept.append(name)

    def write(self, target: Path, content: bytes) -> None:
        lineage = LineageRecord(target)
        lineage.forget()
        write_whole(target, content)
        if not self.are_ours:  # an upload could not tell otherwise that this one is fresh
            lineage.save(Lineage.original(content))
        self.remember(content)

    def remember(self, content: bytes) -> None:
        if not self.has_given(content):
            self.copied.add(fingerprint(content))
            write_whole(self.record, b"\n".join(sorted(self.copied)))

    def remove_all_but(self, course: list[Chapter]) -> list[str]:
        """Delete the untouched lessons that have left the course, and return their names.

        A learner's own notebook is never edited, so a lesson that it links to stays too.
        """
        given = set(OURS)
        with suppress(BadOutline):  # it is about to be replaced
            given |= {chapter.notebook for chapter in outline_in(self.folder) or []}
        gone = given - {chapter.notebook for chapter in course}
        spare = [self.folder / name for name in sorted(gone)]
        spare = list(filter(self.is_untouched, spare))
        staying = [path for path in self.folder.glob("*.ipynb") if path not in spare]
        linked = {
            name for path in staying if path.is_file() for name in links_in(path.read_bytes())
        }
        for path in spare:
            if path.name in linked:
                original = shipped_lessons() / path.name if path.name in OURS else path
                self.write(path, relinked(original.read_bytes(), path.name, course))
            else:
                path.unlink()
                LineageRecord(path).forget()
        return [path.name for path in spare if path.name not in linked]


def fingerprint(notebook: bytes) -> bytes:
    """Sum up a notebook's cells and outputs. The rest changes when Jupyter only opens the file."""
    try:
        cells = [(cell["source"], cell.get("outputs")) for cell in json.loads(notebook)["cells"]]
    except (ValueError, KeyError, TypeError):
        return b"damaged"  # matches nothing that we copied, so the file is left for its owner
    return sha256(json.dumps(cells).encode()).hexdigest().encode()

"""Merge a backup into a folder.

Where both have a file, the version that is ahead has the name, or else the one that is here. The
other is set aside first, so an interruption loses nothing. To merge again finishes the job, and
then changes nothing. Two practice logs become one, with the lines of both.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath, PureWindowsPath
from typing import Any, NamedTuple

from snakekit.language import N_, gettext, ngettext
from snakekit.saved import practice_log
from snakekit.saved.backup import BadBackup, File, WorkFolder, is_in_my_snake, is_work
from snakekit.saved.earlier import Series, beside, is_earlier, number_of, series_of
from snakekit.saved.lineage import Lineage
from snakekit.saved.lineage_record import LineageRecord
from snakekit.saved.notebook_files import answered_in, fingerprint
from snakekit.saved.originals import Originals

REPLACED = N_("{name} is now the version that you brought. The one that was here is {copy}.")
LACKS_AN_ANSWER = N_(
    "{name} is now the version that you brought, which lacks an answer that you had here. The one "
    "that was here is {copy}."
)
STAYS = N_("{name} stays as it is here. The version that you brought is {copy}.")
BOTH_CHANGED = N_(
    "{name} was changed in two places, so you have both versions. The one that was here keeps the "
    "name. The one that you brought is {copy}."
)
BOTH_BROUGHT = N_("You brought two versions of {name}. One has that name, and the other is {copy}.")
OUTSIDE = N_("The file {path} would land outside your folder. Nothing has changed.")
COPY_ACROSS = N_("Open it, copy the answers that you want into {name}, and then delete it.")


class Version(NamedTuple):
    path: PurePosixPath
    content: bytes
    lineage: Lineage

    def lacks_an_answer_of(self, other: "Version") -> bool:
        """An answer that the learner went on to rewrite is not lacking."""
        if answered_in(other.content) - answered_in(self.content):
            return True
        elsewhere = other.lineage.answers - self.lineage.answers
        return any(self.lineage.seen[each] < other.lineage.seen[each] for each in elsewhere)


class Restored(NamedTuple):
    """What became of a backup's files."""

    written: list[str]
    notes: list[str]  # for the learner, on each file of which they may want the other version

    def summary(self) -> str:
        count = len(self.written)
        if count:
            return ngettext(
                "Your work is back: {count} file. Run progress() again to see what you "
                "have passed.",
                "Your work is back: {count} files. Run progress() again to see what you "
                "have passed.",
                count,
            ).format(count=count)
        if self.notes:
            return gettext("No file here was replaced.")
        return gettext("All of that work is here already.")

    def as_json(self) -> dict[str, Any]:
        title = gettext("Some files have two versions")  # over the notes
        return {
            "written": self.written,
            "summary": self.summary(),
            "notes": self.notes,
            "title": title,
        }


def restore(folder: WorkFolder, files: Sequence[File]) -> Restored:
    """Merge `files` into the folder. They may come from several backups."""
    for file in files:
        require_inside(file.path)
    files = [file for file in files if is_work(file.path)]
    merge = Merge(folder)
    # Of several versions of a lesson, the one with most answers has the first claim to its name.
    brought = versions_in(files, folder.originals)
    for version in sorted(brought, key=lambda each: -len(each.lineage.answers)):
        merge.add(version)
    for file in sorted(files, key=lambda each: number_of(each.path)):
        if is_earlier(file.path):
            merge.add_earlier(file)
    return Restored(sorted(map(str, merge.written)), merge.notes)


def require_inside(path: PurePosixPath) -> None:
    on_any_system = PureWindowsPath(path)
    if on_any_system.anchor or ".." in on_any_system.parts:
        raise BadBackup(gettext(OUTSIDE).format(path=path))


def versions_in(files: Sequence[File], originals: Originals) -> list[Version]:
    """Return all but the earlier versions, each with as much of its lineage as is known."""
    earlier: dict[Series, list[str]] = defaultdict(list)
    for file in files:
        if is_earlier(file.path):
            earlier[series_of(file.path)].append(fingerprint(file.content))

    def lineage_of(file: File) -> Lineage:
        if originals.include(file.content):
            return Lineage.original(file.content)
        ancestors = earlier[series_of(file.path)] if is_in_my_snake(file.path) else []
        return (file.lineage or Lineage.after(ancestors)).followed_by(file.content)

    current = (file for file in files if not is_earlier(file.path))
    return [Version(file.path, file.content, lineage_of(file)) for file in current]


class Merge:
    """One merge, under way."""

    def __init__(self, folder: WorkFolder) -> None:
        self.folder = folder
        self.written: set[PurePosixPath] = set()
        self.notes: list[str] = []

    def add_earlier(self, file: File) -> None:
        if fingerprint(file.content) not in self.folder.earlier.of(file.path):
            self.written.add(self.folder.earlier.keep(file.path, file.content))

    def add(self, brought: Version) -> None:
        name, record = brought.path, LineageRecord(self.folder.path / brought.path)
        if practice_log.is_a_log(name):
            if practice_log.add_lines(record.file, brought.content):
                self.written.add(name)
            return
        if not record.file.exists():
            record.replace_file(brought.content, brought.lineage, before=Lineage())
            self.written.add(name)
            return
        if brought.lineage.is_original:
            return
        content = record.file.read_bytes()
        here = Version(name, content, self.folder.observe(name, content))
        if brought.lineage.fingerprint == here.lineage.fingerprint:
            self._keep(here, brought)
        elif brought.lineage.is_ahead_of(here.lineage):
            self._set_aside(here, self._note_on_replacing(here, brought))
            lineage = brought.lineage.merged_with(here.lineage)
            record.replace_file(brought.content, lineage, before=here.lineage)
            self.written.add(name)
        else:
            self._set_aside(brought, self._note_on_keeping(here, brought))
            self._keep(here, brought)

    def _keep(self, here: Version, brought: Version) -> None:
        lineage = here.lineage.merged_with(brought.lineage)
        if lineage != here.lineage:
            LineageRecord(self.folder.path / here.path).save(lineage)

    def _set_aside(self, version: Version, note: str | None) -> None:
        place, note = version.path, note and gettext(note)
        if note and place.suffix == ".ipynb":
            place, note = beside(place), " ".join([note, gettext(COPY_ACROSS)])
        copy = self.folder.earlier.keep(place, version.content)
        if note:
            self.notes.append(note.format(name=version.path, copy=copy))

    def _note_on_replacing(self, here: Version, brought: Version) -> str | None:
        if here.path not in self.written and brought.lacks_an_answer_of(here):
            return LACKS_AN_ANSWER
        if here.lineage.is_original or brought.lineage.descends_from(here.lineage):
            return None  # that is what an upload is for
        return BOTH_BROUGHT if here.path in self.written else REPLACED

    def _note_on_keeping(self, here: Version, brought: Version) -> str | None:
        if here.path in self.written:
            return None if here.lineage.descends_from(brought.lineage) else BOTH_BROUGHT
        return STAYS if here.lineage.is_ahead_of(brought.lineage) else BOTH_CHANGED

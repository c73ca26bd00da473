"""A file's lineage, kept in a hidden folder beside it."""

import json
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from snakekit.saved.lineage import Lineage
from snakekit.saved.store import FOLDER, write_to_disk, write_whole

RECORDS = ".snakekit-lineage"
VERSION = 1
DATES = FOLDER / ".dates-v1.json"  # what an earlier release kept in place of these records
UNREADABLE = (OSError, ValueError, KeyError, TypeError, AttributeError, OverflowError)


class LineageRecord:
    """It touches few files, since on the static site each touch is a trip to the page and back."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.path = file.parent / RECORDS / f"{file.name}.json"

    def load(self) -> Lineage | None:
        """Return the lineage when the file was last looked at. Without one, less is decided."""
        with suppress(*UNREADABLE):
            stored = json.loads(self.path.read_bytes())
            if stored["version"] == VERSION:
                was_cut_short = "draft" in stored and self.path.with_name(stored["draft"]).exists()
                return Lineage.from_json(stored["before" if was_cut_short else "lineage"])
        return None

    def save(self, lineage: Lineage) -> None:
        self.path.parent.mkdir(exist_ok=True)
        self._write(lineage=lineage.as_json())

    def forget(self) -> None:
        """A file that is made afresh does not descend from one that had its name."""
        self.path.unlink(missing_ok=True)

    def replace_file(self, content: bytes, lineage: Lineage, before: Lineage) -> None:
        """Change the file and its lineage in one step, wherever this is interrupted.

        The record is written ahead, with both lineages. The new one counts once the draft is gone.
        """
        draft = self.path.with_name(f"{uuid4().hex}.draft")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_to_disk(draft, content)
        self._write(lineage=lineage.as_json(), before=before.as_json(), draft=draft.name)
        draft.replace(self.file)

    def _write(self, **fields: object) -> None:
        write_whole(self.path, json.dumps({"version": VERSION, **fields}).encode())


def migrate_dates(folder: Path) -> None:
    """The dates came with each file's fingerprint when it last moved, which is its ancestor's."""
    with suppress(*UNREADABLE):
        for name, (last_moved, _) in json.loads((folder / DATES).read_bytes()).items():
            record = LineageRecord(folder / name)
            if record.file.is_file() and record.load() is None:
                record.save(Lineage.first(last_moved))
        (folder / DATES).unlink()

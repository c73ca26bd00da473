"""Copy the lessons to a learner's folder, and bring them up to date without losing any work."""

import json
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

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


def copy_lessons(source: Path, folder: Path) -> Changes:
    """Give `folder` each lesson of `source` that it lacks or has only an untouched old copy of."""
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / RECORD
    copied = set(record.read_bytes().split()) if record.exists() else set()
    changes = Changes([], [], [])
    for lesson in sorted(source.glob("*.ipynb")):
        target, content = folder / lesson.name, lesson.read_bytes()
        theirs = fingerprint(target.read_bytes()) if target.is_file() else None
        ours = fingerprint(content)
        if not target.exists():
            LineageRecord(target).forget()
            write_whole(target, content)
            changes.added.append(lesson.name)
        elif theirs != ours and theirs in copied and not holds_work(target.read_bytes()):
            write_whole(target, content)
            changes.refreshed.append(lesson.name)
        elif theirs != ours:
            if ours not in copied:  # they began on another version than this one
                changes.kept.append(lesson.name)
            continue
        if ours not in copied:
            copied.add(ours)
            write_whole(record, b"\n".join(sorted(copied)))
    return changes


def fingerprint(notebook: bytes) -> bytes:
    """Sum up a notebook's cells and outputs. The rest changes when Jupyter only opens the file."""
    try:
        cells = [(cell["source"], cell.get("outputs")) for cell in json.loads(notebook)["cells"]]
    except (ValueError, KeyError, TypeError):
        return b"damaged"  # matches nothing that we copied, so the file is left for its owner
    return sha256(json.dumps(cells).encode()).hexdigest().encode()

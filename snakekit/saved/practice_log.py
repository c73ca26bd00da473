"""Every answer that a learner has given in `practice`, one to a line.

Lines are only ever added, and each is unlike any other. So two logs merge by their union, and a
line that cannot be read, such as one from a newer snakekit, is kept and passed over.
"""

import json
import time
from pathlib import Path, PurePath
from typing import NamedTuple
from uuid import uuid4

from snakekit.saved.store import FOLDER, only_writer, write_whole

NAME = "practice.jsonl"
FORMAT = 1


class Attempt(NamedTuple):
    """The first answer to one question."""

    time: float
    topic: str  # the name of a drill, or of a quiz question
    is_right: bool


def is_a_log(path: PurePath) -> bool:
    return path.name == NAME and path.parent.name == FOLDER.name


def attempts(log: Path = FOLDER / NAME) -> list[Attempt]:
    """Return them all, oldest first."""
    found = filter(None, map(attempt_in, lines_of(log)))
    return sorted(found, key=lambda attempt: attempt.time)


def attempt_in(line: bytes) -> Attempt | None:
    try:
        stored = json.loads(line)
        attempt = Attempt(float(stored["time"]), str(stored["topic"]), bool(stored["right"]))
        return attempt if stored["format"] == FORMAT else None
    except (ValueError, LookupError, TypeError):
        return None


def record(topic: str, is_right: bool, log: Path = FOLDER / NAME) -> None:
    stored = {"format": FORMAT, "id": uuid4().hex[:12], "time": round(time.time(), 3)}
    add_lines(log, json.dumps(stored | {"topic": topic, "right": is_right}).encode())


def add_lines(log: Path, content: bytes) -> bool:
    """Add those that the log lacks, and return whether there were any."""
    log.parent.mkdir(parents=True, exist_ok=True)
    with only_writer(log.parent):
        here = dict.fromkeys(lines_of(log))
        merged = here | dict.fromkeys(filter(None, content.splitlines()))
        if len(merged) > len(here):
            write_whole(log, b"".join(line + b"\n" for line in merged))
    return len(merged) > len(here)


def lines_of(log: Path) -> list[bytes]:
    return list(filter(None, log.read_bytes().splitlines())) if log.is_file() else []

"""See which data files an instructor's code reads, as marks depend on those too."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from snakekit.runtime.outside import WRITING, is_library_file, readable_prefixes

SYSTEM_FOLDERS = ("/proc/", "/sys/", "/dev/", "/etc/", "/usr/")  # libraries look in these

watchers: list[set[Path]] = []


@contextmanager
def files_read() -> Iterator[set[Path]]:
    """Yield a set, which gains each file that is opened for reading within the block."""
    listen()
    watchers.append(set())
    try:
        yield watchers[-1]
    finally:
        watchers.pop()


@cache  # a hook cannot be taken away again, so there is only ever one
def listen() -> None:
    readable_prefixes()
    sys.addaudithook(note)


def note(event: str, arguments: tuple[Any, ...]) -> None:
    if not watchers or event not in ("open", "sqlite3.connect") or isinstance(arguments[0], int):
        return
    is_written = event == "open" and arguments[2] & sum(WRITING)
    path = os.path.abspath(os.fsdecode(arguments[0]))
    if not (is_written or path.startswith(SYSTEM_FOLDERS) or is_library_file(path)):
        watchers[-1].add(Path(path))

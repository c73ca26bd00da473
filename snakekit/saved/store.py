"""A learner's passing answers, kept as Python files in `my_snake/` beside the lessons."""

import itertools
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from snakekit.engine.parts import OUR_PARTS, Part
from snakekit.language import gettext
from snakekit.runtime.answer import Answer, Block, run_blocks
from snakekit.runtime.containment import contained
from snakekit.runtime.guard import Limits
from snakekit.runtime.outside import harmlessly
from snakekit.runtime.ownership import SAVED_PACKAGE

FOLDER = Path(SAVED_PACKAGE)
EARLIER = "earlier"
BODIES = ("RingBody", "LinkedBody", "ArrayBody")  # the one from the latest lesson plays
LONGEST_SAVE, RETRY_AFTER = 5, 0.01  # seconds
LOADING = Limits(cpu_seconds=3, seconds=20, skips_sleep=True)


class LoadError(Exception):
    """Saved code that does not run."""


def path_of(name: str, folder: Path = FOLDER) -> Path:
    return folder / f"{name}.py"


def is_saved(name: str, folder: Path = FOLDER) -> bool:
    """Return whether there is a saved answer with this name that still loads."""
    try:
        return path_of(name, folder).is_file() and load(name, folder) is not None
    except LoadError:
        return False


def save(name: str, source: str, folder: Path = FOLDER) -> Path:
    """Save `source`, whole or not at all. A version that it replaces is kept in `earlier/`."""
    path, contents = path_of(name, folder), source.encode("utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    with only_writer(folder):
        replaced = path.read_bytes() if path.exists() else None
        if replaced not in (None, contents):
            write_whole(next_earlier(path), replaced or b"")
        if replaced != contents:
            write_whole(path, contents)
    return path


@contextmanager
def only_writer(folder: Path) -> Iterator[None]:
    """Make two kernels take turns. To make a folder is one step on every system."""
    lock = folder / ".saving"
    for _ in range(round(LONGEST_SAVE / RETRY_AFTER)):  # after that, its maker must have crashed
        with suppress(FileExistsError):
            lock.mkdir()
            break
        time.sleep(RETRY_AFTER)
    try:
        yield
    finally:
        with suppress(FileNotFoundError):
            lock.rmdir()


def next_earlier(path: Path) -> Path:
    earlier = path.with_name(EARLIER)
    earlier.mkdir(exist_ok=True)
    copies = (earlier / f"{path.stem}-{number}.py" for number in itertools.count(1))
    return next(copy for copy in copies if not copy.exists())


def write_whole(path: Path, contents: bytes) -> None:
    """Write to a draft, then rename it: that is one step, so no crash can leave half a file."""
    draft = path.with_name(f".{uuid4().hex}.draft")
    try:
        write_to_disk(draft, contents)
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def write_to_disk(path: Path, contents: bytes) -> None:
    with path.open("wb") as file:
        file.write(contents)
        file.flush()
        os.fsync(file.fileno())


def source_of(name: str, folder: Path = FOLDER) -> str:
    try:
        return path_of(name, folder).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        why = gettext("{path} cannot be read. {error}")
        raise LoadError(why.format(path=path_of(name, folder), error=error)) from error


def load(name: str, folder: Path = FOLDER) -> Any:
    """Return the saved function or class with this name.

    The file may hold an old line of a notebook, such as `log = open("log.txt", "w")`. To load it
    must no more empty that file than a check would.
    """
    path = path_of(name, folder)
    answer = Answer(name, (Block(source_of(name, folder)),))
    with contained(), harmlessly():
        module, failures = run_blocks(answer, LOADING)
    namespace = vars(module)
    for problem in failures.values():
        why = gettext("{path} does not run. {problem}")
        raise LoadError(why.format(path=path, problem=problem.told()))
    if not callable(namespace.get(name)):
        raise LoadError(gettext("{path} does not define {name}.").format(path=path, name=name))
    return namespace[name]


def saved_parts() -> tuple[dict[str, Part], list[str]]:
    """Return the saved parts that a game can use, and a note on each that would not load."""
    parts, notes = {}, []
    for part in OUR_PARTS:
        for name in BODIES if part == "body" else [part]:
            try:
                if path_of(name).is_file():
                    parts[part] = load(name)
                    break
            except LoadError as error:
                notes.append(str(error))
    return parts, notes

"""Which language this Python speaks: the one that it is told to, or else that of its folder."""

import json
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from snakekit.language.catalog import ENGLISH, language_named

LANGUAGE_FILE = "snakekit-language.json"
FORMAT = 1

chosen: str | None = None  # for the whole process
for_now: ContextVar[str | None] = ContextVar("language", default=None)  # for one thread or task


def current_language() -> str:
    global chosen
    if chosen is None:
        chosen = language_round(Path())
    return for_now.get() or chosen


def speak(language: str) -> None:
    global chosen
    chosen = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = for_now.set(language)
    try:
        yield
    finally:
        for_now.reset(before)


def language_round(folder: Path) -> str:
    """Return the language of a folder, or of the nearest one above it that has any."""
    try:
        for place in [folder, *folder.resolve().parents]:
            if language := language_in(place):
                return language
    except OSError:  # the folder has been deleted, or one above it is closed to us
        pass
    return ENGLISH


def language_in(folder: Path) -> str | None:
    """A file that cannot be used must not stop a check, so it gets a warning and English."""
    file = folder / LANGUAGE_FILE
    if not file.is_file():
        return None
    try:
        return language_named(json.loads(file.read_bytes())["language"])
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        warnings.warn(f"{file} names no language that snakekit has. {error}", stacklevel=1)
        return ENGLISH


def language_file_for(language: str) -> bytes:
    return json.dumps({"format": FORMAT, "language": language}).encode() + b"\n"

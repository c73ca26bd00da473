"""What went wrong in a learner's code, told with their lines and none of ours."""

import linecache
import os
import sysconfig
import traceback
from pathlib import Path
from typing import NamedTuple

KIT_FOLDER = f"{Path(__file__).parent.parent}{os.sep}"
LIBRARY_FOLDERS = (
    KIT_FOLDER,
    f"{Path(traceback.__file__).parent}{os.sep}",
    f"{sysconfig.get_path('purelib')}{os.sep}".replace("//", "/"),  # Pyodide says //lib
    "<frozen",
)
MOST_LINES = 3
MOST_CHARACTERS = 300


class Stop(BaseException):
    """Ends a learner's code. It is no `Exception`, so that `except Exception` lets it through."""

    def __init__(self, kind: str, reason: str) -> None:
        super().__init__(reason)
        self.kind = kind


class Line(NamedTuple):
    """One line of a learner's code."""

    function: str
    number: int
    text: str

    def __str__(self) -> str:
        return f"in {self.function}, line {self.number}" + (f": {self.text}" if self.text else "")


class Problem(NamedTuple):
    """Why a call gave no result."""

    kind: str  # a Stop's kind, such as "endless" or "input", or an exception's name
    summary: str
    lines: tuple[Line, ...] = ()  # the learner's calls that led here, the innermost last

    def __str__(self) -> str:
        return "\n".join([self.summary, *(f"  {line}" for line in self.lines)])


def is_learners(filename: str) -> bool:
    """Return whether code from this file is a learner's, and not ours or a library's."""
    return not filename.startswith(LIBRARY_FOLDERS)


def problem_from(error: BaseException) -> Problem:
    """Describe an exception that came out of a learner's code."""
    if isinstance(error, Stop):
        kind, summary = error.kind, str(error)
    else:
        kind = type(error).__name__
        described = traceback.TracebackException(type(error), error, None, compact=True)
        summary = f"{kind}: {described}".removesuffix(": ")
    return Problem(kind, summary[:MOST_CHARACTERS], learners_lines(error))


def learners_lines(error: BaseException) -> tuple[Line, ...]:
    """Return the last few of the learner's lines in the traceback, each once."""
    places = dict.fromkeys(
        (frame.f_code, number or frame.f_code.co_firstlineno)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if is_learners(frame.f_code.co_filename)
    )
    return tuple(
        Line(code.co_name, number, linecache.getline(code.co_filename, number).strip())
        for code, number in list(places)[-MOST_LINES:]
    )

"""What went wrong in a learner's code, told with their lines and none of ours."""

import linecache
import re
import traceback
from typing import NamedTuple

from snakekit.language import gettext
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import current_language
from snakekit.language.retelling import retold
from snakekit.runtime.ownership import TheirCode

MAX_LINES = 3
MAX_CHARACTERS = 300

# The parts of a problem's text that are not its message: an error's name, and each quoted line.
NOT_THE_MESSAGE = re.compile(r"(?m)^([A-Z]\w*: |  (?:in \S+, )?line \d+.*)")
PLACE = re.compile(r"(?:in (?P<function>\S+), )?line (?P<number>\d+)")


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
    bases: tuple[str, ...] = ()  # the names of an exception's class and of those that it extends

    @property
    def is_stop(self) -> bool:
        return not self.bases

    def __str__(self) -> str:
        return "\n".join([self.summary, *(f"  {line}" for line in self.lines)])

    def told(self) -> str:
        """Return `str(self)` in the current language. The problem itself is always in English."""
        return retold_problem(str(self))

    def told_summary(self) -> str:
        return retold_problem(self.summary)


def retold_problem(text: str) -> str:
    """Translate what is ours in a problem's text. Code and Python's own words stay as they are."""
    if current_language() == ENGLISH:
        return text
    parts = NOT_THE_MESSAGE.split(text)
    parts[::2] = map(retold, parts[::2])
    parts[1::2] = [PLACE.sub(told_place, part, count=1) for part in parts[1::2]]
    return "".join(parts)


def told_place(place: re.Match[str]) -> str:
    # Translators: where an error is. A colon and that line of code follow.
    words = gettext("in {function}, line {number}")
    return (words if place["function"] else gettext("line {number}")).format_map(place.groupdict())


def problem_from(error: BaseException, theirs: TheirCode | None = None) -> Problem:
    """Describe an exception, with the lines of `theirs` that it passed through."""
    lines = lines_behind(error, theirs) if theirs else ()
    if isinstance(error, Stop):
        return Problem(error.kind, str(error), lines)
    bases = tuple(kind.__name__ for kind in type(error).__mro__[:-1])
    summary = f"{bases[0]}: {message_of(error)}".removesuffix(": ")
    return Problem(bases[0], summary[:MAX_CHARACTERS], lines, bases)


def message_of(error: BaseException) -> str:
    """Return the error's words. Its own `__str__`, or that of what it holds, may never end."""
    held = BaseException.args.__get__(error)  # type: ignore[attr-defined]
    is_plain = all(type(each) in (str, int, float) or is_cell(each) for each in held)
    if isinstance(error, SyntaxError | OSError) or is_plain:
        built_in = next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
        try:
            return built_in.__str__(error)  # type: ignore[call-arg]
        except ValueError:  # a number with too many digits to spell
            return ""
    return ", ".join(each if type(each) is str else f"<{type(each).__name__}>" for each in held)


def is_cell(value: object) -> bool:
    return type(value) is tuple and all(type(item) is int for item in value)


def lines_behind(error: BaseException, theirs: TheirCode) -> tuple[Line, ...]:
    """Return the last few of the learner's lines in the traceback, each once."""
    places = dict.fromkeys(
        (frame.f_code, number or frame.f_code.co_firstlineno)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame in theirs
    )
    return tuple(
        Line(code.co_name, number, linecache.getline(code.co_filename, number).strip())
        for code, number in list(places)[-MAX_LINES:]
    )

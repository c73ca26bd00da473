"""A console for a learner's code that nobody is watching: little output, and no input."""

import builtins
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager

MAX_PRINTED = 2_000  # characters kept
EXTRA_DEPTH = 2_700  # so that the guard's limit on recursion comes before Python's


class ShortOutput(io.StringIO):
    """Keeps the start of what is printed, and drops the rest."""

    def write(self, text: str) -> int:
        super().write(text[: MAX_PRINTED - self.tell()])
        return len(text)

    def take(self) -> str:
        """Return what was printed, and start again."""
        if not self.tell():
            return ""
        text = self.getvalue()
        self.seek(0)
        self.truncate()
        return text


def refused_input(*_: object) -> str:
    """Stands in for `input`, which is written in C, so that the tracer sees the call."""
    return ""


@contextmanager
def quiet_console() -> Iterator[ShortOutput]:
    """Collect what is printed, refuse `input`, and leave room for the deepest allowed call."""
    before = sys.stdin, sys.stdout, sys.stderr, builtins.input
    recursion_limit = sys.getrecursionlimit()
    printed = ShortOutput()
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), printed, printed
    builtins.input = refused_input
    sys.setrecursionlimit(recursion_limit + EXTRA_DEPTH)
    try:
        yield printed
    finally:
        sys.stdin, sys.stdout, sys.stderr, builtins.input = before
        sys.setrecursionlimit(recursion_limit)

"""A console for a learner's code that nobody is watching: little output, and no input."""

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


@contextmanager
def quiet_console() -> Iterator[ShortOutput]:
    """Collect what is printed, and leave room for the deepest allowed call."""
    before = sys.stdin, sys.stdout, sys.stderr
    recursion_limit = sys.getrecursionlimit()
    printed = ShortOutput()
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), printed, printed
    sys.setrecursionlimit(recursion_limit + EXTRA_DEPTH)
    try:
        yield printed
    finally:
        sys.stdin, sys.stdout, sys.stderr = before
        sys.setrecursionlimit(recursion_limit)

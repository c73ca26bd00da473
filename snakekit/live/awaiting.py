"""Running a learner's `async def` function by hand, from one `await` to the next."""

import asyncio
import linecache
import re
import warnings
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from snakekit.language import gettext
from snakekit.runtime.problem import Problem

NEVER_AWAITED = r"coroutine '(.+)' was never awaited"


def run_to_next_await(coroutine: Coroutine[Any, Any, Any]) -> tuple[bool, Any]:
    """Return whether it has ended, and then its result or else the future that it waits for."""
    try:
        return False, coroutine.send(None)
    except StopIteration as end:
        return True, end.value


@contextmanager
def cancelled_with_us(future: asyncio.Future[Any] | None) -> Iterator[None]:
    """Pass a cancellation on to the future that the function waits for, as a task would."""
    try:
        yield
    except asyncio.CancelledError:
        if future is not None and not future.cancel() and not future.cancelled():
            future.exception()  # or asyncio would report that nobody had looked
        raise


def forgotten_await(warned: list[warnings.WarningMessage]) -> Problem | None:
    """Python only warns of this, but it always breaks a game."""
    for warning in warned:
        if called := re.match(NEVER_AWAITED, str(warning.message)):
            line = linecache.getline(warning.filename, warning.lineno).strip()
            summary = gettext("{name} was called without `await`, so it did nothing.")
            place = gettext("line {number}: {code}").format(number=warning.lineno, code=line)
            return Problem("no await", f"{summary.format(name=called[1])}\n  {place}")
    return None

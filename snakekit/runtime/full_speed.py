"""Lifts the guard's tracer from code that is being timed, which it would slow 30-fold."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from snakekit.runtime.tracer import Tracer
from snakekit.runtime.watchdog import watchdog


@contextmanager
def full_speed() -> Iterator[None]:
    """Run the code inside `with full_speed():` as quickly as in a plain cell, so as to time it.

    Under guard, a watchdog still stops it if it never ends. A browser has no thread for one, so
    try the code once before, outside the `with`.
    """
    tracer = getattr(sys.gettrace(), "__self__", None)
    if not isinstance(tracer, Tracer) or tracer.budget.stop:
        yield
        return
    sys.settrace(None)
    tracer.budget.is_timed = True
    try:
        tracer.budget.stop_watching_memory()
        with watchdog(tracer):
            yield
    finally:
        tracer.budget.is_timed = False
        sys.settrace(tracer.on_call)

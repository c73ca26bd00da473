"""Stops code that runs with no tracer, from another thread."""

import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from snakekit.runtime.guard import real_sleep, tracer_at_work
from snakekit.runtime.problem import Stop
from snakekit.runtime.tracer import NEVER_ENDS, Tracer

HAS_THREADS = sys.platform != "emscripten"
POLL = 0.25  # seconds


class Overdue(Stop):
    """What the watchdog raises. Python makes it on the watched thread, from the bare class."""

    def __init__(self) -> None:
        super().__init__("endless", NEVER_ENDS)
        if tracer := tracer_at_work():  # the tracer takes over, as an `except:` cannot hold it off
            tracer.stopped(self.kind, NEVER_ENDS)
            for frame, _ in traceback.walk_stack(sys._getframe()):
                if frame in tracer.theirs:
                    frame.f_trace = tracer.on_event
            sys.settrace(tracer.on_call)


@dataclass
class Watch:
    """How long a call has run since its time was last renewed."""

    tracer: Tracer
    renewals: int
    waited: float = 0.0

    def is_overdue(self) -> bool:
        """Count one more poll. A laptop's sleep would fool a clock."""
        self.waited = self.waited + POLL if self.renewals == self.tracer.renewals else 0.0
        self.renewals = self.tracer.renewals
        return bool(self.tracer.stop) or self.waited > self.tracer.limits.seconds


_watches: dict[int, Watch] = {}  # by thread


@contextmanager
def watchdog(tracer: Tracer) -> Iterator[None]:
    """Stop this thread's code once its time is up, or the tracer has been told to stop it."""
    if HAS_THREADS and not any(isinstance(each, Patrol) for each in threading.enumerate()):
        Patrol(daemon=True).start()
    _watches[threading.get_ident()] = Watch(tracer, tracer.renewals)
    try:
        yield
    finally:
        _watches.pop(threading.get_ident(), None)


class Patrol(threading.Thread):
    """One thread serves every watch: to start one for each would show in the timings."""

    def run(self) -> None:
        while True:
            real_sleep(POLL)
            for thread_id, watch in list(_watches.items()):
                if watch.is_overdue() and _watches.get(thread_id) is watch:
                    _watches.pop(thread_id, None)
                    raise_in_thread(thread_id, Overdue)


def raise_in_thread(thread_id: int, kind: type[BaseException]) -> None:
    """Make a thread raise `kind` as soon as it runs Python. That does not end a wait."""
    import ctypes  # seldom needed, and never in a browser

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread_id), ctypes.py_object(kind))

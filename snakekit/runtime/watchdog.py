"""A thread that reads the clocks for untraced code, and stops it where no checkpoint does."""

import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from time import sleep
from types import FrameType

from snakekit.runtime.budget import ENDLESS, INSPECT_EVERY
from snakekit.runtime.problem import Stop
from snakekit.runtime.tracer import Tracer

HAS_THREADS = sys.platform != "emscripten"
PATIENCE = 4  # inspections after a stop, for a checkpoint to raise it before we do
WAKE_UP = getattr(signal, "SIGURG", None)  # nothing else uses it, and by default it is ignored


@dataclass
class Watch:
    tracer: Tracer
    thread_id: int
    cpu_seen: float
    ignored_stops: int = 0

    def look(self) -> None:
        budget, cpu = self.tracer.budget, time.process_time()
        cpu_spent, self.cpu_seen = cpu - self.cpu_seen, cpu
        if budget.finished:
            return
        if budget.stop:
            self.ignored_stops += 1
            if self.ignored_stops == PATIENCE:
                interrupt(self.thread_id)
            return
        if is_inside("_load_unlocked", sys._current_frames().get(self.thread_id)):
            budget.excuse(time.monotonic() - budget.inspected, cpu_spent)  # a library is loading
        elif reason := budget.inspect():
            budget.stopped(reason)


class Patrol(threading.Thread):
    """One thread serves every watch, since to start one for each would be slow."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.watches: dict[int, Watch] = {}  # by thread
        self.is_needed = threading.Event()
        # No call ends while the patrol holds this, so a stop cannot land on what comes after.
        self.acting = threading.Lock()

    def add(self, watch: Watch) -> None:
        with self.acting:
            self.watches[watch.thread_id] = watch
            if not self.is_needed.is_set():
                self.is_needed.set()
        if self.ident is None:
            if WAKE_UP and threading.current_thread() is threading.main_thread():
                signal.signal(WAKE_UP, lambda *_: None)
            self.start()

    def run(self) -> None:
        while self.is_needed.wait():
            sleep(INSPECT_EVERY)
            with self.acting:
                for watch in self.watches.values():
                    watch.look()
                # Rest if there is no more to do, so that a stuck process is seen to be idle.
                if all(watch.ignored_stops >= PATIENCE for watch in self.watches.values()):
                    self.is_needed.clear()

    def resume(self) -> None:
        """Go on watching this thread, whose call was stopped and has now ended."""
        if watch := self.watches.get(threading.get_ident()):
            watch.ignored_stops = 0
            self.is_needed.set()


patrol = Patrol()


def renew_patrol() -> None:
    global patrol
    patrol = Patrol()


if hasattr(os, "register_at_fork"):  # a fork has no threads but the one that made it
    os.register_at_fork(after_in_child=renew_patrol)


@contextmanager
def watchdog(tracer: Tracer) -> Iterator[None]:
    """Watch the calls that this thread makes on the tracer's budget."""
    budget, thread_id = tracer.budget, threading.get_ident()
    if not HAS_THREADS or budget.is_watched:
        yield
        return
    outer = patrol.watches.get(thread_id)
    patrol.add(Watch(tracer, thread_id, time.process_time()))
    budget.is_watched = True
    try:
        yield
    finally:
        budget.is_watched = False
        with patrol.acting:
            del patrol.watches[thread_id]
        if outer:
            patrol.add(outer)


def is_inside(function_name: str, innermost: FrameType | None) -> bool:
    frames = traceback.walk_stack(innermost) if innermost else ()
    return any(frame.f_code.co_name == function_name for frame, _ in frames)


def interrupt(thread_id: int) -> None:
    """Raise `Overdue` in a thread. Where there are signals, that ends a wait too."""
    raise_in_thread(thread_id, Overdue)
    if WAKE_UP:
        with suppress(OSError):  # the grader's sandbox refuses, and has a watchdog of its own
            signal.pthread_kill(thread_id, WAKE_UP)


class Overdue(Stop):
    """What the watchdog raises. Python makes it on the watched thread, from the bare class."""

    def __init__(self) -> None:
        super().__init__(*ENDLESS)
        watch = patrol.watches.get(threading.get_ident())
        if watch and not watch.tracer.budget.finished:
            take_over(watch.tracer)


def take_over(tracer: Tracer) -> None:
    """Trace the calls that are under way, since an `except:` cannot hold off the tracer."""
    for frame, _ in traceback.walk_stack(sys._getframe()):
        if frame in tracer.theirs:
            frame.f_trace = tracer.on_event
    sys.settrace(tracer.on_call)


def raise_in_thread(thread_id: int, kind: type[BaseException]) -> None:
    """Make a thread raise `kind` as soon as it runs Python. That does not end a wait."""
    import ctypes  # seldom needed, and never in a browser

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread_id), ctypes.py_object(kind))

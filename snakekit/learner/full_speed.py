"""Lifts the guard's count of lines from code that is being timed, which it would slow 30-fold."""

import builtins
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn

from snakekit.learner.guard import tracer_at_work
from snakekit.learner.problem import Stop
from snakekit.learner.tracer import ASKS, EXITS, NEVER_ENDS, Tracer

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


@contextmanager
def full_speed() -> Iterator[None]:
    """Run the code inside `with full_speed():` as quickly as in a plain cell, so as to time it.

    Under guard, a watchdog still stops it if it never ends. A browser has no thread for one, so
    try the code once before, outside the `with`.
    """
    tracer = tracer_at_work()
    if tracer is None or tracer.stop or sys.gettrace() != tracer.on_call:
        yield
        return
    sys.settrace(None)
    try:
        tracer.stop_watching_memory()
        with refusals(tracer), watchdog(tracer):
            yield
    finally:
        sys.settrace(tracer.on_call)


@contextmanager
def refusals(tracer: Tracer) -> Iterator[None]:
    """Refuse `input` and `exit` by their names, as no tracer is there to see the calls."""

    def refuse_input(*_: object) -> NoReturn:
        raise tracer.stopped("input", ASKS)

    def refuse_exit(*_: object) -> NoReturn:
        raise tracer.stopped("exit", EXITS)

    def replace(namespace: dict[str, Any], name: str, refusal: object) -> None:
        undo.callback(namespace.__setitem__, name, namespace[name])
        namespace[name] = refusal

    with ExitStack() as undo:
        replace(vars(builtins), "input", refuse_input)
        for namespace in [vars(builtins), *tracer.theirs.namespaces.values()]:
            for name in ("exit", "quit"):
                if type(namespace.get(name)).__name__ in ("Quitter", "ZMQExitAutocall"):
                    replace(namespace, name, refuse_exit)
        yield


@contextmanager
def watchdog(tracer: Tracer) -> Iterator[None]:
    """Stop this thread's code once its time is up, or the tracer has been told to stop it."""
    watched, done = threading.get_ident(), threading.Event()

    def watch() -> None:
        waited, renewals = 0.0, tracer.renewals
        while not done.wait(POLL) and not tracer.finished:
            waited = waited + POLL if renewals == tracer.renewals else 0.0
            renewals = tracer.renewals
            if tracer.stop or waited > tracer.limits.seconds:
                return raise_in_thread(watched, Overdue)

    if HAS_THREADS:
        threading.Thread(target=watch, name="snakekit watchdog", daemon=True).start()
    try:
        yield
    finally:
        done.set()


def raise_in_thread(thread_id: int, kind: type[BaseException]) -> None:
    """Make a thread raise `kind` as soon as it runs Python. That does not end a wait."""
    import ctypes  # slow to load, and seldom needed

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread_id), ctypes.py_object(kind))

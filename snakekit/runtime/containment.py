"""An answer runs many times in a check, so it gets harmless stand-ins for what has side effects.

`check` and the grader both use them, so that they agree. `outside.py` refuses what is left.
"""

import builtins
import io
import logging
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

from snakekit.language import recorded
from snakekit.runtime.budget import WAITS, Reason, budget_at_work
from snakekit.runtime.outside import is_answer_running, refusing
from snakekit.runtime.ownership import SAVED_PACKAGE
from snakekit.runtime.problem import Stop

EMPTY_QUEUE = Reason(
    WAITS.kind,
    recorded(
        "Your code calls get() on an empty queue, which waits for ever, so we stopped it. Ask the "
        "queue with empty() first. The queue itself always counts as true, even when it is "
        "empty."
    ),
)

real_open = builtins.open
real_logger = logging.getLogger
real_lock = threading.Lock
real_start = threading.Thread.start
real_wait = threading.Condition.wait


@contextmanager
def contained() -> Iterator[None]:
    started: list[threading.Thread] = []
    root_logger = logging.RootLogger(logging.WARNING)
    stand_ins: list[tuple[object, str, object]] = [
        (builtins, "open", open_unless_writing),
        (io, "open", open_unless_writing),
        (sys, "breakpointhook", lambda *_, **__: None),
        (threading.Thread, "start", lambda thread: start(thread, started)),
        (threading.Condition, "wait", lambda self, timeout=None: wait(self, timeout, started)),
        # These two wait in C. Their stand-ins wait in `Condition.wait`.
        (threading, "Lock", lock),
        (queue, "SimpleQueue", queue.Queue),
        (logging, "root", root_logger),
        (logging, "getLogger", partial(own_logger, loggers=logging.Manager(root_logger))),
    ]
    with ExitStack() as undo:
        for owner, name, stand_in in stand_ins:
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, stand_in)
        yield


class PrintedFile(io.TextIOBase):
    """A file whose text is printed, and so shown with the case that made it."""

    def write(self, text: Any) -> int:
        sys.stdout.write(text if isinstance(text, str) else repr(text))
        return len(text)


def open_unless_writing(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
    """A debugging file costs no mark, and to run an answer again never empties a real one."""
    if set(mode) & set("wax+") and is_answer_running():
        return PrintedFile()
    return real_open(file, mode, *more, **named)


def start(thread: threading.Thread, started: list[threading.Thread]) -> None:
    """Start a thread. One of the answer's own stays under the answer's rules until it ends."""
    if is_answer_running():
        run, rules = thread.run, dict(vars(refusing))

        def run_under_the_rules() -> None:
            vars(refusing).update(rules, is_answers_thread=True)
            with suppress(Stop):
                run()

        thread.run = run_under_the_rules  # type: ignore[method-assign]
        started.append(thread)
    real_start(thread)


def wait(
    condition: threading.Condition, timeout: float | None, started: list[threading.Thread]
) -> bool:
    """Queues, events and the like all wait here. With no other thread, nothing can wake them."""
    budget = budget_at_work()
    if budget and timeout is None and not started and is_answer_running():
        is_get = sys._getframe(2).f_code.co_qualname == "Queue.get"
        raise budget.stopped(EMPTY_QUEUE if is_get else WAITS)
    return real_wait(condition, timeout)


def lock() -> object:
    """A library, and above all `threading` itself, gets a real one."""
    module = sys._getframe(1).f_globals.get("__name__", "")
    is_for_the_answer = module.partition(".")[0] in ("__main__", SAVED_PACKAGE)
    return AnswersLock() if is_for_the_answer else real_lock()


class AnswersLock(threading.BoundedSemaphore):
    def locked(self) -> bool:
        return self._value == 0


def own_logger(name: str | None = None, *, loggers: logging.Manager) -> logging.Logger:
    """The real ones are shared by name, so each run of `log.addHandler(...)` would add one more."""
    if not is_answer_running():
        return real_logger(name)
    return loggers.getLogger(name) if name else loggers.root

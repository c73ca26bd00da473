"""The threads and tasks that a learner's loop starts, which must end when it does."""

import asyncio
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from snakekit.live.stop_button import gets_signals, is_running
from snakekit.runtime.ownership import TheirCode
from snakekit.runtime.watchdog import raise_in_thread

GRACE = 0.3  # seconds, in which most threads call `step` again, and end more tidily there
RETRY_AFTER = 0.05  # seconds; a thread may be asleep, or may catch what we raise


class LoopEnded(asyncio.CancelledError, SystemExit):
    """Ends a thread with no message, and also a task that awaits the thread."""


class Offspring:
    """Notes what is started inside `with offspring.noting():`."""

    def __init__(self) -> None:
        self._threads: set[threading.Thread] = set()
        self._tasks: set[asyncio.Task[Any]] = set()

    @contextmanager
    def noting(self) -> Iterator[None]:
        threads, tasks = set(threading.enumerate()), asyncio.all_tasks()
        try:
            yield
        finally:
            self._threads |= set(threading.enumerate()) - threads
            self._tasks |= asyncio.all_tasks() - tasks

    def end(self, theirs: TheirCode) -> None:
        for task in self._tasks:
            task.cancel()
        if self._threads:
            asyncio.get_running_loop().call_later(GRACE, end_threads, self._threads, theirs)
        self._threads, self._tasks = set(), set()


def end_threads(threads: set[threading.Thread], theirs: TheirCode) -> None:
    """End those that run the learner's code. A pool's idle worker is not ours to end."""
    frames = sys._current_frames()
    alive = {thread.ident: thread for thread in threads if thread.ident and thread.is_alive()}
    busy = {ident: each for ident, each in alive.items() if is_running(theirs, frames.get(ident))}
    for ident in busy:
        raise_in_thread(ident, LoopEnded)
    if busy:
        asyncio.get_running_loop().call_later(RETRY_AFTER, end_threads, {*busy.values()}, theirs)


def end_caller() -> NoReturn:
    """End the thread, task or callback that calls this, with no message."""
    if not gets_signals():
        raise LoopEnded
    if not asyncio.current_task():  # the event loop would report a callback: let it skip one report
        loop = asyncio.get_running_loop()
        usual = loop.get_exception_handler()
        loop.set_exception_handler(lambda *_: loop.set_exception_handler(usual))
    raise asyncio.CancelledError  # a SystemExit on this thread would end the kernel

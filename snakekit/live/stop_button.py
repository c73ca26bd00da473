"""Lets the notebook's stop button reach a game, which runs while the kernel ignores the button."""

import asyncio
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, NamedTuple

from snakekit.language import recorded
from snakekit.runtime.budget import Reason, budget_at_work
from snakekit.runtime.guard import Guard, Outcome
from snakekit.runtime.ownership import TheirCode
from snakekit.runtime.problem import Problem, Stop

STOPPED = Problem("stop button", recorded("You pressed the stop button, so your code was stopped."))


class Listener(NamedTuple):
    """A running game that wants to be told of the button."""

    callback: Callable[[], object]
    theirs: TheirCode
    loop: asyncio.AbstractEventLoop


_listeners: list[Listener] = []


@contextmanager
def listening(callback: Callable[[], object], theirs: TheirCode) -> Iterator[None]:
    """Call `callback` on the event loop whenever the button is pressed while no cell runs."""
    listener = Listener(callback, theirs, asyncio.get_running_loop())
    _listeners.append(listener)
    arm()
    try:
        yield
    finally:
        _listeners.remove(listener)


def arm() -> None:
    """Take the button if the kernel ignores it. A running cell keeps it, and may undo this."""
    if gets_signals() and signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, on_press)


def stoppable(guard: Guard, action: Callable[[], Any]) -> Outcome:
    """Call `action` under guard, so that the button ends it even if it waits where no line runs."""
    if not gets_signals():
        return guard.call(action)
    before = signal.signal(signal.SIGINT, on_press)
    try:
        return guard.call(action)
    except Stop:  # pressed just before the action began
        guard.budget.finish()
        return Outcome(None, STOPPED, "", 0)
    finally:
        signal.signal(signal.SIGINT, before)


def on_press(_: int, frame: FrameType | None) -> None:
    """Tell each game. If a learner's code has the thread, end that, or none would get to hear."""
    for listener in _listeners:
        listener.loop.call_soon_threadsafe(listener.callback)
    if budget := budget_at_work():
        raise budget.stopped(Reason(STOPPED.kind, STOPPED.summary))
    if any(is_running(listener.theirs, frame) for listener in _listeners):
        raise asyncio.CancelledError  # in a task of theirs; KeyboardInterrupt would end the kernel


def is_running(theirs: TheirCode, innermost: FrameType | None) -> bool:
    """Return whether a stack has a call of the learner's in it."""
    if innermost is None:
        return False
    return any(frame in theirs for frame, _ in traceback.walk_stack(innermost))


def gets_signals() -> bool:
    return threading.current_thread() is threading.main_thread()

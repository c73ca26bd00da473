"""Lets the notebook's stop button end a learner's code while no cell is running."""

import signal
import threading
from collections.abc import Callable
from typing import Any

from snakekit.learner.guard import Guard, Outcome
from snakekit.learner.problem import Problem, lines_behind

STOPPED = "You pressed the stop button, so your code was stopped."


def stoppable(guard: Guard, action: Callable[[], Any]) -> Outcome:
    """Call `action` under guard. A game runs between cells, when the kernel ignores the button."""
    if threading.current_thread() is not threading.main_thread():  # signals reach no other
        return guard.call(action)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return guard.call(action)
    except KeyboardInterrupt as error:
        problem = Problem("stop button", STOPPED, lines_behind(error, guard.theirs))
        return Outcome(None, problem, "", 0)
    finally:
        signal.signal(signal.SIGINT, before)

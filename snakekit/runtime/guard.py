"""Call a learner's code so that it always comes back, whatever it does."""

import gc
import sys
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

from snakekit.runtime import console
from snakekit.runtime.ownership import TheirCode
from snakekit.runtime.problem import Problem, Stop, problem_from
from snakekit.runtime.tracer import EXITS, Limits, Tracer, Watch

__all__ = ["Guard", "Limits", "Outcome", "guarded"]

HIDES = "Your code turned off Python's tracing, as a debugger does, so we cannot follow it."
SLEEPS = "Your code calls time.sleep({seconds:g}), which would stop all of Python for too long."
IN_SECONDS = "time.sleep counts in seconds, not in milliseconds."

real_sleep = time.sleep
this_thread = threading.local()  # `tracer` is the one at work, if any


class Outcome(NamedTuple):
    """What came of a call: a value or a problem, and what it printed and cost."""

    value: Any
    problem: Problem | None
    printed: str
    lines_run: int


def guarded(
    function: Callable[..., Any],
    *arguments: Any,
    limits: Limits = Limits(),  # noqa: B008 (a tuple cannot change)
) -> Outcome:
    """Make one call under guard. The function and its arguments are the learner's."""
    return Guard(TheirCode(function, *arguments), limits).call(function, *arguments)


class Guard:
    """Makes calls that run `theirs`. Inside `with guard:`, many calls share the setting up.

    `forbidden` names functions of the kit that must not run, as `tracer.name_of` does.
    `watch(frame, event, value)` is told of every "line" about to run and every "return".
    """

    def __init__(
        self,
        theirs: TheirCode,
        limits: Limits = Limits(),  # noqa: B008 (a tuple cannot change)
        forbidden: Collection[tuple[object, str]] = (),
        watch: Watch | None = None,
    ) -> None:
        self.theirs = theirs
        self.limits = limits
        self.tracer = Tracer(theirs, forbidden, watch)
        self._undo: ExitStack | None = None

    def __enter__(self) -> "Guard":
        self._undo = ExitStack()
        self._printed = self._undo.enter_context(console.quiet_console())
        self._undo.enter_context(watched_sleep(self.tracer))
        if gc.isenabled():  # a collection runs other code's finalizers, which would count as work
            gc.disable()
            self._undo.callback(gc.enable)
        return self

    def __exit__(self, *_: object) -> None:
        if self._undo:
            self._undo.close()
        self._undo = None

    def call(self, function: Callable[..., Any], *arguments: Any) -> Outcome:
        """Call `function(*arguments)` and return what came of it. Only the stop button raises."""
        if not self._undo:
            with self:
                return self.call(function, *arguments)
        tracer = self.tracer
        tracer.start(self.limits)
        value, failure = next(traced_call(tracer, function, arguments))
        problem = None if failure is None else problem_from(failure, self.theirs)
        if tracer.stop:  # the first stop has the reason, even if a library caught it
            first = problem_from(tracer.stop, self.theirs)
            problem = first if first.lines or not problem else first._replace(lines=problem.lines)
        return Outcome(None if problem else value, problem, self._printed.take(), tracer.lines_run)


def traced_call(
    tracer: Tracer, function: Callable[..., Any], arguments: tuple[Any, ...]
) -> Iterator[tuple[Any, BaseException | None]]:
    """Yield the value and the exception of one call.

    Stopping code half way into an `except` leaves Python believing that it is still handling that
    exception. A generator keeps such beliefs to itself, so they end with it.
    """
    value: Any = None
    failure: BaseException | None = None
    previous_trace = sys.gettrace()
    try:
        sys.settrace(tracer.on_call)
        try:
            value = function(*arguments)
            if sys.gettrace() != tracer.on_call and not tracer.stop:
                raise Stop("unguarded", HIDES)
        finally:
            sys.settrace(previous_trace)
            tracer.finish()
    except KeyboardInterrupt:
        raise
    except SystemExit as error:
        failure = Stop("exit", EXITS).with_traceback(error.__traceback__)
    except BaseException as error:
        failure = error
    yield value, failure


def tracer_at_work() -> Tracer | None:
    """Return the tracer of the guarded call that this thread is in, if it is in one."""
    tracer: Tracer | None = getattr(this_thread, "tracer", None)
    return None if tracer is None or tracer.finished else tracer


def sleep(seconds: float) -> None:
    """Stands in for `time.sleep`: no line runs during the real one, so it cannot be stopped."""
    tracer = tracer_at_work()
    if tracer is None:
        real_sleep(seconds)
    elif not tracer.limits.skips_sleep:
        if tracer.waited + seconds > tracer.limits.seconds:
            reason = SLEEPS.format(seconds=seconds)
            is_long = seconds > tracer.limits.seconds
            raise tracer.stopped("sleep", f"{reason} {IN_SECONDS}" if is_long else reason)
        tracer.waited += seconds
        real_sleep(seconds)
        tracer.inspected += seconds  # it is counted already


@contextmanager
def watched_sleep(tracer: Tracer) -> Iterator[None]:
    """Put our `sleep` wherever the learner's code can find Python's, however it was imported."""
    places = [
        (namespace, name)
        for namespace in tracer.theirs.namespaces.values()
        for name, value in namespace.items()
        if value is real_sleep
    ]
    if time.sleep is real_sleep:
        places.append((vars(time), "sleep"))
    outer, this_thread.tracer = getattr(this_thread, "tracer", None), tracer
    try:
        for namespace, name in places:
            namespace[name] = sleep
        yield
    finally:
        this_thread.tracer = outer
        for namespace, name in places:
            if namespace.get(name) is sleep:
                namespace[name] = real_sleep

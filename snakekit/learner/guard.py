"""Call a learner's code so that it always comes back, whatever it does.

Python tells a trace function about each line before it runs. Ours counts the lines and raises
`Stop` after too many. That needs no signal, thread or second process, so it works the same on
Windows and in the browser. It cannot stop a single call that never leaves C, such as
`sum(itertools.count())`; the kernel's stop button or the grader's CPU limit ends those.
"""

import dis
import gc
import random
import sys
import time
from collections.abc import Callable, Collection, Iterator
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from snakekit.learner import console
from snakekit.learner.problem import KIT_FOLDER, Problem, Stop, is_learners, problem_from

MOST_DEPTH = 900  # calls inside calls
MOST_BYTES = 20_000_000  # in one variable: a list that doubles fills memory in very few lines
INSPECT_EVERY = 0.005  # seconds

NEVER_ENDS = "Your code did not finish, so we stopped it. It may be in a loop that never ends."
TOO_DEEP = "Your code keeps calling itself and never comes back, so we stopped it."
TOO_BIG = "Your code keeps making something bigger without end, so we stopped it."
ASKS = "Your code calls input(), but nobody is there to type. All it needs is in its parameters."
EXITS = "Your code calls exit(), which would end all of Python. To leave a function, use return."
HIDES = "Your code turned off Python's tracing, as a debugger does, so we cannot follow it."
BORROWS = "This uses the kit's own solution. Write your own, and check that."

# Code that always ends and is not the learner's work. It runs much faster for not being traced.
UNCOUNTED_FILES = {random.__file__, console.__file__, __file__}

# `while True: pass` on one line compiles to this, and Python reports no lines from it.
JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])

# Jupyter has its own `exit` and `input`, which would end or block the kernel.
REFUSED_CALLS = {
    "ExitAutocall.__call__": ("exit", EXITS),
    "ZMQExitAutocall.__call__": ("exit", EXITS),
    "Quitter.__call__": ("exit", EXITS),
    "Kernel.raw_input": ("input", ASKS),
    "refused_input": ("input", ASKS),
}


class Limits(NamedTuple):
    """When to give up on a call. The clocks catch a loop whose lines are slow, or that sleeps."""

    lines: int = 5_000_000
    cpu_seconds: float = 0.5
    seconds: float = 0.8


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
    forbidden: Collection[str] = (),
    watch: Callable[[FrameType, str], None] | None = None,
) -> Outcome:
    """Call `function(*arguments)` and return what came of it. Only the stop button raises.

    `forbidden` names functions of the kit that must not run. `watch(frame, event)` is told of
    every "line" that is about to run and every "return".
    """
    tracer = Tracer(limits, forbidden, watch)
    with console.quiet_console() as printed:
        value, failure = next(traced_call(tracer, function, arguments))
    problem = None if failure is None else problem_from(failure)
    if tracer.stop:  # the first stop has the reason, even if a library caught it before any line
        first = problem_from(tracer.stop)
        problem = first if first.lines or not problem else first._replace(lines=problem.lines)
    return Outcome(None if problem else value, problem, printed.getvalue(), tracer.lines_run)


def traced_call(
    tracer: "Tracer", function: Callable[..., Any], arguments: tuple[Any, ...]
) -> Iterator[tuple[Any, BaseException | None]]:
    """Yield the value and the exception of one call.

    Stopping code half way into an `except` leaves Python believing that it is still handling that
    exception. A generator keeps such beliefs to itself, so they end with it.
    """
    value: Any = None
    failure: BaseException | None = None
    previous_trace, was_collecting = sys.gettrace(), gc.isenabled()
    gc.disable()  # a collection runs other code's finalizers, which would count as work
    try:
        sys.settrace(tracer.on_call)
        try:
            value = function(*arguments)
            if sys.gettrace() != tracer.on_call and not tracer.stop:
                raise Stop("unguarded", HIDES)
        finally:
            tracer.finished = True
            sys.settrace(previous_trace)
            if was_collecting:
                gc.enable()
    except KeyboardInterrupt:
        raise
    except SystemExit as error:
        failure = Stop("exit", EXITS).with_traceback(error.__traceback__)
    except BaseException as error:
        failure = error
    yield value, failure


class Tracer:
    """Counts the lines and calls of one run, and stops it at a limit."""

    def __init__(
        self,
        limits: Limits,
        forbidden: Collection[str],
        watch: Callable[[FrameType, str], None] | None,
    ) -> None:
        self.limits = limits
        self.forbidden = forbidden
        self.watch = watch
        self.lines_run = 0
        self.depth = 0
        self.stop: Stop | None = None
        self.finished = False
        self.importing = False
        self.started = time.monotonic()
        self.cpu_started = time.process_time()
        self.next_inspection = self.started + INSPECT_EVERY
        self.on_event = self._make_on_event()

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if code.co_qualname in REFUSED_CALLS:
            self.halt(frame, *REFUSED_CALLS[code.co_qualname])
        if code.co_filename in UNCOUNTED_FILES:
            return None
        if code.co_qualname in self.forbidden and code.co_filename.startswith(KIT_FOLDER):
            self.halt(frame, "borrowed", BORROWS)
        if self.importing and not is_learners_module(code.co_filename):
            return None
        if code.co_name == "_find_and_load":  # what an `import` statement calls
            return self.wait_for_import()
        self.depth += 1
        if self.depth > MOST_DEPTH:
            self.halt(frame, "endless", TOO_DEEP)
        if JUMP_TO_ITSELF in code.co_code:
            frame.f_trace_opcodes = True
        return self.on_event

    def wait_for_import(self) -> Callable[..., None]:
        """Leave a library alone while it loads. That can be slow, and stopping would break it."""
        self.importing = True
        began, cpu_began = time.monotonic(), time.process_time()

        def on_event(frame: FrameType, event: str, module: Any) -> None:
            if event == "return":
                self.importing = False
                if module is not None:
                    self.started += time.monotonic() - began
                    self.cpu_started += time.process_time() - cpu_began

        return on_event

    def _make_on_event(self) -> Callable[..., Any]:
        """Return the function that runs before every line. A closure is quicker than a method."""
        most_lines, watch, now = self.limits.lines, self.watch, time.monotonic

        def on_event(frame: FrameType, event: str, _: Any) -> None:
            if event == "line" or event == "opcode":
                self.lines_run += 1
                if self.lines_run > most_lines or now() > self.next_inspection:
                    self.inspect(frame)
            elif event == "return":
                self.depth -= 1
            if watch and event in ("line", "return"):
                watch(frame, event)

        return on_event

    def inspect(self, frame: FrameType) -> None:
        """Do the tests that would be too slow to do on every line."""
        now = time.monotonic()
        if (
            self.stop
            or self.lines_run > self.limits.lines
            or now - self.started > self.limits.seconds
            or time.process_time() - self.cpu_started > self.limits.cpu_seconds
        ):
            self.halt(frame, "endless", NEVER_ENDS)
        if any(sys.getsizeof(value, 0) > MOST_BYTES for value in frame.f_locals.values()):
            self.halt(frame, "endless", TOO_BIG)
        self.next_inspection = now + INSPECT_EVERY

    def halt(self, frame: FrameType, kind: str, reason: str) -> NoReturn:
        """Raise `Stop` now, and again on every later line in case the code catches it."""
        self.next_inspection = -1
        frame.f_trace = Tripwire(self, frame)  # type: ignore[assignment]
        if self.stop is None:
            self.stop = Stop(kind, reason)
            raise self.stop
        raise Stop(kind, reason)


def is_learners_module(filename: str) -> bool:
    return is_learners(filename) and filename.endswith(".py")  # not code that a library generates


class Tripwire:
    """Turns tracing back on.

    When a trace function raises, Python turns tracing off and then drops the frame's `f_trace`.
    A bare `except:` inside a loop would be free to run for ever. So `halt` leaves one of these
    as the `f_trace`, and being dropped is its signal to act.
    """

    def __init__(self, tracer: Tracer, frame: FrameType) -> None:
        self.tracer = tracer
        self.frame = frame

    def __del__(self) -> None:
        if not self.tracer.finished:
            sys.settrace(self.tracer.on_call)
            self.frame.f_trace = self.tracer.on_event

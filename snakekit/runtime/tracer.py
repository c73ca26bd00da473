"""Counting the lines of a call, and stopping it at a limit.

Python tells a trace function about each line before it runs. Ours counts the lines and raises
`Stop` after too many. That needs no signal, thread or second process, so it works the same on
Windows and in the browser. It cannot stop a single call that never leaves C, such as
`sum(itertools.count())`; the kernel's stop button or the grader's CPU limit ends those.
"""

import dis
import sys
import time
import tracemalloc
from collections.abc import Callable, Collection
from types import CodeType, FrameType
from typing import Any, NamedTuple, NoReturn

from snakekit.runtime.ownership import TheirCode
from snakekit.runtime.problem import Stop

# Calls inside calls. A browser's stack is small, and to pass it crashes the kernel.
MAX_DEPTH = 400 if sys.platform == "emscripten" else 900
MAX_BYTES = 100_000_000  # a list that doubles fills memory in very few lines
INSPECT_EVERY = 0.005  # seconds
FEW_LINES = 200  # between two inspections: only lines as slow as that can fill memory quickly
TIDYING_LINES = 5_000  # after a stop, for the `finally` blocks of the kit and of libraries
LITTLE_CPU = 0.0005  # seconds between two inspections; code that uses less is waiting
MAX_LOAD = 20  # on a busy machine, code that works may take this many times longer
LONGEST_GAP = 0.25  # seconds; a longer gap between lines may be a debugger, or a laptop's sleep

NEVER_ENDS = "Your code did not finish, so we stopped it. It may be in a loop that never ends."
TOO_DEEP = f"Your code keeps calling itself. We stopped it at {MAX_DEPTH} calls deep."
TOO_BIG = "Your code keeps making something bigger without end, so we stopped it."
ASKS = "Your code calls input(), but nobody is there to type. All it needs is in its parameters."
EXITS = "Your code calls exit(), which would end all of Python. To leave a function, use return."
BORROWS = "This uses the kit's own solution. Write your own, and check that."

# Code that always ends and is not the learner's work. It runs much faster for not being traced.
UNCOUNTED_MODULES = {"random", "snakekit.checker.observe.meter"} | {
    f"snakekit.runtime.{name}"
    for name in ("console", "full_speed", "guard", "outside", "snapshot", "tracer", "watchdog")
}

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

Watch = Callable[[FrameType, str, Any], None]


class Limits(NamedTuple):
    """When to give up on a call. The clocks catch a loop whose lines are slow, or that waits."""

    lines: int = 2_000_000
    cpu_seconds: float = 1.0
    seconds: float = 2.5
    skips_sleep: bool = False  # whether `time.sleep` returns at once


def name_of(code: CodeType, module: object) -> tuple[object, str]:
    """Return what tells a function from all others, in a form that can go to another process."""
    return module, code.co_qualname


class Tracer:
    """Follows one call at a time. `start` makes it ready for the next."""

    def __init__(
        self, theirs: TheirCode, forbidden: Collection[tuple[object, str]], watch: Watch | None
    ) -> None:
        self.theirs = theirs
        self.forbidden = forbidden
        self.watch = watch
        # What `follower_for` has settled, by id. The code is kept, so that no other takes its id.
        self.ordinary: dict[int, CodeType] = {}
        self.uncounted: dict[int, CodeType] = {}
        self.finished = True  # until a call starts
        self.renewals = 0
        self.on_event = self._make_on_event()

    def start(self, limits: Limits) -> None:
        self.limits = limits
        self.most_lines = limits.lines
        self.lines_run = self.lines_inspected = self.depth = self.tidy_until = 0
        self.called: set[int] = set()  # the id of each function's code
        self.stop: Stop | None = None
        self.finished = self.importing = False
        self.waited = 0.0
        self.cpu_started: float | None = None  # most calls end before we need to ask
        self.cpu_inspected: float | None = None
        self.inspected = time.monotonic()
        self.next_inspection = self.inspected + INSPECT_EVERY
        self.watches_memory = False

    def renew(self) -> None:
        """Give the call its full time again, because it has shown that it is getting on."""
        self.waited, self.cpu_started = 0.0, None
        self.renewals += 1

    def finish(self) -> None:
        self.finished = True
        self.stop_watching_memory()

    def stop_watching_memory(self) -> None:
        if self.watches_memory:
            tracemalloc.stop()
            self.watches_memory = False

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        self.called.add(code_id := id(code))
        if code_id in self.uncounted:
            return None
        if code_id not in self.ordinary or self.importing:
            follower = self.follower_for(frame, code)
            if follower is not self.on_event:
                return follower
        self.depth += 1
        if self.depth > MAX_DEPTH:
            self.halt(frame, "recursion", TOO_DEEP)
        return self.on_event

    def follower_for(self, frame: FrameType, code: CodeType) -> Any:
        """Refuse a call, or return what is to follow its lines: None if they do not count."""
        module = frame.f_globals.get("__name__")
        if frame not in self.theirs:
            if code.co_qualname in REFUSED_CALLS:
                self.halt(frame, *REFUSED_CALLS[code.co_qualname])
            if self.importing:
                return None
            if module in UNCOUNTED_MODULES:
                self.uncounted[id(code)] = code
                return None
            if code.co_name == "_find_and_load":  # what an `import` statement calls
                return self.wait_for_import()
        if self.forbidden and name_of(code, module) in self.forbidden:
            self.halt(frame, "borrowed", BORROWS)
        if JUMP_TO_ITSELF in code.co_code:
            frame.f_trace_opcodes = True
        else:
            self.ordinary[id(code)] = code
        return self.on_event

    def wait_for_import(self) -> Callable[..., None]:
        """Leave a library alone while it loads. That can be slow, and stopping would break it."""
        self.importing = True
        cpu_began = time.process_time()

        def on_event(frame: FrameType, event: str, module: Any) -> None:
            if event == "return":
                self.importing = False
                if module is not None:
                    self.inspected = time.monotonic()
                    if self.cpu_started is not None:
                        self.cpu_started += time.process_time() - cpu_began

        return on_event

    def _make_on_event(self) -> Callable[..., Any]:
        """Return the function that runs before every line. A closure is quicker than a method."""
        watch, now = self.watch, time.monotonic

        def on_event(frame: FrameType, event: str, value: Any) -> None:
            if event == "line" or event == "opcode":
                self.lines_run += 1
                if self.lines_run > self.most_lines or now() > self.next_inspection:
                    self.inspect(frame)
            elif event == "return":
                self.depth -= 1
            if watch and event in ("line", "return"):
                watch(frame, event, value)

        return on_event

    def inspect(self, frame: FrameType) -> None:
        """Do the tests that would be too slow to do on every line."""
        if self.stop and frame not in self.theirs and self.lines_run < self.tidy_until:
            return
        now, cpu = time.monotonic(), time.process_time()
        was_working = self.cpu_inspected is None or cpu - self.cpu_inspected > LITTLE_CPU
        self.waited += min(now - self.inspected, LONGEST_GAP) / (MAX_LOAD if was_working else 1)
        self.cpu_started = cpu if self.cpu_started is None else self.cpu_started
        if (
            self.stop
            or self.lines_run > self.most_lines
            or self.waited > self.limits.seconds
            or cpu - self.cpu_started > self.limits.cpu_seconds
        ):
            self.halt(frame, "endless", NEVER_ENDS)
        if was_working and self.bytes_taken() > MAX_BYTES:
            self.halt(frame, "memory", TOO_BIG)
        self.inspected, self.cpu_inspected, self.lines_inspected = now, cpu, self.lines_run
        self.next_inspection = now + INSPECT_EVERY

    def bytes_taken(self) -> int:
        """Return the memory taken since the lines became slow. To watch it slows quick ones."""
        if not self.watches_memory and self.lines_run - self.lines_inspected > FEW_LINES:
            return 0
        if not tracemalloc.is_tracing():
            tracemalloc.start()
            self.watches_memory = True
        return tracemalloc.get_traced_memory()[0] if self.watches_memory else 0

    def halt(self, frame: FrameType, kind: str, reason: str) -> NoReturn:
        """Stop the code from inside the trace function."""
        frame.f_trace = Tripwire(self, frame)  # type: ignore[assignment]
        raise self.stopped(kind, reason)

    def stopped(self, kind: str, reason: str) -> Stop:
        """Return a `Stop` to raise. Every later line raises too, in case the code catches it."""
        stop = Stop(kind, reason)  # first, as these lines may be traced
        if not self.stop:
            self.stop, self.tidy_until = stop, self.lines_run + TIDYING_LINES
        self.next_inspection = -1
        return stop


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

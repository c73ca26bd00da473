"""Counting the lines of code that has no checkpoints, and showing each to the stepper.

Python tells a trace function about each line before it runs. That needs no source, signal or
thread, so it works on any code and in the browser, but it makes the code ten times slower.
"""

import dis
import sys
import time
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NoReturn

from snakekit.runtime.budget import ASKS, ENDLESS, EXITS, MAX_DEPTH, TOO_DEEP, Budget, Reason
from snakekit.runtime.ownership import TheirCode

TIDYING_LINES = 5_000  # after a stop, for the `finally` blocks of the kit and of libraries

# Code that always ends and is not the learner's work. It runs much faster for not being traced.
UNCOUNTED_MODULES = {
    "random",
    "warnings",
    *(f"snakekit.runtime.{name}" for name in ("budget", "guard", "tracer", "watchdog", "console")),
    *(f"snakekit.runtime.{name}" for name in ("containment", "outside", "stand_ins")),
    *(f"snakekit.runtime.{name}" for name in ("full_speed", "snapshot")),
    *(f"snakekit.checker.observe.{name}" for name in ("hotspots", "measuring", "meter")),
}

# `while True: pass` on one line compiles to this, and Python reports no lines from it.
JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])

# Jupyter has its own `exit` and `input`, which would end or block the kernel.
REFUSED_CALLS = {
    "ExitAutocall.__call__": EXITS,
    "ZMQExitAutocall.__call__": EXITS,
    "Quitter.__call__": EXITS,
    "Kernel.raw_input": ASKS,
}

Watch = Callable[[FrameType, str, Any], None]


class Tracer:
    """Charges lines to a budget. `watch` is told of each "line" about to run, and each "return"."""

    def __init__(self, budget: Budget, theirs: TheirCode, watch: Watch | None = None) -> None:
        self.budget = budget
        self.theirs = theirs
        # What `follower_for` has settled, by id. The code is kept, so that no other takes its id.
        self.ordinary: dict[int, CodeType] = {}
        self.uncounted: dict[int, CodeType] = {}
        self.depth = 0
        self.importing = False
        self.follow_with(watch)

    def start(self) -> None:
        self.depth, self.importing = 0, False
        sys.settrace(self.on_call)

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if id(code) in self.uncounted:
            return None
        self.budget.called.add(code.co_qualname)
        if id(code) not in self.ordinary or self.importing:
            follower = self.follower_for(frame, code)
            if follower is not self.on_event:
                return follower
        self.depth += 1
        if self.depth > MAX_DEPTH:
            self.halt(frame, TOO_DEEP)
        return self.on_event

    def follower_for(self, frame: FrameType, code: CodeType) -> Any:
        """Refuse a call, or return what is to follow its lines: None if they do not count."""
        if has_checkpoints(code):
            self.uncounted[id(code)] = code
            return None
        if frame not in self.theirs:
            if code.co_qualname in REFUSED_CALLS:
                self.halt(frame, REFUSED_CALLS[code.co_qualname])
            if self.importing:
                return None
            if frame.f_globals.get("__name__") in UNCOUNTED_MODULES:
                self.uncounted[id(code)] = code
                return None
            if code.co_name == "_find_and_load":  # what an `import` statement calls
                return self.wait_for_import()
        if JUMP_TO_ITSELF in code.co_code:
            frame.f_trace_opcodes = True
        else:
            self.ordinary[id(code)] = code
        return self.on_event

    def wait_for_import(self) -> Callable[..., None]:
        """Leave a library alone while it loads. That can be slow, and stopping would break it."""
        self.importing = True
        began, cpu_began = time.monotonic(), time.process_time()

        def on_event(frame: FrameType, event: str, module: Any) -> None:
            if event == "return":
                self.importing = False
                if module is not None and not self.budget.is_watched:  # a watchdog excuses it
                    self.budget.excuse(time.monotonic() - began, time.process_time() - cpu_began)

        return on_event

    def follow_with(self, watch: Watch | None) -> None:
        """Make the function that runs before every line. A closure is quicker than a method."""
        budget, now = self.budget, time.monotonic

        def on_event(frame: FrameType, event: str, value: Any) -> None:
            if event == "line" or event == "opcode":
                budget.lines += 1
                if budget.lines > budget.most_lines or now() > budget.next_inspection:
                    self.inspect(frame)
            elif event == "return":
                self.depth -= 1
            if watch and event in ("line", "return"):
                watch(frame, event, value)

        self.on_event = on_event

    def inspect(self, frame: FrameType) -> None:
        budget = self.budget
        if budget.stop:
            is_tidying = budget.lines < budget.lines_at_stop + TIDYING_LINES
            if frame in self.theirs or not is_tidying:
                self.halt(frame, ENDLESS)
        elif budget.lines > budget.most_lines:
            self.halt(frame, ENDLESS)
        elif reason := budget.inspect():
            self.halt(frame, reason)

    def halt(self, frame: FrameType, reason: Reason) -> NoReturn:
        """Stop the code from inside the trace function."""
        frame.f_trace = Tripwire(self, frame)  # type: ignore[assignment]
        raise self.budget.stopped(reason)


def has_checkpoints(code: CodeType) -> bool:
    return any(type(constant) is Budget for constant in code.co_consts)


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
        if not self.tracer.budget.finished:
            sys.settrace(self.tracer.on_call)
            self.frame.f_trace = self.tracer.on_event

"""What one call of a learner's code may use, and stopping it when that is spent.

Lines reach a budget in two ways. Code that has source is compiled again with checkpoints, which
costs little (`checkpoints.py`). Any other code is traced, line by line (`tracer.py`). Neither can
stop a single call that never leaves C, such as `sum(itertools.count())`; the kernel's stop button
or the grader's CPU limit ends those.
"""

import sys
import threading
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FrameType, FunctionType
from typing import NamedTuple

from snakekit.language import nrecorded, recorded
from snakekit.runtime.problem import Stop

# Calls inside calls. A browser's stack is small, and to pass it crashes the kernel.
MAX_DEPTH = 400 if sys.platform == "emscripten" else 900
MAX_BYTES = 100_000_000  # a list that doubles fills memory in very few lines
MAX_IDLE = 2.0  # seconds of waiting on one line, where nothing should wait
INSPECT_EVERY = 0.005  # seconds
FEW_LINES = 200  # between two inspections: only lines as slow as that can fill memory quickly
LAST_LINES = 2_000  # past the limit, in the hope of stopping in the `while` loop that is the cause
LITTLE_CPU = 0.0005  # seconds between two inspections; code that uses less is waiting
MAX_LOAD = 20  # on a busy machine, code that works may take this many times longer
LONGEST_GAP = 0.25  # seconds; a longer gap between lines may be a debugger, or a laptop's sleep


class Reason(NamedTuple):
    """Why a call is stopped. Programs go by the kind, and the learner reads the words."""

    kind: str
    words: str


ENDLESS = Reason(
    "endless",
    recorded(
        "Your code did not finish, so we stopped it. It may be in a loop that never ends, or be "
        "doing the same work over and over."
    ),
)
TOO_DEEP = Reason(
    "recursion",
    nrecorded(
        "Your code keeps calling itself. We stopped it at {count} call deep.",
        "Your code keeps calling itself. We stopped it at {count} calls deep.",
        MAX_DEPTH,
    ).format(count=MAX_DEPTH),
)
TOO_BIG = Reason(
    "memory", recorded("Your code keeps making something bigger without end, so we stopped it.")
)
WAITS = Reason(
    "waits", recorded("Your code waits for something that never comes, so we stopped it.")
)
ASKS = Reason(
    "input",
    recorded(
        "Your code calls input(), but nobody is there to type. All it needs is in its parameters."
    ),
)
EXITS = Reason(
    "exit",
    recorded(
        "Your code calls exit(), which would end all of Python. To leave a function, use return."
    ),
)

Name = tuple[str, str]  # of a function: its module, and its qualified name

this_thread = threading.local()  # `budget` is that of the innermost guard, if there is one


class Limits(NamedTuple):
    """When to give up on a call. The clocks catch a loop whose lines are slow, or that waits."""

    lines: int = 2_000_000
    cpu_seconds: float = 1.0
    seconds: float = 2.5
    skips_sleep: bool = False  # whether `time.sleep` returns at once, so that nothing should wait


class Budget:
    """Serves one call at a time. `start` makes it ready for the next."""

    def __init__(self, forbidden: frozenset[Name] = frozenset()) -> None:
        self.forbidden = forbidden
        self.finished = True  # until a call starts
        self.is_watched = False  # whether a watchdog reads the clocks, so that checkpoints need not
        self.is_timed = False  # whether the code is being timed, which watching memory would spoil
        self.watches_memory = False
        self.had_slow_lines = False  # in the last call
        self.originals: dict[FunctionType, CodeType] = {}  # of those that were given checkpoints
        self.called: set[str] = set()  # the qualified names of methods, since it was last emptied

    def start(self, limits: Limits, caller: FrameType) -> None:
        self.limits = limits
        self.caller = caller
        self.lines = self.lines_inspected = 0
        self.most_lines = limits.lines
        self.safe_depth_until = min(MAX_DEPTH // 2, limits.lines)  # each call takes a line or more
        self.next_checkpoint = self.safe_depth_until if self.is_watched else 0
        self.stop: Stop | None = None
        self.waited = self.idle = 0.0
        self.cpu_started: float | None = None  # most calls end before we need to ask
        self.cpu_inspected: float | None = None
        self.inspected = time.monotonic()
        self.next_inspection = self.inspected + INSPECT_EVERY
        if self.had_slow_lines:  # a list that doubles on each call is made before any inspection
            self.watch_memory()
        self.had_slow_lines = False
        self.finished = False

    def renew(self) -> None:
        """Give the call its full time again, because it has shown that it is getting on."""
        self.waited, self.cpu_started = 0.0, None

    def finish(self) -> None:
        self.finished = True
        if self.watches_memory:
            self.stop_watching_memory()

    def stopped(self, reason: Reason) -> Stop:
        """Return a `Stop` to raise. Every later line raises too, in case the code catches it."""
        stop = Stop(*reason)  # first, as these lines may be traced
        if not self.stop:
            self.stop, self.lines_at_stop = stop, self.lines
        self.next_inspection = self.next_checkpoint = -1
        return stop

    # What compiled code calls.

    def spend(self) -> bool:
        """Count one line, where only an expression can stand. It is always true."""
        self.lines += 1
        if self.lines > self.next_checkpoint:
            self.checkpoint()
        return True

    def checkpoint(self, is_while: bool = False) -> None:
        """Raise `Stop` if the budget is spent. Otherwise, set when to ask again."""
        if self.stop or self.lines > self.most_lines + (0 if is_while else LAST_LINES):
            raise self.stopped(ENDLESS)
        is_due = not self.is_watched and time.monotonic() > self.next_inspection
        if is_due and (reason := self.inspect()):
            raise self.stopped(reason)
        if self.lines > self.safe_depth_until:
            room = MAX_DEPTH - self.depth_of(sys._getframe(1))
            if room < 0:
                raise self.stopped(TOO_DEEP)
            self.safe_depth_until = self.lines + room
        if self.is_watched and not self.stop:
            self.next_checkpoint = min(self.safe_depth_until, self.most_lines)

    def depth_of(self, frame: FrameType | None) -> int:
        depth = 0
        while frame is not None and frame is not self.caller:
            frame = frame.f_back
            depth += 1
        return depth

    # The clocks and memory, which would be too slow to read on every line.

    def inspect(self) -> Reason | None:
        """Return why the call must stop, if it has used up its time or its memory."""
        now, cpu = time.monotonic(), time.process_time()
        gap = min(now - self.inspected, LONGEST_GAP)
        was_working = self.cpu_inspected is None or cpu - self.cpu_inspected > LITTLE_CPU
        self.waited += gap / MAX_LOAD if was_working else gap
        if self.lines != self.lines_inspected:
            self.idle = 0.0
        elif not was_working:
            self.idle += gap
        if self.cpu_started is None:
            self.cpu_started = cpu
        if self.limits.skips_sleep and self.idle > MAX_IDLE:
            return WAITS
        if self.waited > self.limits.seconds or cpu - self.cpu_started > self.limits.cpu_seconds:
            return ENDLESS
        if was_working and not self.is_timed and self.bytes_taken() > MAX_BYTES:
            return TOO_BIG
        self.inspected, self.cpu_inspected, self.lines_inspected = now, cpu, self.lines
        if not self.stop:
            self.next_inspection = now + INSPECT_EVERY
        return None

    def excuse(self, seconds: float, cpu_seconds: float) -> None:
        """Leave out time that was not the learner's, or right code could be called endless."""
        self.inspected += seconds
        if not self.stop:
            self.next_inspection += seconds
        if self.cpu_started is not None:
            self.cpu_started += cpu_seconds

    @contextmanager
    def paused(self) -> Iterator[None]:
        began, cpu_began = time.monotonic(), time.process_time()
        yield
        self.excuse(time.monotonic() - began, time.process_time() - cpu_began)

    def bytes_taken(self) -> int:
        """Return the memory taken since the lines became slow. To watch it slows quick ones."""
        if self.lines - self.lines_inspected <= FEW_LINES:
            self.had_slow_lines = True
            self.watch_memory()
        return tracemalloc.get_traced_memory()[0] if self.watches_memory else 0

    def watch_memory(self) -> None:
        if not tracemalloc.is_tracing():
            tracemalloc.start()
            self.watches_memory = True

    def stop_watching_memory(self) -> None:
        if self.watches_memory:
            tracemalloc.stop()
            self.watches_memory = False


def budget_at_work() -> Budget | None:
    """Return the budget of the guarded call that this thread is in, if it is in one."""
    budget: Budget | None = getattr(this_thread, "budget", None)
    return None if budget is None or budget.finished else budget

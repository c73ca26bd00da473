"""Runs a learner's `async def` on a pretend clock: nothing really waits, and no event loop runs."""

import asyncio
import datetime
import inspect
import sys
import time
import timeit
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from types import ModuleType
from typing import Any, cast

from snakekit.language import N_

START = 1000.0  # a real clock does not start at 0 either
MAX_WAITS = 40
MAX_LOOKS = 200  # at the clock
CLOCKS = ("time", "monotonic", "perf_counter")

# The ways that a run can end.
ENDED = "end"
ENDLESS = "loop"
NOT_ASYNC = "sync"
BLOCKS = "block"
POLLS = "poll"
NEVER_WAITS = "rush"
LACKS_AWAIT = "unawaited"

# What can be wrong with any loop, by the name that `PretendTime.run` gives it.
FAULTS = {
    NOT_ASYNC: N_("This function must be able to wait, so its first line starts with `async def`."),
    BLOCKS: N_(
        "`time.sleep` stops all of Python, so no key can be heard. Wait with "
        "`await asyncio.sleep(...)`."
    ),
    POLLS: N_(
        "Your code keeps looking at the clock, and that keeps the processor busy. One sleep "
        "of the right length is enough for each tick."
    ),
    NEVER_WAITS: N_(
        "Your code never waits between its ticks, so they all go by in a flash. Each "
        "tick needs a wait of its own."
    ),
    LACKS_AWAIT: N_(
        "Your code never waits between its ticks, so they all go by in a flash. It calls "
        "`asyncio.sleep(...)`, but that waits only with `await` before it."
    ),
}


class Enough(BaseException):
    """Ends a loop once we have seen how it behaves. Its argument says why."""


class PretendTime:
    """As much of an event loop as `asyncio.sleep` needs. Each sleep is `oversleep` too long."""

    def __init__(self, oversleep: float = 0.0) -> None:
        self.now = START
        self.oversleep = oversleep
        self.waits = 0
        self._as_loop = cast(asyncio.AbstractEventLoop, self)
        self._looks = 0
        self._alarms: list[tuple[float, Callable[[], object]]] = []

    def run(self, answer: Any, *arguments: Any, on_wait: Callable[[float], None]) -> str:
        """Run `answer(*arguments)`, and return ENDED, ENDLESS or a key of FAULTS."""
        with self._in_place_of_real_time(answer), warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("ignore")
            warnings.filterwarnings("always", "coroutine 'sleep' was never awaited")
            try:
                coroutine = answer(*arguments)
                if not inspect.iscoroutine(coroutine):
                    return NOT_ASYNC
                self._drive(coroutine, on_wait)
                ending = ENDED
            except Enough as enough:
                ending = str(enough)
        if self.waits or ending not in (ENDED, ENDLESS):
            return ending
        return LACKS_AWAIT if warned else NEVER_WAITS

    def _drive(self, coroutine: Any, on_wait: Callable[[float], None]) -> None:
        with suppress(StopIteration):
            while True:
                coroutine.send(None)  # runs it up to its next await
                seconds, wake = self._alarms.pop() if self._alarms else (0.0, lambda: None)
                self.waits += 1
                self.now += seconds + (self.oversleep if seconds else 0)
                on_wait(seconds)
                wake()
                if self.waits > MAX_WAITS:
                    coroutine.throw(Enough(POLLS if self._looks > MAX_WAITS else ENDLESS))

    def time(self) -> float:
        self._looks += 1
        if self._looks > MAX_LOOKS:
            raise Enough(POLLS)
        return self.now

    def call_later(self, delay: float, callback: Any, *arguments: Any) -> asyncio.Handle:
        self._alarms.append((delay, partial(callback, *arguments)))
        return asyncio.Handle(callback, arguments, self._as_loop)

    def create_future(self) -> asyncio.Future[Any]:
        return asyncio.Future(loop=self._as_loop)

    def get_debug(self) -> bool:
        return False

    def pretend_modules(self) -> dict[ModuleType, dict[str, Any]]:
        """Return what to put in place of each clock that Python has."""

        class Datetime(datetime.datetime):
            @classmethod
            def now(cls, tz: Any = None) -> Any:
                return cls.fromtimestamp(self.time(), tz)

        clocks = dict.fromkeys(CLOCKS, self.time)
        in_ns = dict.fromkeys([f"{name}_ns" for name in CLOCKS], lambda: round(self.time() * 1e9))
        return {
            time: {**clocks, **in_ns, "sleep": refuse_to_block},
            timeit: {"default_timer": self.time},
            datetime: {"datetime": Datetime},
        }

    @contextmanager
    def _in_place_of_real_time(self, answer: Any) -> Iterator[None]:
        """Swap the answer's clocks, however it imports them. The kernel keeps its own."""
        swaps: dict[int, Any] = {}
        for module, changes in (modules := self.pretend_modules()).items():
            swaps[id(module)] = pretend = ModuleType(module.__name__)
            vars(pretend).update(vars(module) | changes)
            swaps |= {id(getattr(module, name)): changes[name] for name in changes}
        namespace = getattr(answer, "__globals__", {})
        real = {name: value for name, value in namespace.items() if id(value) in swaps}
        real_loop = asyncio._get_running_loop()
        try:
            namespace.update({name: swaps[id(value)] for name, value in real.items()})
            sys.modules.update({module.__name__: swaps[id(module)] for module in modules})
            asyncio._set_running_loop(self._as_loop)
            yield
        finally:
            asyncio._set_running_loop(real_loop)
            namespace.update(real)
            for module in modules:
                sys.modules[module.__name__] = module
                vars(swaps[id(module)]).update(vars(module))  # in case something has kept it


def refuse_to_block(seconds: float) -> None:
    raise Enough(BLOCKS)

"""`try_loop`: play on any kind of loop, and measure its CPU load, its drift and its hearing."""

import asyncio
import inspect
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, NamedTuple

from snakekit.learner.guard import Limits
from snakekit.live.canvas import safe_frame
from snakekit.live.drift import drift
from snakekit.live.own_drawing import Drawing, SteeredGame
from snakekit.live.stage import Stage
from snakekit.visuals.pages import render

IN_A_BROWSER = sys.platform == "emscripten"  # Pyodide has no threads, and no clock for CPU time

PERIOD = 0.1  # seconds
STEP_TAKES = 0.02  # seconds of waiting in each step, as if the game were a heavy one
LATE_KEYS = 0.5  # seconds to listen after the last tick
PATIENCE = 3.0  # seconds without a tick
FEWEST_TICKS, MOST_TICKS = 2, 3000

NO_THREADS = "Python runs inside your browser here, and there it has no threads."


class Measurement(NamedTuple):
    """How one loop did."""

    cpu_load: float | None  # as a share of one core
    drift: float
    keys_in_time: int
    keys_too_late: int


measurements: dict[str, Measurement] = {}  # the latest for each loop, by its name


class MeasuringStage(Stage):
    """Lets a loop block for a while, and does not pause it: either would spoil the figures."""

    limits = Limits(lines=sys.maxsize, cpu_seconds=2.5, seconds=2.5)  # from one step to the next
    invitation = "Click to measure"
    tip = "Steer with the arrow keys."
    commands = ()
    may_block = True

    def frame(self) -> AbstractContextManager[None]:
        return nullcontext()  # each step is a frame, and a thread must not wait for ours to end

    def may_go_on(self) -> bool:
        return self.keyboard.shown


class Stopwatch:
    """Gives a loop its `step`, and notes when that is called."""

    def __init__(self, table: SteeredGame, draw: Drawing, ticks: int) -> None:
        self.table, self.draw, self.ticks = table, draw, ticks
        self.times: list[float] = []
        self.cpu_times: list[float] = []
        self.keys_in_time = 0
        self.running = True

    def step(self) -> None:
        if not self.running:
            raise SystemExit  # ends a thread that is left over, and does so quietly
        if len(self.times) == self.ticks:
            raise ValueError(f"step() should run {self.ticks} times, but the loop went on.")
        self.table.stage.renew_limits()
        self.times.append(time.perf_counter())
        self.cpu_times.append(time.process_time())
        self.keys_in_time = self.table.keys_heard
        with safe_frame():
            if self.table.game.status != "playing":
                self.table.restart(self.draw)
            self.table.game.step()
            self.draw(self.table.canvas, self.table.game)
        time.sleep(STEP_TAKES)

    async def wait_for_the_last_tick(self, errors: list[BaseException]) -> None:
        """A thread is still ticking when the function that started it has returned."""
        began = time.perf_counter()
        while len(self.times) < self.ticks and not errors:
            if time.perf_counter() - max([began, *self.times[-1:]]) > PATIENCE:
                raise ValueError(f"step() ran {len(self.times)} times, and not {self.ticks}.")
            await asyncio.sleep(2 * PERIOD)
        await asyncio.sleep(LATE_KEYS)
        if errors:
            raise errors[0]

    def result(self) -> Measurement:
        seconds = self.times[-1] - self.times[0]
        load = None if IN_A_BROWSER else (self.cpu_times[-1] - self.cpu_times[0]) / seconds
        late_keys = self.table.keys_heard - self.keys_in_time
        return Measurement(load, drift(self.times, PERIOD), self.keys_in_time, late_keys)


def try_loop(loop: Callable[..., Any], draw: Drawing, ticks: int = 30) -> None:
    """Show a board. A click runs `loop(step, 0.1, ticks)` on it, and shows how that did."""
    if not callable(loop) or not callable(draw):
        raise TypeError("try_loop needs the names of two functions, with no brackets after them.")
    if not isinstance(ticks, int) or not FEWEST_TICKS <= ticks <= MOST_TICKS:
        raise ValueError(f"ticks must be from {FEWEST_TICKS} to {MOST_TICKS}, not {ticks!r}.")
    table = SteeredGame("wrap", MeasuringStage)
    table.stage.show(measure, table, loop, draw, ticks)


async def measure(table: SteeredGame, loop: Callable[..., Any], draw: Drawing, ticks: int) -> str:
    with safe_frame():
        table.restart(draw)
    await asyncio.sleep(LATE_KEYS)  # the page shows the board, and the player gets ready
    table.keys_heard = 0
    watch = Stopwatch(table, draw, ticks)
    try:
        with errors_in_threads() as errors:
            started = loop(watch.step, PERIOD, ticks)
            if inspect.isawaitable(started):
                await started
            await watch.wait_for_the_last_tick(errors)
    except RuntimeError as error:
        if not (IN_A_BROWSER and "thread" in str(error)):
            raise
        table.stage.report.value = f"{NO_THREADS} Read on: the lesson says what you would see."
        return "No threads here"
    finally:
        watch.running = False
    name = getattr(loop, "__name__", "loop")
    measurements[name] = watch.result()
    table.stage.report.value = render(
        "live/loops.html", measurements=measurements, newest=name, in_a_browser=IN_A_BROWSER
    )
    return f"Score: {table.game.score}"


@contextmanager
def errors_in_threads() -> Iterator[list[BaseException]]:
    """Collect the exceptions that end threads. A notebook would not show them."""
    errors: list[BaseException] = []
    before = threading.excepthook
    threading.excepthook = lambda failure: errors.append(failure.exc_value or SystemExit())
    try:
        yield errors
    finally:
        threading.excepthook = before

"""`try_loop`: play on any kind of loop, and measure its CPU load, its drift and its hearing."""

import asyncio
import inspect
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from typing import Any, NamedTuple

from snakekit.language import N_, gettext, nrecorded
from snakekit.live import messages
from snakekit.live.canvas import safe_frame
from snakekit.live.drift import drift
from snakekit.live.measuring_stage import MeasuringStage
from snakekit.live.offspring import LoopEnded, end_caller
from snakekit.live.own_drawing import Drawing, SteeredGame
from snakekit.runtime.full_speed import full_speed
from snakekit.visuals.pages import render

IN_A_BROWSER = sys.platform == "emscripten"  # Pyodide has no threads, and no clock for CPU time

PERIOD = 0.1  # seconds
STEP_TAKES = 0.02  # seconds of waiting in each step, as if the game were a heavy one
LATE_KEYS = 0.5  # seconds to listen after the last tick
PATIENCE = 3.0  # seconds without a tick
MIN_TICKS, MAX_TICKS = 2, 3000

NO_THREADS = N_(
    "Python runs inside your browser here, and there it has no threads. "
    "Read on: the lesson says what you would see."
)


class Measurement(NamedTuple):
    """How one loop did."""

    cpu_load: float | None  # as a share of one core
    drift: float
    keys_in_time: int
    keys_too_late: int


measurements: dict[str, Measurement] = {}  # the latest for each loop, by its name


Table = SteeredGame[MeasuringStage]


class Stopwatch:
    """Gives a loop its `step`, and notes when that is called."""

    def __init__(self, table: Table, ticks: int) -> None:
        self.table, self.ticks = table, ticks
        self.times: list[float] = []
        self.cpu_times: list[float] = []
        self.keys_in_time = 0
        self.task = table.stage.task  # once that has ended, no step counts

    @property
    def is_done(self) -> bool:
        return len(self.times) == self.ticks

    def step(self) -> None:
        with full_speed(), safe_frame():
            if self.table.stage.task is not self.task:
                end_caller()
            if self.is_done:
                message = nrecorded(
                    "step() should run {count} time, but the loop went on.",
                    "step() should run {count} times, but the loop went on.",
                    self.ticks,
                )
                raise ValueError(message.format(count=self.ticks))
            self.table.stage.renew_limits()
            self.times.append(time.perf_counter())
            self.cpu_times.append(time.process_time())
            self.keys_in_time = self.table.keys_heard
            # A loop that blocks hears Space only after its last tick, too late to pause it.
            self.table.stage.can_pause = not self.is_done
            if self.table.game.status != "playing":
                self.table.restart()
            self.table.game.step()
            self.table.draw(self.table.canvas, self.table.game)
        time.sleep(STEP_TAKES)

    async def wait_for_the_last_tick(self, errors: list[BaseException]) -> None:
        """A thread is still ticking when the function that started it has returned."""
        began = time.perf_counter()
        while not self.is_done and not errors:
            if time.perf_counter() - max([began, *self.times[-1:]]) > PATIENCE:
                message = nrecorded(
                    "step() ran {count} time, and not {ticks}.",
                    "step() ran {count} times, and not {ticks}.",
                    len(self.times),
                )
                raise ValueError(message.format(count=len(self.times), ticks=self.ticks))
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
        raise TypeError(
            gettext("try_loop needs the names of two functions, with no brackets after them.")
        )
    if not isinstance(ticks, int) or not MIN_TICKS <= ticks <= MAX_TICKS:
        # Translators: "ticks" is the name of an option, and stays as it is.
        message = gettext("ticks must be from {least} to {most}, not {value!r}.")
        raise ValueError(message.format(least=MIN_TICKS, most=MAX_TICKS, value=ticks))
    table = SteeredGame("wrap", draw, MeasuringStage)
    table.stage.show(measure, table, loop, ticks)


async def measure(table: Table, loop: Callable[..., Any], ticks: int) -> str:
    if not table.stage.keeps_game:
        with safe_frame():
            table.restart()
    await asyncio.sleep(LATE_KEYS)  # the page shows the board, and the player gets ready
    table.keys_heard = 0
    watch = Stopwatch(table, ticks)
    try:
        with errors_in_threads() as errors:
            started = loop(watch.step, PERIOD, ticks)
            if inspect.isawaitable(started):
                await started
            await watch.wait_for_the_last_tick(errors)
    except RuntimeError as error:
        if not (IN_A_BROWSER and "thread" in str(error)):
            raise
        table.stage.screen.report.value = escape(gettext(NO_THREADS))
        return gettext("No threads here")
    name = getattr(loop, "__name__", "loop")
    measurements[name] = watch.result()
    table.stage.screen.report.value = render(
        "live/loops.html", measurements=measurements, newest=name, in_a_browser=IN_A_BROWSER
    )
    return messages.final_score(table.game.score)


@contextmanager
def errors_in_threads() -> Iterator[list[BaseException]]:
    """Collect the exceptions that end threads. A notebook would not show them."""
    errors: list[BaseException] = []
    before = threading.excepthook

    def note(failure: threading.ExceptHookArgs) -> None:
        if failure.exc_type is not LoopEnded:  # a thread of an earlier measurement
            errors.append(failure.exc_value or SystemExit())

    threading.excepthook = note
    try:
        yield errors
    finally:
        threading.excepthook = before

"""`try_loop`: play on any kind of loop, and measure its CPU load, its drift and its hearing."""

import asyncio
import inspect
import sys
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, NamedTuple

from ipycanvas import Canvas

from snakekit.learner.full_speed import full_speed
from snakekit.learner.guard import Limits
from snakekit.live import messages
from snakekit.live.canvas import safe_frame
from snakekit.live.drift import drift
from snakekit.live.offspring import LoopEnded, Offspring, end_caller
from snakekit.live.own_drawing import Drawing, SteeredGame
from snakekit.live.stage import Stage
from snakekit.live.stop_button import STOPPED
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
    """Lets a loop block for a while, and never holds it up: that would spoil the figures.

    So a pause ends the measurement, and the next one goes on with the same game.
    """

    limits = Limits(lines=sys.maxsize, cpu_seconds=2.5, seconds=2.5)  # from one step to the next
    shortest_frame = 0.0  # only `step` draws
    may_block = True
    invitation = "Click to measure"
    tip = "Steer with the arrow keys."

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.stopwatch: Stopwatch | None = None  # the one whose steps count
        self.keeps_game = False
        self._offspring = Offspring()

    def frame(self) -> AbstractContextManager[None]:
        return self._offspring.noting()  # each step is a frame, and a thread must not wait for ours

    def is_paused(self) -> bool:
        return self.task is None and self.keeps_game

    def pause(self) -> None:
        if self.stopwatch and self.stopwatch.is_done:
            return  # a loop that blocks hears the key only now
        self._stop()
        self.keeps_game = True
        self._say_paused()

    def _say_paused(self) -> None:
        self._say("Paused", messages.GO_ON, "The measuring will start again.")

    def _on_show(self) -> None:
        if self.task:
            self.pause()
        super()._on_show()

    def _on_stop_button(self) -> None:
        if self.task:
            self._fail(STOPPED)

    def _advance(self, coroutine: Coroutine[Any, Any, Any]) -> tuple[bool, Any]:
        with nullcontext() if IN_A_BROWSER else full_speed():  # a browser has no watchdog
            return super()._advance(coroutine)

    async def _wait_for_the_player(self) -> None:
        if not self.keyboard.shown:
            self.pause()
            await asyncio.sleep(0)  # where this task learns that it was cancelled

    def _stop(self) -> None:
        super()._stop()
        self.stopwatch, self.keeps_game = None, False
        self._offspring.end(self._their_code())


Table = SteeredGame[MeasuringStage]


class Stopwatch:
    """Gives a loop its `step`, and notes when that is called."""

    def __init__(self, table: Table, ticks: int) -> None:
        self.table, self.ticks = table, ticks
        self.times: list[float] = []
        self.cpu_times: list[float] = []
        self.keys_in_time = 0

    @property
    def is_done(self) -> bool:
        return len(self.times) == self.ticks

    def step(self) -> None:
        with full_speed(), safe_frame():
            if self.table.stage.stopwatch is not self:
                return end_caller()
            if self.is_done:
                raise ValueError(f"step() should run {self.ticks} times, but the loop went on.")
            self.table.stage.renew_limits()
            self.times.append(time.perf_counter())
            self.cpu_times.append(time.process_time())
            self.keys_in_time = self.table.keys_heard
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
    table = SteeredGame("wrap", draw, MeasuringStage)
    table.stage.show(measure, table, loop, ticks)


async def measure(table: Table, loop: Callable[..., Any], ticks: int) -> str:
    if not table.stage.keeps_game:
        with safe_frame():
            table.restart()
    await asyncio.sleep(LATE_KEYS)  # the page shows the board, and the player gets ready
    table.keys_heard = 0
    watch = table.stage.stopwatch = Stopwatch(table, ticks)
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

    def note(failure: threading.ExceptHookArgs) -> None:
        if failure.exc_type is not LoopEnded:  # a thread of an earlier measurement
            errors.append(failure.exc_value or SystemExit())

    threading.excepthook = note
    try:
        yield errors
    finally:
        threading.excepthook = before

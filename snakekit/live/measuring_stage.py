"""The stage of `try_loop`, which runs a loop as nearly as it can as a plain cell would."""

import asyncio
import sys
from collections.abc import Coroutine
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from ipycanvas import Canvas

from snakekit.language import N_, gettext
from snakekit.live import messages
from snakekit.live.offspring import Offspring
from snakekit.live.stage import Stage
from snakekit.live.stop_button import STOPPED
from snakekit.runtime.full_speed import full_speed
from snakekit.runtime.guard import Limits
from snakekit.runtime.watchdog import HAS_THREADS


class MeasuringStage(Stage):
    """Lets a loop block for a while, and never holds it up: that would spoil the figures.

    So a pause ends the measurement, and the next one goes on with the same game.
    """

    limits = Limits(lines=sys.maxsize, cpu_seconds=2.5, seconds=2.5)  # from one step to the next
    shortest_frame = 0.0  # only `step` draws
    may_block = True
    invitation = N_("Click to measure")
    tip = N_("Steer with the arrow keys.")

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.can_pause = True
        self.keeps_game = False  # whether the last measurement ended in a pause
        self._offspring = Offspring()

    def frame(self) -> AbstractContextManager[None]:
        return self._offspring.noting()  # each step is a frame, and a thread must not wait for ours

    def is_paused(self) -> bool:
        return self.task is None and self.keeps_game

    def pause(self) -> None:
        if not self.can_pause:
            return
        self._stop()
        self.keeps_game = True
        self._say_paused()

    def _say_paused(self) -> None:
        again = gettext("The measuring will start again.")
        self._say(messages.paused(), gettext(messages.GO_ON), again)

    def _on_show(self) -> None:
        if self.task:
            self.pause()
        super()._on_show()

    def _on_stop_button(self) -> None:
        if self.task:
            self._fail(STOPPED)

    def _advance(self, coroutine: Coroutine[Any, Any, Any]) -> tuple[bool, Any]:
        with full_speed() if HAS_THREADS else nullcontext():  # no thread, no watchdog
            return super()._advance(coroutine)

    async def _wait_for_the_player(self) -> None:
        if not self.keyboard.shown:
            self.pause()
            await asyncio.sleep(0)  # where this task learns that it was cancelled

    def _stop(self) -> None:
        super()._stop()
        self.can_pause, self.keeps_game = True, False
        self._offspring.end(self._their_code())

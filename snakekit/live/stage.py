"""A safe place for a learner's own canvas, key handler and loop.

    stage = Stage(canvas)
    keys = Event(source=stage.keyboard, watched_events=["keydown"])
    keys.on_dom_event(stage.guard(on_key, waiting))
    stage.draw_when_shown(draw, canvas, game)
    stage.show(game_loop, game, waiting, canvas)

The stage draws nothing and knows no rules. It runs their code a piece at a time, from one `await`
to the next, so it can pause a loop, stop one that never waits, and show what Jupyter would hide.
"""

import asyncio
import inspect
import time
import warnings
from collections.abc import Callable, Coroutine
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from ipycanvas import Canvas
from ipyevents import Event
from ipywidgets import Widget

from snakekit.engine.directions import direction_for
from snakekit.language import N_, gettext, pgettext
from snakekit.live import messages, stop_button
from snakekit.live.awaiting import (
    NEVER_AWAITED,
    cancelled_with_us,
    forgotten_await,
    run_to_next_await,
)
from snakekit.live.canvas import safe_frame
from snakekit.live.keyboard import LONGEST_GAP, FocusKeeper, key_name, latin_key
from snakekit.live.last_picture import LastPicture
from snakekit.live.stage_screen import StageScreen
from snakekit.live.still import display_live
from snakekit.live.symptoms import PATIENCE, LoopWatch
from snakekit.live.widget import require_notebook
from snakekit.runtime.guard import Guard, Limits, Outcome, guarded
from snakekit.runtime.ownership import TheirCode
from snakekit.runtime.problem import Problem
from snakekit.source.stubs import unfinished
from snakekit.visuals.board import Board

GET_READY = 0.4  # seconds, after a pause

NEEDS_AWAIT = N_("A game loop must reach an `await` on every tick, and `time.sleep` is not one.")
HOW_TO_LEAVE = N_("Escape gives the keys back.")
GO_AGAIN = N_("Click to go again.")
NOT_A_LOOP = N_(
    "show needs the name of an `async def` function, with no brackets after it, and "
    "then its arguments: stage.show(game_loop, game, waiting, canvas)."
)

_stages: list["Stage"] = []


class Stage:
    """Shows `canvas`. After a click on it, `keyboard` gets the keys, until Escape is pressed."""

    limits = Limits(cpu_seconds=2, seconds=2)  # for the code between two awaits
    shortest_frame = 1 / 120  # seconds; a quicker loop would flood the page
    may_block = False
    invitation = messages.CLICK_TO_PLAY
    tip = messages.HOW_TO_STOP
    commands: tuple[str, ...] = (" ", "p", "Enter", "r")  # the keys that pause and restart

    def __init__(self, canvas: Canvas) -> None:
        require_notebook()
        close_removed_stages(still_needed=canvas)
        self.canvas = canvas
        self._last_picture = LastPicture(canvas)
        self.keyboard: FocusKeeper = FocusKeeper()
        self.screen = StageScreen(canvas, self.keyboard)
        self.task: asyncio.Task[None] | None = None
        self._handlers: list[Callable[..., Any]] = []
        self._loop: partial[Any] | None = None
        self._redraw: partial[Any] | None = None
        self._guard: Guard | None = None  # the one at work
        self._theirs: TheirCode | None = None
        self._paused = False
        self._go_on = asyncio.Event()
        self._keys = Event(source=self.keyboard, watched_events=["keydown"])
        self._keys.on_dom_event(lambda event: self.keyboard.call_soon(self._on_command, event))
        self.keyboard.on_click(self._on_click)
        self.keyboard.on_release(self._on_release)
        self.keyboard.on_show(self._on_show)
        _stages.append(self)

    def guard(self, handler: Callable[..., Any], *extras: Any) -> Callable[..., None]:
        """Return a callback for ipyevents that calls `handler(event, *extras)` safely."""
        self._handlers.append(handler)
        self._theirs = None

        def handle(event: dict[str, Any]) -> None:
            if "key" in event:  # a mouse event has none
                event = event | {"key": latin_key(event)}
            if self._lets_through(event):
                self._attempt(partial(handler, event, *extras))

        return lambda event: self.keyboard.call_soon(handle, event)

    def keep_drawn(self, draw: Callable[..., Any], *arguments: Any) -> None:
        """Call `draw(*arguments)` now, and again whenever a reload has blanked the canvas."""
        self.draw_when_shown(draw, *arguments)
        draw(*arguments)

    def draw_when_shown(self, draw: Callable[..., Any], *arguments: Any) -> None:
        """Call `draw(*arguments)` under guard each time that the canvas appears on a page."""
        self._redraw = partial(draw, *arguments)
        self._theirs = None

    def show(self, loop: Callable[..., Any] | None = None, *arguments: Any) -> None:
        """Show the canvas. A click starts `loop(*arguments)`, and what that returns is shown."""
        if loop is not None and not inspect.iscoroutinefunction(loop):
            raise TypeError(gettext(NOT_A_LOOP))
        self._loop = partial(loop, *arguments) if loop else None
        self._theirs = None
        self._invite()
        display_live(self.screen.root, self.keyboard, Board((), 20, 15))

    def close(self) -> None:
        """End the loop and free the widgets."""
        self._stop()
        self._keys.close()
        self.screen.close()

    def may_go_on(self) -> bool:
        """Return whether the loop should run. By default, that is while the player is there."""
        return self.keyboard.held and not self._paused

    def is_paused(self) -> bool:
        return self.task is not None and not self.may_go_on()

    def pause(self) -> None:
        """Hold the loop at its next `await`, until the player goes on."""
        self._paused = True
        self._say_paused()

    def frame(self) -> AbstractContextManager[None]:
        """Return what holds back the drawing of one piece of code, to send it whole."""
        return safe_frame()

    def renew_limits(self) -> None:
        """Give the code that is running its full time again, and tell the page of it."""
        if self._guard:
            self._guard.budget.renew()
        self.keyboard.reassure()

    def _on_click(self) -> None:
        self._say("", gettext(self.tip if self._loop else HOW_TO_LEAVE))
        self._paused = False
        self._go_on.set()
        if self.task:
            return
        self._theirs = None  # a cell may have defined its functions anew
        self.screen.show_problem("")
        if names := unfinished(*self._given()):
            advice = gettext("Write {names} first. Then run this code cell again.")
            title = pgettext("title under the board", "Not ready")
            self._say(title, advice.format(names=", ".join(names)))
            self.keyboard.release()
        elif self._loop:
            self.task = asyncio.create_task(self._run(self._loop))

    def _on_command(self, event: dict[str, Any]) -> None:
        key = key_name(event)
        if event["repeat"] or key not in self.commands or not (self._loop and self.keyboard.held):
            return
        if not self.task or self.is_paused():
            if key == "r":
                self._stop()
            self._on_click()
        elif key in (" ", "p"):
            self.pause()

    def _lets_through(self, event: dict[str, Any]) -> bool:
        """Keep from the handler a key that it would store up. As in `play`, an arrow goes on."""
        if event.get("type") != "keydown" or not self._loop:
            return True
        steers = direction_for(key_name(event)) is not None
        if not self.is_paused():
            return self.task is not None or not steers
        goes_on = steers and self.keyboard.held and not event["repeat"]
        if goes_on:
            self._on_click()
        return goes_on

    def _on_show(self) -> None:
        if self.is_paused():
            self._say_paused()
        with safe_frame():
            self._attempt(self._redraw or self._last_picture.paint)

    def _on_stop_button(self) -> None:
        if self.task:
            self.pause()

    def _on_release(self) -> None:
        if not self._loop and not self.screen.problem and not unfinished(*self._given()):
            self._invite()
        elif self.is_paused():
            self._say_paused()

    async def _run(self, loop: Callable[[], Coroutine[Any, Any, Any]]) -> None:
        started = self._attempt(loop)  # the arguments may not fit
        if started.problem:
            return
        try:
            with stop_button.listening(self._on_stop_button, self._their_code()):
                await self._drive(started.value)
        finally:
            guarded(started.value.close, limits=self.limits)

    async def _drive(self, coroutine: Coroutine[Any, Any, Any]) -> None:
        watch, waited = LoopWatch(coroutine), 0.0
        while True:
            began = time.monotonic()
            outcome = self._attempt(partial(self._advance, coroutine))
            if outcome.problem:
                return
            ended, value = outcome.value
            self.screen.show_symptoms(guarded(watch.symptoms, waited).value or [])
            if ended:
                return self._finish(value)
            with cancelled_with_us(value):
                if value is not None:
                    await self._wait_for(value, watch)
                await asyncio.sleep(began + self.shortest_frame - time.monotonic())
                waited = time.monotonic() - began
                await self._wait_for_the_player()

    def _advance(self, coroutine: Coroutine[Any, Any, Any]) -> tuple[bool, Any]:
        return run_to_next_await(coroutine)

    async def _wait_for(self, future: asyncio.Future[Any], watch: LoopWatch) -> None:
        began = time.monotonic()
        while not future.done():
            stop_button.arm()
            if not self.keyboard.shown:  # asking also tells the page that Python is not busy
                await asyncio.wait([future])
            await asyncio.wait([future], timeout=LONGEST_GAP)
            if not future.done() and time.monotonic() - began >= PATIENCE:
                self.screen.show_symptoms(watch.long_wait(self._their_code()))

    async def _wait_for_the_player(self) -> None:
        while not self.may_go_on():
            self._say_paused()
            self._go_on.clear()
            await self._go_on.wait()
            await asyncio.sleep(GET_READY)

    def _finish(self, result: object) -> None:
        self._stop()
        title = pgettext("title under the board", "The end") if result is None else str(result)
        self._say(title, gettext(GO_AGAIN))

    def _attempt(self, action: Callable[[], Any]) -> Outcome:
        """Run a piece of the learner's code as one frame. If it fails, stop and say why."""
        with self.frame(), warnings.catch_warnings(record=True) as warned:
            warnings.filterwarnings("default", NEVER_AWAITED)
            self._guard = Guard(self._their_code(), self.limits)
            outcome = stop_button.stoppable(self._guard, action)
        problem = forgotten_await(warned) or outcome.problem
        self.screen.show_printed(outcome.printed)
        if problem:
            self._fail(problem)
        return outcome._replace(problem=problem)

    def _fail(self, problem: Problem) -> None:
        never_waits = problem.kind in ("endless", "sleep") and self.task and not self.may_block
        told = problem.told()
        self.screen.show_problem(f"{told}\n{gettext(NEEDS_AWAIT)}" if never_waits else told)
        self._stop()
        was_asked = problem.kind == stop_button.STOPPED.kind
        advice = gettext(GO_AGAIN) if was_asked else gettext("Read the message below.")
        self._say(messages.stopped(), advice)
        self.keyboard.release()

    def _their_code(self) -> TheirCode:
        """Return the code to guard. To find it anew for each frame would add to a loop's drift."""
        if self._theirs is None:
            self._theirs = TheirCode(*self._given())
        return self._theirs

    def _given(self) -> list[object]:
        """Return the learner's functions and objects. A widget's code is a library's."""
        calls = filter(None, [self._loop, self._redraw])
        things = [*self._handlers, *(each for call in calls for each in (call.func, *call.args))]
        return [thing for thing in things if not isinstance(thing, Widget)]

    def _stop(self) -> None:
        if self.task:
            self.task.cancel()
        self.task = None

    def _invite(self) -> None:
        title = gettext(self.invitation) if self._loop else gettext("Click here")
        self._say(title, gettext(HOW_TO_LEAVE))

    def _say_paused(self) -> None:
        by_key = self._paused and self.keyboard.held
        lines = messages.PAUSES["asked"] if by_key else [messages.GO_ON]
        self._say(messages.paused(), *map(gettext, lines))

    def _say(self, title: str, *lines: str) -> None:
        self.screen.say(title, lines, is_running=not title and self._loop is not None)
        if title and not self._redraw:
            self._last_picture.keep()
        else:
            self._last_picture.forget()


def close_removed_stages(still_needed: Canvas) -> None:
    """Each run of a code cell makes a new canvas, and the page would keep them all."""
    in_use = [still_needed, *(stage.canvas for stage in _stages if not stage.keyboard.removed)]
    for stage in [stage for stage in _stages if stage.canvas not in in_use]:
        _stages.remove(stage)
        stage.close()

"""A safe place for a learner's own canvas, key handler and loop.

    stage = Stage(canvas)
    keys = Event(source=stage.keyboard, watched_events=["keydown"])
    keys.on_dom_event(stage.guard(on_key, waiting))
    stage.show(game_loop, game, waiting, canvas)

The stage draws nothing and knows no rules. It runs their code a piece at a time, from one `await`
to the next, so it can pause a loop, stop one that never waits, and show what Jupyter would hide.
"""

import asyncio
import inspect
import linecache
import re
import time
import warnings
from collections.abc import Callable, Coroutine
from functools import partial
from html import escape
from typing import Any

from ipycanvas import Canvas
from ipywidgets import HTML

from snakekit.learner.guard import Guard, Limits, Outcome, guarded
from snakekit.learner.ownership import TheirCode
from snakekit.learner.problem import Problem
from snakekit.learner.unfinished import unfinished
from snakekit.live.canvas import safe_frame
from snakekit.live.keyboard import FocusKeeper, key_name
from snakekit.live.screen import box, close_all
from snakekit.live.session import STYLE
from snakekit.live.still import display_live
from snakekit.live.widget import require_notebook
from snakekit.visuals.board import Board
from snakekit.visuals.look import GROUND

WIDEST = 480  # pixels of the page. A larger canvas is shrunk to this, and so is sharper.
SHORTEST_FRAME = 1 / 120  # seconds; a quicker loop would flood the page
GET_READY = 0.4  # seconds, after a pause
MOST_PRINTED_LINES = 6

NEVER_AWAITED = r"coroutine '(.+)' was never awaited"
NEEDS_AWAIT = "A game loop must reach an `await` on every tick, and `time.sleep` is not one."
PYTHON_IS_BUSY = (
    '<div class="snakekit-warning snakekit-waiting">Python is busy, or out of reach.</div>'
)

_stages: list["Stage"] = []


class Stage:
    """Shows `canvas`. After a click on it, `keyboard` gets the keys, until Escape is pressed."""

    limits = Limits(cpu_seconds=2, seconds=3)  # for the code between two awaits
    invitation = "Click to play"

    def __init__(self, canvas: Canvas) -> None:
        require_notebook()
        close_removed_stages(still_needed=canvas)
        self.canvas = canvas
        self.keyboard: FocusKeeper = FocusKeeper()
        self.task: asyncio.Task[None] | None = None
        self._handlers: list[Callable[..., Any]] = []
        self._loop: partial[Any] | None = None
        self._redraw: Callable[[], object] = lambda: None
        self._printed: list[str] = []
        self._heading = ""  # of the card that lies over the canvas
        self._clicked = asyncio.Event()
        self._overlay, self._problem, self._output, self.report = HTML(), HTML(), HTML(), HTML()

        board = box("stage", canvas, self._overlay.add_class("snakekit-overlay"))
        self._console = box("console", self.keyboard, board)
        main = box("main", self._console, box("notes", self._problem, self._output, self.report))
        main.layout.width = f"{min(canvas.width, WIDEST)}px"
        self._root = box("game", main).add_class("snakekit-own")
        self.keyboard.style_when_live = f"{STYLE}.snakekit-own canvas {{ background: {GROUND[0]} }}"
        self.keyboard.on_click(self._on_click)
        self.keyboard.on_release(self._on_release)
        self.keyboard.on_show(lambda: self._attempt(self._redraw))
        _stages.append(self)

    def guard(self, handler: Callable[..., Any], *extras: Any) -> Callable[..., None]:
        """Return a callback for ipyevents that calls `handler(event, *extras)` safely."""
        self._handlers.append(handler)

        def handle(event: dict[str, Any]) -> None:
            key = event.get("key", "")
            if not key.isascii() or key == "Process":  # another alphabet still has W, A, S and D
                event = event | {"key": key_name(event)}
            self._attempt(partial(handler, event, *extras))

        return lambda event: self.keyboard.call_soon(handle, event)

    def keep_drawn(self, draw: Callable[..., Any], *arguments: Any) -> None:
        """Call `draw(*arguments)` now, and again whenever a reload has blanked the canvas."""
        self.draw_when_shown(draw, *arguments)
        self._redraw()

    def draw_when_shown(self, draw: Callable[..., Any], *arguments: Any) -> None:
        """Call `draw(*arguments)` under guard each time that the canvas appears on a page."""
        self._redraw = partial(draw, *arguments)

    def show(self, loop: Callable[..., Any] | None = None, *arguments: Any) -> None:
        """Show the canvas. A click starts `loop(*arguments)`, and what that returns is shown."""
        if loop is not None and not inspect.iscoroutinefunction(loop):
            raise TypeError(
                "show needs the name of an `async def` function, with no brackets after it, and "
                "then its arguments: stage.show(game_loop, game, waiting, canvas)."
            )
        self._loop = partial(loop, *arguments) if loop else None
        self._invite()
        display_live(self._root, self.keyboard, Board((), 20, 15))

    def close(self) -> None:
        """End the loop and free the widgets."""
        self._stop()
        # The learner's Event still names the keyboard. If that were closed, a reloaded page would
        # wait for it for ever, and show no widget at all.
        self._console.children = self._console.children[1:]
        close_all(self._root)

    def may_go_on(self) -> bool:
        """Return whether the loop should run. By default, that is while the player is there."""
        return self.keyboard.held

    def _on_click(self) -> None:
        self._say("")
        self._clicked.set()
        if self.task:
            return
        self._problem.value = ""
        if names := unfinished(*self._handlers, self._loop):
            self._say(
                "Not ready", f"Write {', '.join(names)} first. Then run this code cell again."
            )
            self.keyboard.release()
        elif self._loop:
            self.task = asyncio.create_task(self._run(self._loop))

    def _on_release(self) -> None:
        if not self._loop and not self._heading:
            self._invite()
        elif self.task and not self.may_go_on():
            self._say("Paused", "Click to go on.")

    async def _run(self, loop: Callable[[], Coroutine[Any, Any, Any]]) -> None:
        started = self._attempt(loop)  # the arguments may not fit
        if started.problem:
            return
        coroutine = started.value
        try:
            while True:
                began = time.monotonic()
                outcome = self._attempt(partial(run_to_next_await, coroutine))
                if outcome.problem:
                    return
                ended, value = outcome.value
                if ended:
                    return self._finish(value)
                if value is not None:
                    await asyncio.wait([value])
                await asyncio.sleep(began + SHORTEST_FRAME - time.monotonic())
                await self._wait_for_the_player()
        finally:
            guarded(coroutine.close, limits=self.limits)

    async def _wait_for_the_player(self) -> None:
        while not self.may_go_on():
            self._say("Paused", "Click to go on.")
            self._clicked.clear()
            await self._clicked.wait()
            await asyncio.sleep(GET_READY)

    def _finish(self, result: object) -> None:
        self.task = None
        self._say("The end" if result is None else str(result), "Click to go again.")

    def _attempt(self, action: Callable[[], Any]) -> Outcome:
        """Run a piece of the learner's code as one frame. If it fails, stop and say why."""
        with safe_frame(), warnings.catch_warnings(record=True) as warned:
            warnings.filterwarnings("default", NEVER_AWAITED)
            theirs = TheirCode(*self._handlers, self._loop, self._redraw)
            outcome = Guard(theirs, self.limits).call(action)
        outcome = outcome._replace(problem=forgotten_await(warned) or outcome.problem)
        if outcome.printed:
            self._printed = (self._printed + outcome.printed.splitlines())[-MOST_PRINTED_LINES:]
            self._output.value = panel("printed", "\n".join(self._printed))
        if outcome.problem:
            never_ends = outcome.problem.kind == "endless" and self.task
            self._show_problem(
                f"{outcome.problem}\n{NEEDS_AWAIT}" if never_ends else outcome.problem
            )
            self._stop()
            self._say("Stopped", "Read the message below.")
            self.keyboard.release()
        return outcome

    def _stop(self) -> None:
        if self.task:
            self.task.cancel()
        self.task = None

    def _invite(self) -> None:
        self._say(self.invitation if self._loop else "Click here", "Escape gives the keys back.")

    def _show_problem(self, problem: object) -> None:
        self._problem.value = panel("problem", str(problem))

    def _say(self, heading: str, detail: str = "") -> None:
        self._heading = heading
        card = f'<div class="snakekit-card high"><b>{escape(heading)}</b>{escape(detail)}</div>'
        self._overlay.value = (card if heading else "") + PYTHON_IS_BUSY


def close_removed_stages(still_needed: Canvas) -> None:
    """Each run of a code cell makes a new canvas, and the page would keep them all."""
    in_use = [still_needed, *(stage.canvas for stage in _stages if not stage.keyboard.removed)]
    for stage in [stage for stage in _stages if stage.canvas not in in_use]:
        _stages.remove(stage)
        stage.close()


def run_to_next_await(coroutine: Coroutine[Any, Any, Any]) -> tuple[bool, Any]:
    """Return whether it has ended, and then its result or else the future that it waits for."""
    try:
        return False, coroutine.send(None)
    except StopIteration as end:
        return True, end.value


def forgotten_await(warned: list[warnings.WarningMessage]) -> Problem | None:
    """Python only warns of this, but it always breaks a game."""
    for warning in warned:
        if called := re.match(NEVER_AWAITED, str(warning.message)):
            line = linecache.getline(warning.filename, warning.lineno).strip()
            summary = f"{called[1]} was called without `await`, so it did nothing."
            return Problem("no await", f"{summary}\n  line {warning.lineno}: {line}")
    return None


def panel(kind: str, text: str) -> str:
    return f'<div class="snakekit-{kind}"><pre>{escape(text)}</pre></div>'

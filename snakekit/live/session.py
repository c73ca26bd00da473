"""A live game: joins keys, buttons and the clock to a match and its screen."""

import asyncio
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from ipyevents import Event
from IPython import get_ipython

from snakekit.engine.directions import Direction
from snakekit.engine.game import Game
from snakekit.live import stop_button
from snakekit.live.clock import Metronome
from snakekit.live.keyboard import key_name, latin_key
from snakekit.live.keys import KeyMap, key_among
from snakekit.live.match import Match
from snakekit.live.screen import Screen
from snakekit.live.still import display_live
from snakekit.runtime.ownership import TheirCode
from snakekit.visuals.board import Board

STYLE = Path(__file__).with_name("game.css").read_text(encoding="utf-8")
BUSY = 0.75  # seconds; after a longer freeze, the player needs to get ready again
RESTART_AFTER = 1.0
POLL = 0.05


class LiveGame:
    """What `play` returns. `game` is the `Game` now being played, and `state` how it stands."""

    def __init__(
        self,
        match: Match,
        new_match: Callable[[], Match],
        screen: Screen,
        keys: KeyMap,
        tick_ms: float | None,
    ) -> None:
        self.match = match
        self.screen = screen
        self._new_match = new_match
        self._keys = keys
        self._tick_ms = tick_ms
        self._keeper = screen.keeper
        self._task: asyncio.Task[None] | None = None
        self._reviewing = False  # whether the player is going through the ticks by hand
        self._safe_tick = 0  # the last that the page is known to have been there for
        self._answered = 0.0
        self._shown_in: int | None = None
        self._keeper.style_when_live = STYLE
        self._events = Event(
            source=self._keeper, watched_events=["keydown"], ignore_modifier_key_events=True
        )
        self._connect()
        self._show()

    @property
    def game(self) -> Game:
        return self.match.players[0].game

    @property
    def state(self) -> str:
        return self.match.state

    def close(self) -> None:
        """End the game and free its widgets."""
        self._stop_clock()
        self._events.close()
        self.screen.close()

    def _ipython_display_(self) -> None:
        """Show the game, but only once for each code cell that is run."""
        this_run = get_ipython().execution_count
        if self._shown_in != this_run:
            self._shown_in = this_run
            cells, food, direction, *_, extras = self.match.frames[0]
            size = self.game.width, self.game.height
            board = Board(
                cells, *size, food, direction, colours=extras.colours, labels=extras.labels
            )
            display_live(self.screen.root, self._keeper, board)

    def _connect(self) -> None:
        screen, keeper = self.screen, self._keeper

        def later(action: Callable[..., None], *arguments: Any) -> Callable[..., None]:
            return lambda _: keeper.call_soon(self._do, action, *arguments)

        self._events.on_dom_event(lambda event: keeper.call_soon(self._do, self._on_key, event))
        keeper.on_click(partial(self._do, self._play))
        keeper.on_release(partial(self._do, self._pause, "away"))
        keeper.on_take(partial(self._do, self._on_take))
        keeper.on_show(partial(self._do, self._on_show))
        screen.play.on_click(later(self._toggle))
        screen.restart.on_click(later(self._restart))
        screen.back.on_click(later(self._back))
        screen.step.on_click(later(self._step))
        screen.timeline.observe(later(self._scrub), "value")
        for key, button in screen.mode_buttons.items():
            button.on_click(later(self._press_mode_key, key))
        for player, pad in enumerate(screen.pads):
            for direction, button in pad.items():
                button.on_click(later(self._steer, player, direction))

    def _do(self, action: Callable[..., None], *arguments: Any) -> None:
        """Act and show the result. Jupyter would hide an exception, so we show that too."""
        try:
            was_playing, tick = self.state == "playing", self.match.last
            action(*arguments)
            if not (was_playing and self.state == "playing"):
                self._show()
            elif self.match.last != tick:  # a steering key changes nothing that can be seen
                self.screen.show_board(self.match)
        except Exception:
            self._pause("asked")
            self.screen.show_failure(traceback.format_exc())

    def _show(self, afresh: bool = False) -> None:
        self.screen.show(self.match, reviewing=self._reviewing, afresh=afresh)

    def _on_show(self) -> None:
        if self._task and not self._task.done():
            self._lose_touch()
        self._pause("away")
        self._show(afresh=True)

    def _on_take(self) -> None:
        if self.match.pause_reason == "away":
            self.match.pause_reason = "asked"

    def _on_key(self, event: dict[str, Any]) -> None:
        if not self._keeper.held:
            return
        steering = self._keys.find(event)
        commands = {" ": self._toggle, "p": self._toggle, "Enter": self._play}
        if self.state != "playing":
            commands["r"] = self._restart
        steps = {"Comma": self._back, "Period": self._step}
        if not steering and (key := key_among(self.match.recipe.mode_keys, event)):
            self._press_mode_key(key)
        elif not steering and event["code"] in steps:
            steps[event["code"]]()
        elif event["repeat"]:
            return
        elif not steering and key_name(event) in commands:
            commands[key_name(event)]()
        elif self.screen.pads and (steering or self._keys.is_open):
            player, name = steering or (0, latin_key(event))
            if direction := self.match.players[player].press(name, should_steer=bool(steering)):
                self._steer(player, direction)

    def _press_mode_key(self, key: str) -> None:
        was_over = self.state == "over"
        self.match.press_mode_key(key)
        if self.game.mode.keys_pause or (was_over and self.state != "over"):
            self._stop_clock()
            self._reviewing = False
            self.match.pause("asked")

    def _steer(self, player: int, direction: Direction) -> None:
        if self.state in ("over", "broken") or self.match.viewing < self.match.last:
            return
        self.match.players[player].game.turn(direction)
        if self._reviewing:
            self._step()
        else:
            self._play()

    def _toggle(self) -> None:
        if self.state == "playing":
            self._pause("asked")
        else:
            self._play()

    def _play(self) -> None:
        if self.state == "over":
            self._restart()
        elif self.state in ("ready", "paused"):
            self._stop_clock()
            self._reviewing = False
            self.match.resume()
            self._safe_tick = self.match.last
            self._keeper.ping()
            self._show(afresh=True)  # frames may have been lost while the connection was down
            self._task = asyncio.ensure_future(self._run())

    def _pause(self, reason: str) -> None:
        self._stop_clock()
        if self.state == "playing" or self.match.pause_reason == "asked":
            self.match.pause(reason)

    def _restart(self) -> None:
        self._stop_clock()
        self.match = self._new_match()
        self._reviewing = False
        if self.state == "ready":
            self._play()

    def _review(self, tick: int) -> None:
        self._stop_clock()
        self._reviewing = True
        self.match.pause("asked")
        self.match.view(tick)

    def _back(self) -> None:
        self._review(self.match.viewing - 1)

    def _step(self) -> None:
        if self.match.viewing == self.match.last:
            self.match.step()
        self._review(self.match.viewing + 1)
        self._reviewing = (self.state, self.match.viewing) != ("over", self.match.last)

    def _scrub(self) -> None:
        if self.state != "playing" and self.screen.timeline.value != self.match.viewing:
            self._review(self.screen.timeline.value)

    def _lose_touch(self) -> None:
        """Undo the ticks that the player could neither see nor steer."""
        self._stop_clock()
        if self.match.recipe.mode:  # only the mode knows what else those ticks have changed
            self.match.pause("lost")
        elif self.state != "broken":
            self.match.go_back_to(self._safe_tick)
            self.match.pause("undone")

    def _stop_clock(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    def _in_touch(self) -> bool:
        if self._keeper.answered > self._answered:
            self._answered, self._safe_tick = self._keeper.answered, self.match.last
        return self._keeper.held

    def _tick(self, late: float) -> None:
        if late > BUSY:
            self._pause("busy")
        elif self._in_touch():
            self.match.step()
        else:
            self._lose_touch()

    async def _run(self) -> None:
        metronome = Metronome()
        with stop_button.listening(partial(self._do, self._pause, "stopped"), TheirCode()):
            while self.state == "playing":
                stop_button.arm()
                tick_ms = self.screen.speed.value or self._tick_ms or self.match.tick_ms
                self._do(self._tick, await metronome.wait(tick_ms / 1000))
        # A death counts only once the page has shown that it was there to see it.
        while self.state == "over" and self._safe_tick < self.match.last:
            await asyncio.sleep(POLL)
            if not self._in_touch():
                self._do(self._lose_touch)
        has_more_to_show = len(self.match.players) > 1 or self.match.recipe.mode
        restarts = self.game.preset.restarts and not has_more_to_show
        if self.state == "over" and restarts and self.game.status == "dead":
            await asyncio.sleep(RESTART_AFTER)
            self._do(self._restart)

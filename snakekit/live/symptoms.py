"""Noticing a game that raises no error, and yet looks frozen or can never end."""

import asyncio
import linecache
from collections.abc import Iterator
from types import FrameType
from typing import Any

from snakekit.engine.game import Game
from snakekit.engine.mode import Mode
from snakekit.engine.rules import hits_wall
from snakekit.language import N_, gettext, ngettext
from snakekit.live.parts import is_cell
from snakekit.runtime.ownership import TheirCode

PATIENCE = 2.0  # seconds

STUCK = N_("The snake's head did not move on this tick. Does `move` put the new head in the body?")
HEAD_OFF = N_(
    "The snake's head is off the board, at {cell}. Does `hits_wall` know about that wall?"
)
FOOD_OFF = N_(
    "The food is off the board, at {cell}. Does `place_food` stay inside the width and height?"
)
NO_FOOD = N_("There is no food, because `game.food` is `None`.")
SLOW = N_("That tick was slow. The game waits while your code runs or sleeps.")
NO_DIRECTION = N_("`direction_for({key!r})` returned `None`, so that key does not steer.")
RUNS_ON = N_(
    'The game is over, but your loop is still running. End it when `game.status` is not "playing".'
)
NO_STEP = N_("Your loop is running, but the game is not. Does the loop call `game.step()`?")
WAITING = N_("Your loop is still waiting, on line {number} of `{function}`: `{code}`")


def board_symptoms(game: Game, head: Any, food: Any, stuck: bool) -> Iterator[str]:
    """Yield what is odd about a game that is being played, with its head and food as given."""
    if type(game.mode) is not Mode:  # a mode may hold the snake still, or take the food away
        return
    goes_round_in_one_step = game.wraps and 1 in (game.width, game.height)
    if stuck and not goes_round_in_one_step:
        yield gettext(STUCK)
    for cell, sentence in ((head, HEAD_OFF), (food, FOOD_OFF)):
        if is_cell(cell) and hits_wall(cell, game.width, game.height):
            yield gettext(sentence).format(cell=cell)
    if food is None:
        yield gettext(NO_FOOD)


def in_seconds(delay: float) -> str:
    """A fraction, or a wait with no end, takes the form of the noun that goes with 2."""
    return ngettext(
        "It will wait for {count:g} second. `asyncio.sleep` counts in seconds, not milliseconds.",
        "It will wait for {count:g} seconds. `asyncio.sleep` counts in seconds, not milliseconds.",
        int(delay) if delay % 1 == 0 else 2,
    ).format(count=delay)


class LoopWatch:
    """Looks at a learner's own loop each time that it waits, and at the game that it holds."""

    def __init__(self, coroutine: Any) -> None:
        self.coroutine = coroutine
        self._tick: tuple[Game, int] | None = None
        self._head: object = None
        self._stuck = False
        self._idle = 0.0  # seconds since the last tick

    def symptoms(self, waited: float) -> list[str]:
        """Return what is odd, `waited` seconds after the last look. This reads their body."""
        held = [value for frame in self._frames() for value in frame.f_locals.values()]
        game = next((value for value in reversed(held) if isinstance(value, Game)), None)
        if game is None:
            return []
        self._idle += waited
        if self._tick != (game, game.ticks):
            head = next(iter(game.body), None)
            self._stuck = self._tick == (game, game.ticks - 1) and head == self._head
            self._tick, self._head, self._idle = (game, game.ticks), head, 0.0
        if self._idle > PATIENCE:
            return [gettext(NO_STEP) if game.status == "playing" else gettext(RUNS_ON)]
        if game.status != "playing":
            return []
        return list(board_symptoms(game, self._head, game.food, self._stuck))

    def long_wait(self, theirs: TheirCode) -> list[str]:
        """Return where the learner's code is waiting, and for how long if that is known."""
        frames = list(self._frames())
        last = next((frame for frame in reversed(frames) if frame in theirs), None)
        if last is None:
            return []
        line = linecache.getline(last.f_code.co_filename, last.f_lineno).strip()
        sentences = [
            gettext(WAITING).format(number=last.f_lineno, function=last.f_code.co_name, code=line)
        ]
        if frames[-1].f_code is asyncio.sleep.__code__:
            sentences.append(in_seconds(frames[-1].f_locals["delay"]))
        return ["\n".join(sentences)]

    def _frames(self) -> Iterator[FrameType]:
        """Yield the calls that are waiting, the innermost last."""
        coroutine = self.coroutine
        while frame := getattr(coroutine, "cr_frame", None):
            yield frame
            coroutine = coroutine.cr_await

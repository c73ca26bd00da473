"""One snake's game, run so that nothing in a learner's part can hang it or go unseen."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from snakekit.bodies import Body
from snakekit.engine.directions import Direction
from snakekit.engine.game import Game, Moment
from snakekit.engine.parts import OUR_PARTS, Part
from snakekit.language import gettext
from snakekit.live import nonsense, symptoms
from snakekit.live.frames import Extras, Frame, extras_of, frame_of
from snakekit.live.history import History
from snakekit.live.parts import is_cell, sense_checked
from snakekit.live.recipe import Recipe
from snakekit.live.stop_button import stoppable
from snakekit.runtime.guard import Guard
from snakekit.runtime.problem import Problem, Stop, problem_from
from snakekit.runtime.work import Work, count_work
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.structures import structure_svg

MAX_PRINTED_LINES = 8
MAX_LINE_LENGTH = 200
SLOW_TICK = 1.0  # seconds


class Player:
    """A game, its history, and what its parts have printed or got wrong."""

    def __init__(self, recipe: Recipe, seed: int) -> None:
        self.recipe = recipe
        self.problem: Problem | None = None
        self.printed: deque[str] = deque(maxlen=MAX_PRINTED_LINES)
        self.work: Work | None = None
        self._tick = 0  # the one being played, to label what is printed
        self._slow_tick: int | None = None  # the latest
        self._dead_key = ""  # the last steering key, if it gave no direction
        self._changes = TreeChanges()
        self._theirs = recipe.their_code()
        self._guard = Guard(self._theirs) if recipe.needs_guard else None
        self._has_own_body = "body" in recipe.parts
        self._pilot = recipe.pilot and sense_checked("pilot", recipe.pilot)
        parts = {name: sense_checked(name, part) for name, part in recipe.parts.items()}
        if recipe.counts_work:
            parts["move"] = partial(self._counted, parts.get("move", OUR_PARTS["move"]))

        # On our own parts first: a bad option raises here, and a broken part leaves a board.
        self.game = Game(recipe.preset, seed=seed, **recipe.fresh_options())
        self.history = History(frame_of(self.game, self.game.cells))
        if parts or recipe.mode:
            options: dict[str, Any] = recipe.fresh_options() | parts
            new_game = partial(Game, recipe.preset, seed=seed, mode=recipe.mode, **options)
            self.game = self._attempt(new_game) or self.game
            self.history = History(self._look())

    def press(self, key: str, should_steer: bool) -> Direction | None:
        """Return the direction that the game's `direction_for` gives for `key`."""
        ask = partial(self.game.rules.direction_for, key)
        direction: Direction | None = (
            self._attempt(ask) if "direction_for" in self.recipe.parts else ask()
        )
        self._dead_key = key if should_steer and not direction else ""
        return direction

    def press_mode_key(self, key: str) -> None:
        """Tell the mode of a key. What comes of it is a moment of its own in the history."""
        self._attempt(partial(self.game.mode.on_key, self.game, key))
        self.work = None
        self.history.add(self._look())

    def step(self) -> None:
        """Play one tick and record it, even if it fails half way."""
        self.work = None
        self._tick = self.history.last + 1
        began = time.monotonic()
        if self.game.status == "playing":
            self._attempt(self._steer_and_step)
        self.history.add(self._look())
        is_slow = time.monotonic() - began > SLOW_TICK
        self._slow_tick = self._tick if is_slow and self._theirs.functions else None

    def go_back_to(self, tick: int) -> None:
        """Undo every tick after `tick`."""
        self.history.forget_after(tick)
        self.game.ticks = min(self.game.ticks, tick)
        self._attempt(partial(self.game.go_back_to, Moment(*self.history.latest[:-1])))

    def symptoms(self, tick: int) -> list[str]:
        """Return what looks wrong at `tick`, although nothing has failed."""
        frame, is_latest = self.history[tick], tick == self.history.last
        if frame.status != "playing" or (self.problem and is_latest):
            return []
        stuck = tick > self.history.first and self.history[tick - 1].cells[:1] == frame.cells[:1]
        found = list(symptoms.board_symptoms(self.game, frame.cells[0], frame.food, stuck))
        if tick == self._slow_tick:
            found.append(gettext(symptoms.SLOW))
        if self._dead_key:
            found.append(gettext(symptoms.NO_DIRECTION).format(key=self._dead_key))
        return found

    def pictures(self) -> list[str]:
        """Return the mode's structure and the body's, as SVG."""
        things = (
            [self._attempt(partial(self.game.mode.structure, self.game))]
            if self.recipe.mode
            else []
        )
        things += [self.game.body] if self.recipe.counts_work else []
        return [structure_svg(thing, self._changes) for thing in things if thing is not None]

    def _steer_and_step(self) -> None:
        if self._has_own_body and not is_cell(head := self.game.body[0]):
            raise nonsense.stop(nonsense.HEAD, head)
        if self._pilot and (direction := self._pilot(self.game)):
            self.game.forget_turns()  # what the pilot chose on a skipped tick is out of date
            self.game.turn(direction)
        self.game.step()

    def _counted(self, move: Part, body: Body, *arguments: Any, **named: Any) -> None:
        action = partial(move, body, *arguments, **named)
        outcome, self.work = count_work(body, action, theirs=self._theirs)
        self._keep_printed(outcome.printed)
        if outcome.problem:
            self.problem = outcome.problem
            raise Stop(outcome.problem.kind, outcome.problem.summary)

    def _look(self) -> Frame:
        """Return what the body really holds. If it cannot be read, the last good frame."""
        body = self.game.body
        is_ours = type(body) is OUR_PARTS["body"]
        cells = list(body) if is_ours else self._attempt(lambda: list(iter(body)))
        if cells is None:
            return self.history.latest
        try:
            frame = frame_of(self.game, cells)
        except Stop as error:
            self.problem = self.problem or problem_from(error)
            return self.history.latest._replace(cells=[(x, y) for x, y in filter(is_cell, cells)])
        if not cells:
            self.problem = self.problem or Problem("nonsense", nonsense.EMPTY_BODY)
        if self.recipe.mode:
            return frame._replace(extras=self._attempt(partial(extras_of, self.game)) or Extras())
        return frame

    def _attempt(self, action: Callable[[], Any]) -> Any:
        """Return what `action` returns, or note its problem and return None."""
        if self._guard:
            value, problem, printed, _ = stoppable(self._guard, action)
            self._keep_printed(printed)
        else:
            try:
                value, problem = action(), None
            except (Exception, Stop) as error:
                value, problem = None, problem_from(error)
        self.problem = self.problem or problem
        return value

    def _keep_printed(self, text: str) -> None:
        for line in text.splitlines():
            # Translators: {text} is what the learner's code printed on that tick.
            label = gettext("tick {tick}: {text}")
            self.printed.append(label.format(tick=self._tick, text=line[:MAX_LINE_LENGTH]))

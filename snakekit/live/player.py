"""One snake's game, run so that nothing in a learner's part can hang it or go unseen."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from snakekit.bodies import Body
from snakekit.engine.directions import Direction
from snakekit.engine.game import Game
from snakekit.engine.parts import OUR_PARTS, Part
from snakekit.engine.presets import Preset
from snakekit.learner.guard import Guard
from snakekit.learner.ownership import TheirCode
from snakekit.learner.problem import Problem, Stop, problem_from
from snakekit.learner.work import Work, count_work
from snakekit.live.history import Frame, History
from snakekit.live.parts import A_CELL, A_DIRECTION, is_cell, is_direction, nonsense, sense_checked
from snakekit.visuals.structures import structure_svg

MOST_PRINTED_LINES = 8
MOST_LINE_LENGTH = 200


@dataclass(frozen=True)
class Recipe:
    """All that is needed to start the same kind of game again."""

    preset: Preset
    options: dict[str, Any]
    parts: dict[str, Part]
    pilot: Part | None = None
    counts_work: bool = False


class Player:
    """A game, its history, and what its parts have printed or got wrong."""

    def __init__(self, recipe: Recipe, seed: int) -> None:
        self.problem: Problem | None = None
        self.printed: deque[str] = deque(maxlen=MOST_PRINTED_LINES)
        self.work: Work | None = None
        self._tick = 0  # the one being played, to label what is printed
        self._needs_guard = bool(recipe.parts or recipe.pilot)
        self._guard = Guard(TheirCode(recipe.pilot, *recipe.parts.values()))
        self._has_own_body = "body" in recipe.parts
        self._pilot = recipe.pilot and sense_checked("pilot", recipe.pilot)
        parts = {name: sense_checked(name, part) for name, part in recipe.parts.items()}
        if recipe.counts_work:
            parts["move"] = partial(self._counted, parts.get("move", OUR_PARTS["move"]))

        # On our own parts first: a bad option raises here, and a broken part leaves a board.
        new_game = partial(Game, recipe.preset, seed=seed, **recipe.options)
        self.game = new_game()
        self.history = History(frame_of(self.game, self.game.cells))
        if parts:
            self.game = self._attempt(partial(new_game, **parts)) or self.game
            self.history = History(self._look())

    def press(self, key: str) -> Direction | None:
        """Return the direction that the game's `direction_for` gives for `key`."""
        direction: Direction | None = self._attempt(partial(self.game.rules.direction_for, key))
        return direction

    def step(self) -> None:
        """Play one tick and record it, even if it fails half way."""
        self.work = None
        self._tick = self.history.last + 1
        if self.game.status == "playing":
            self._attempt(self._steer_and_step)
        self.history.add(self._look())

    def go_back_to(self, tick: int) -> None:
        """Undo every tick after `tick`."""
        self.history.forget_after(tick)
        game, frame = self.game, self.history.latest
        cells, game.food, game.direction, game.score, game.level, game.status = frame
        game.ticks = min(game.ticks, tick)
        body = self._attempt(partial(game.rules.body, list(cells)))
        if body is not None:
            game.body = body

    def picture(self) -> str:
        """Return the body's structure as SVG. Drawing it may run the learner's code."""
        draw = partial(structure_svg, self.game.body)
        return (self._guard.call(draw).value or "") if self._has_own_body else draw()

    def _steer_and_step(self) -> None:
        if self._has_own_body and not is_cell(head := self.game.body[0]):
            raise nonsense("Your body[0] is", head, A_CELL)
        if self._pilot and (direction := self._pilot(self.game)):
            self.game.turn(direction)
        self.game.step()

    def _counted(self, move: Part, body: Body, *arguments: Any, **named: Any) -> None:
        outcome, self.work = count_work(body, partial(move, body, *arguments, **named))
        self._keep_printed(outcome.printed)
        if outcome.problem:
            self.problem = outcome.problem
            raise Stop(outcome.problem.kind, outcome.problem.summary)

    def _look(self) -> Frame:
        """Return what the body really holds. If it cannot be read, the last good frame."""
        cells = self._attempt(lambda: list(iter(self.game.body)))
        if cells is None:
            return self.history.latest
        try:
            frame = frame_of(self.game, cells)
        except Stop as error:
            self.problem = self.problem or problem_from(error)
            return self.history.latest._replace(cells=[(x, y) for x, y in filter(is_cell, cells)])
        if not cells:
            self.problem = self.problem or Problem("nonsense", "The body has no cells left.")
        return frame

    def _attempt(self, action: Callable[[], Any]) -> Any:
        """Return what `action` returns, or note its problem and return None."""
        if self._needs_guard:
            value, problem, printed, _ = self._guard.call(action)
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
            self.printed.append(f"tick {self._tick}: {line[:MOST_LINE_LENGTH]}")


def frame_of(game: Game, cells: list[Any]) -> Frame:
    """Return the game as plain values. A learner's code may have put anything anywhere."""
    for cell in cells:
        if not is_cell(cell):
            raise nonsense("The body holds", cell, A_CELL)
    if game.food is not None and not is_cell(game.food):
        raise nonsense("game.food is", game.food, A_CELL)
    if not is_direction(game.direction):
        raise nonsense("game.direction is", game.direction, A_DIRECTION)
    for name, number in (("score", game.score), ("level", game.level)):
        if not isinstance(number, int):
            raise nonsense(f"game.{name} is", number, "a whole number")
    food, (dx, dy) = game.food and (game.food[0], game.food[1]), game.direction
    return Frame([(x, y) for x, y in cells], food, (dx, dy), game.score, game.level, game.status)

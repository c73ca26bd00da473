"""Fly a learner's pilot under guard, and tell what it did wrong."""

import time
from contextlib import suppress
from inspect import isfunction
from typing import Any

from snakekit.bodies import Cell
from snakekit.engine import autopilot, shortcuts
from snakekit.engine.directions import DIRECTIONS
from snakekit.engine.game import Game
from snakekit.exercises.flying import BORROWED, Leg, Pilot, Seat
from snakekit.learner.guard import Guard, Limits
from snakekit.learner.ownership import TheirCode

MOST_SECONDS = 120  # for one game

LENT = ("direction_to", "distance", "make_cycle")  # lesson 12 gives these to every pilot
NOT_LENT = {
    (module.__name__, name)
    for module in (autopilot, shortcuts)
    for name, value in vars(module).items()
    if isfunction(value) and name not in LENT
}

CHANGED = "changed the game, but a pilot may only look at it"
OUT_OF_LINES = "ran more than {:,} lines of code in one game"


class GuardedSeat(Seat):
    """A seat for a learner's pilot, which may run `most_lines` lines in each game."""

    def __init__(self, pilot: Pilot, side: int, most_lines: int = 10**12) -> None:
        super().__init__(pilot, side)
        self.guard, self.most_lines = Guard(TheirCode(pilot), forbidden=NOT_LENT), most_lines

    def start(self) -> None:
        super().start()
        self.lines_left, self.deadline = self.most_lines, time.monotonic() + MOST_SECONDS

    def leg_to(self, food: Cell, is_first: bool) -> Leg:
        with self.guard, suppress(Exception):
            return super().leg_to(food, is_first)
        return Leg("", CHANGED)  # it has broken its copy, as by `game.body = None`

    def ask(self) -> tuple[Any, str]:
        before = state_of(self.game)
        self.guard.limits = Limits(cpu_seconds=2, skips_sleep=True)
        value, problem, _, lines = self.guard.call(self.pilot, self.game)
        self.lines_left -= lines
        if problem:
            return None, BORROWED if problem.kind == "borrowed" else str(problem)
        if self.lines_left < 0:
            return None, OUT_OF_LINES.format(self.most_lines)
        if time.monotonic() > self.deadline:
            return None, f"was still thinking after {MOST_SECONDS} seconds"
        if state_of(self.game) != before:
            return None, CHANGED
        if isinstance(value, str) and value.upper() in ("UP", "DOWN", "LEFT", "RIGHT"):
            return None, f"returned the text {value!r}. Write {value.upper()}, with no quotes"
        if not isinstance(value, tuple | list) or tuple(value) not in DIRECTIONS:
            return None, f"returned {value!r:.40}, not UP, DOWN, LEFT or RIGHT"
        return tuple(value), ""


def state_of(game: Game) -> tuple[object, ...]:
    names = ("direction", "food", "score", "status", "ticks", "width", "height", "wraps", "mode")
    values = [getattr(game, name, None) for name in (*names, "tail_kills", "step", "turn")]
    return game.cells, dict(vars(game.rules)), values

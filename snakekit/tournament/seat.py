"""Where a pilot sits: before a copy of the game, with no sight of the seed."""

import time
from collections.abc import Callable
from contextlib import suppress
from inspect import isfunction

from snakekit.bodies import Cell
from snakekit.engine import autopilot, shortcuts
from snakekit.engine.directions import DIRECTIONS, Direction
from snakekit.engine.game import Game
from snakekit.language import nrecorded, recorded
from snakekit.runtime.guard import Guard, Limits
from snakekit.runtime.ownership import TheirCode
from snakekit.tournament.referee import LETTERS, MAX_HUNGRY_LAPS, Flight, Leg, make_move, referee

Pilot = Callable[[Game], Direction]

DECOY_SEED = 10**9  # no real game has it, so a pilot that plays ahead learns nothing
MAX_SECONDS = 120  # for one game

LENT = ("direction_to", "distance", "make_cycle")  # lesson 12 gives these to every pilot
NOT_LENT = frozenset(
    (module.__name__, name)
    for module in (autopilot, shortcuts)
    for name, value in vars(module).items()
    if isfunction(value) and value.__module__ == module.__name__ and name not in LENT
)

# Translators: what a pilot did in one game.
CHANGED = recorded("changed the game, but a pilot may only look at it")
OUT_OF_TIME = nrecorded(
    "was still thinking after {count} second",
    "was still thinking after {count} seconds",
    MAX_SECONDS,
).format(count=MAX_SECONDS)
# Translators: what a pilot did in one game.
IN_QUOTES = recorded("returned the text {text}. Write {name}, with no quotes")
# Translators: what a pilot did in one game.
NO_DIRECTION = recorded("returned {value}, not UP, DOWN, LEFT or RIGHT")


class Foul(Exception):
    """The pilot did something that ends its game. The message says what."""

    def __init__(self, fault: str, is_borrowed: bool = False) -> None:
        super().__init__(fault)
        self.is_borrowed = is_borrowed


class Seat:
    """Lets a pilot we trust steer a copy of the game. The copy's own food is never used."""

    def __init__(self, pilot: Pilot, side: int) -> None:
        self.pilot, self.side = pilot, side

    def start(self) -> None:
        self.game = Game(width=self.side, height=self.side, seed=DECOY_SEED)

    def leg_to(self, food: Cell, is_first: bool) -> Leg:
        if is_first:
            self.start()
        game, moves = self.game, ""
        game.food, score = food, game.score
        for _ in range(MAX_HUNGRY_LAPS * self.side * self.side):
            try:
                direction = self.ask()
            except Foul as foul:
                return Leg(moves, str(foul), foul.is_borrowed)
            moves += LETTERS[DIRECTIONS.index(direction)]
            make_move(game, moves[-1])
            if game.status != "playing" or game.score != score:
                break
        return Leg(moves)

    def ask(self) -> Direction:
        return self.pilot(self.game)


def our_flights(side: int, seeds: list[int]) -> list[Flight]:
    return [referee(Seat(autopilot.autopilot, side).leg_to, side, seed) for seed in seeds]


class GuardedSeat(Seat):
    """A seat for a learner's pilot, which may run `most_lines` lines in each game."""

    def __init__(self, pilot: Pilot, side: int, most_lines: int = 10**12) -> None:
        super().__init__(pilot, side)
        self.guard = Guard(TheirCode(pilot), forbidden=NOT_LENT)
        self.most_lines = most_lines

    def start(self) -> None:
        super().start()
        self.lines_left = self.most_lines
        self.deadline = time.monotonic() + MAX_SECONDS

    def leg_to(self, food: Cell, is_first: bool) -> Leg:
        with self.guard, suppress(Exception):
            return super().leg_to(food, is_first)
        return Leg("", CHANGED)  # it has broken its copy, as by `game.body = None`

    def ask(self) -> Direction:
        before = state_of(self.game)
        self.guard.limits = Limits(cpu_seconds=2, skips_sleep=True)
        outcome = self.guard.call(self.pilot, self.game)
        self.lines_left -= outcome.lines_run
        if outcome.problem:
            raise Foul(str(outcome.problem), is_borrowed=outcome.problem.kind == "borrowed")
        if self.lines_left < 0:
            words = nrecorded(
                "ran more than {count:,} line of code in one game",
                "ran more than {count:,} lines of code in one game",
                self.most_lines,
            )
            raise Foul(words.format(count=self.most_lines))
        if time.monotonic() > self.deadline:
            raise Foul(OUT_OF_TIME)
        if state_of(self.game) != before:
            raise Foul(CHANGED)
        return as_direction(outcome.value)


def as_direction(value: object) -> Direction:
    if isinstance(value, str) and value.upper() in ("UP", "DOWN", "LEFT", "RIGHT"):
        raise Foul(IN_QUOTES.format(text=repr(value), name=value.upper()))
    if not isinstance(value, tuple | list) or tuple(value) not in DIRECTIONS:
        raise Foul(NO_DIRECTION.format(value=repr(value)[:40]))
    return tuple(value)


def state_of(game: Game) -> tuple[object, ...]:
    names = ("direction", "food", "score", "status", "ticks", "width", "height", "wraps", "mode")
    values = [getattr(game, name, None) for name in (*names, "tail_kills", "step", "turn")]
    return game.cells, dict(vars(game.rules)), values

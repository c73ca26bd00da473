"""One game for a pilot, in two halves that need not trust each other.

The referee has the real game and its seed. The pilot's seat has a copy, and is told of one food at
a time. It gives back only moves, so a pilot can neither see later food nor make up its score.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from snakekit.bodies import Cell
from snakekit.engine import autopilot
from snakekit.engine.directions import DIRECTIONS
from snakekit.engine.game import Game

Pilot = Callable[[Game], Any]

LETTERS = "UDLR"  # one for each of DIRECTIONS
DECOY_SEED = 10**9  # no real game has it, so a pilot that plays ahead learns nothing
MOST_HUNGRY_LAPS = 3  # a plain cycle finds every meal in one lap of the board
FEWEST_TELLING_STEPS = 100  # in a shorter game, two pilots may make the same moves by chance

BORROWED = "uses the kit's own pilot, so it does not count"
CRASHED = "crashed at length {}"
CIRCLED = "went round and round without eating"


class Leg(NamedTuple):
    """The moves towards one food, and what the pilot then did wrong, if anything."""

    moves: str
    fault: str = ""


class Flight(NamedTuple):
    """How one game went. `fault` is empty if the pilot filled the board."""

    length: int
    moves: str
    foods: list[Cell]
    fault: str


LegTo = Callable[[Cell, bool], Leg]  # is given the food, and whether it is a new game's first


def referee(leg_to: LegTo, side: int, seed: int) -> Flight:
    """Play the moves that `leg_to` gives for each food, until the game ends or they fall short."""
    game = Game(width=side, height=side, seed=seed)
    moves, foods, fault = "", list[Cell](), ""
    while game.food and not fault:
        foods.append(game.food)
        leg, score = leg_to(game.food, not moves), game.score
        for letter in leg.moves[: MOST_HUNGRY_LAPS * side * side]:
            if game.status == "playing" and game.score == score:
                make_move(game, letter)
                moves += letter
        if game.status == "dead":
            fault = CRASHED.format(len(game.body))
        elif game.score == score:
            fault = leg.fault or CIRCLED
    return Flight(len(game.body), moves, foods, fault)


def make_move(game: Game, letter: str) -> None:
    game.turn(DIRECTIONS[LETTERS.index(letter)])
    game.step()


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
        for _ in range(MOST_HUNGRY_LAPS * self.side * self.side):
            direction, fault = self.ask()
            if fault:
                return Leg(moves, fault)
            moves += LETTERS[DIRECTIONS.index(direction)]
            make_move(game, moves[-1])
            if game.status != "playing" or game.score != score:
                break
        return Leg(moves)

    def ask(self) -> tuple[Any, str]:
        """Return the pilot's next direction, and what it did wrong, if anything."""
        return self.pilot(self.game), ""


def our_flights(side: int, seeds: list[int]) -> list[Flight]:
    return [referee(Seat(autopilot.autopilot, side).leg_to, side, seed) for seed in seeds]


def unless_borrowed(flights: list[Flight], ours: list[Flight]) -> list[Flight]:
    """Void every game of a pilot that called ours, or that got our very moves in some other way."""
    is_a_copy = all(
        flight.moves == our.moves and len(our.moves) >= FEWEST_TELLING_STEPS
        for flight, our in zip(flights, ours, strict=True)
    )
    if is_a_copy or any(flight.fault == BORROWED for flight in flights):
        return [Flight(0, "", [], BORROWED) for _ in flights]
    return flights


class Standing(NamedTuple):
    """What pilots are ranked by."""

    wins: int
    mean_length: float
    mean_steps: float  # of the wins

    @classmethod
    def after(cls, flights: list[Flight]) -> "Standing":
        steps = [len(flight.moves) for flight in flights if not flight.fault]
        length = sum(flight.length for flight in flights) / len(flights)
        return cls(len(steps), length, sum(steps) / max(len(steps), 1))

    def rank(self) -> tuple[float, ...]:
        """Sort by wins, then by length, then by speed."""
        return (-self.wins, -self.mean_length, self.mean_steps)

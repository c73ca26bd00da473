"""One game for a pilot, in two halves that need not trust each other.

The referee has the real game and its seed. The pilot's seat has a copy, and is told of one food at
a time. It gives back only moves, so a pilot can neither see later food nor make up its score.
"""

from collections.abc import Callable
from typing import NamedTuple

from snakekit.bodies import Cell
from snakekit.engine.directions import DIRECTIONS
from snakekit.engine.game import Game
from snakekit.language import nrecorded, recorded

LETTERS = "UDLR"  # one for each of DIRECTIONS
MAX_HUNGRY_LAPS = 3  # a plain cycle finds every meal in one lap of the board
MIN_TELLING_STEPS = 100  # in a shorter game, two pilots may make the same moves by chance

# Translators: what a pilot did in one game.
BORROWED = recorded("uses the kit's own pilot, so it does not count")
# Translators: what a pilot did in one game.
CRASHED = recorded("crashed at length {length}")
# Translators: what a pilot did in one game.
CIRCLED = recorded("went round and round without eating")


class Leg(NamedTuple):
    """The moves towards one food, and what the pilot then did wrong, if anything."""

    moves: str
    fault: str = ""
    is_borrowed: bool = False  # it called the kit's own pilot


class Flight(NamedTuple):
    """How one game went. `fault` is empty if the pilot filled the board."""

    length: int
    moves: str
    foods: list[Cell]
    fault: str

    @property
    def is_void(self) -> bool:
        """Whether it does not count. Any real snake has a head."""
        return self.length == 0

    @property
    def ending(self) -> str:
        """In English, as `fault` is. `retold_problem` translates either."""
        steps = len(self.moves)
        filled = nrecorded(
            "filled the board in {count:,} step", "filled the board in {count:,} steps", steps
        )
        return self.fault or filled.format(count=steps)


VOID = Flight(0, "", [], BORROWED)

LegTo = Callable[[Cell, bool], Leg]  # is given the food, and whether it is a new game's first


def referee(leg_to: LegTo, side: int, seed: int) -> Flight:
    """Play the moves that `leg_to` gives for each food, until the game ends or they fall short."""
    game = Game(width=side, height=side, seed=seed)
    moves, foods, fault = "", list[Cell](), ""
    while game.food and not fault:
        foods.append(game.food)
        leg, score = leg_to(game.food, not moves), game.score
        if leg.is_borrowed:
            return VOID
        for letter in leg.moves[: MAX_HUNGRY_LAPS * side * side]:
            if game.status == "playing" and game.score == score:
                make_move(game, letter)
                moves += letter
        if game.status == "dead":
            fault = CRASHED.format(length=len(game.body))
        elif game.score == score:
            fault = leg.fault or CIRCLED
    return Flight(len(game.body), moves, foods, fault)


def make_move(game: Game, letter: str) -> None:
    game.turn(DIRECTIONS[LETTERS.index(letter)])
    game.step()


def unless_borrowed(flights: list[Flight], ours: list[Flight]) -> list[Flight]:
    """Void every game of a pilot that called ours, or that got our very moves in some other way."""
    is_a_copy = all(
        flight.moves == our.moves and len(our.moves) >= MIN_TELLING_STEPS
        for flight, our in zip(flights, ours, strict=True)
    )
    if is_a_copy or any(flight.is_void for flight in flights):
        return [VOID for _ in flights]
    return flights

"""Let pilots play the same games, under guard, and rank them."""

import time
from collections.abc import Callable
from statistics import mean
from typing import Any, NamedTuple

from snakekit import Table, guarded
from snakekit.engine.autopilot import autopilot
from snakekit.engine.directions import DIRECTIONS
from snakekit.engine.game import Game

Pilot = Callable[[Game], Any]

OURS = "the kit's autopilot"
HEADINGS = ("pilot", "boards filled", "mean length", "mean steps to fill", "what went wrong")
MOST_SIDE = 30
MOST_GAMES = 100
MOST_SECONDS = 120  # for one game
MOST_HUNGRY_LAPS = 3  # a plain cycle finds every meal in one lap of the board


class Flight(NamedTuple):
    """How one game ended. `fault` is empty if the pilot filled the board."""

    length: int
    steps: int
    fault: str


class Row(NamedTuple):
    """How one pilot did in all its games."""

    name: str
    flights: list[Flight]

    @property
    def winning_steps(self) -> list[int]:
        return [flight.steps for flight in self.flights if not flight.fault]

    def rank(self) -> tuple[float, ...]:
        """Sort by wins, then by length, then by speed."""
        lengths = sum(flight.length for flight in self.flights)
        return (-len(self.winning_steps), -lengths, sum(self.winning_steps))

    def texts(self) -> tuple[str, ...]:
        faults = (f"seed {seed}: {f.fault}" for seed, f in enumerate(self.flights) if f.fault)
        return (
            self.name,
            f"{len(self.winning_steps)} of {len(self.flights)}",
            f"{mean(flight.length for flight in self.flights):.0f}",
            f"{mean(self.winning_steps):,.0f}" if self.winning_steps else "-",
            next(faults, ""),
        )


def scoreboard(*pilots: Pilot, side: int = 8, games: int = 3) -> Any:
    """Rank `pilots` and the kit's own, over classic games on a square board, seeded from 0."""
    if side not in range(2, MOST_SIDE + 1, 2):
        raise ValueError(f"side must be an even number from 2 to {MOST_SIDE}, not {side!r}.")
    if games not in range(1, MOST_GAMES + 1):
        raise ValueError(f"games must be a whole number from 1 to {MOST_GAMES}, not {games!r}.")
    for pilot in pilots:
        if not callable(pilot):
            raise TypeError(f"A pilot is a function, not {pilot!r}. Give its name, no brackets.")
    rows = []
    for pilot in dict.fromkeys([autopilot, *pilots]):
        name = OURS if pilot is autopilot else getattr(pilot, "__name__", type(pilot).__name__)
        flights = [fly(pilot, Game(width=side, height=side, seed=seed)) for seed in range(games)]
        rows.append(Row(name, flights))
    title = f"A board of {side}×{side} is full at length {side * side}."
    return Table(title, HEADINGS, [row.texts() for row in sorted(rows, key=Row.rank)])


def fly(pilot: Pilot, game: Game) -> Flight:
    """Let `pilot` steer `game` until it ends, or until the pilot has to be stopped."""
    deadline = time.monotonic() + MOST_SECONDS
    last_meal, fault = 0, ""
    while game.status == "playing" and not fault:
        score = game.score
        fault = steer(pilot, game)
        if fault:
            break
        game.step()
        if game.score > score:
            last_meal = game.ticks
        if game.status == "dead":
            fault = f"crashed at length {len(game.body)}"
        elif game.ticks - last_meal > MOST_HUNGRY_LAPS * game.width * game.height:
            fault = "went round and round without eating"
        elif time.monotonic() > deadline:
            fault = f"was still thinking after {MOST_SECONDS} seconds"
    return Flight(len(game.body), game.ticks, fault)


def steer(pilot: Pilot, game: Game) -> str:
    """Ask `pilot` for one turn and make it. Return what the pilot did wrong, if anything."""
    before = state_of(game)
    outcome = guarded(pilot, game)
    if outcome.problem:
        return str(outcome.problem)
    if state_of(game) != before:
        return "changed the game, but a pilot may only look at it"
    if not isinstance(outcome.value, tuple | list) or tuple(outcome.value) not in DIRECTIONS:
        return f"returned {outcome.value!r:.40}, not UP, DOWN, LEFT or RIGHT"
    game.turn(tuple(outcome.value))
    return ""


def state_of(game: Game) -> tuple[object, ...]:
    return (game.cells, game.direction, game.food, game.score, game.status, game.ticks)

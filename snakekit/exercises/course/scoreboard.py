"""Let pilots play the same games, under guard, and rank them."""

from typing import NamedTuple

from snakekit import GuardedSeat, Table
from snakekit.engine.autopilot import autopilot
from snakekit.tournament.referee import Flight, referee, unless_borrowed
from snakekit.tournament.score import Standing
from snakekit.tournament.seat import Pilot, our_flights

OURS = "the kit's autopilot"
HEADINGS = ("pilot", "boards filled", "mean length", "mean steps to fill", "what went wrong")
MAX_SIDE = 30
MAX_GAMES = 100


class Entrant(NamedTuple):
    name: str
    flights: list[Flight]  # one for each seed


def scoreboard(*pilots: Pilot, side: int = 8, games: int = 3) -> Table:
    """Rank `pilots` and the kit's own, over classic games on a square board, seeded from 0."""
    if side not in range(2, MAX_SIDE + 1, 2):
        raise ValueError(f"side must be an even number from 2 to {MAX_SIDE}, not {side!r}.")
    if games not in range(1, MAX_GAMES + 1):
        raise ValueError(f"games must be a whole number from 1 to {MAX_GAMES}, not {games!r}.")
    for pilot in pilots:
        if not callable(pilot):
            raise TypeError(f"A pilot is a function, not {pilot!r}. Give its name, no brackets.")
    ours = our_flights(side, list(range(games)))
    entrants = [Entrant(OURS, ours)]
    for pilot in dict.fromkeys(pilots):
        if pilot is not autopilot:
            seat = GuardedSeat(pilot, side)
            flights = [referee(seat.leg_to, side, seed) for seed in range(games)]
            name = getattr(pilot, "__name__", type(pilot).__name__)
            entrants.append(Entrant(name, unless_borrowed(flights, ours)))
    entrants.sort(key=lambda entrant: Standing.after(entrant.flights).rank())
    title = f"A board of {side}×{side} is full at length {side * side}."
    return Table(title, HEADINGS, [row_for(each.name, each.flights) for each in entrants])


def row_for(name: str, flights: list[Flight]) -> tuple[str, ...]:
    """Return a pilot's text under each of the HEADINGS."""
    if flights[0].is_void:
        return (name, "-", "-", "-", flights[0].fault)
    wins, length, steps = Standing.after(flights)
    faults = (f"seed {seed}: {each.fault}" for seed, each in enumerate(flights) if each.fault)
    speed = f"{steps:,.0f}" if wins else "-"
    return (name, f"{wins} of {len(flights)}", f"{length:.0f}", speed, next(faults, ""))

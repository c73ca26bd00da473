"""Let pilots play the same games, under guard, and rank them."""

from typing import NamedTuple

from snakekit import GuardedSeat, Table
from snakekit.engine.autopilot import autopilot
from snakekit.language import N_, gettext, grouped
from snakekit.language.retelling import retold
from snakekit.tournament.referee import Flight, referee, unless_borrowed
from snakekit.tournament.score import Standing
from snakekit.tournament.seat import Pilot, our_flights

OURS = N_("the kit's autopilot")
HEADINGS = (
    N_("pilot"),
    N_("boards filled"),
    N_("mean length"),
    N_("mean steps to fill"),
    N_("what went wrong"),
)
MAX_SIDE = 30
MAX_GAMES = 100


class Entrant(NamedTuple):
    name: str
    flights: list[Flight]  # one for each seed


def scoreboard(*pilots: Pilot, side: int = 8, games: int = 3) -> Table:
    """Rank `pilots` and the kit's own, over classic games on a square board, seeded from 0."""
    if side not in range(2, MAX_SIDE + 1, 2):
        # Translators: "side" is the name of a parameter, so it stays in English.
        message = gettext("side must be an even number from 2 to {most}, not {side!r}.")
        raise ValueError(message.format(most=MAX_SIDE, side=side))
    if games not in range(1, MAX_GAMES + 1):
        # Translators: "games" is the name of a parameter, so it stays in English.
        message = gettext("games must be a whole number from 1 to {most}, not {games!r}.")
        raise ValueError(message.format(most=MAX_GAMES, games=games))
    for pilot in pilots:
        if not callable(pilot):
            message = gettext("A pilot is a function, not {pilot!r}. Give its name, no brackets.")
            raise TypeError(message.format(pilot=pilot))
    ours = our_flights(side, list(range(games)))
    entrants = [Entrant(gettext(OURS), ours)]
    for pilot in dict.fromkeys(pilots):
        if pilot is not autopilot:
            seat = GuardedSeat(pilot, side)
            flights = [referee(seat.leg_to, side, seed) for seed in range(games)]
            name = getattr(pilot, "__name__", type(pilot).__name__)
            entrants.append(Entrant(name, unless_borrowed(flights, ours)))
    entrants.sort(key=lambda entrant: Standing.after(entrant.flights).rank())
    title = gettext("A board of {side}×{side} is full at length {length}.").format(
        length=side * side, side=side
    )
    headings = tuple(map(gettext, HEADINGS))
    return Table(title, headings, [row_for(each.name, each.flights) for each in entrants])


def row_for(name: str, flights: list[Flight]) -> tuple[str, ...]:
    """Return a pilot's text under each of the HEADINGS."""
    if flights[0].is_void:
        return (name, "-", "-", "-", retold(flights[0].fault))
    wins, length, steps = Standing.after(flights)
    # Translators: how many of its games a pilot has won.
    filled = gettext("{wins} of {games}").format(wins=wins, games=len(flights))
    speed = grouped(steps) if wins else "-"
    return (name, filled, f"{length:.0f}", speed, first_fault(flights))


def first_fault(flights: list[Flight]) -> str:
    for seed, flight in enumerate(flights):
        if flight.fault:
            return gettext("seed {seed}: {fault}").format(seed=seed, fault=retold(flight.fault))
    return ""

"""The tournament's exercise, and what `check` says of a pilot. Handouts name its functions."""

from typing import Any

from snakekit import Board, Exercise, Game, GuardedSeat, full_speed
from snakekit.engine import autopilot as ours
from snakekit.engine.directions import Direction
from snakekit.language import N_, gettext, nrecorded, recorded
from snakekit.language.retelling import retold
from snakekit.tournament.referee import (
    Flight,
    make_move,
    referee,
    unless_borrowed,
)
from snakekit.tournament.score import (
    GAMES,
    MAX_LINES,
    MAX_LINES_IN_ALL,
    SIDE,
    advice_for,
    credit_for,
)
from snakekit.tournament.seat import Pilot, Seat, our_flights

TRY_OUTS = (
    f"scoreboard(pilot, games={GAMES})",
    f"play(width={SIDE}, height={SIDE}, seed=0, tick_ms=60, saved=False, pilot=pilot)",
)

WOULD_EARN = N_("These games would earn {credit:.0%} of the points. Grading plays other seeds.")


def pilot(game: Game) -> Direction:
    """Return the way to go next: UP, DOWN, LEFT or RIGHT."""
    return ours.autopilot(game)


def practise(answer: Pilot, seeds: list[int]) -> dict[str, Any]:
    """Play the games of `check`, whose own guard stops a learner who hands in `pilot` above."""
    if answer is pilot:
        flights = [referee(Seat(answer, SIDE).leg_to, SIDE, seed) for seed in seeds]
    else:
        flights = guarded_flights(answer, seeds)
    games = dict(zip(seeds, flights, strict=True))
    lines = {
        recorded("seed {seed}").format(seed=seed): flight.ending.partition("\n")[0]
        for seed, flight in games.items()
    }
    return {"_games": {seed: tuple(flight) for seed, flight in games.items()}, **lines}


def guarded_flights(answer: Pilot, seeds: list[int]) -> list[Flight]:
    """Fly a learner's pilot on each seed. The games are void if it borrows ours."""
    seat = GuardedSeat(answer, SIDE, MAX_LINES)
    with full_speed():  # the seat has its own guard, and two at once are ten times slower
        flights = [referee(seat.leg_to, SIDE, seed) for seed in seeds]
        return unless_borrowed(flights, our_flights(SIDE, seeds))


def games_in(result: dict[str, Any]) -> dict[int, Flight]:
    return {seed: Flight(*flight) for seed, flight in result["_games"].items()}


def verdict(result: dict[str, Any], _seeds: list[int]) -> bool | str:
    """Return True for games that earn all the points, or else advice with the first error."""
    flights = list(games_in(result).values())
    advice = advice_for(flights)
    if not advice:
        return True
    if flights[0].is_void:
        return advice
    earnings = gettext(WOULD_EARN).format(credit=credit_for(flights))
    summary = f"{advice} {earnings}"
    for flight in flights:
        if "\n" in flight.fault:  # an error, with the lines that raised it
            return f"{summary}\n{retold(flight.fault)}"
    return summary


def worst_ending(result: dict[str, Any], _seeds: list[int]) -> Board:
    """Replay the game with the shortest snake, and return its last board."""
    games = games_in(result)
    seed = min(games, key=lambda seed: games[seed].length)
    game = Game(width=SIDE, height=SIDE, seed=seed)
    for letter in games[seed].moves:
        make_move(game, letter)
    return Board(game.cells, SIDE, SIDE, game.food, game.direction)


def call_text(seeds: list[int]) -> str:
    comment = nrecorded(
        "{count} game. Each picture shows how the one with the shortest snake ended.",
        "{count} games. Each picture shows how the one with the shortest snake ended.",
        len(seeds),
    )
    return f"# {comment.format(count=len(seeds))}"


PILOT = Exercise(
    pilot,
    cases=[(list(range(GAMES)),)],
    run=practise,
    accept=verdict,
    picture=worst_ending,
    describe=call_text,
    bans=[pilot],
    most_lines=MAX_LINES_IN_ALL,
    given=["from snakekit import direction_to, play, recall, scoreboard"],
    hints=[
        "Start with lesson 12's `cycle_pilot`. It fills every board, but slowly.",
        "Follow the cycle, but skip ahead to a neighbour that is later in the cycle. Never skip "
        "past the food or your tail, and stop skipping when the snake is long.",
    ],
)

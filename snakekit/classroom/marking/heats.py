"""Referee a pilot's games from outside the process that it runs in."""

from dataclasses import dataclass, field
from functools import cache, partial
from hashlib import sha256
from itertools import groupby
from typing import Annotated, NamedTuple, TypeVar

import msgspec

from snakekit.bodies import Cell
from snakekit.checker.judge.findings import Stated, Status
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.encoding import short
from snakekit.checker.pipeline import judge_answer
from snakekit.checker.result import Result, Verdict, failed
from snakekit.classroom.marking import jobs
from snakekit.classroom.marking.sandbox import ENDED, Channel, Job, Sandbox, Stopped
from snakekit.exercises.course.tournament import PILOT
from snakekit.language import gettext, recorded
from snakekit.language.retelling import retold
from snakekit.runtime.answer import Answer
from snakekit.tournament.referee import LETTERS, Flight, Leg, referee, unless_borrowed
from snakekit.tournament.score import GAMES, SIDE, advice_for, credit_for
from snakekit.tournament.seat import our_flights

# Translators: how a game ended. It follows "Game 2: ".
NOT_PLAYED = recorded("not played, as Python had to stop in the game before")

Reply = TypeVar("Reply")
Moves = Annotated[str, msgspec.Meta(pattern=rf"\A[{LETTERS}]*\Z")]


@dataclass(repr=False)
class Flown(Result):
    """A result whose credit comes from the games."""

    flights: list[Flight] = field(default_factory=list)

    @property
    def credit(self) -> float:
        return credit_for(self.flights)

    @property
    def on_hidden_case(self) -> bool:
        """A pilot's own error could spell out the food that it saw."""
        return not self.passed and not self.flights[0].is_void


class Heat(NamedTuple):
    """What came of running a pilot. If it has no flights, the rest says why."""

    flights: list[Flight] = []
    problems: list[str] = []  # of its source
    stopped_by: str = ""
    is_a_stub: bool = False


def seeds_from(secret: str) -> list[int]:
    return [int(sha256(f"{secret} {game}".encode()).hexdigest(), 16) for game in range(GAMES)]


@cache
def flights_to_beat(secret: str) -> list[Flight]:
    return our_flights(SIDE, seeds_from(secret))


def fly(answer: Answer, secret: str, sandbox: Sandbox) -> Heat:
    """Have a student's pilot play the games that `secret` stands for."""
    if answer.errors or not answer.blocks:
        return Heat()
    seeds, flights = seeds_from(secret), list[Flight]()
    while seeds_left := seeds[len(flights) :]:
        with sandbox.channel() as channel:
            if (refusal := failure_to_load(answer, channel)) is not None:
                return refusal
            flights += flights_while_it_lasts(channel, seeds_left)
    return Heat(unless_borrowed(flights, flights_to_beat(secret)))


def result_of(answer: Answer, heat: Heat) -> Result:
    if heat.stopped_by:
        return failed(answer.name, retold(heat.stopped_by))
    if heat.is_a_stub:
        return failed(answer.name, "", Status.NOT_STARTED)
    if not (flights := heat.flights):
        return judge_answer(key_of(PILOT), answer, heat.problems, None)
    advice = retold(advice_for(flights) or "")
    lines = [] if flights[0].is_void else [log_of(flights)]
    verdict = Verdict(None, Status.WRONG if advice else Status.PASSED, Stated(advice))
    return Flown(answer.name, [verdict], remarks=lines, flights=flights)


def failure_to_load(answer: Answer, channel: Channel) -> Heat | None:
    try:
        job = partial(jobs.seat_pilot, answer)
        is_made, is_a_stub, problems = ask(channel, job, tuple[bool, bool, list[str]])
    except Stopped as stop:
        return Heat(stopped_by=str(stop))
    if not is_made:
        return Heat(problems=list(map(short, problems[:3])))
    return Heat(is_a_stub=True) if is_a_stub else None


def flights_while_it_lasts(channel: Channel, seeds: list[int]) -> list[Flight]:
    """Play in one process. If it ends in a later game, that game is left for a new process.

    So the limits on a process are for each game, yet most pilots cost us only one start.
    """
    pilot = partial(leg_to, channel)
    flights = [referee(pilot, SIDE, seeds[0])]
    if channel.stopped_by:  # one game was enough to end it, and we will not wait for that again
        return flights + [Flight(1, "", [], NOT_PLAYED) for _ in seeds[1:]]
    for seed in seeds[1:]:
        flight = referee(pilot, SIDE, seed)
        if channel.stopped_by:
            break
        flights.append(flight)
    return flights


def log_of(flights: list[Flight]) -> str:
    """Return how each game ended. Games in a row that ended alike share a line."""
    lines = []
    for ending, games in groupby(enumerate(flights, 1), key=lambda game: game[1].ending):
        first, *others = (number for number, _ in games)
        if others:
            which = gettext("Games {first} to {last}").format(first=first, last=others[-1])
        else:
            which = gettext("Game {number}").format(number=first)
        lines.append(f"{which}: {retold(ending)}")
    return "\n".join(lines)


def leg_to(channel: Channel, food: Cell, is_first: bool) -> Leg:
    try:
        job = partial(jobs.fly_to, food, is_first)
        moves, fault, is_borrowed = ask(channel, job, tuple[Moves, str, bool])
    except Stopped as stop:
        return Leg("", str(stop))
    return Leg(moves, short(fault), is_borrowed)


def ask(channel: Channel, job: Job, kind: type[Reply]) -> Reply:
    """Whatever comes back may have been written by the student."""
    try:
        return msgspec.json.decode(channel.ask(job), type=kind)
    except (msgspec.DecodeError, ValueError, RecursionError):
        channel.stop(ENDED)

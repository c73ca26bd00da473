"""Referee a pilot's games from outside the process that it runs in."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from itertools import groupby
from typing import IO, Annotated, Any

import msgspec

from snakekit.bodies import Cell
from snakekit.checker.judge.findings import Stated, Status
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.encoding import short
from snakekit.checker.pipeline import judge_answer
from snakekit.checker.result import Result, Verdict, failed
from snakekit.classroom.errors import Refused
from snakekit.classroom.marking import sandbox
from snakekit.classroom.marking.sandbox import Stopped, Watchdog
from snakekit.exercises.course.tournament import GAMES, PILOT, SIDE, advice_for, credit_for, told
from snakekit.exercises.flying import (
    BORROWED,
    LETTERS,
    Flight,
    Leg,
    our_flights,
    referee,
    unless_borrowed,
)
from snakekit.learner.answer import Answer

NOT_PLAYED = "not played, as Python had to stop in the game before"
MOST_LINE = 100_000  # bytes of one reply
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
        return not self.passed and self.flights[0].fault != BORROWED


def seeds_from(secret: str) -> list[int]:
    return [int(sha256(f"{secret} {game}".encode()).hexdigest(), 16) for game in range(GAMES)]


@cache
def flights_to_beat(secret: str) -> list[Flight]:
    return our_flights(SIDE, seeds_from(secret))


def fly(answer: Answer, secret: str, by_system: bool) -> Result:
    """Return what a student's pilot earns on the games that `secret` stands for."""
    if answer.errors or not answer.blocks:
        return judge_answer(key_of(PILOT), answer, [], None)
    seeds, flights = seeds_from(secret), list[Flight]()
    while seeds_left := seeds[len(flights) :]:
        with cockpit(by_system) as radio:
            if (refusal := failure_to_load(answer, radio)) is not None:
                return refusal
            flights += flights_while_it_lasts(radio, seeds_left)
    flights = unless_borrowed(flights, flights_to_beat(secret))
    advice = advice_for(flights)
    lines = [] if flights[0].fault == BORROWED else [log_of(flights)]
    verdict = Verdict(None, Status.WRONG if advice else Status.PASSED, Stated(advice))
    return Flown(answer.name, [verdict], remarks=lines, flights=flights)


def failure_to_load(answer: Answer, radio: "Radio") -> Result | None:
    try:
        is_made, is_a_stub, problems = radio.ask(answer, tuple[bool, bool, list[str]])
    except Stopped as stop:
        return failed(answer.name, str(stop))
    if not is_made:
        return judge_answer(key_of(PILOT), answer, list(map(short, problems[:3])), None)
    return failed(answer.name, "", Status.NOT_STARTED) if is_a_stub else None


def flights_while_it_lasts(radio: "Radio", seeds: list[int]) -> list[Flight]:
    """Play in one process. If it ends in a later game, that game is left for a new process.

    So the limits on a process are for each game, yet most pilots cost us only one start.
    """
    flights = [referee(radio.leg_to, SIDE, seeds[0])]
    if radio.silence:  # one game was enough to end it, and we will not wait for that again
        return flights + [Flight(1, "", [], NOT_PLAYED) for _ in seeds[1:]]
    for seed in seeds[1:]:
        flight = referee(radio.leg_to, SIDE, seed)
        if radio.silence:
            break
        flights.append(flight)
    return flights


def log_of(flights: list[Flight]) -> str:
    """Return how each game ended. Games in a row that ended alike share a line."""
    lines = []
    for ending, games in groupby(enumerate(flights, 1), key=lambda game: told(game[1])):
        first, *others = (number for number, _ in games)
        which = f"Games {first} to {others[-1]}" if others else f"Game {first}"
        lines.append(f"{which}: {ending}")
    return "\n".join(lines)


class Radio:
    """The line to a cockpit. Whatever comes back may have been written by the student."""

    def __init__(self, requests: IO[bytes], replies: IO[bytes], watchdog: Watchdog) -> None:
        self.requests, self.replies, self.watchdog = requests, replies, watchdog
        self.silence = ""  # why the line is dead

    def ask(self, request: object, kind: Any) -> Any:
        if not self.silence:
            with suppress(OSError, ValueError, RecursionError):
                self.requests.write(pickle.dumps(request))
                self.requests.flush()
                return msgspec.json.decode(self.replies.readline(MOST_LINE), type=kind)
            self.silence = self.watchdog.reason or sandbox.ENDED
        raise Stopped(self.silence)

    def leg_to(self, food: Cell, is_first: bool) -> Leg:
        try:
            moves, fault = self.ask((food, is_first), tuple[Moves, str])
        except Stopped as stop:
            return Leg("", str(stop))
        return Leg(moves, short(fault))


@contextmanager
def cockpit(by_system: bool) -> Iterator[Radio]:
    kept = {name: os.environ[name] for name in sandbox.KEPT_VARIABLES if name in os.environ}
    enforcer = "system" if by_system else "hook"
    with (
        suppress(BrokenPipeError),  # on closing, if the process ended with a request unread
        subprocess.Popen(
            [sys.executable, "-P", "-m", "snakekit.classroom.tournament.cockpit", enforcer],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=kept | sandbox.FIXED_VARIABLES,
            start_new_session=True,  # away from the terminal and its Ctrl+C
        ) as process,
    ):
        assert process.stdin and process.stdout
        greeting = process.stdout.readline()  # sent once confined, before it has any student's code
        if not greeting.strip().isdigit():
            raise Refused(greeting.decode().strip('"\n') or "The sandbox could not start.")
        with Watchdog(int(greeting)) as watchdog:
            yield Radio(process.stdin, process.stdout, watchdog)

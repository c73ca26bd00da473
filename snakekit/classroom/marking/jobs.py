"""What the sandbox can be asked to do. These run beside a student's code, and return plain data."""

import pickle
from contextlib import ExitStack

from snakekit.bodies import Cell
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.encoding import evidence_data
from snakekit.checker.observe.plan import limits_for
from snakekit.checker.observe.trial import try_source
from snakekit.runtime.answer import Answer, load
from snakekit.runtime.containment import contained
from snakekit.source.stubs import is_unwritten
from snakekit.tournament.referee import Leg
from snakekit.tournament.score import MAX_LINES, MAX_LINES_IN_ALL, SIDE
from snakekit.tournament.seat import GuardedSeat

seat: GuardedSeat  # of this process's one pilot
conditions = ExitStack()  # under which it flies, until the process ends


def examine(answer: Answer, plan: bytes, only: str | None) -> tuple[list[str], object]:
    """Return the problems of the answer's source, and the evidence if that defines it."""
    trial = try_source(answer, pickle.loads(plan), only)
    vars(trial.module).clear()  # what this answer hoarded must not leave the next short of memory
    return trial.problems, evidence_data(trial.evidence) if trial.evidence else None


def seat_pilot(answer: Answer) -> tuple[bool, bool, list[str]]:
    """Return whether the source made a pilot, whether that is a stub, and the source's problems."""
    global seat
    conditions.enter_context(seeded_random(answer.source))
    conditions.enter_context(contained())
    loaded = load(answer, limits_for(MAX_LINES_IN_ALL))
    seat = GuardedSeat(loaded.value, SIDE, MAX_LINES)
    return callable(loaded.value), is_unwritten(loaded.value), list(map(str, loaded.problems[:3]))


def fly_to(food: Cell, is_first: bool) -> Leg:
    """The pilot hears of each food, but never of a seed."""
    return seat.leg_to(food, is_first)

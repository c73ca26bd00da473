"""Getting an exercise ready to leave the instructor's own process."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pickle import PicklingError
from typing import Any, NamedTuple

from snakekit.checker import portable
from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.case_pickles import room_to_recurse
from snakekit.checker.sealing import seal, unseal
from snakekit.checker.validation import FaultyExercise, validate
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.given import given_code

REVEALS = (
    "{name} cannot be handed out, since that would give away `{secret}`: its cases, its first line "
    "or one of its functions uses that. An accept can take `expected`, "
    "and a case can use Calls(...)."
)
CANNOT_TRAVEL = "{name} cannot be handed out. {error}"


class Packed(NamedTuple):
    plan: bytes  # for the sandbox: every case, but no result
    given: list[str]  # code that comes before the stub
    secrets: tuple[Any, ...]


@cache
def pack(exercise: Exercise, secrets: tuple[Any, ...], is_own: bool) -> Packed:
    with faults_refused(exercise):
        if is_own:  # the course's own are validated by its tests
            validate(exercise, with_mistakes=False)
        plan = portable.dumps(key_of(exercise, hidden=True).plan, secrets)
        return Packed(plan, given_code(exercise, secrets), secrets)


def sealed(exercise: Exercise, packed: Packed, with_hints: bool) -> str:
    """Return an instructor's exercise for a handout, once every mistake has been seen to fail."""
    with faults_refused(exercise):
        validate(exercise)
        text = seal(exercise, with_hints, packed.secrets)
        unseal(text)  # as the student's first code cell will
        return text


@contextmanager
def faults_refused(exercise: Exercise) -> Iterator[None]:
    try:
        with room_to_recurse():
            yield
    except FaultyExercise as fault:
        raise Refused(str(fault)) from fault
    except portable.WouldReveal as error:
        message = REVEALS.format(name=exercise.name, secret=error.secret.__name__)
        raise Refused(str(FaultyExercise(exercise.written_at, message))) from error
    except (ValueError, TypeError, NameError, OSError, PicklingError) as error:
        message = CANNOT_TRAVEL.format(name=exercise.name, error=error)
        raise Refused(str(FaultyExercise(exercise.written_at, message))) from error

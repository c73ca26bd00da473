"""What a judge can find, as data. `wording.py` puts each into words."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from snakekit.checker.cost import Cost
from snakekit.checker.exercise import Ban
from snakekit.checker.judge.failure import Failure
from snakekit.checker.observe.evidence import Counted
from snakekit.runtime.problem import Problem


class Status(StrEnum):
    PASSED = "passed"
    NOT_STARTED = "not started"
    SLOW = "slow"
    WRONG = "wrong"
    ERROR = "error"

    def __repr__(self) -> str:
        return repr(self.value)  # as a learner would type it


class Shortfall(Enum):
    """The findings that need no details."""

    NOT_FINISHED = auto()  # some cases were never tried
    NOT_RECURSIVE = auto()


class NoAnswer(NamedTuple):
    name: str


class NotPython(NamedTuple):
    name: str
    error: str


class DoesNotRun(NamedTuple):
    name: str


class Recursive(NamedTuple):
    """The task is to do without recursion."""

    function: str


class MissingMethod(NamedTuple):
    method: str
    near: str = ""  # one that the class has and the task does not, with nearly that name


class EmptyMethod(NamedTuple):
    """It is still a stub, and holds up others that are written."""

    method: str


class NeverTried(NamedTuple):
    """The answer had to be stopped before this method was seen to work."""

    method: str


class WaitsFor(NamedTuple):
    """Each case for a method also uses another, which is wrong or unwritten."""

    method: str
    other: str


class CostWaitsFor(NamedTuple):
    """A method misses its cost, but it calls another that is wrong."""

    method: str
    other: str


class TooSlow(NamedTuple):
    cost: Cost
    work: Counted


class FailsWhenLarge(NamedTuple):
    problem: Problem


class Stated(NamedTuple):
    """What a caller of the checker found, in its own words."""

    words: str


Finding = (
    Failure
    | Ban
    | Shortfall
    | NoAnswer
    | NotPython
    | DoesNotRun
    | Recursive
    | MissingMethod
    | EmptyMethod
    | NeverTried
    | WaitsFor
    | CostWaitsFor
    | TooSlow
    | FailsWhenLarge
    | Stated
)


class Judgement(NamedTuple):
    """What one share of the marks earns, and why."""

    method: str | None  # None for the answer as a whole: a function, or all methods together
    status: Status
    finding: Finding | None = None

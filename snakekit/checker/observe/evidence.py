"""What an answer did, as data that can leave the sandbox or go in a handout."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple, Self

from snakekit.runtime.problem import Problem
from snakekit.runtime.rebuilding import CUT, rebuilt
from snakekit.runtime.snapshot import Snapshot, from_text

CHANGED = True  # follows a method's result, if the call changed its arguments


@dataclass(frozen=True)
class Capture:
    """Some values, as the text of their snapshot.

    Most are equal to the solution's as text, and are never decoded. The rest are decoded once.
    """

    text: str

    @cached_property
    def snapshot(self) -> Snapshot:
        try:
            return from_text(self.text)
        except ValueError:  # a learner's code can write anything in the sandbox's reply
            return Snapshot(roots=[], entries=[], originals=[])

    @cached_property
    def values(self) -> list[object]:
        return rebuilt(self.snapshot)

    @property
    def value(self) -> object:
        """The first value. If there is none, it is one that is never the same as another."""
        return self.values[0] if self.values else CUT

    def copy(self) -> Self:
        """Return a capture with values of its own, which an author's function is free to change."""
        return type(self)(self.text)


class Returned(Capture):
    """What a call left when it returned. The first value is its result.

    For a function, the rest are its arguments. For a method, CHANGED follows if it changed any.
    """

    @property
    def result(self) -> object:
        return self.value

    @property
    def has_result(self) -> bool:
        """Whether that is not None. This is quicker than to rebuild it."""
        roots = self.snapshot.roots
        return not roots or roots[0] is not None

    @property
    def arguments(self) -> list[object]:
        """Those of a function, as the call left them."""
        return self.values[1:]

    @property
    def changed_its_arguments(self) -> bool:
        """Whether a method did."""
        return len(self.values) > 1


Effect = Returned | Problem
NOTHING = Returned("")


class Observation(NamedTuple):
    """What an answer did with one case.

    It has an effect for each step of the case, up to the first error that is not in `raises`.
    """

    steps: tuple[Effect, ...]
    state: Capture | Problem | None = None  # what the exercise's `state` made of the object
    inside: Capture | None = None  # the object itself
    printed: str = ""
    ran: tuple[str, ...] = ()  # the marked methods that were called, by the case or by each other

    def effect_at(self, step: int) -> Effect:
        """Return the effect of a step, or of the last one if the case ended before that."""
        return self.steps[min(step, len(self.steps) - 1)]

    def behaviour(self) -> "Observation":
        """Return only what decides whether it is right."""
        return Observation(self.steps, self.state, self.inside)


class Labour(StrEnum):
    """The kinds of work."""

    RUNS = auto()  # a line of the answer's own, once
    RECURS = auto()  # a call that the function being checked makes to itself
    MOVES = auto()  # an item along a row
    COPIES = auto()  # an item into a new container
    VISITS = auto()  # an item that may have to be looked at
    STEPS = auto()  # anything else: a comparison in a sort, or a line of a library


class Hotspot(NamedTuple):
    """The place in a slow answer whose work grew the most."""

    labour: Labour
    code: str
    line: int
    amount: int  # at the largest size that was tried
    helper: str = ""  # the function that `code` is in, if that is not the one being checked
    call: str = ""  # then the line that led to the helper, whose number `line` is
    is_partial: bool = False  # whether the run was stopped before all of it was counted


class Counted(NamedTuple):
    counts: list[float]  # at each size of a Cost
    hotspot: Hotspot | None = None


Work = Counted | Problem


class Evidence(NamedTuple):
    """What an answer did with a plan."""

    observations: list[Observation | None]  # None for a case that was not tried
    work: list[Work]  # for each cost
    unwritten: list[str]  # the marked methods that are still stubs
    missing: list[str]  # and those that the class lacks


def returned_in(effect: Effect) -> Returned:
    """Return what a call gave back. One that ended in an error gave NOTHING."""
    return NOTHING if isinstance(effect, Problem) else effect


def capture_in(found: Capture | Problem | None) -> Capture:
    return found if isinstance(found, Capture) else NOTHING

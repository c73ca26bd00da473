"""Writing down the calls that a learner's test makes, so that advice can quote them."""

from collections import deque
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from snakekit.bodies import RingBody
from snakekit.engine.game import Game
from snakekit.engine.parts import Part

MAX_COMPARED = 30  # calls; copying their arguments is slow
BODIES = (deque, list, RingBody)


class Outcome(NamedTuple):
    """What a call gave, and how it left a game or a body, as far as that matters."""

    result: str  # both are reprs, as a test's own values may not bear comparing
    cells: str | None = None
    score: int | None = None  # only a game has one


class Spy:
    """Stands in for `part`. With `right`, it also notes the first call on which the two differ."""

    def __init__(self, part: Part, right: Part | None) -> None:
        self._part, self._right = part, right
        self.results: list[Any] = []
        self.last: Outcome | None = None
        self.difference: tuple[Outcome, Outcome] | None = None  # its own, and that of right code
        self.on_the_snake: list[int] = []  # the calls that gave one of their body's cells

    def call(self, *arguments: Any, **named: Any) -> Any:
        wanted = self._by_right_code(arguments, named)
        self.results.append(None)  # a call that raises is a call too
        self.results[-1] = result = self._part(*arguments, **named)
        given = [*arguments, *named.values()]
        self.last = outcome_of(result, given)
        if isinstance(result, tuple) and isinstance(given[0], BODIES) and result in given[0]:
            self.on_the_snake.append(len(self.results))
        if wanted and wanted != self.last and not self.difference:
            self.difference = (self.last, wanted)
        return result

    def _by_right_code(self, arguments: Any, named: Any) -> Outcome | None:
        """Return the outcome that right code has on a copy of the arguments, if it is known."""
        if self._right and len(self.results) < MAX_COMPARED:
            with suppress(Exception):  # the real call will show what is wrong with these arguments
                arguments, named = deepcopy((arguments, named))
                return outcome_of(self._right(*arguments, **named), [*arguments, *named.values()])
        return None


def outcome_of(result: Any, arguments: list[Any]) -> Outcome:
    """Return what a call gave, or for one that gives nothing, how it left its first argument."""
    first = arguments[0]
    if isinstance(first, Game):
        return Outcome(repr(result), repr(first.cells), first.score)
    if result is None and isinstance(first, BODIES):
        return Outcome(repr(result), repr(list(first)))
    return Outcome(repr(result))

"""Writing down the calls that a learner's test makes, so that advice can quote them."""

from collections import deque
from contextlib import suppress
from copy import deepcopy
from typing import Any

from snakekit.bodies import RingBody
from snakekit.engine.game import Game
from snakekit.engine.parts import Part

MAX_COMPARED = 30  # calls; copying their arguments is slow
BODIES = (deque, list, RingBody)


class Spy:
    """Stands in for `part`. With `right`, it also notes the first call on which the two differ."""

    def __init__(self, part: Part, right: Part | None) -> None:
        self._part, self._right = part, right
        self.results: list[Any] = []
        self.last = ""  # the outcome of the latest call, in words
        self.difference = ""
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
            self.difference = f"{self.last}, and not {wanted}"
        return result

    def _by_right_code(self, arguments: Any, named: Any) -> str:
        """Return the outcome that right code has on a copy of the arguments, or "" if unknown."""
        if self._right and len(self.results) < MAX_COMPARED:
            with suppress(Exception):  # the real call will show what is wrong with these arguments
                arguments, named = deepcopy((arguments, named))
                return outcome_of(self._right(*arguments, **named), [*arguments, *named.values()])
        return ""


def outcome_of(result: Any, arguments: list[Any]) -> str:
    """Say what a call gave, or for one that gives nothing, how it left its first argument."""
    first = arguments[0]
    if isinstance(first, Game):
        return f"`{result!r}` with the cells `{first.cells}` and a score of {first.score}"
    if result is None and isinstance(first, BODIES):
        return f"the cells `{list(first)}`"
    return f"`{result!r}`"

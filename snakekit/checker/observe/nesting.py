"""Finding each `Calls` in the arguments of a step, at any depth, and putting a thing in its place.

Pickle does the walk, since it can go wherever a case can.
"""

import io
from typing import Any, NamedTuple

from snakekit.checker.calls import Calls, Step
from snakekit.checker.observe.case_pickles import (
    CasePickler,
    CaseUnpickler,
    code_at,
    room_to_recurse,
)

ATOMS = {int, float, str, bool, type(None)}


class Nested(NamedTuple):
    """A step, as a pickle with a gap for each `Calls` in its arguments."""

    contents: bytes = b""
    table: tuple[Any, ...] = ()  # those, and the author's own code

    @property
    def scripts(self) -> list[Calls]:
        return [each for each in self.table if type(each) is Calls]

    def filled_with(self, things: list[Any]) -> Step:
        """Return the step with one of `things` for each of `scripts`."""
        waiting = iter(things)
        table = [next(waiting) if type(each) is Calls else each for each in self.table]
        return Step._make(CaseUnpickler(self.contents, table).load())


class GapPickler(CasePickler):
    def reducer_override(self, thing: Any) -> Any:
        if type(thing) is not Calls:
            return super().reducer_override(thing)
        self.code.append(thing)  # type: ignore[arg-type]
        return code_at, (len(self.code) - 1,)


def nested_in(step: Step) -> Nested:
    if not step.keywords and ATOMS.issuperset(map(type, step.arguments or ())):
        return Nested()
    contents = io.BytesIO()
    pickler = GapPickler(contents, code=[])
    with room_to_recurse():
        pickler.dump(tuple(step))
    return Nested(contents.getvalue(), tuple(pickler.code))

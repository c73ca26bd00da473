"""From a notebook's statements to just those that one variable needs.

This is a *backward program slice*. Its criterion is a variable at a place, and it follows
*reaching definitions*: for each variable that is needed, the last statement above that may have set
it, and then what that statement reads. A worklist holds the needs that are still to be met.

The invariant: running the slice's statements in order gives each needed variable the value that it
had in the notebook. Where we cannot tell whether a statement matters, it is kept.

Two things are particular to notebooks. A function looks its variables up when it is called, not
where it is defined. And cells may have run out of order, so a variable with no definition above is
*hoisted* from below.
"""

import builtins
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from typing import NamedTuple

from snakekit.source.cells import Statement
from snakekit.source.changes import ChangeTracker
from snakekit.source.names import EVERYTHING

MAX_NEEDS = 200_000


class TooTangled(Exception):
    """The slice would take too long to find."""


class Need(NamedTuple):
    """A variable, as it stood before the statement at `place`."""

    name: str
    place: int
    called_at: int  # where any function in it runs, and so looks up its own variables
    hoists: int = 0  # those on the way here: a hoisted statement may need another hoisted
    may_hoist: bool = True


class Step(NamedTuple):
    """One statement of the slice."""

    statement: int  # its own place in the notebook
    runs_at: int  # the same, unless it is hoisted
    hoists: int = 0

    def order(self) -> tuple[int, int, int]:
        """What is hoisted to a place runs before whatever needed it there."""
        return self.runs_at, -self.hoists, self.statement


class Slicer:
    """Knows which statements may set each variable, by binding it or by changing its value."""

    def __init__(self, statements: list[Statement]) -> None:
        self.statements = statements
        self.setters: dict[str, list[int]] = defaultdict(list)
        self.holders_of_code: set[str] = set()  # variables that may have a function in them
        tracker = ChangeTracker()
        for place, statement in enumerate(statements):
            names = statement.names
            touched = tracker.changed_by(statement) | names.bound
            for name in touched:
                self.setters[name].append(place)
            if names.read_later or names.read & self.holders_of_code:
                self.holders_of_code |= touched

    def slice(self, variable: str, place: int) -> list[Statement]:
        """Return the statements that make `variable` as it stood at `place`, in order."""
        return self.in_order(self.steps_to({Need(variable, place, called_at=place)}, variable))

    def with_needs(self, places: Collection[int], end: int) -> list[Statement]:
        """Return the statements at these places, with all that they need, in order."""
        own = {Step(place, runs_at=place) for place in places}
        needs = {need for step in own for need in self.needs_of(step, Need("", end, end))}
        others = {step for step in self.steps_to(needs, "") if step.statement not in places}
        return self.in_order(own | others)

    def in_order(self, steps: set[Step]) -> list[Statement]:
        return [self.statements[step.statement] for step in sorted(steps, key=Step.order)]

    def steps_to(self, needs: set[Need], answer: str) -> set[Step]:
        steps: set[Step] = set()
        seen = set(needs)
        worklist = deque(seen)
        while worklist:
            need = worklist.popleft()
            for step in self.steps_for(need, answer):
                steps.add(step)
                new = set(self.needs_of(step, need)) - seen
                worklist.extend(new)
                seen |= new
            if len(seen) > MAX_NEEDS:
                raise TooTangled
        return steps

    def steps_for(self, need: Need, answer: str) -> list[Step]:
        """A variable comes from above, or else from a star import above, or else from below."""
        if (setter := self.reaching_definition(need, answer)) is not None:
            return [Step(setter, runs_at=setter)]
        if stars := [place for place in self.setters[EVERYTHING] if place < need.place]:
            return [Step(place, runs_at=place) for place in stars]
        return [Step(place, need.place, need.hoists + 1) for place in self.to_hoist(need, answer)]

    def reaching_definition(self, need: Need, answer: str) -> int | None:
        setters = self.setters[need.name]
        for index in reversed(range(bisect_left(setters, need.place))):
            if not self.is_scratch(setters[index], need.name, answer):
                return setters[index]
        return None

    def to_hoist(self, need: Need, answer: str) -> list[int]:
        """Return the statements below that give the variable its first value, and build on it."""
        is_a_cycle = need.hoists > len(self.setters)
        if not need.may_hoist or is_a_cycle or hasattr(builtins, need.name):
            return []
        places: list[int] = []
        for place in self.setters[need.name]:
            if place > need.place and not self.is_scratch(place, need.name, answer):
                if places and need.name in self.statements[place].names.replaced:
                    break
                places.append(place)
        return places

    def is_scratch(self, place: int, name: str, answer: str) -> bool:
        """A call of the answer may fill a cache, but it is no part of the answer."""
        names = self.statements[place].names
        return answer in names.read and name not in names.bound | names.altered

    def needs_of(self, step: Step, need: Need) -> Iterator[Need]:
        """Yield what a statement needs in turn, when it is there to meet `need`."""
        names, here = self.statements[step.statement].names, step.runs_at
        for name in names.read:
            yield Need(name, here, called_at=here, hoists=step.hoists)
            if name in self.holders_of_code:  # it may be passed on, and called later
                yield Need(name, here, need.called_at, step.hoists)
        for name in names.read_later:
            yield Need(name, need.called_at, need.called_at, step.hoists)
        builds_on_earlier_value = need.name not in names.replaced and EVERYTHING not in names.bound
        if builds_on_earlier_value and not step.hoists:
            called_at = need.called_at if need.name in self.holders_of_code else here
            yield Need(need.name, here, called_at, may_hoist=False)

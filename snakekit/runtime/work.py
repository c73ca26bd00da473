"""Counting the work that a body does, so that cost can be judged without a clock."""

import gc
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from snakekit.bodies import Slots
from snakekit.runtime.guard import Guard, Limits, Outcome
from snakekit.runtime.ownership import TheirCode

LEAVES = (int, float, str, type(None), type, ModuleType, FunctionType)


class Work(NamedTuple):
    """What one action cost."""

    lines: int  # lines of Python that ran, the learner's and the base class's
    reads: int  # of slots
    writes: int


def contents(thing: object) -> list[Any]:
    """Return `thing` and every object that it holds, however deeply, each once."""
    found = {id(thing): thing}
    waiting = [thing]
    while waiting:
        for held in gc.get_referents(waiting.pop()):
            if id(held) not in found and not isinstance(held, LEAVES):
                found[id(held)] = held
                waiting.append(held)
    return list(found.values())


def slots_of(body: object) -> set[Slots]:
    """Return the arrays that a body keeps in its attributes."""
    held = gc.get_referents(body)  # the values of the attributes, or one dict of them
    held += [value for item in held if isinstance(item, dict) for value in item.values()]
    return {value for value in held if isinstance(value, Slots)}


def count_work(
    body: object,
    action: Callable[[], Any],
    limits: Limits = Limits(),  # noqa: B008 (a tuple cannot change)
    theirs: TheirCode | None = None,
) -> tuple[Outcome, Work]:
    """Run `action` under guard, and return what came of it and what it cost `body`."""
    old = slots_of(body)
    reads, writes = -sum(slots.reads for slots in old), -sum(slots.writes for slots in old)
    outcome = Guard(theirs or TheirCode(action, body), limits).call(action)
    for slots in old | slots_of(body):  # growing swaps one array for another
        reads += slots.reads
        writes += slots.writes
    return outcome, Work(outcome.lines_run, reads, writes)

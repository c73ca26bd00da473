"""Finding the stubs that stand between a learner and a working program."""

from functools import partial
from typing import Any

from snakekit.learner.statements import functions_in
from snakekit.learner.stubs import is_unwritten


def unfinished(*things: Any) -> list[str]:
    """Return the names of the unwritten exercises among `things`, and among all that they use."""
    found: dict[int, Any] = {}
    waiting = list(things)
    while waiting:
        thing = waiting.pop(0)
        if isinstance(thing, partial):
            waiting += [thing.func, *thing.args]
        elif callable(thing) and id(thing) not in found:
            found[id(thing)] = thing
            for function in functions_in(thing):
                waiting += map(function.__globals__.get, function.__code__.co_names)
    own = [thing for thing in found.values() if functions_in(thing)]
    return [thing.__name__ for thing in own if is_unwritten(thing)]

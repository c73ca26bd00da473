"""Is a body built by hand? Wrapping a deque or a list does not count."""

from collections import deque
from contextlib import suppress
from functools import partial
from typing import Any

from snakekit.bodies import LinkedBase
from snakekit.exercises.body_trials import insides
from snakekit.exercises.body_trials.scripts import new_heads
from snakekit.exercises.snakes import winding
from snakekit.exercises.trial import Trial
from snakekit.learner.work import contents


def materials(kind: Any) -> dict[str, list[str]]:
    """Return the kinds of container that a body keeps its cells in."""
    length, found = 21, set()
    for thing in contents(kind(winding(length))):
        if isinstance(thing, deque):
            found.add("deque")
        elif isinstance(thing, list | tuple | dict) and len(thing) >= length:
            found.add("list" if resizes(kind, length) else "row of slots")
    return {"cells are kept in": sorted(found) or ["nodes"]}


def resizes(kind: Any, length: int) -> bool:
    """Return whether the body's list grows by one item with each cell, as a plain list does."""
    body, sizes = kind(winding(length)), []
    with suppress(Exception):  # a fault in appendleft is for its own trial to report
        for cell in new_heads(length, 2):
            body.appendleft(cell)
            sizes.append(len(insides.longest_list(body)))
    return sizes == [length + 1, length + 2]


def wrong_material(wanted: str, seen: dict[str, list[str]]) -> str | None:
    found = seen["cells are kept in"]
    if found == [wanted]:
        return None
    other = next(name for name in found if name != wanted)
    if other in ("deque", "list"):
        return (
            f"Your class hands its work to a {other}. Wrapping one is not building one: "
            f"keep the cells in your own {wanted}."
        )
    return f"This body should keep its cells in its {wanted}, but yours uses its {other}."


def built_from_scratch(ours: type) -> Trial:
    wanted = "nodes" if issubclass(ours, LinkedBase) else "row of slots"
    return Trial(
        [()],
        scenario=materials,
        flaw=partial(wrong_material, wanted),
        describe=lambda: f"# a look inside your {ours.__name__}",
    )

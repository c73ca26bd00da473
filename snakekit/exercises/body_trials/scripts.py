"""Does a body do the right thing? Scripts of steps, run on the learner's class and on ours."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from snakekit.bodies import Cell, RingBase, Slots
from snakekit.exercises.body_trials import insides
from snakekit.exercises.plain import Aside, Opaque, brief
from snakekit.exercises.snakes import winding
from snakekit.exercises.trial import TOGETHER, Trial
from snakekit.visuals.board import Board

# A script starts with a body of some length, in a number of slots (None for plenty) and with the
# head in some slot. Each step is "appendleft", "pop", "grow", or an index to look up.
Step = str | int
Script = tuple[int, int | None, int, tuple[Step, ...]]

LONGEST_TOLD = 6  # steps
LONGEST_DRAWN = 12  # cells
REFUSED = Opaque("nothing: it raises IndexError")


def script(length: int, *steps: Step, capacity: int | None = None, head: int = 0) -> Script:
    return (length, capacity, head, steps)


def random_scripts(seed: int, count: int, steps: int) -> list[Script]:
    """Return scripts in which a body grows for a while, shrinks, and grows again."""
    rng = Random(seed)
    chances = [0.8] * steps + [0.15] * steps + [0.7] * steps
    return [
        script(rng.randrange(6), *("appendleft" if rng.random() < p else "pop" for p in chances))
        for _ in range(count)
    ]


def new_heads(length: int, count: int) -> list[Cell]:
    """Return the cells that a winding snake of this length would visit next."""
    return winding(length + count)[:count][::-1]


def build(kind: Any, length: int, capacity: int | None = None, head: int = 0) -> Any:
    """Return a body in the state that a script starts from, without using the learner's methods."""
    body = kind(winding(length))
    if capacity and insides.has_our_layout(kind):
        values = [*winding(length), *[None] * (capacity - length)]
        body.slots = Slots.holding(values[-head:] + values[:-head], capacity)
        if isinstance(body, RingBase):
            body.head, body.tail = head, (head + length - 1) % capacity
    return body


def run_script(kind: Any, length: int, capacity: int | None, head: int, steps: Any) -> Any:
    body = build(kind, length, capacity, head)
    heads = iter(new_heads(length, len(steps)))
    returned = [take_step(body, step, heads) for step in steps]
    seen = {"cells": list(body), "len": len(body)}
    answers = [value for step, value in zip(steps, returned, strict=True) if gives_a_cell(step)]
    if answers:
        seen["returned"] = answers[0] if len(answers) == 1 else answers
    if "grow" in steps:
        seen["has more slots"] = returned[steps.index("grow")]
    return seen | {"inside": Aside(insides.snapshot(body) if length < LONGEST_DRAWN else None)}


def run_script_and_see_ends(kind: Any, *case: Any) -> Any:
    """As `run_script`, and then look up the head and the tail, as the game does on every tick."""
    length, capacity, head, steps = case
    seen = run_script(kind, length, capacity, head, (*steps, 0, -1))
    *answers, seen["body[0]"], seen["body[-1]"] = seen.pop("returned")
    if answers:
        seen["returned"] = answers[0] if len(answers) == 1 else answers
    return seen


def gives_a_cell(step: Step) -> bool:
    return step not in ("appendleft", "grow")


def take_step(body: Any, step: Step, heads: Any) -> Any:
    if step == "appendleft":
        return body.appendleft(next(heads))
    if step == "grow":
        return grows(body)
    if isinstance(step, int):
        call, should_work = partial(body.__getitem__, step), -len(body) <= step < len(body)
    else:
        call, should_work = body.pop, len(body) > 0
    if should_work:
        return call()
    with suppress(IndexError):
        return call()
    return REFUSED


def grows(body: Any) -> bool:
    if not insides.has_our_layout(type(body)):
        return True  # a ring of its own design may grow as it likes; long scripts will test it
    size = len(body.slots)
    body.grow()
    return len(body.slots) > size


def tell_script(name: str, length: int, capacity: int | None, head: int, steps: Any) -> str:
    setting = f"\n# It has {capacity} slots, and its head is in slot {head}." if capacity else ""
    heads = iter(new_heads(length, len(steps)))
    lines = []
    for step in steps:
        argument = str(next(heads)) if step == "appendleft" else ""
        lines.append(f"body[{step}]" if isinstance(step, int) else f"body.{step}({argument})")
    if len(lines) > LONGEST_TOLD:
        lines[LONGEST_TOLD - 1 :] = [f"# ... and {len(lines) - LONGEST_TOLD + 1} more such steps"]
    return "\n".join([f"body = {name}({brief(winding(length))}){setting}", *lines])


def draw_script(ours: type, seen: Any, length: int, capacity: int | None, head: int, _: Any) -> Any:
    if seen is None:
        seen = run_script(ours, length, capacity, head, ())
    inside = insides.picture(ours, seen["inside"].data)
    try:
        return [Board(seen["cells"], 4, max(2, length // 4 + 1)), inside]
    except (TypeError, ValueError):  # it holds something other than cells, which is worth seeing
        return inside


def scripted(
    ours: type,
    method: str,
    cases: Callable[[], Iterable[Script]],
    hidden: Callable[[], Iterable[Script]] = tuple,
    scenario: Callable[..., Any] = run_script_and_see_ends,
) -> Trial:
    """Return a trial that runs scripts on the learner's class and on `ours`."""
    describe, picture = partial(tell_script, ours.__name__), partial(draw_script, ours)
    return Trial(cases, hidden, scenario, describe=describe, picture=picture, method=method)


def two_at_once(kind: Any) -> dict[str, Any]:
    first, second = kind(winding(2)), kind(winding(3))
    first.appendleft((2, 0))
    second.pop()
    return {"first": list(first), "second": list(second), "lengths": (len(first), len(second))}


def tell_two(name: str) -> str:
    return (
        f"first = {name}({winding(2)})\nsecond = {name}({winding(3)})\n"
        "first.appendleft((2, 0))\nsecond.pop()  # two bodies must share nothing"
    )


def kept_apart(ours: type) -> Trial:
    """Return a trial that fails if bodies keep their state in a global or in their class."""
    describe = partial(tell_two, ours.__name__)
    return Trial([()], scenario=two_at_once, describe=describe, method=TOGETHER)

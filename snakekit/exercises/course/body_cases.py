"""What the exercises on an array, a linked list and a ring have in common."""

from collections import deque
from random import Random
from typing import Any

from snakekit import ArrayBase, Board, Calls, LinkedBase, RingBase, Slots, faults
from snakekit.bodies import ArrayBody, Cell, LinkedBody, RingBody
from snakekit.exercises.course.snakes import any_cell, any_size, winding

WRAPPING = "Wrapping one is not building one: this body must keep its cells in its own way."
FOLLOWS_ITS_TAIL = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]  # one cell is at both ends for a moment
LONGEST_DRAWN = 12


def script(length: int | list[Cell], *steps: str | int, **layout: int) -> Any:
    """Return a case. A step is a method's name, or an index to look up."""
    cells = winding(length) if isinstance(length, int) else length
    heads = winding(len(cells) + len(steps))[: len(steps)]
    calls = Calls(cells, **layout)
    for step in steps:
        if isinstance(step, int):
            calls = calls.__getitem__(step)
        elif step == "appendleft":
            calls = calls.appendleft(heads.pop())
        else:
            calls = getattr(calls, step)()
    return calls


def any_script(rng: Random) -> Any:
    """Return a body that grows and shrinks on a tiny board, so that its cells repeat."""
    calls = Calls([any_cell(rng, 3, 2) for _ in range(any_size(rng, 12) - 1)])
    for _ in range(rng.randint(1, 3)):
        grows = rng.randrange(3)
        for _ in range(any_size(rng, 10)):
            calls = calls.appendleft(any_cell(rng, 3, 2)) if grows else calls.pop()
    return calls.count((0, 0)).__contains__((1, 1)).__getitem__(0).__getitem__(-1)


def has_our_layout(body: Any) -> bool:
    kind, bases = type(body), (ArrayBase, LinkedBase, RingBase)
    return any(kind.__init__ is base.__init__ and kind.__iter__ is base.__iter__ for base in bases)


def make_body(kind: Any, cells: list[Cell], capacity: int = 0, head: int = 0) -> Any:
    """Return a body in the state that a case starts from, without using the learner's methods."""
    body = kind(cells)
    if capacity and has_our_layout(body):
        values = [*cells, *[None] * (capacity - len(cells))]
        body.slots = Slots.holding(values[-head:] + values[:-head], capacity)
        if isinstance(body, RingBase):
            body.head, body.tail = head, (head + len(cells) - 1) % capacity
    elif capacity and not hasattr(body, "grow"):
        body.grow = dict  # a ring of its own design may grow as it likes; long cases will try that
    return body


def contents(body: Any) -> dict[str, Any]:
    return {"cells": list(body), "len": len(body)}


def board_of(_: Any, state: dict[str, Any]) -> Any:
    return len(state["cells"]) <= LONGEST_DRAWN and Board(state["cells"])


def faults_in(body: Any) -> list[str]:
    return [WRAPPING] if isinstance(body, list | deque) else list(faults(body))


def tell_body(name: str, cells: list[Cell], capacity: int = 0, head: int = 0) -> str:
    listed = str(cells) if len(cells) <= 6 else f"{str(cells[:4])[:-1]}, ... {len(cells)} cells]"
    layout = f"  # in {capacity} slots, with the head in slot {head}" if capacity else ""
    return f"{name}({listed}){layout}"


def as_a_body(name: str) -> dict[str, Any]:
    """Return the options that every such exercise has."""
    return {
        "generate": any_script,
        "raises": [IndexError],
        "make": make_body,
        "describe": lambda *arguments, **layout: tell_body(name, *arguments, **layout),
        "picture": board_of,
        "bans": {"deque": WRAPPING} | dict.fromkeys([ArrayBody, LinkedBody, RingBody], ""),
        "errors": {
            "Body() takes no arguments": "Your class has no base class. Its name goes in brackets "
            "on the first line, as in `class RingBody(RingBase):`. It gives you the attributes.",
            "'Slots' object has no attribute": "Slots are not a list: they have no methods that "
            "add or remove. You can only read and write one slot, with square brackets.",
            "there is no slot": "That line asks for a slot that does not exist.",
        },
    }

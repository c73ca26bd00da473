"""What the exercises on an array, a linked list and a ring have in common."""

from collections import deque
from random import Random
from typing import Any

from snakekit import ArrayBase, Board, Calls, LinkedBase, RingBase, Slots, faults
from snakekit.bodies import ArrayBody, Body, Cell, LinkedBody, RingBody
from snakekit.exercises.course.snakes import any_cell, any_size, winding
from snakekit.language import nrecorded, recorded

WRAPPING = recorded(
    "Wrapping one is not building one: this body must keep its cells in its own way."
)
FOLLOWS_ITS_TAIL = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]  # one cell is at both ends for a moment
LONGEST_DRAWN = 12
LONGEST_LISTED = 6


def script(length: int | list[Cell], *steps: str | int, **layout: int) -> Calls:
    """Return a case that starts from a snake of this length, or from these cells.

    A step is a method's name, or an index to look up. `layout` is for `make_body`.
    """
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


def any_script(rng: Random) -> Calls:
    """Return a body that grows and shrinks on a tiny board, so that its cells repeat."""
    calls = Calls([any_cell(rng, 3, 2) for _ in range(any_size(rng, 12) - 1)])
    for _ in range(rng.randint(1, 3)):
        grows = rng.randrange(3)
        for _ in range(any_size(rng, 10)):
            calls = calls.appendleft(any_cell(rng, 3, 2)) if grows else calls.pop()
    return calls.count((0, 0)).__contains__((1, 1)).__getitem__(0).__getitem__(-1)


def has_our_layout(body: object) -> bool:
    """Return whether a body stores and finds its cells as one of our base classes does."""
    kind = type(body)
    return any(
        kind.__init__ is base.__init__ and getattr(kind, "__iter__", None) is base.__iter__
        for base in (ArrayBase, LinkedBase, RingBase)
    )


def make_body(kind: Any, cells: list[Cell], capacity: int = 0, head: int = 0) -> Any:
    """Return a body in the state that a case starts from, without using the learner's methods."""
    body = kind(cells)
    if capacity and has_our_layout(body):
        values = [*cells, *[None] * (capacity - len(cells))]
        rotated = values[-head:] + values[:-head]  # so that the first cell is in slot `head`
        body.slots = Slots.holding(rotated, capacity)
        if isinstance(body, RingBase):
            body.head, body.tail = head, (head + len(cells) - 1) % capacity
    elif capacity and not hasattr(body, "grow"):
        body.grow = dict  # a ring of its own design may grow as it likes; long cases will try that
    return body


def contents(body: Body) -> dict[str, Any]:
    """Return what to compare of a body after its calls."""
    return {"cells": list(body), "len": len(body)}


def board_of(_: object, state: dict[str, Any]) -> Board | None:
    """Draw a body from its `contents`, unless it is too long to take in."""
    if len(state["cells"]) > LONGEST_DRAWN:
        return None
    return Board(state["cells"])


def faults_in(body: object) -> list[str]:
    """Return what is unsound inside a body, in sentences."""
    if isinstance(body, list | deque):
        return [WRAPPING]
    return list(faults(body))


def tell_body(name: str, cells: list[Cell], capacity: int = 0, head: int = 0) -> str:
    """Return the code to show for making a body of the class `name`."""
    comments = []
    if len(cells) <= LONGEST_LISTED:
        code = f"{name}({cells})"
    else:
        first_few = ", ".join(map(str, cells[:4]))
        code = f"{name}([{first_few}, ...])"
        length = nrecorded("with {count} cell in all", "with {count} cells in all", len(cells))
        comments.append(length.format(count=len(cells)))
    if capacity:
        layout = nrecorded(
            "in {count} slot, with the head in slot {head}",
            "in {count} slots, with the head in slot {head}",
            capacity,
        )
        comments.append(layout.format(count=capacity, head=head))
    return f"{code}  # " + "\n# ".join(comments) if comments else code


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
            "'Slots' object has no attribute": "Slots are not a list, and have nothing by that "
            "name. You can read and write one slot, with square brackets.",
            "there is no slot": "That line asks for a slot that does not exist.",
        },
    }

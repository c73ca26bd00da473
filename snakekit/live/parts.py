"""Choosing the parts that a live game runs on, and noticing when one gives a senseless answer."""

import reprlib
from collections.abc import Callable
from typing import Any, NamedTuple

from snakekit.engine.directions import DIRECTIONS
from snakekit.engine.parts import OUR_PARTS, Part, Rules
from snakekit.runtime.ownership import package_of
from snakekit.runtime.problem import Stop
from snakekit.saved.store import saved_parts
from snakekit.source.stubs import is_unwritten, unwritten_methods


class Lineup(NamedTuple):
    """The parts that replace ours, and what to tell the learner about them."""

    parts: dict[str, Part]
    saved: list[str]  # the names of those that come from saved work
    notes: list[str]


def choose_parts(given: dict[str, Part], use_saved: bool) -> Lineup:
    """Prefer the parts that were given, then the saved ones. An untouched stub does not count."""
    Rules(**given)  # refuses an unknown name, or what cannot be called
    saved, notes = saved_parts() if use_saved else ({}, [])
    written = {name: part for name, part in given.items() if not is_unwritten(part)}
    unwritten = [name for name in given if name not in written]
    notes = notes + [stand_in_note(name, given[name], saved.get(name)) for name in unwritten]
    parts = {name: part for name, part in (saved | written).items() if part is not OUR_PARTS[name]}
    return Lineup(parts, [name for name in parts if name not in written], notes)


def stand_in_note(name: str, stub: Part, saved: Part | None) -> str:
    """Say what is left to write. A class may be half done, and the saved one may be another."""
    if isinstance(stub, type):
        name = f"{stub.__name__}.{unwritten_methods(stub)[0]}"
        stand_in = f"your saved {saved.__name__}" if saved else "our body"
    else:
        stand_in = "your saved one" if saved else "ours"
    return f"Your {name} is not written yet, so the game uses {stand_in}."


def is_cell(value: Any) -> bool:
    return (
        isinstance(value, tuple)
        and len(value) == 2
        and isinstance(value[0], int)
        and isinstance(value[1], int)
    )


def is_direction(value: Any) -> bool:
    return is_cell(value) and value in DIRECTIONS


def is_level(value: Any) -> bool:
    return isinstance(value, int) and value >= 1


A_CELL = "a cell: a tuple of two whole numbers, like (3, 4)"
A_DIRECTION = "a direction: UP, DOWN, LEFT or RIGHT"
DIRECTION_WORDS = ("UP", "DOWN", "LEFT", "RIGHT")
ANSWERS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "next_head": (is_cell, A_CELL),
    "wrap": (is_cell, A_CELL),
    "place_food": (is_cell, A_CELL),
    "turn": (is_direction, A_DIRECTION),
    "direction_for": (lambda value: value is None or is_direction(value), A_DIRECTION),
    "pilot": (lambda value: value is None or is_direction(value), A_DIRECTION),
    "level_for": (is_level, "a level: a whole number, 1 or more"),
    "tick": (lambda value: value in ("playing", "dead", "won"), '"playing", "dead" or "won"'),
}


def sense_checked(name: str, part: Part) -> Part:
    """Return `part`, made to stop the game at once if its answer cannot be played with."""
    if name not in ANSWERS:
        return part
    makes_sense, needed = ANSWERS[name]

    def checked(*arguments: Any, **named: Any) -> Any:
        answer = part(*arguments, **named)
        if makes_sense(answer):
            return answer
        if answer is None and name == "place_food" and is_full(*arguments, **named):
            return None
        whose = "This" if package_of(part) == "snakekit" else "Your"
        raise nonsense(f"{whose} {name} returned", answer, needed, advice_on(answer, needed))

    return checked


def advice_on(answer: object, needed: str) -> str:
    if answer is None:
        return " Does every path through it end in a return?"
    if needed == A_DIRECTION and isinstance(answer, str) and answer.upper() in DIRECTION_WORDS:
        return f" With quotes, that is a piece of text. Write {answer.upper()} with no quotes."
    return ""


def is_full(body: Any, width: int, height: int, rng: object) -> bool:
    return len(body) >= width * height


def nonsense(what: str, value: object, needed: str, advice: str = "") -> Stop:
    return Stop("nonsense", f"{what} {reprlib.repr(value)}, but the game needs {needed}.{advice}")

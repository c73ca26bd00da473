"""Choosing the parts that a live game runs on, and noticing when one gives a senseless answer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from snakekit.engine.directions import DIRECTIONS
from snakekit.engine.parts import OUR_PARTS, Part, Rules
from snakekit.language import N_, gettext
from snakekit.live import nonsense
from snakekit.runtime.ownership import package_of
from snakekit.saved.store import saved_parts
from snakekit.source.stubs import is_unwritten, unwritten_methods

OURS_STANDS_IN = N_("Your {name} is not written yet, so the game uses ours.")
SAVED_STANDS_IN = N_("Your {name} is not written yet, so the game uses your saved one.")
OUR_BODY_STANDS_IN = N_("Your {name} is not written yet, so the game uses our body.")
# Translators: {name} is a method, and {saved} is a class.
SAVED_BODY_STANDS_IN = N_("Your {name} is not written yet, so the game uses your saved {saved}.")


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
        note = SAVED_BODY_STANDS_IN if saved else OUR_BODY_STANDS_IN
    else:
        note = SAVED_STANDS_IN if saved else OURS_STANDS_IN
    return gettext(note).format(name=name, saved=getattr(saved, "__name__", ""))


def is_cell(value: Any) -> bool:
    return (
        isinstance(value, tuple)
        and len(value) == 2
        and isinstance(value[0], int)
        and isinstance(value[1], int)
    )


def is_direction(value: Any) -> bool:
    return is_cell(value) and value in DIRECTIONS


def is_direction_or_none(value: Any) -> bool:
    return value is None or is_direction(value)


def is_status(value: Any) -> bool:
    return value in ("playing", "dead", "won")


def is_level(value: Any) -> bool:
    return isinstance(value, int) and value >= 1


class Need(NamedTuple):
    """What a part must return, and what to say if it does not."""

    is_met_by: Callable[[Any], bool]
    about_yours: str
    about_ours: str  # a lesson's part may be faulty on purpose


A_CELL = Need(is_cell, nonsense.YOUR_CELL, nonsense.THIS_CELL)
A_DIRECTION = Need(is_direction, nonsense.YOUR_DIRECTION, nonsense.THIS_DIRECTION)
A_DIRECTION_OR_NONE = A_DIRECTION._replace(is_met_by=is_direction_or_none)
DIRECTION_WORDS = ("UP", "DOWN", "LEFT", "RIGHT")
NEEDS = {
    "next_head": A_CELL,
    "wrap": A_CELL,
    "place_food": A_CELL,
    "turn": A_DIRECTION,
    "direction_for": A_DIRECTION_OR_NONE,
    "pilot": A_DIRECTION_OR_NONE,
    "level_for": Need(is_level, nonsense.YOUR_LEVEL, nonsense.THIS_LEVEL),
    "tick": Need(is_status, nonsense.YOUR_STATUS, nonsense.THIS_STATUS),
}


def sense_checked(name: str, part: Part) -> Part:
    """Return `part`, made to stop the game at once if its answer cannot be played with."""
    if name not in NEEDS:
        return part
    need = NEEDS[name]

    def checked(*arguments: Any, **named: Any) -> Any:
        answer = part(*arguments, **named)
        if need.is_met_by(answer):
            return answer
        if answer is None and name == "place_food" and is_full(*arguments, **named):
            return None
        message = need.about_ours if package_of(part) == "snakekit" else need.about_yours
        raise nonsense.stop(message, answer, advice_on(answer, need), name=name)

    return checked


def advice_on(answer: object, need: Need) -> str:
    if answer is None:
        return nonsense.NO_RETURN
    is_about_a_direction = need in (A_DIRECTION, A_DIRECTION_OR_NONE)
    if is_about_a_direction and isinstance(answer, str) and answer.upper() in DIRECTION_WORDS:
        return nonsense.IN_QUOTES.format(name=answer.upper())
    return ""


def is_full(body: Any, width: int, height: int, rng: object) -> bool:
    return len(body) >= width * height

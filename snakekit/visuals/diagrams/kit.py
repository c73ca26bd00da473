"""Recognising the kit's own objects in a snapshot.

A snapshot names classes and holds none, as it may come from a sealed handout or from the grader's
sandbox. A learner may use the same names, so the bases and the attributes must agree too.
"""

from snakekit.runtime.snapshot import Entry

ARRAY, RING, LINKED = "ArrayBase", "RingBase", "LinkedBase"
ATTRIBUTES = {
    ARRAY: {"slots", "length"},
    RING: {"slots", "length", "head"},
    LINKED: {"head", "tail", "length"},
}


def is_body(entry: Entry) -> bool:
    return "BodyBase" in entry.kinds


def base_of(entry: Entry) -> str | None:
    """Return which of our base classes says what this object's attributes mean, if any does."""
    if not is_body(entry) or "_has_own_layout" in entry.fields:
        return None
    for base, attributes in ATTRIBUTES.items():
        if base in entry.kinds and attributes <= entry.fields.keys():
            return base
    return None


def is_slots(entry: Entry) -> bool:
    return "Slots" in entry.kinds and "_values" in entry.fields


def is_game(entry: Entry) -> bool:
    return "Game" in entry.kinds and {"body", "preset", "rules"} <= entry.fields.keys()

"""Ways in which a body breaks what the kit's base classes promise, each told in a sentence.

Nothing else is a fault: any other class may keep its attributes in any way that it likes.
"""

from collections.abc import Iterator

from snakekit.runtime.snapshot import Entry, Value
from snakekit.visuals.diagrams.reading import ROWS, View

ATTRIBUTES = {
    "ArrayBase": {"slots", "length"},
    "RingBase": {"slots", "length", "head"},
    "LinkedBase": {"head", "tail", "length"},
}


def base_of(thing: Entry) -> str | None:
    """Return which of our base classes says what this object's attributes mean, if any does."""
    for base, attributes in ATTRIBUTES.items():
        if base in thing.kinds and attributes <= thing.fields.keys():
            return None if "_has_own_layout" in thing.fields else base
    return None


def faults_of(view: View, value: Value) -> list[str]:
    body = view.thing(value)
    base = base_of(body)
    if base == "LinkedBase":
        return list(_linked_faults(view, body.fields))
    return list(_slot_faults(view, body.fields, base == "RingBase")) if base else []


def stale_tail(view: View, body: Entry) -> str | None:
    """Say where a ring's last cell is, if `tail` does not. A right ring may never use `tail`."""
    head, tail, length = map(body.fields.get, ("head", "tail", "length"))
    slots = view.container(body.fields.get("slots"))
    if base_of(body) != "RingBase" or not slots or slots.missing:
        return None
    if type(head) is type(tail) is type(length) is int and 0 < length <= len(slots.items):
        last = (head + length - 1) % len(slots.items)
        if tail != last and tail >= 0:
            return f"tail is {tail}, but head and length say that the last slot is {last}."
    return None


def _slot_faults(view: View, parts: dict[str, Value], is_ring: bool) -> Iterator[str]:
    slots, length = view.container(parts["slots"]), parts["length"]
    if view.thing(parts["slots"]).shape == "cut" or (slots and slots.missing):
        return
    if slots is None or slots.shape not in ROWS:
        if "Slots" not in view.thing(parts["slots"]).kinds:
            yield f"slots is {view.label(parts['slots'])}, which is not a row of slots."
        return
    size = len(slots.items)
    if type(length) is not int or not 0 <= length <= size:
        yield f"length is {view.label(length)}, but there are {size:,} slots."
        return
    head, tail = (parts["head"], parts.get("tail")) if is_ring else (0, 0)
    if is_ring and (type(head) is not int or not 0 <= head < size):
        yield f"head is {view.label(head)}, but the slots are 0 to {size - 1}."
    if type(tail) is int and tail < 0 and length:
        yield f"tail is {view.label(tail)}, but the slots are 0 to {size - 1}."
    if type(head) is int and size:
        start = head % size
        if None in (slots.items[start:] + slots.items[:start])[:length]:
            yield "A slot that is in use holds None, not a cell."


def _linked_faults(view: View, parts: dict[str, Value]) -> Iterator[str]:
    """The links should run from the tail to the head, through `length` nodes."""
    head, tail, length = parts["head"], parts["tail"], parts["length"]
    met: set[int] = set()
    last, node = None, tail
    while "next" in (fields := view.thing(node).fields):
        if node.index in met:
            yield "The links go round in a circle."
            return
        met.add(node.index)
        last, node = node, fields["next"]
    for name, end in (("A link" if met else "tail", node), ("head", head)):
        if view.thing(end).shape == "cut":
            return
        if end is not None and "next" not in view.thing(end).fields:
            yield f"{name} is {view.label(end)}, which is not a node."
            return
    if tail is None and length == 0:
        return  # a body that goes by its length may leave `head` behind when it is emptied
    if (head is None) != (tail is None):
        empty, other = ("head", "tail") if head is None else ("tail", "head")
        yield f"{empty} is None, but {other} still refers to a node."
    elif last != head:
        yield f"The links from tail {'go on past' if head.index in met else 'never reach'} head."
    if type(length) is not int or length != len(met):
        count = "1 node" if len(met) == 1 else f"{len(met):,} nodes"
        yield f"length is {view.label(length)}, but a walk from tail finds {count}."

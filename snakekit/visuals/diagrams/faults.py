"""Ways in which a body breaks what the kit's base classes promise, each told in a sentence.

Nothing else is a fault: any other class may keep its attributes in any way that it likes.
A check observes the faults, so they are in English, and whoever shows one retells it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from snakekit.language import gettext, nrecorded, recorded
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speaking
from snakekit.runtime.snapshot import Entry, Value
from snakekit.visuals.diagrams import kit
from snakekit.visuals.diagrams.view import ROWS, View

HEAD_IS_NO_NODE = recorded("head is {value}, which is not a node.")
TAIL_IS_NO_NODE = recorded("tail is {value}, which is not a node.")
LINK_IS_NO_NODE = recorded("A link is {value}, which is not a node.")


class Walk(NamedTuple):
    """What is found by following `next` from a body's tail."""

    nodes: set[int]
    last: Value  # the last node, or None if there is none
    stop: Value  # what came after it: None, something that is no node, or a node met before


def faults_of(view: View, value: Value) -> list[str]:
    """Return what is wrong with a body. Any other value has no faults."""
    body = view.entry(value)
    base = kit.base_of(body)
    if base is None:
        return []
    with speaking(ENGLISH):  # a value's label may have words in it too
        if base == kit.LINKED:
            return list(_linked_faults(view, body.fields))
        return list(_slot_faults(view, body.fields, is_ring=base == kit.RING))


def stale_tail(view: View, body: Entry) -> str | None:
    """Say where a ring's last cell is, if `tail` does not. A right ring may never use `tail`."""
    head, tail, length = map(body.fields.get, ("head", "tail", "length"))
    slots = view.container(body.fields.get("slots"))
    if kit.base_of(body) != kit.RING or not slots or slots.missing:
        return None
    if type(head) is type(tail) is type(length) is int and 0 < length <= len(slots.items):
        last = (head + length - 1) % len(slots.items)
        if tail != last and tail >= 0:
            words = gettext("tail is {tail}, but head and length say that the last slot is {last}.")
            return words.format(tail=tail, last=last)
    return None


def _slot_faults(view: View, fields: dict[str, Value], is_ring: bool) -> Iterator[str]:
    """Yield the faults of an array or a ring, in which `length` slots should hold cells."""
    stored, slots = view.entry(fields["slots"]), view.container(fields["slots"])
    if stored.shape == "cut" or (slots and slots.missing):
        return  # the snapshot has too little of it to judge
    if slots is None or slots.shape not in ROWS:
        if "Slots" not in stored.kinds:
            words = recorded("slots is {value}, which is not a row of slots.")
            yield words.format(value=view.label(fields["slots"]))
        return
    length, size = fields["length"], len(slots.items)
    if type(length) is not int or not 0 <= length <= size:
        words = nrecorded(
            "length is {value}, but there is {count:,} slot.",
            "length is {value}, but there are {count:,} slots.",
            size,
        )
        yield words.format(value=view.label(length), count=size)
        return
    head = 0
    if is_ring:
        head = fields["head"]
        yield from _ring_end_faults(view, fields, size)
    if type(head) is int and None in _slots_in_use(slots.items, head, length):
        yield recorded("A slot that is in use holds None, not a cell.")


def _ring_end_faults(view: View, fields: dict[str, Value], size: int) -> Iterator[str]:
    head, tail = fields["head"], fields.get("tail")
    if type(head) is not int or not 0 <= head < size:
        words = recorded("head is {value}, but the slots are 0 to {last}.")
        yield words.format(value=view.label(head), last=size - 1)
    if type(tail) is int and tail < 0 and fields["length"] > 0:
        words = recorded("tail is {value}, but the slots are 0 to {last}.")
        yield words.format(value=view.label(tail), last=size - 1)


def _slots_in_use(slots: list[Value], head: int, length: int) -> list[Value]:
    return [slots[(head + step) % len(slots)] for step in range(length)]


def _linked_faults(view: View, fields: dict[str, Value]) -> Iterator[str]:
    """Yield the faults of a chain, which should run from tail to head through `length` nodes."""
    head, tail, length = fields["head"], fields["tail"], fields["length"]
    walk = _walk_from(view, tail)
    if _is_node(view, walk.stop):
        yield recorded("The links go round in a circle.")
        return
    ends = {LINK_IS_NO_NODE if walk.nodes else TAIL_IS_NO_NODE: walk.stop, HEAD_IS_NO_NODE: head}
    for words, end in ends.items():
        if view.entry(end).shape == "cut":
            return  # the snapshot has too little of it to judge
        if end is not None and not _is_node(view, end):
            yield words.format(value=view.label(end))
            return
    if tail is None and length == 0:
        return  # a body that goes by its length may leave `head` behind when it is emptied
    if fault := _head_fault(head, tail, walk):
        yield fault
    if type(length) is not int or length != len(walk.nodes):
        words = nrecorded(
            "length is {value}, but a walk from tail finds {count:,} node.",
            "length is {value}, but a walk from tail finds {count:,} nodes.",
            len(walk.nodes),
        )
        yield words.format(value=view.label(length), count=len(walk.nodes))


def _is_node(view: View, value: Value) -> bool:
    return "next" in view.entry(value).fields


def _walk_from(view: View, tail: Value) -> Walk:
    nodes: set[int] = set()
    last, node = None, tail
    while _is_node(view, node) and node.index not in nodes:
        nodes.add(node.index)
        last, node = node, view.entry(node).fields["next"]
    return Walk(nodes, last, node)


def _head_fault(head: Value, tail: Value, walk: Walk) -> str | None:
    """Say how the walk from the tail fails to end on the head, if it does fail."""
    if walk.last == head:
        return None
    if head is None:
        return recorded("head is None, but tail still refers to a node.")
    if tail is None:
        return recorded("tail is None, but head still refers to a node.")
    if head.index in walk.nodes:
        return recorded("The links from tail go on past head.")
    return recorded("The links from tail never reach head.")

"""Reading one value of a table as a bucket: a container, a chain, or an object that holds one."""

from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from snakekit.runtime.snapshot import Entry, Value
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.view import OBJECTS, size_of

MAX_TEXTS = 16  # from one bucket
SAMPLE = 64  # items of a table
LONGEST_WALK = 99


class Form(Enum):
    """How a bucket keeps its values."""

    CHAIN = auto()
    ITEMS = auto()
    SINGLE = auto()  # one value, told by its label
    EMPTY = auto()


class Bucket(NamedTuple):
    """The first few values in a bucket, and how many there are in all."""

    texts: list[str]
    size: int
    form: Form


def are_buckets(view: NodeView, table: Entry) -> bool:
    """Return whether all that a list holds are containers, or the starts of separate chains."""
    sample = _sample(table)
    if not sample or any(_contents(view, item) is None for item in sample):
        return False
    return not shares_nodes(view, table)


def shares_nodes(view: NodeView, table: Entry) -> bool:
    """Return whether some of the nodes in a container are linked to each other."""
    nodes = {item.index for item in _sample(table) if view.is_node(item)}
    ends = (end for node in nodes for end in view.links(node).values())
    return any(view.is_node(end) and end.index in nodes for end in ends)


def read_chain(view: NodeView, value: Value) -> Bucket | None:
    """Return the chain that `value` starts or holds, if there is one."""
    node = _contents(view, value)
    if not view.is_node(node):
        return None
    met: set[int] = set()
    texts: list[str] = []
    while view.is_node(node) and node.index not in met:
        met.add(node.index)
        if len(texts) < MAX_TEXTS:
            texts.append(view.node_label(node.index))
        node = view.onward(node.index)
    if node is None:
        return Bucket(texts, len(met), Form.CHAIN)
    ending = "↺" if view.is_node(node) else view.label(node)
    return Bucket([*texts, ending], len(met) + 1, Form.CHAIN)


def read_items(view: NodeView, value: Value) -> Bucket:
    """Return a list's or a set's items one by one, and any other value whole."""
    contents = _contents(view, value)
    entry = view.container(contents)
    if entry and entry.items and entry.shape != "dict":
        texts = [view.label(item) for item in entry.items[:MAX_TEXTS]]
        return Bucket(texts, size_of(entry), Form.ITEMS)
    if is_empty(view, value) or _starts_with_none(view.members(contents)):
        return Bucket([view.label(value)], 1, Form.EMPTY)
    return read_whole(view, value)


def read_whole(view: NodeView, value: Value) -> Bucket:
    """Return a bucket of one value, without looking into it."""
    return Bucket([view.label(value)], 1, Form.SINGLE)


def bucket_size(view: NodeView, value: Value) -> int:
    """Return how many items a bucket has. A chain is followed only so far."""
    if entry := view.container(value):
        return size_of(entry)
    size, node = 0, _contents(view, value)
    while view.is_node(node) and size < LONGEST_WALK:
        size += 1
        node = view.onward(node.index)
    return size


def is_empty(view: NodeView, value: Value) -> bool:
    """Return whether a value is None or an empty container."""
    entry = view.container(value)
    return value is None or (entry is not None and not entry.items)


def _sample(table: Entry) -> list[Value]:
    return list(islice((item for item in table.items if item is not None), SAMPLE))


def _contents(view: NodeView, value: Value) -> Value:
    """Return the container or the first node that a bucket is kept in, or None for no bucket."""
    shape = view.entry(value).shape
    if view.is_node(value):
        return value if view.is_in_chain(value.index) else None
    if view.container(value):
        return None if shape == "tuple" else value
    if shape in OBJECTS:
        return _chain_held_by(view, value)
    return None


def _chain_held_by(view: NodeView, holder: Value) -> Value:
    """Return the first node of an object such as a linked stack. An empty one stands for itself."""
    entry, parts = view.entry(holder), view.members(holder)
    if any(type(part) is str for part in parts):  # a record, which has more to tell
        return None
    if "LinkedBase" in entry.kinds:
        parts = [entry.fields.get("tail")]
    for part in parts:
        if view.is_node(part):
            return _contents(view, part)
    return holder if _starts_with_none(parts) else None


def _starts_with_none(parts: list[Value]) -> bool:
    return len(parts) > 0 and parts[0] is None

"""Reading one value of a table as a bucket: a container, a chain, or an object that holds one."""

from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from snakekit.runtime.snapshot import Entry, Value
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.view import OBJECTS, size_of, tagged

MAX_TEXTS = 16  # from one bucket
SAMPLE = 64  # items of a table
LONGEST_WALK = 99


class Form(Enum):
    """How a bucket keeps its values."""

    CHAIN = auto()
    ITEMS = auto()
    SINGLE = auto()  # one value, told by its label
    SHARED = auto()  # the same, but it is in other places too
    EMPTY = auto()


class Bucket(NamedTuple):
    """The first few values in a bucket, and how many there are in all."""

    texts: list[str]
    size: int
    form: Form
    tag: str = ""  # if the bucket is shared, and no text says so


def are_buckets(view: NodeView, table: Entry) -> bool:
    """Return whether all that a list holds are containers, or the starts of separate chains."""
    sample = _sample(table)
    if not sample or any(_contents(view, item) is None for item in sample):
        return False
    return not shares_nodes(view, table)


def shares_nodes(view: NodeView, table: Entry) -> bool:
    """Return whether some node can be reached from two items, so that a line each would lie."""
    if not view.families:
        return False
    owners: dict[int, int] = {}
    for place, item in enumerate(dict.fromkeys(table.items)):
        waiting = [_contents(view, item)]
        while waiting:
            node = waiting.pop()
            if not view.is_node(node):
                continue
            if node.index not in owners:
                owners[node.index] = place
                waiting += view.links(node.index).values()
            elif owners[node.index] != place:
                return True
    return False


def read_chain(view: NodeView, value: Value) -> Bucket | None:
    """Return the chain that `value` starts or holds, if there is one."""
    node = _contents(view, value)
    if not view.is_node(node):
        return None
    tag = "" if value == node else view.tag(value)  # of an object that holds the chain
    met: set[int] = set()
    texts: list[str] = []
    while view.is_node(node) and node.index not in met:
        met.add(node.index)
        if len(texts) < MAX_TEXTS:
            texts.append(tagged(view.tag(node), view.node_label(node.index)))
        node = view.onward(node.index)
    if node is None:
        return Bucket(texts, len(met), Form.CHAIN, tag)
    ending = "↺" if view.is_node(node) else view.label(node)
    return Bucket([*texts, ending], len(met) + 1, Form.CHAIN, tag)


def read_items(view: NodeView, value: Value) -> Bucket:
    """Return a list's or a set's items one by one, and any other value whole."""
    contents = _contents(view, value)
    entry = view.container(contents)
    if entry and entry.items and entry.shape != "dict":
        texts = [view.label(item) for item in entry.items[:MAX_TEXTS]]
        return Bucket(texts, size_of(entry), Form.ITEMS, view.tag(value))
    if view.is_shared(value):
        return read_whole(view, value)
    if is_empty(view, value) or _holds_nothing(view, value):
        return Bucket([view.label(value)], 1, Form.EMPTY)
    return read_whole(view, value)


def read_whole(view: NodeView, value: Value) -> Bucket:
    """Return a bucket of one value, without looking into it."""
    form = Form.SHARED if view.is_shared(value) else Form.SINGLE
    return Bucket([view.label(value)], 1, form)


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
    """Return the first node of an object that is only a chain, its ends and its length.

    An empty one stands for itself. Any other object is a record, which has more to tell.
    """
    if _holds_nothing(view, holder):
        return holder
    parts = view.entry(holder).fields.values()
    for first in filter(view.is_node, parts):
        nodes = _walk(view, first)
        if all(part is None or part in nodes or part == len(nodes) for part in parts):
            return _contents(view, first)
    return None


def _walk(view: NodeView, node: Value) -> set[Value]:
    """Return the nodes of a chain, from `node` onward."""
    met = set()
    while view.is_node(node) and node not in met:
        met.add(node)
        node = view.onward(node.index)
    return met


def _holds_nothing(view: NodeView, holder: Value) -> bool:
    """Return whether an object has only None for its links, and 0 for its length."""
    parts = view.entry(holder).fields.values()
    return None in parts and all(part is None or part == 0 for part in parts)

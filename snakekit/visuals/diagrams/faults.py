"""Ways in which a body's parts can disagree, each told in a sentence."""

from collections.abc import Iterator
from typing import Any

from snakekit.visuals.diagrams.chains import Chain
from snakekit.visuals.diagrams.reading import is_node, label
from snakekit.visuals.diagrams.rows import Row


def row_faults(row: Row, parts: dict[str, Any]) -> Iterator[str]:
    """Yield what is wrong with a body that is built on slots."""
    size, length = len(row.values), row.length
    if length is None:
        return
    if not 0 <= length <= size:
        yield f"length is {label(length)}, but there are {size:,} slots."
        return
    ends = {name: parts[name] for name in ("head", "tail") if name in parts}
    strays = [name for name, index in ends.items() if not _is_slot(index, size)]
    for name in strays:
        yield f"{name} is {label(ends[name])}, but the slots are 0 to {size - 1}."
    if len(ends) == 2 and not strays and length:
        last = (row.start + length - 1) % size
        if ends["tail"] != last:
            yield f"tail is {ends['tail']}, but head and length say that the last slot is {last}."
    used = (row.values[row.start :] + row.values[: row.start])[:length]
    if any(value is None for value in used):
        yield "A slot that is in use holds None, not a cell."


def linked_faults(chain: Chain, parts: dict[str, Any]) -> Iterator[str]:
    """Yield what is wrong with a body whose links should run from its tail to its head."""
    head, tail, length = parts.get("head"), parts.get("tail"), parts.get("length")
    for name, end in (("tail", tail), ("head", head)):
        if end is not None and not is_node(end):
            yield f"{name} is {label(end)}, which is not a node."
            return
    nodes, circles = chain.walk(tail)
    if circles:
        yield "The links go round in a circle."
        return
    if (head is None) != (tail is None):
        empty, other = ("head", "tail") if head is None else ("tail", "head")
        yield f"{empty} is None, but {other} still refers to a node."
    elif nodes and nodes[-1] is not head:
        passes = any(node is head for node in nodes)
        yield f"The links from tail {'go on past' if passes else 'never reach'} head."
    if type(length) is not int or length != len(nodes):
        count = "1 node" if len(nodes) == 1 else f"{len(nodes):,} nodes"
        yield f"length is {label(length)}, but a walk from tail finds {count}."


def _is_slot(index: object, size: int) -> bool:
    return type(index) is int and 0 <= index < size

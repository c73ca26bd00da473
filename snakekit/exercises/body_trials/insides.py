"""Looking inside a learner's body, and drawing what was there from plain data alone."""

import operator
from typing import Any

from snakekit.bodies import ArrayBase, LinkedBase, Node, RingBase, Slots
from snakekit.learner.work import contents

MOST_NODES = 16
differs = operator.is_not


def has_our_layout(kind: Any) -> bool:
    """Return whether a class leaves its attributes to one of our base classes."""
    bases = (ArrayBase, LinkedBase, RingBase)
    return any(kind.__init__ is base.__init__ and kind.__iter__ is base.__iter__ for base in bases)


def longest_list(body: Any) -> list[Any]:
    """Return a copy of the longest list inside a body: its slots, if it has any."""
    if isinstance(getattr(body, "slots", None), Slots):
        return list(body.slots.peek())
    rows = [thing for thing in contents(body) if isinstance(thing, list | dict)]
    return list(max(rows, key=len, default=[]))


def snapshot(body: Any) -> dict[str, Any] | None:
    """Return a body's attributes, with each link to a node as its place in a list of nodes."""
    if not has_our_layout(type(body)):
        return None
    if not isinstance(body, LinkedBase):
        indices = {name: getattr(body, name) for name in ("head", "tail") if hasattr(body, name)}
        return {"slots": longest_list(body), "length": body.length, **indices}
    nodes: list[Any] = []
    for node in (body.tail, body.head):
        while hasattr(node, "cell") and place_of(node, nodes) is None and len(nodes) < MOST_NODES:
            nodes.append(node)
            node = getattr(node, "next", None)
    return {
        "nodes": [(node.cell, place_of(getattr(node, "next", None), nodes)) for node in nodes],
        "head": place_of(body.head, nodes),
        "tail": place_of(body.tail, nodes),
        "length": body.length,
    }


def place_of(node: Any, nodes: list[Any]) -> int | None:
    return next((place for place, other in enumerate(nodes) if other is node), None)


def picture(ours: type, attributes: dict[str, Any] | None) -> str | None:
    """Return SVG of a body of our class that has the attributes from a snapshot."""
    from snakekit.visuals.structures import structure_svg  # only a failed check needs it

    if attributes is None or len(attributes.get("nodes", ())) >= MOST_NODES:
        return None
    body = ours()
    body.length = attributes["length"]
    body.head, body.tail = attributes.get("head"), attributes.get("tail")
    if "slots" in attributes:
        body.slots = Slots.holding(attributes["slots"], len(attributes["slots"]))
    else:
        nodes = {place: Node(cell) for place, (cell, _) in enumerate(attributes["nodes"])}
        for node, (_, link) in zip(nodes.values(), attributes["nodes"], strict=True):
            node.next = nodes.get(link)
        body.head, body.tail = nodes.get(body.head), nodes.get(body.tail)
    return structure_svg(body)

"""Finding the containers and objects that are in several places, which a picture gives a tag."""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from snakekit.runtime.snapshot import Entry, Ref, Value
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.view import OBJECTS

CAN_CHANGE = ("list", "deque", "set", "dict")
ARRAYS = ("bytearray", "array")  # they can change too, but a snapshot has them as text

HasHeading = Callable[[Value, int], bool]  # of a value, at some depth of attributes


class Place(NamedTuple):
    """Somewhere that holds a value."""

    value: Ref
    depth: int | None  # how many attributes lead here from a variable; None inside a label
    is_link: bool = False  # whether it is a node's link, or inside one


def find_shared(view: NodeView, values: Iterable[Value], has_heading: HasHeading) -> set[int]:
    """Return what is in several places, where neither arrows nor headings can show that.

    Two arrows meet at a node, and a heading can say "a and b". Two labels only look alike.
    """
    roots = [value for value in values if type(value) is Ref]
    if not _is_any_held_twice(view, roots):
        return set()
    places: Counter[int] = Counter()
    in_a_label: set[int] = set()
    seen: set[int] = set()
    waiting = deque(Place(root, 0) for root in roots)
    while waiting:
        held, depth, is_link = waiting.popleft()
        value = view.unwrapped(held)
        if not (is_link and view.is_node(value)):
            places[value.index] += 1
            if _is_only_a_label(view, Place(value, depth), has_heading):
                in_a_label.add(value.index)
                depth = None
        # A tuple gets no tag, so what is in a shared tuple is shared itself.
        is_second_visit = view.entry(value).shape == "tuple" and places[value.index] == 2
        if value.index not in seen or is_second_visit:
            seen.add(value.index)
            waiting += _places_in(view, Place(value, depth, is_link))
    return {index for index in in_a_label if places[index] > 1 and _can_change(view.entries[index])}


def _is_only_a_label(view: NodeView, place: Place, has_heading: HasHeading) -> bool:
    if place.depth is None:
        return True
    return not view.is_node(place.value) and not has_heading(place.value, place.depth)


def _is_any_held_twice(view: NodeView, roots: list[Ref]) -> bool:
    """Take a quick look, which spares most pictures the walk. Links between nodes do not count."""
    held = [root.index for root in roots]
    links: set[int] = set()  # the containers in which a node keeps its links
    for index, entry in enumerate(view.entries):
        family = view.family_of.get(index)
        for item in entry.items:
            if type(item) is Ref and not (index in links and item.index in view.family_of):
                held.append(item.index)
        for name, value in entry.fields.items():
            if type(value) is not Ref:
                continue
            if not family or name not in family.links:
                held.append(value.index)
            elif value.index not in view.family_of:
                held.append(value.index)
                links.add(value.index)
    return len(set(held)) < len(held)


def _places_in(view: NodeView, place: Place) -> list[Place]:
    """Return the places that a container or an object has for other values."""
    entry = view.entry(place.value)
    fields = {name: value for name, value in entry.fields.items() if type(value) is Ref}
    if view.is_node(place.value):
        links = view.family_of[place.value.index].links
        return [Place(value, None, name in links) for name, value in fields.items()]
    depth = None if place.depth is None else place.depth + 1
    items = [Place(item, None, place.is_link) for item in entry.items if type(item) is Ref]
    return items + [Place(value, depth) for value in fields.values()]


def _can_change(entry: Entry) -> bool:
    """Return whether sharing this matters. To share a tuple or a string is harmless."""
    if entry.shape in OBJECTS:
        return bool(entry.fields)
    return entry.shape in CAN_CHANGE or (entry.shape == "text" and entry.kinds[0] in ARRAYS)

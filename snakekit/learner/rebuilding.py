"""From a snapshot back to Python values, which an exercise's author can look at and compare.

Containers come back as themselves, and each object as a `Record`. A container that would take an
age to print or to hash, such as sixty pairs that each hold the last one twice, comes back as CUT.
"""

from collections import deque
from typing import Any

from snakekit.learner.snapshot import CONTAINERS, MOST_PARTS, Record, Ref, Snapshot, Thing, Value

MOST_DEPTH = 150  # containers inside containers
CUT = Record(Thing("cut", ("something very large",), [], {}))


def rebuilt(taken: Snapshot) -> list[Any]:
    """Return a value for each root of the snapshot."""
    if not taken.things:
        return list(taken.roots)
    builder = Builder(taken.things)
    roots = [builder.built_from(root) for root in taken.roots]
    while builder.unfilled:  # a queue, so that a long chain of nodes needs no recursion
        record = builder.unfilled.popleft()
        fields = record.__thing__.fields
        vars(record).update({name: builder.built_from(value) for name, value in fields.items()})
    return roots


class Builder:
    """Builds each row once. Its size counts a shared part every time that it appears."""

    def __init__(self, things: list[Thing]) -> None:
        self.things = things
        self.built: dict[int, tuple[Any, int]] = {}
        self.unfilled: deque[Record] = deque()  # those whose attributes are still to be set

    def built_from(self, value: Value) -> Any:
        made, _size = self.build(value, depth=0)
        return made

    def build(self, value: Value, depth: int) -> tuple[Any, int]:
        if type(value) is not Ref:
            return value, 1
        if value.index not in self.built:
            thing = self.things[value.index]
            if thing.shape not in CONTAINERS:
                self.unfilled.append(record := Record(thing))
                self.built[value.index] = record, 1
            elif thing.missing or depth > MOST_DEPTH:
                return CUT, 1
            else:
                self.built[value.index] = self.container(value.index, thing, depth)
        return self.built[value.index]

    def container(self, index: int, thing: Thing, depth: int) -> tuple[Any, int]:
        made = CONTAINERS[thing.shape]()
        can_hold_itself = isinstance(made, list | deque | dict)
        self.built[index] = (made if can_hold_itself else CUT), 1
        items, size = [], 1
        for item in thing.items:
            part, part_size = self.build(item, depth + 1) if type(item) is Ref else (item, 1)
            items.append(part)
            size += part_size
        if size > 2 * MOST_PARTS:
            return CUT, 1
        try:
            if isinstance(made, dict):
                made.update(zip(items[::2], items[1::2], strict=True))
            elif can_hold_itself:
                made.extend(items)
            else:
                made = type(made)(items)
        except TypeError:  # a learner's own kind of list can be a key, but a plain one cannot
            return CUT, 1
        return made, size

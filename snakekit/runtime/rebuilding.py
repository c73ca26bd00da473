"""From a snapshot back to Python values, which an exercise's author can look at and compare.

Containers come back as themselves, and each object as a `Record`. A container that would take an
age to print or to hash, such as sixty pairs that each hold the last one twice, comes back as CUT.
"""

from collections import deque
from typing import Any

from snakekit.language import recorded
from snakekit.runtime.snapshot import CONTAINERS, MAX_PARTS, Entry, Record, Ref, Snapshot, Value

MAX_DEPTH = 150  # containers inside containers
CUT = Record(Entry("cut", (recorded("something very large"),), [], {}))


def rebuilt(taken: Snapshot) -> list[Any]:
    """Return a value for each root of the snapshot."""
    if not taken.entries:
        return list(taken.roots)
    builder = Builder(taken.entries)
    roots = [builder.built_from(root) for root in taken.roots]
    while builder.unfilled:  # a queue, so that a long chain of nodes needs no recursion
        record = builder.unfilled.popleft()
        fields = record.__entry__.fields
        vars(record).update({name: builder.built_from(value) for name, value in fields.items()})
    return roots


class Builder:
    """Builds each row once. Its size counts a shared part every time that it appears."""

    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.built: dict[int, tuple[Any, int]] = {}
        self.unfilled: deque[Record] = deque()  # those whose attributes are still to be set

    def built_from(self, value: Value) -> Any:
        made, _size = self.build(value, depth=0)
        return made

    def build(self, value: Value, depth: int) -> tuple[Any, int]:
        if type(value) is not Ref:
            return value, 1
        if value.index not in self.built:
            entry = self.entries[value.index]
            if entry.shape not in CONTAINERS:
                self.unfilled.append(record := Record(entry))
                self.built[value.index] = record, 1
            elif entry.missing or depth > MAX_DEPTH:
                return CUT, 1
            else:
                self.built[value.index] = self.container(value.index, entry, depth)
        return self.built[value.index]

    def container(self, index: int, entry: Entry, depth: int) -> tuple[Any, int]:
        made = CONTAINERS[entry.shape]()
        can_hold_itself = isinstance(made, list | deque | dict)
        self.built[index] = (made if can_hold_itself else CUT), 1
        items, size = [], 1
        for item in entry.items:
            part, part_size = self.build(item, depth + 1) if type(item) is Ref else (item, 1)
            items.append(part)
            size += part_size
        if size > 2 * MAX_PARTS:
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

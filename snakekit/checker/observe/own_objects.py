"""Snapshots that do not look inside an object of the exercise's own class.

A student may store things in any way. So such an object is written down as no more than its class,
or as what the exercise's `state` makes of it. `following.py` adds the cases that see what it does.
"""

from collections.abc import Collection, Mapping
from typing import Any

from snakekit.language import recorded
from snakekit.runtime.snapshot import Entry, Record, Snapshot, SnapshotBuilder, shape_of

# Translators: stands for an object whose inside is not shown. {name} is its class.
AN_OBJECT = recorded("a {name} object")


class Veiling(SnapshotBuilder):
    def __init__(self, class_names: tuple[str, ...], states: Mapping[int, object]) -> None:
        super().__init__()
        self.class_names = class_names
        self.states = states

    def read(self, thing: Any) -> Entry:
        if not is_own(thing, self.class_names):
            return super().read(thing)
        name = self.class_names[0]
        if id(thing) not in self.states:
            return Entry("text", (name,), [f"<{AN_OBJECT.format(name=name)}>"], {})
        record = Record(Entry("value", (name,), [], {}))
        vars(record).update(as_attributes(self.states[id(thing)]))
        return self.reread(record)


def veiled(
    values: Collection[object], class_names: tuple[str, ...], states: Mapping[int, object]
) -> Snapshot:
    """Return a snapshot of `values`. `states` has, by id, what to show of an own object."""
    builder = Veiling(class_names, states)
    roots = list(map(builder.value_of, values))
    entries = list(map(builder.read, builder.found))  # which grows as it is read
    return Snapshot(roots, entries, builder.found)


def is_own(thing: object, class_names: tuple[str, ...]) -> bool:
    """A subclass counts, and a known mistake is one."""
    kind: type = type(thing)
    _, kinds = shape_of(kind)
    return any(name in kinds for name in class_names)


def as_attributes(state: object) -> dict[str, object]:
    if type(state) is not dict:
        return {"state": state}
    return {str(key): item for key, item in state.items() if not str(key).startswith("_")}

"""Reading a sequence as an array of slots, for the diagrams that draw a row, a column or a ring."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

from snakekit.language import gettext
from snakekit.runtime.snapshot import Entry, Value
from snakekit.visuals.diagrams import kit
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.elision import elide
from snakekit.visuals.diagrams.families import SAMPLE
from snakekit.visuals.diagrams.phrases import more_text
from snakekit.visuals.diagrams.sketch import MAX_NAMES, Style
from snakekit.visuals.diagrams.subjects import Container
from snakekit.visuals.diagrams.view import View

ENDS = ("head", "tail", "front", "rear")


@dataclass
class Array:
    """What to draw of an array. In a body, `length` slots are in use, from `start` and round."""

    view: View
    values: list[Value]
    pointers: dict[str, int]  # names, and the index that each one holds
    changed: list[int]
    length: int | None = None
    start: int = 0
    unused: Collection[int] = ()  # where there is no `length`: slots that hold only leftovers

    def in_use(self, index: int) -> bool:
        if self.length is None:
            return self.values[index] is not None and index not in self.unused
        return (index - self.start) % len(self.values) < self.length

    def style(self, index: int) -> Style:
        """Return how a slot is painted: as changed, unused, shared, the head, or in plain use."""
        if index in self.changed:
            return pen.CHANGED
        if not self.in_use(index):
            return pen.UNUSED
        if self.view.is_shared(self.values[index]):
            return pen.SHARED
        return pen.HEAD if self.length and index == self.start else pen.USED

    def text(self, index: int) -> str:
        empty = self.values[index] is None and not self.in_use(index)
        return "" if empty else self.view.label(self.values[index])

    def names_at(self, index: int) -> list[str]:
        return [name for name, place in self.pointers.items() if place == index][:MAX_NAMES]

    def runs(self, most: int) -> list[range]:
        """Return the slots to draw, and the gaps between them."""
        size = len(self.values)
        ends = []
        if self.length:
            ends = [self.start, (self.start + self.length - 1) % size]
        return elide(size, [*self.pointers.values(), *ends, *self.changed], most)

    def describe(self, runs: list[range]) -> str:
        return gettext("Slots: {slots}.").format(slots="; ".join(map(self._describe_run, runs)))

    def _describe_run(self, run: range) -> str:
        if len(run) > 1:
            return more_text(len(run))
        text = self.text(run.start)
        if text and not self.in_use(run.start):
            # Translators: a slot of an array, which still holds an old value.
            return gettext("{index}: {value}, not in use").format(index=run.start, value=text)
        return self.slot_text(run.start)

    def slot_text(self, index: int) -> str:
        """Return a slot's index, and what it holds."""
        if text := self.text(index):
            return f"{index}: {text}"
        # Translators: a slot of an array.
        return gettext("{index}: empty").format(index=index)


def array_of(container: Container) -> Array:
    """Return a container's slots, with what is known of those that are in use."""
    owner, values, told = container.owner, container.entry.items, container.told
    ends = ends_of(owner)
    array = Array(container.view, values, ends | container.pointers, container.changed)
    if type(told.start) is int and type(told.size) is int:
        array.start, array.length = told.start % len(values), told.size
    elif body_base(container) in (kit.ARRAY, kit.RING) and type(owner.fields["length"]) is int:
        array.start, array.length = ends.get("head", 0) % len(values), owner.fields["length"]
    return array


def body_base(container: Container) -> str | None:
    """Return the base class of the body whose slots these are, if they are a body's."""
    return kit.base_of(container.owner) if container.name == "slots" else None


def ends_of(owner: Entry) -> dict[str, int]:
    """Return the whole numbers that an object calls its ends, such as `head` and `rear`."""
    if kit.is_body(owner) and kit.ARRAY in owner.kinds:
        return {}  # it starts at slot 0, whatever else it keeps
    fields = islice(owner.fields.items(), SAMPLE)
    return {
        name: value for name, value in fields if name.lstrip("_") in ENDS and type(value) is int
    }

"""Looking things up in a snapshot, and telling any of its values in a few letters."""

from collections.abc import Iterator
from itertools import islice

from snakekit.language import gettext
from snakekit.language.widths import clipped, width_of
from snakekit.runtime.snapshot import CONTAINERS, Entry, Ref, Snapshot, Value
from snakekit.visuals.diagrams import kit

ROWS = ("list", "deque", "tuple")
OBJECTS = ("object", "value")
BRACKETS = {"tuple": ("(", ")"), "list": ("[", "]"), "deque": ("[", "]")}
MAX_PARTS = 6  # of a container or an object, in a label
MAX_LETTERS = 60
NOTHING = Entry("plain", ("",), [], {})  # stands for a value that has no entry of its own


class View:
    """A snapshot, as the diagrams read it."""

    def __init__(self, taken: Snapshot) -> None:
        self.entries = taken.entries
        self.originals = taken.originals
        self.is_cut = taken.is_cut
        self.shared: set[int] = set()  # what is in several places of this picture
        self.tags: dict[int, str] = {}  # of those that have been told so far

    def entry(self, value: Value) -> Entry:
        """Return the entry that a value refers to. A plain value gets an empty one."""
        return self.entries[value.index] if type(value) is Ref else NOTHING

    def unwrapped(self, value: Value) -> Value:
        """Return the list inside a Slots, or any other value as it is."""
        entry = self.entry(value)
        if kit.is_slots(entry) and self.entry(entry.fields["_values"]).shape == "list":
            return entry.fields["_values"]
        return value

    def container(self, value: Value) -> Entry | None:
        """Return the entry of a list, a dict or the like, or None for any other value."""
        entry = self.entry(self.unwrapped(value))
        return entry if entry.shape in CONTAINERS else None

    def members(self, value: Value) -> list[Value]:
        """Return the items of a tuple or the attributes of an object, as of a (key, value) pair."""
        entry = self.entry(value)
        if entry.shape in OBJECTS:
            return list(islice(entry.fields.values(), MAX_PARTS))
        if type(value) is tuple:
            return list(value)
        return entry.items[:MAX_PARTS] if entry.shape == "tuple" else []

    def is_shared(self, value: Value) -> bool:
        return type(value) is Ref and self.unwrapped(value).index in self.shared

    def tag(self, value: Value) -> str:
        """Return the mark, such as "#1", that a shared value has in each place. Others have ""."""
        if not self.is_shared(value):
            return ""
        return self.tags.setdefault(self.unwrapped(value).index, f"#{len(self.tags) + 1}")

    def label(self, value: Value, depth: int = 3) -> str:
        """Return a short text for any value."""
        if type(value) is not Ref:
            return shortened(repr(value[:MAX_LETTERS] if type(value) is str else value))
        return tagged(self.tag(value), self._untagged_label(value, depth))

    def _untagged_label(self, value: Ref, depth: int) -> str:
        entry = self.container(value) or self.entry(value)
        if entry.shape == "text":
            is_int = entry.kinds[0] == "int"
            return gettext("a huge int") if is_int else shortened(str(entry.items[0]))
        if entry.shape == "cut":
            return "…"
        if entry.shape in CONTAINERS:
            return self._container_label(entry, depth)
        if entry.shape in OBJECTS and entry.fields:
            return f"{shortened(entry.kinds[0])}({joined(self._attributes(value, depth))})"
        return f"<{shortened(entry.kinds[0])}>"

    def _container_label(self, entry: Entry, depth: int) -> str:
        if not entry.items and entry.shape in ("set", "frozenset"):
            return "set()"
        opening, closing = BRACKETS.get(entry.shape, ("{", "}"))
        if entry.shape == "tuple" and len(entry.items) == 1:
            closing = ",)"
        return f"{opening}{joined(self._items(entry, depth))}{closing}"

    def _items(self, entry: Entry, depth: int) -> Iterator[str]:
        shown = list(islice(pairs(entry), MAX_PARTS)) if depth else []
        for key, item in shown:
            if entry.shape == "dict":
                yield f"{self.label(key, depth - 1)}: {self.label(item, depth - 1)}"
            else:
                yield self.label(item, depth - 1)
        if len(shown) < size_of(entry):
            yield "…"

    def _attributes(self, value: Value, depth: int) -> Iterator[str]:
        shown = self.members(value) if depth else []
        yield from (self.label(item, depth - 1) for item in shown)
        if len(shown) < len(self.entry(value).fields):
            yield "…"


def tagged(tag: str, text: str) -> str:
    """Put a tag, if there is one, before a text, where no shortening cuts it off."""
    return f"{tag} {text}" if tag else text


def joined(parts: Iterator[str]) -> str:
    """Join `parts` with commas, and ask for no more of them once a label is full."""
    text = next(parts, "")
    for part in parts:
        if width_of(text + part) > MAX_LETTERS:
            return f"{shortened(text)}, …"
        text += f", {part}"
    return text


def pairs(entry: Entry) -> Iterator[tuple[Value, Value]]:
    """Yield the keys and values of a dict, or the indices and items of another container."""
    items = iter(entry.items)
    return zip(items, items, strict=False) if entry.shape == "dict" else enumerate(items)


def size_of(entry: Entry) -> int:
    """Return a container's length, with the items that the snapshot left out."""
    held = len(entry.items) // 2 if entry.shape == "dict" else len(entry.items)
    return held + entry.missing


def shortened(text: str, most: int = MAX_LETTERS) -> str:
    """Return `text`, cut to `most` columns with a mark where it was cut."""
    return text if clipped(text, most) == text else clipped(text, most - 1) + "…"

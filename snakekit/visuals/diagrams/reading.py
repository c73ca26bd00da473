"""Looking things up in a snapshot, and telling any of its values in a few letters."""

from collections.abc import Iterator

from snakekit.runtime.snapshot import CONTAINERS, Entry, Ref, Snapshot, Value

ROWS = ("list", "deque", "tuple")
OBJECTS = ("object", "value")
BRACKETS = {"tuple": ("(", ")"), "list": ("[", "]"), "deque": ("[", "]")}
MAX_PARTS = 6  # of a container or an object, in a label
MAX_LETTERS = 60
NOTHING = Entry("plain", ("",), [], {})  # stands for a value that has no row of its own


class View:
    """A snapshot, as the diagrams read it."""

    def __init__(self, taken: Snapshot) -> None:
        self.entries = taken.entries
        self.originals = taken.originals
        self.is_cut = taken.is_cut

    def thing(self, value: Value) -> Entry:
        return self.entries[value.index] if type(value) is Ref else NOTHING

    def unwrapped(self, value: Value) -> Value:
        """Return the list inside a Slots, or any other value as it is."""
        thing = self.thing(value)
        inside = thing.fields.get("_values")
        return inside if "Slots" in thing.kinds and self.thing(inside).shape == "list" else value

    def container(self, value: Value) -> Entry | None:
        thing = self.thing(self.unwrapped(value))
        return thing if thing.shape in CONTAINERS else None

    def members(self, value: Value) -> list[Value]:
        """Return the items of a tuple or the attributes of an object, as of a (key, value) pair."""
        thing = self.thing(value)
        if thing.shape in OBJECTS:
            return [item for _, item in zip(range(MAX_PARTS), thing.fields.values(), strict=False)]
        if type(value) is tuple:
            return list(value)
        return thing.items[:MAX_PARTS] if thing.shape == "tuple" else []

    def label(self, value: Value, depth: int = 3) -> str:
        """Return a short text for any value."""
        if type(value) is not Ref:
            return shortened(repr(value[:MAX_LETTERS] if type(value) is str else value))
        thing = self.container(value) or self.thing(value)
        if thing.shape == "text":
            return "a huge int" if thing.kinds[0] == "int" else shortened(str(thing.items[0]))
        if thing.shape == "cut":
            return "…"
        if thing.shape in CONTAINERS:
            if not thing.items and thing.shape in ("set", "frozenset"):
                return "set()"
            opening, closing = BRACKETS.get(thing.shape, ("{", "}"))
            closing = ",)" if thing.shape == "tuple" and len(thing.items) == 1 else closing
            return f"{opening}{joined(self._items(thing, depth))}{closing}"
        if thing.shape in OBJECTS and thing.fields:
            return f"{shortened(thing.kinds[0])}({joined(self._attributes(value, depth))})"
        return f"<{shortened(thing.kinds[0])}>"

    def _items(self, thing: Entry, depth: int) -> Iterator[str]:
        step = 2 if thing.shape == "dict" else 1
        shown = thing.items[: MAX_PARTS * step if depth else 0]
        for start in range(0, len(shown), step):
            yield ": ".join(self.label(item, depth - 1) for item in shown[start : start + step])
        if thing.missing or len(shown) < len(thing.items):
            yield "…"

    def _attributes(self, value: Value, depth: int) -> Iterator[str]:
        shown = self.members(value) if depth else []
        yield from (self.label(item, depth - 1) for item in shown)
        if len(shown) < len(self.thing(value).fields):
            yield "…"


def joined(parts: Iterator[str]) -> str:
    """Join `parts` with commas, and ask for no more of them once a label is full."""
    text = next(parts, "")
    for part in parts:
        if len(text) + len(part) > MAX_LETTERS:
            return f"{shortened(text)}, …"
        text += f", {part}"
    return text


def pairs(thing: Entry) -> Iterator[tuple[Value, Value]]:
    """Yield the keys and values of a dict, or the indices and items of another container."""
    items = iter(thing.items)
    return zip(items, items, strict=False) if thing.shape == "dict" else enumerate(items)


def size_of(thing: Entry) -> int:
    return len(thing.items) // (2 if thing.shape == "dict" else 1) + thing.missing


def shortened(text: str, most: int = MAX_LETTERS) -> str:
    """Return `text`, cut to `most` letters with a mark where it was cut."""
    return text if len(text) <= most else text[: most - 1] + "…"

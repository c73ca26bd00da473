"""Short text for any value, as a learner would type it."""

import reprlib
from collections import deque
from typing import Any

from snakekit.learner.snapshot import Record, stored_in

MOST_FIELDS = 5


class Brief(reprlib.Repr):
    """`repr`, cut short where it would be long. An object with none shows its attributes."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 4
        self.maxlist = self.maxtuple = self.maxdeque = self.maxset = self.maxdict = 10
        self.maxstring = self.maxother = 200

    def repr_deque(self, items: deque[Any], level: int) -> str:
        return self.repr_list(list(items), level)  # `deque(...)` round it would only be noise

    def repr_dict(self, items: dict[Any, Any], level: int) -> str:
        """As `reprlib` does it, but in the dict's own order."""
        shown = list(items.items())[: self.maxdict if level > 0 else 0]
        parts = [f"{self.repr1(k, level - 1)}: {self.repr1(v, level - 1)}" for k, v in shown]
        return "{" + ", ".join(parts + ["..."] * (len(items) > len(shown))) + "}"

    def repr_function(self, function: Any, level: int) -> str:
        return str(function.__name__)

    def repr_instance(self, thing: Any, level: int) -> str:
        if type(thing) is Record and thing.__thing__.shape in ("object", "value"):
            return self.attributes(thing.__thing__.kinds[0], vars(thing), level)
        if type(thing).__repr__ is vars(object)["__repr__"]:
            return self.attributes(type(thing).__name__, stored_in(thing), level)
        return super().repr_instance(thing, level)

    def attributes(self, kind: str, fields: dict[str, Any], level: int) -> str:
        shown = list(fields.items())[: MOST_FIELDS if level > 0 else 0]
        parts = [f"{name}={self.repr1(value, level - 1)}" for name, value in shown]
        return f"{kind}({', '.join(parts + ['...'] * (len(fields) > len(shown)))})"


brief = Brief().repr

"""Short text for any value, as a learner would type it."""

import re
import reprlib
from collections import deque
from types import FunctionType

from snakekit.checker.judge.comparing import class_name
from snakekit.language.retelling import retold
from snakekit.runtime.snapshot import Record, stored_in

MAX_FIELDS = 5


class Brief(reprlib.Repr):
    """`repr`, cut short where it would be long. An object with none shows its attributes."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 4
        self.maxlist = self.maxtuple = self.maxdeque = self.maxset = self.maxdict = 10
        self.maxstring = self.maxother = 200

    def repr_deque(self, items: deque[object], level: int) -> str:
        return self.repr_list(list(items), level)  # `deque(...)` round it would only be noise

    def repr_dict(self, items: dict[object, object], level: int) -> str:
        """As `reprlib` does it, but in the dict's own order."""
        shown = list(items.items())[: self.maxdict if level > 0 else 0]
        parts = [f"{self.repr1(k, level - 1)}: {self.repr1(v, level - 1)}" for k, v in shown]
        return "{" + listing(parts, len(items)) + "}"

    def repr_function(self, function: FunctionType, level: int) -> str:
        return function.__name__

    def repr_instance(self, thing: object, level: int) -> str:
        if type(thing) is Record and thing.__entry__.shape in ("object", "value"):
            return self.attributes(class_name(thing), vars(thing), level)
        if type(thing) is Record and (stand_in := re.fullmatch("<(.+)>", repr(thing))):
            return f"<{retold(stand_in[1])}>"
        if type(thing).__repr__ is vars(object)["__repr__"]:
            return self.attributes(type(thing).__name__, stored_in(thing), level)
        return super().repr_instance(thing, level)

    def attributes(self, kind: str, fields: dict[str, object], level: int) -> str:
        shown = list(fields.items())[: MAX_FIELDS if level > 0 else 0]
        parts = [f"{name}={self.repr1(value, level - 1)}" for name, value in shown]
        return f"{kind}({listing(parts, len(fields))})"


def listing(shown: list[str], total: int) -> str:
    if total > len(shown):
        return ", ".join([*shown, "..."])
    return ", ".join(shown)


brief = Brief().repr

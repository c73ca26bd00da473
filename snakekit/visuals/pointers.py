"""Finding which variables of a call are indices, so that its picture can point at their slots."""

import re

from snakekit.runtime.snapshot import Ref, Value
from snakekit.visuals.diagrams.scene import Pointers
from snakekit.visuals.diagrams.view import View

INDEXING = re.compile(r"([\w.]+)\[\s*(\w+)\s*(?:[-+]\s*1\s*)?\]")  # self.slots[index - 1]
BOUNDS = ("low", "high", "lo", "hi")  # of a search: they mark slots, though they index none


def pointers_in(source: str, view: View, variables: dict[str, Value]) -> Pointers:
    """Find the variables that the code uses as indices, and the array that each one is for."""
    pointers: Pointers = {}
    for path, index in INDEXING.findall(source):
        first, *attributes = path.split(".")
        array = variables.get(first)
        for attribute in attributes:
            array = view.entry(array).fields.get(attribute)
        array = view.unwrapped(array)
        for name in (index, *BOUNDS):
            if type(array) is Ref and type(variables.get(name)) is int:
                pointers.setdefault(array.index, {})[name] = variables[name]
    return pointers

"""A picture of the calls that are running: which variables it shows, and under which names."""

import dis
import re
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

from snakekit.bodies.base import BodyBase
from snakekit.runtime.snapshot import CONTAINERS, NAMED, Ref, Value, snapshot
from snakekit.visuals.diagrams.memory import Memory
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.scene import Pointers, Scene, is_part
from snakekit.visuals.diagrams.view import View, shortened
from snakekit.visuals.structures import Picture

MAX_THINGS = 200  # in one step: those that are fewest links away from a variable
MAX_CALLS = 10
INDEXING = re.compile(r"([\w.]+)\[\s*(\w+)\s*(?:[-+]\s*1\s*)?\]")  # self.slots[index - 1]
BOUNDS = ("low", "high", "lo", "hi")  # of a search: they mark slots, though they index none


class Frame(NamedTuple):
    """One call that is running, and its variables at this moment."""

    code: CodeType
    line: int
    source: str
    variables: dict[str, Any]
    namespace: dict[str, Any]


class Camera:
    """Takes each picture of one run. `given` is what the outermost call was given."""

    def __init__(self, given: list[Any]) -> None:
        self.given = given
        self.memory = Memory()
        self.parts_read = 0

    def shoot(self, stack: list[Frame]) -> tuple[Picture, tuple[str, ...]]:
        """Return a picture, and a line for each call. `stack` has the newest call first."""
        scene = self._scene(stack, [], MAX_THINGS)
        return Picture.of(scene.sketch), calls_in(stack)

    def shoot_ending(self, stack: list[Frame], result: object) -> Picture:
        """Return the last picture. Every variable stays where the call left it."""
        has_body = any(issubclass(type(thing), BodyBase) for thing in [*self.given, result])
        most = None if has_body else MAX_THINGS  # a fault in a body may be anywhere in it
        scene = self._scene(stack, [("returned", result)], most)
        scene.say_faults()
        return Picture.of(scene.sketch)

    def _scene(self, stack: list[Frame], result: list[tuple[str, Any]], most: int | None) -> Scene:
        variables = stack[0].variables if stack else {}
        own = [pair for pair in variables.items() if not issubclass(type(pair[1]), NAMED)]
        outer = self._beyond(stack, variables)
        named = [*outer, *own, *result]
        taken = self.memory.snapshot([value for _, value in named], most)
        self.parts_read += sum(len(thing.items) + 4 for thing in taken.entries)
        view = NodeView(taken, self.memory.families)
        roots = [(name, root) for (name, _), root in zip(named, taken.roots, strict=False)]
        locals_ = roots[len(outer) : len(outer) + len(own)]
        shown = [
            pair
            for pair in roots
            if pair in locals_ or view.is_node(pair[1]) or is_part(view, pair[1])
        ]
        pointers = pointers_in(stack[0].source if stack else "", view, dict(locals_))
        return Scene(view, shown, self.memory, pointers)

    def _beyond(self, stack: list[Frame], variables: dict[str, Any]) -> list[tuple[str, Any]]:
        """Return what matters but has no name in this call: arguments, callers' values, globals."""
        namespace = stack[-1].namespace if stack else {}
        found: dict[int, tuple[str, Any]] = {}
        for thing in self.given:
            names = (name for name, value in namespace.items() if value is thing)
            usable = (name for name in names if name not in variables and name[0] != "_")
            found[id(thing)] = next(usable, "given" if stack else ""), thing
        others = [pair for frame in stack[1:MAX_CALLS] for pair in frame.variables.items()]
        for frame in stack[:1]:
            others += [(name, frame.namespace.get(name)) for name in globals_read_by(frame.code)]
        taken_names = {*variables, *(stack[0].code.co_varnames if stack else ())}
        for name, thing in others:
            if name not in taken_names and not name.isupper():
                found.setdefault(id(thing), (name, thing))
                taken_names.add(name)
        for thing in variables.values():
            found.pop(id(thing), None)
        return list(found.values())


@lru_cache(maxsize=64)
def globals_read_by(code: CodeType) -> list[str]:
    return [each.argval for each in dis.get_instructions(code) if each.opname == "LOAD_GLOBAL"]


def calls_in(stack: list[Frame]) -> tuple[str, ...]:
    """Return each call with its parameters, newest first. One call alone is not worth telling."""
    if len(stack) < 2:
        return ()
    # A container that every call shares is in the picture, and would only fill the lines.
    shared = {
        name
        for name, value in stack[0].variables.items()
        if type(value) in CONTAINERS.values() and type(value) is not tuple
        if all(frame.variables.get(name) is value for frame in stack)
    }
    hidden = len(stack) - MAX_CALLS
    shown = stack if hidden < 2 else [*stack[: MAX_CALLS - 1], stack[-1]]
    *newer, oldest = (call_text(frame, shared | {"self"}) for frame in shown)
    return (*newer, oldest) if hidden < 2 else (*newer, f"… {hidden} more calls", oldest)


def call_text(frame: Frame, left_out: set[str]) -> str:
    code, variables = frame.code, frame.variables
    names = [name for name in code.co_varnames[: code.co_argcount] if name in variables]
    told = [
        f"{name}={shortened(label(variables[name]), 28)}" if name not in left_out else name
        for name in names
    ]
    return f"{code.co_name}({', '.join(told)}), line {frame.line}"


def label(value: object) -> str:
    taken = snapshot(value, max_entries=8)
    return NodeView(taken).label(taken.roots[0])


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

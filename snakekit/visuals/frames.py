"""A picture of the calls that are running: which variables it shows, and under which names."""

import dis
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

from snakekit.bodies.base import BodyBase
from snakekit.language import gettext, ngettext, pgettext
from snakekit.runtime.snapshot import CONTAINERS, NAMED, Value, snapshot
from snakekit.visuals.diagrams.memory import Memory
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.scene import Scene, is_part
from snakekit.visuals.diagrams.variables import Variable
from snakekit.visuals.diagrams.view import shortened
from snakekit.visuals.pointers import pointers_in
from snakekit.visuals.structures import Named, Picture, bare, marks_in, tellings_in

MAX_ENTRIES = 200  # in one step: those that are fewest links away from a variable
MAX_CALLS = 10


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
        self.given = [bare(thing) for thing in given]
        self.tellings = tellings_in(given)
        self.marks = marks_in(given)
        self.memory = Memory()
        self.parts_read = 0

    def shoot(self, stack: list[Frame]) -> tuple[Picture, tuple[str, ...]]:
        """Return a picture, and a line for each call. `stack` has the newest call first."""
        scene = self._scene(stack, [], MAX_ENTRIES)
        return Picture.of(scene.sketch), calls_in(stack)

    def shoot_ending(self, stack: list[Frame], result: object) -> Picture:
        """Return the last picture. Every variable stays where the call left it."""
        has_body = any(issubclass(type(thing), BodyBase) for thing in [*self.given, result])
        most = None if has_body else MAX_ENTRIES  # a fault in a body may be anywhere in it
        # Translators: stands in a picture as the name of what a function returned.
        name = pgettext("in place of a variable's name", "returned")
        scene = self._scene(stack, [(name, result)], most)
        scene.say_faults()
        return Picture.of(scene.sketch)

    def _scene(self, stack: list[Frame], result: Named, max_entries: int | None) -> Scene:
        """Draw the newest call's variables, and the other values that are worth a diagram."""
        variables = stack[0].variables if stack else {}
        own = [
            (name, value) for name, value in variables.items() if not issubclass(type(value), NAMED)
        ]
        outer = self._beyond(stack, variables) + self.marks
        named = [*outer, *own, *result]
        taken = self.memory.snapshot([value for _, value in named], max_entries)
        self.parts_read += sum(len(entry.items) + 4 for entry in taken.entries)
        view = NodeView(taken, self.tellings, self.memory.families)
        roots = [Variable(name, root) for (name, _), root in zip(named, taken.roots, strict=False)]
        own_roots = roots[len(outer) : len(outer) + len(own)]
        shown = [root for root in roots if root in own_roots or _has_diagram(view, root.value)]
        pointers = pointers_in(stack[0].source, view, dict(own_roots)) if stack else {}
        return Scene(view, shown, self.memory, pointers)

    def _beyond(self, stack: list[Frame], variables: dict[str, Any]) -> Named:
        """Return what matters but has no name in this call: arguments, callers' values, globals."""
        found = {id(value): (_name_of_argument(value, stack), value) for value in self.given}
        for name, value in _outer_variables(stack).items():
            found.setdefault(id(value), (name, value))
        for value in variables.values():
            found.pop(id(value), None)
        return list(found.values())


def _has_diagram(view: NodeView, value: Value) -> bool:
    return view.is_node(value) or is_part(view, value)


def _name_of_argument(argument: object, stack: list[Frame]) -> str:
    """Return a global name for something that the outermost call was given, if it has one."""
    if not stack:
        return ""
    for name, value in stack[-1].namespace.items():
        if value is argument and name not in stack[0].variables and not name.startswith("_"):
            return name
    # Translators: stands in a picture as the name of an argument that has no other.
    return pgettext("in place of a variable's name", "given")


def _outer_variables(stack: list[Frame]) -> dict[str, Any]:
    """Return the callers' variables and the globals in use, but no constant or shadowed name."""
    if not stack:
        return {}
    newest, *callers = stack[:MAX_CALLS]
    in_use = {name: newest.namespace.get(name) for name in globals_read_by(newest.code)}
    scopes = [*(caller.variables for caller in callers), in_use]
    shadowed = {*newest.variables, *newest.code.co_varnames}
    found: dict[str, Any] = {}
    for scope in scopes:
        for name, value in scope.items():
            if name not in shadowed and not name.isupper():
                found.setdefault(name, value)
    return found


@lru_cache(maxsize=64)
def globals_read_by(code: CodeType) -> list[str]:
    """Return the global names that a function looks up."""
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
    left_out = shared | {"self"}
    hidden = len(stack) - MAX_CALLS
    if hidden < 2:  # a line that counts one call would save nothing
        return tuple(call_text(frame, left_out) for frame in stack)
    newest = [call_text(frame, left_out) for frame in stack[: MAX_CALLS - 1]]
    more = ngettext("… {count} more call", "… {count} more calls", hidden).format(count=hidden)
    return (*newest, more, call_text(stack[-1], left_out))


def call_text(frame: Frame, left_out: set[str]) -> str:
    """Return a call as one line. Parameters that are `left_out` are named without a value."""
    code, variables = frame.code, frame.variables
    names = [name for name in code.co_varnames[: code.co_argcount] if name in variables]
    told = [
        f"{name}={shortened(label(variables[name]), 28)}" if name not in left_out else name
        for name in names
    ]
    call = f"{code.co_name}({', '.join(told)})"
    return gettext("{call}, line {line}").format(call=call, line=frame.line)


def label(value: object) -> str:
    """Return a short text for a real value, without running any of its code."""
    taken = snapshot(value, max_entries=8)
    return NodeView(taken).label(taken.roots[0])

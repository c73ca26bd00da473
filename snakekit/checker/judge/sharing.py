"""Telling from its source that all the objects of a class keep their items in one container."""

import ast
import inspect
from collections.abc import Iterator
from typing import NamedTuple

from snakekit.checker.calls import MAKE
from snakekit.checker.exercise import Exercise
from snakekit.source.cells import parsed
from snakekit.source.definitions import definition_of
from snakekit.source.scope import Scope

EMPTY_CONTAINERS = ("[]", "{}", "list()", "dict()", "set()", "deque()")
ADD_IN_PLACE = ("append", "appendleft", "add", "extend", "insert", "update", "setdefault")


class Shared(NamedTuple):
    attribute: str
    code: str  # that makes it, once for all
    is_a_default: bool  # of a parameter; if not, it belongs to the class


def shared_by_objects(exercise: Exercise, source: str) -> Shared | None:
    """Return a container that is made only once, and that methods add to through `self`."""
    kind = definition_of(exercise.name, parsed(source).body)
    if not isinstance(kind, ast.ClassDef):
        return None
    for shared in [*made_in_the_class(kind), *made_as_defaults(kind, exercise)]:
        if f"self.{shared.attribute}" in added_to(kind):
            return shared
    return None


def made_in_the_class(kind: ast.ClassDef) -> Iterator[Shared]:
    for statement in kind.body:
        match statement:
            case ast.Assign([ast.Name(name)], value) if ast.unparse(value) in EMPTY_CONTAINERS:
                if name not in Scope(kind).attributes_written:
                    yield Shared(name, ast.unparse(statement), is_a_default=False)


def made_as_defaults(kind: ast.ClassDef, exercise: Exercise) -> Iterator[Shared]:
    """A default is never used if the task always gives that argument."""
    maker = definition_of(MAKE, kind.body)
    if not isinstance(maker, ast.FunctionDef):
        return
    wanted = inspect.signature(exercise.solution).parameters.values()
    always_given = sum(each.default is each.empty for each in wanted)
    optional = maker.args.args[1 + always_given :]
    pairs = zip(reversed(optional), reversed(maker.args.defaults), strict=False)
    defaults = {parameter.arg: ast.unparse(default) for parameter, default in pairs}
    for statement in maker.body:
        match statement:
            case ast.Assign([ast.Attribute(ast.Name("self"), attribute)], ast.Name(name)):
                if defaults.get(name) in EMPTY_CONTAINERS and name not in Scope(maker).writes:
                    yield Shared(attribute, f"{name}={defaults[name]}", is_a_default=True)


def added_to(kind: ast.ClassDef) -> Iterator[str]:
    for node in ast.walk(kind):
        match node:
            case ast.Call(ast.Attribute(owner, method)) if method in ADD_IN_PLACE:
                yield ast.unparse(owner)
            case ast.Subscript(owner, ctx=ast.Store()) | ast.AugAssign(owner):
                yield ast.unparse(owner)

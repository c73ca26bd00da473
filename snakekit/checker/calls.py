"""A case for a class: how to make one object, and what to do with it."""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple

MAKE = "__init__"
LOOK = "look_at"
BESIDE = ""  # the name of a step that makes and uses a second object

# Python reaches these methods through an operator, so a case does too.
OPERATORS: dict[str, tuple[Callable[..., Any], str]] = {
    "__len__": (len, "len({0})"),
    "__iter__": (list, "list({0})"),
    "__bool__": (bool, "bool({0})"),
    "__str__": (str, "str({0})"),
    "__repr__": (repr, "repr({0})"),
    "__contains__": (operator.contains, "{1} in {0}"),
    "__getitem__": (operator.getitem, "{0}[{1}]"),
    "__setitem__": (operator.setitem, "{0}[{1}] = {2}"),
    "__delitem__": (operator.delitem, "del {0}[{1}]"),
    "__eq__": (operator.eq, "{0} == {1}"),
    "__lt__": (operator.lt, "{0} < {1}"),
    "__le__": (operator.le, "{0} <= {1}"),
    "__add__": (operator.add, "{0} + {1}"),
    "__sub__": (operator.sub, "{0} - {1}"),
    "__mul__": (operator.mul, "{0} * {1}"),
}


class Step(NamedTuple):
    """A call of one method. With no arguments at all, it reads an attribute."""

    name: str
    arguments: tuple[Any, ...] | None
    keywords: dict[str, Any]


class Calls:
    """`Calls([1, 2]).push(3).pop()` makes an object from `[1, 2]`, then calls those two methods.

    Each result is compared with the solution's. `.size`, with no brackets, reads an attribute, and
    `.__len__()` is `len(...)`. An argument that is itself a `Calls` is another such object.
    `.look_at(function)` calls no method: its result is `function(the object)`.
    """

    def __init__(self, /, *arguments: Any, **keywords: Any) -> None:
        self._steps: tuple[Any, ...] = ((MAKE, arguments, keywords),)

    def __getattribute__(self, name: str) -> Any:
        if name.startswith("_") and name not in OPERATORS:
            return object.__getattribute__(self, name)
        return calls_of([*self._steps, (name, None, {})])

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        *earlier, (name, given, _) = self._steps
        if given is not None:
            raise TypeError("Name a method before these brackets, as in Calls().push(1).")
        return calls_of([*earlier, (name, arguments, keywords)])


def calls_of(steps: list[Any]) -> Calls:
    made = Calls()
    made._steps = tuple(steps)
    return made


def steps_of(calls: Calls) -> list[Step]:
    return list(map(Step._make, calls._steps))


def beside(first: Calls, second: Calls) -> Calls:
    """Return `first`, with `second` made and used just after it is. They must share nothing."""
    make, *rest = first._steps
    return calls_of([make, (BESIDE, (second,), {}), *rest])


def take_step(thing: Any, step: Step) -> Any:
    if step.name == BESIDE:
        return None
    if step.arguments is None:
        return getattr(thing, step.name)
    if step.name == LOOK:
        return step.arguments[0](thing)
    if step.name in OPERATORS:
        return OPERATORS[step.name][0](thing, *step.arguments)
    return getattr(thing, step.name)(*step.arguments, **step.keywords)

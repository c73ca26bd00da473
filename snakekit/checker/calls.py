"""A case as steps. For a class it makes one object and uses it; for a function it is one call.

Handouts and records hold pickles of `Calls`, so it must stay here, with its steps stored as now.
"""

import operator
from collections.abc import Callable
from types import CellType, FunctionType
from typing import Any, NamedTuple

# A step has the name of the method that it calls, or one of these.
CALL = "__call__"  # the only step of a function's case: a function has this one method
MAKE = "__init__"
LOOK = "look_at"
BESIDE = ""  # makes and uses a second object
FOLLOW = "(follow)"  # goes on with an object that the last call returned or was given: see `Lead`
FUNCTION = "(function)"  # hands the class to an author's function: see `CaseFunction`

GENERATED = "(generated)"  # in a `Lead`, goes to the list of what an iterator gave


class Operator(NamedTuple):
    """How Python reaches a special method. A case does so in the same way."""

    apply: Callable[..., object]
    code: str  # with {0} for the object, and then its arguments


OPERATORS = {
    "__len__": Operator(len, "len({0})"),
    "__iter__": Operator(list, "list({0})"),
    "__bool__": Operator(bool, "bool({0})"),
    "__str__": Operator(str, "str({0})"),
    "__repr__": Operator(repr, "repr({0})"),
    "__contains__": Operator(operator.contains, "{1} in {0}"),
    "__getitem__": Operator(operator.getitem, "{0}[{1}]"),
    "__setitem__": Operator(operator.setitem, "{0}[{1}] = {2}"),
    "__delitem__": Operator(operator.delitem, "del {0}[{1}]"),
    "__eq__": Operator(operator.eq, "{0} == {1}"),
    "__lt__": Operator(operator.lt, "{0} < {1}"),
    "__le__": Operator(operator.le, "{0} <= {1}"),
    "__add__": Operator(operator.add, "{0} + {1}"),
    "__sub__": Operator(operator.sub, "{0} - {1}"),
    "__mul__": Operator(operator.mul, "{0} * {1}"),
    "__truediv__": Operator(operator.truediv, "{0} / {1}"),
    "__and__": Operator(operator.and_, "{0} & {1}"),
    "__or__": Operator(operator.or_, "{0} | {1}"),
    "__xor__": Operator(operator.xor, "{0} ^ {1}"),
    "__neg__": Operator(operator.neg, "-{0}"),
}


class Step(NamedTuple):
    """A call of one method."""

    name: str
    arguments: tuple[Any, ...] | None  # None if it only reads an attribute, or makes no object
    keywords: dict[str, object]


class Turn(NamedTuple):
    """One move into a value: `[key]`, or `.key` for an attribute."""

    key: Any
    is_attribute: bool = False


class Lead(NamedTuple):
    """The way to an object from the last call. These are the arguments of a FOLLOW step."""

    argument: int | None = None  # which of the `Calls` in its arguments; None for its result
    path: tuple[Turn, ...] = ()  # from the result

    def stored(self) -> tuple[Any, ...]:
        return self.argument, tuple(map(tuple, self.path))

    @classmethod
    def of(cls, step: Step) -> "Lead":
        argument, path = step.arguments or ()
        return cls(argument, tuple(map(Turn._make, path)))

    def follow(self, result: Any, arguments: list[object]) -> object:
        if self.argument is not None:
            return arguments[self.argument]
        for key, is_attribute in self.path:
            name = "items" if key == GENERATED else key
            result = getattr(result, name) if is_attribute else result[key]
        return result


class CaseFunction(NamedTuple):
    """A case that is a plain function of the class. These are the arguments of a FUNCTION step."""

    function: Any
    source: str
    variables: dict[str, object]  # that it reads from outside; each try has its own copy of them
    defaults: tuple[Any, Any]  # and of these: by place, and by keyword
    methods: tuple[str, ...] = ()  # those that it calls on the solution

    @classmethod
    def of(cls, step: Step) -> "CaseFunction":
        return cls._make(step.arguments or ())

    def call(self, kind: object) -> object:
        code, variables = self.function.__code__, self.variables
        cells = zip(code.co_freevars, self.function.__closure__ or (), strict=True)
        closure = [CellType(variables[name]) if name in variables else cell for name, cell in cells]
        fresh = FunctionType(code, self.function.__globals__ | variables, closure=tuple(closure))
        fresh.__defaults__, fresh.__kwdefaults__ = self.defaults
        return fresh(kind)


StoredStep = tuple[str, tuple[Any, ...] | None, dict[str, object]]


class Calls:
    """`Calls([1, 2]).push(3).pop()` makes an object from `[1, 2]`, then calls those two methods.

    Each result is compared with the solution's. `.size`, with no brackets, reads an attribute, and
    `.__len__()` is `len(...)`. A `Calls` anywhere in an argument is another such object.
    `.look_at(function)` calls no method: its result is `function(the object)`.
    """

    def __init__(self, /, *arguments: object, **keywords: object) -> None:
        self._steps: tuple[StoredStep, ...] = ((MAKE, arguments, keywords),)

    def __getattribute__(self, name: str) -> "Calls":
        if name.startswith("_") and name not in OPERATORS:
            return object.__getattribute__(self, name)  # type: ignore[no-any-return]
        return calls_of([*self._steps, (name, None, {})])

    def __call__(self, /, *arguments: object, **keywords: object) -> "Calls":
        *earlier, (name, given, _) = self._steps
        if given is not None:
            raise TypeError("Name a method before these brackets, as in Calls().push(1).")
        return calls_of([*earlier, (name, arguments, keywords)])


Case = tuple[Any, ...] | Calls  # a tuple has the arguments of a function


def calls_of(steps: list[StoredStep]) -> Calls:
    made = Calls()
    made._steps = tuple(steps)
    return made


def steps_of(calls: Calls) -> list[Step]:
    return list(map(Step._make, calls._steps))


def step_names(case: Case) -> list[str]:
    if isinstance(case, Calls):
        return [name for name, _, _ in case._steps]
    return [CALL]


def methods_in(step: Step) -> tuple[str, ...]:
    return CaseFunction.of(step).methods if step.name == FUNCTION else (step.name,)


def methods_used(case: Case) -> set[str]:
    if isinstance(case, Calls):
        return {name for step in steps_of(case) for name in methods_in(step)}
    return {CALL}


def beside(first: Calls, second: Calls) -> Calls:
    """Return `first`, with `second` made and used just after it is. They must share nothing."""
    make, *rest = first._steps
    return calls_of([make, (BESIDE, (second,), {}), *rest])


def take_step(thing: object, step: Step) -> object:
    if step.name == BESIDE:
        return None
    if step.arguments is None:
        return getattr(thing, step.name)
    if step.name == LOOK:
        return step.arguments[0](thing)
    if step.name in OPERATORS:
        return OPERATORS[step.name].apply(thing, *step.arguments)
    return getattr(thing, step.name)(*step.arguments, **step.keywords)

"""Facts about how an answer is written. They explain a failure; they never cause one."""

import dis
import inspect
import reprlib
from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from snakekit.exercises.plain import plain_type
from snakekit.learner.statements import functions_in
from snakekit.learner.stubs import is_unwritten

DATA = (int, float, str, tuple, list, set, dict, deque, type(None))


@plain_type
class Habits(NamedTuple):
    """About one function, or one method of a class."""

    unwritten: bool = False
    missing: bool = False  # a method that the class does not have
    returns: bool = True  # whether it has a `return` with a value
    falls_off: bool = True  # whether some path through it ends without one
    parameters: tuple[str, ...] | None = None  # None if their number is not fixed
    ignored: tuple[str, ...] = ()  # parameters that it never reads
    rebound: tuple[str, ...] = ()  # parameters that it assigns to
    read_outside: tuple[str, ...] = ()  # variables from the notebook that it uses
    changed_outside: tuple[str, ...] = ()  # and those that the check saw change


def habits_of(answer: Any, method: str, changed_outside: list[str]) -> Habits:
    function = getattr(answer, method, None) if method else answer
    if function is None or function is getattr(object, method, None):
        return Habits(missing=True)
    written = functions_in(function) if isinstance(function, FunctionType) else []
    if not written:
        return Habits()
    (function,) = written
    code = function.__code__
    parameters = code.co_varnames[: code.co_argcount]
    is_fixed = not code.co_flags & inspect.CO_VARARGS and not function.__defaults__
    read, assigned = variables_in(code, "LOAD"), variables_in(code, "STORE")
    endings = set(endings_of(code))
    return Habits(
        unwritten=is_unwritten(function),
        returns="value" in endings,
        falls_off="none" in endings,
        parameters=parameters if is_fixed else None,
        ignored=tuple(name for name in parameters if name not in read),
        rebound=tuple(name for name in parameters if name in assigned),
        read_outside=tuple(name for name in outer_state(function) if name not in parameters),
        changed_outside=tuple(changed_outside),
    )


def endings_of(code: CodeType) -> Iterator[str]:
    """Yield "value" or "none" for each way out of a function."""
    for before, step in pairwise(dis.get_instructions(code)):
        giver = step if step.opcode in dis.hasconst else before
        gives_none = giver.opcode in dis.hasconst and giver.argval is None
        if step.opname.startswith("RETURN"):
            yield "none" if gives_none else "value"


def variables_in(code: CodeType, action: str) -> set[str]:
    """Return the variables that `code`, or a function inside it, does a "LOAD" or "STORE" of."""
    names: set[str] = set()
    for instruction in dis.get_instructions(code):
        named = instruction.argval
        if isinstance(named, CodeType):
            names |= variables_in(named, action)
        elif action in instruction.opname and not instruction.opname.endswith(("CONST", "ATTR")):
            names.update(named if isinstance(named, tuple) else [named])
    return names


def outer_state(answer: Any) -> dict[str, str]:
    """Return a summary of each variable that the answer uses and that outlives a call."""
    state: dict[str, Any] = {}
    for function in functions_in(answer):
        code = function.__code__
        names = variables_in(code, "LOAD") | variables_in(code, "STORE")
        outside = names.intersection(code.co_names, function.__globals__)
        state |= {name: function.__globals__[name] for name in sorted(outside)}
        defaults = reversed(function.__defaults__ or ())
        state |= zip(reversed(code.co_varnames[: code.co_argcount]), defaults, strict=False)
    return {name: summary(value) for name, value in state.items() if type(value) in DATA}


def summary(value: Any) -> str:
    return f"{reprlib.repr(value)} {len(value) if hasattr(value, '__len__') else ''}"

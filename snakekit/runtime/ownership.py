"""Which code is a learner's. Whoever hands us a function or an object says so by doing that."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FrameType, FunctionType, MethodType
from typing import Any

from snakekit.runtime.recompiling import codes_in

SAVED_PACKAGE = "my_snake"

Namespace = dict[str, Any]


class TheirCode:
    """The notebooks and files that `things` were written in, and the saved work that they use."""

    def __init__(self, *things: object) -> None:
        self.functions = [each for each in functions_behind(things) if not is_ours(each)]
        self.namespaces = {id(each.__globals__): each.__globals__ for each in self.functions}

    @classmethod
    def of_namespace(cls, namespace: Namespace) -> "TheirCode":
        """Return the code that is about to run in `namespace`, or has run there."""
        theirs = cls()
        theirs.namespaces[id(namespace)] = namespace
        return theirs

    def __contains__(self, frame: FrameType) -> bool:
        return id(frame.f_globals) in self.namespaces


def package_of(thing: object) -> str:
    return str(getattr(thing, "__module__", "")).partition(".")[0]


def is_ours(thing: object) -> bool:
    """Return whether a function or class comes with the kit or with Python."""
    return package_of(thing) == "snakekit" or package_of(thing) in sys.stdlib_module_names


def is_close_by(user: FunctionType, used: object) -> bool:
    """Return whether a learner's function names something of theirs, and not of a library."""
    is_neighbour = getattr(used, "__module__", None) == user.__module__
    return not is_ours(user) and (is_neighbour or package_of(used) == SAVED_PACKAGE)


def functions_behind(
    things: tuple[object, ...], follows: Callable[[FunctionType, object], bool] = is_close_by
) -> list[FunctionType]:
    """Return the functions that `things` are or hold, and each global that `follows` accepts."""
    found: dict[int, object] = {}
    waiting = deque(things)
    while waiting:
        thing = waiting.popleft()
        if id(thing) not in found:
            found[id(thing)] = thing
            waiting += held_by(thing)
            if isinstance(thing, FunctionType):
                named = map(thing.__globals__.get, names_in(thing.__code__))
                waiting += [each for each in named if callable(each) and follows(thing, each)]
    return [thing for thing in found.values() if isinstance(thing, FunctionType)]


def all_functions_of(*things: object) -> list[FunctionType]:
    """Return the functions behind `things`, with those of the kit that they are made of."""

    def is_used_by(user: FunctionType, used: object) -> bool:
        return is_close_by(user, used) or getattr(used, "__module__", None) == user.__module__

    return functions_behind(things, is_used_by)


def held_by(thing: object) -> Iterator[object]:
    """Yield what a wrapper wraps, the methods and bases of a class, and the class of an object."""
    kind = type(thing)  # `isinstance` would ask a learner's own `__getattribute__`
    if isinstance(thing, FunctionType):
        for cell in thing.__closure__ or ():
            with suppress(ValueError):  # the variable has no value yet
                yield cell.cell_contents
    elif issubclass(kind, type):
        yield from thing.__bases__  # type: ignore[attr-defined]
        if package_of(thing) not in sys.stdlib_module_names:
            yield from filter(is_code, vars(thing).values())
    elif isinstance(thing, partial):
        yield from (thing.func, *thing.args, *thing.keywords.values())
    elif isinstance(thing, MethodType):
        yield from (thing.__func__, thing.__self__)
    elif isinstance(thing, property):
        yield from (thing.fget, thing.fset)
    elif hasattr(kind, "cache_info") or kind in (staticmethod, classmethod):
        yield thing.__wrapped__  # type: ignore[attr-defined]
    else:
        yield kind


def is_code(member: object) -> bool:
    return callable(member) or isinstance(member, property | classmethod)


def names_in(code: CodeType) -> Iterator[str]:
    """Yield the globals and attributes that `code`, or any function inside it, names."""
    for each in codes_in(code):
        yield from each.co_names

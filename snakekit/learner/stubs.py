"""Telling an exercise that has not been started from one that is wrong."""

import dis
import inspect
from types import FunctionType


def is_unwritten(answer: object) -> bool:
    """Return whether a function is still a stub, or a class still has a method that is."""
    if isinstance(answer, type):
        return bool(unwritten_methods(answer))
    function = getattr(answer, "__func__", answer)
    if not isinstance(function, FunctionType):
        return False
    # A stub does nothing at all: it reads no variable and has no value of its own to return.
    code = inspect.unwrap(function).__code__
    if set(code.co_names) - {"NotImplementedError"}:
        return False
    return bool(code.co_names) or not any(map(does_something, dis.get_instructions(code)))


def unwritten_methods(kind: type) -> list[str]:
    methods = {name: each for name, each in vars(kind).items() if isinstance(each, FunctionType)}
    return [name for name, method in methods.items() if is_unwritten(method)]


def does_something(instruction: dis.Instruction) -> bool:
    if instruction.opcode in dis.hasconst:
        return instruction.argval not in (None, ...)
    return any(word in instruction.opname for word in ("LOAD", "BUILD", "JUMP"))

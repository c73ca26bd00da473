"""Telling an exercise that has not been started from one that is wrong."""

import dis
import inspect
from types import FunctionType


def is_unwritten(answer: object) -> bool:
    """Return whether a function is still a stub, or a class still has a method that is."""
    if isinstance(answer, type):
        methods = [value for value in vars(answer).values() if isinstance(value, FunctionType)]
        return any(map(is_unwritten, methods))
    function = getattr(answer, "__func__", answer)
    if not isinstance(function, FunctionType):
        return False
    # A stub does nothing at all: it reads no variable and has no value of its own to return.
    code = inspect.unwrap(function).__code__
    if set(code.co_names) - {"NotImplementedError"}:
        return False
    return bool(code.co_names) or not any(map(does_something, dis.get_instructions(code)))


def does_something(instruction: dis.Instruction) -> bool:
    if instruction.opcode in dis.hasconst:
        return instruction.argval not in (None, ...)
    return any(word in instruction.opname for word in ("LOAD", "BUILD", "JUMP"))

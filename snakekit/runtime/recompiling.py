"""Running functions as rewritten copies of themselves, which keep their names and line numbers."""

import __future__

import ast
import linecache
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType, FunctionType
from typing import NamedTuple

LAZY_ANNOTATIONS = __future__.annotations.compiler_flag

Rewrite = Callable[[ast.Module], None]  # changes a tree in place


class Identity(NamedTuple):
    """What a function's code shares with its rewritten copy, and seldom with another."""

    name: str
    first_line: int
    variables: tuple[str, ...]
    free_variables: tuple[str, ...]


def identity_of(code: CodeType) -> Identity:
    return Identity(code.co_qualname, code.co_firstlineno, code.co_varnames, code.co_freevars)


@contextmanager
def code_replaced(copies: Mapping[FunctionType, CodeType]) -> Iterator[None]:
    originals = {function: function.__code__ for function in copies}
    try:
        for function, code in copies.items():
            function.__code__ = code
        yield
    finally:
        for function, code in originals.items():
            function.__code__ = code


def recompiled(code: CodeType, rewrite: Rewrite) -> CodeType | None:
    """Return a function's code as `rewrite` leaves it, or None if its source cannot be had."""
    lines = linecache.getlines(code.co_filename)
    start, end = statement_round(lines, code.co_firstlineno)
    source = "\n" * start + "".join(lines[start:end])
    flags = code.co_flags & LAZY_ANNOTATIONS
    return functions_in(source, code.co_filename, flags, rewrite).get(identity_of(code))


def statement_round(lines: list[str], number: int) -> tuple[int, int]:
    """Return the slice of a file's lines that holds the top-level statement with that line."""
    start = 0
    for end in statement_ends("".join(lines)):
        if number <= end:
            return start, end
        start = end
    return 0, 0


@lru_cache(maxsize=64)
def statement_ends(source: str) -> list[int]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return [statement.end_lineno or 0 for statement in ast.parse(source).body]
    except (SyntaxError, RecursionError):  # as for a cell that has a magic in it
        return []


@lru_cache(maxsize=256)
def functions_in(
    source: str, filename: str, flags: int, rewrite: Rewrite
) -> dict[Identity, CodeType | None]:
    """Return a copy of each function in `source`. Two that cannot be told apart get None."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            rewrite(tree)
            flags |= ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
            module = compile(tree, filename, "exec", flags, dont_inherit=True)
    except (SyntaxError, RecursionError):  # Python limits how deeply code may nest
        return {}
    copies: dict[Identity, CodeType | None] = {}
    for code in codes_in(module):
        identity = identity_of(code)
        copies[identity] = None if identity in copies else code
    return copies


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def with_constants(code: CodeType, values: Mapping[str, object]) -> CodeType:
    """Return code that holds an object wherever it held a placeholder, which is a key of `values`.

    No syntax can write such a constant. Unlike a global, no other code can see it or take it away.
    """
    constants = []
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            constant = with_constants(constant, values)
        elif isinstance(constant, str):
            constant = values.get(constant, constant)
        constants.append(constant)
    return code.replace(co_consts=tuple(constants))

"""Running functions as rewritten copies of themselves, which keep their names and line numbers."""

import __future__

import ast
import linecache
import re
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType, FunctionType
from typing import NamedTuple

LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
STARTS_A_STATEMENT = re.compile(r"[\w@]")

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
    """Return the slice of a file's lines that holds the top-level statement with that line.

    It goes by the margin, since to parse a whole file is slow. A string that has text at the margin
    is cut in two, and then does not compile.
    """
    start = min(number, len(lines)) - 1
    while start > 0 and not STARTS_A_STATEMENT.match(lines[start]):
        start -= 1
    end = max(number, start + 1)
    while end < len(lines):
        if STARTS_A_STATEMENT.match(lines[end]) and not lines[end - 1].startswith("@"):
            break
        end += 1
    return max(start, 0), end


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


def nodes_in(tree: ast.AST) -> list[ast.AST]:
    """Return what `ast.walk` yields, in a third of the time."""
    nodes, waiting = [], deque([tree])
    while waiting:
        node = waiting.popleft()
        nodes.append(node)
        for field in node._fields:
            held = getattr(node, field, None)
            if isinstance(held, ast.AST):
                waiting.append(held)
            elif isinstance(held, list):
                waiting += [each for each in held if isinstance(each, ast.AST)]
    return nodes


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

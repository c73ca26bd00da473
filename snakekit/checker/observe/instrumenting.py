"""Instrumenting an answer: each function runs as a copy of itself that reports to a `Meter`.

The copy gives the same results, on the same line numbers. In it `x in row` has become
`x in __meter__.searched(row)`, and so on, and whatever only prints or asserts is free.
"""

import ast
import builtins
import linecache
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType, FunctionType
from typing import NamedTuple

from snakekit.checker.observe.meter import MAY_HIDE_WORK, Meter
from snakekit.runtime.ownership import functions_behind, is_close_by

METER = "__meter__"  # a built-in name, so that code in any module can see it
SHOWS = {"print", "display", "show", "pprint", "debug", "info", "warning"}


@contextmanager
def instrumented(answer: object, meter: Meter) -> Iterator[None]:
    """Make every function behind `answer` report to `meter`, and put them all back afterwards."""
    functions = functions_behind((answer,), is_used_by)
    originals = {function: function.__code__ for function in functions}
    vars(builtins)[METER] = meter
    try:
        for function in functions:
            function.__code__ = instrumented_code(function.__code__)
        yield
    finally:
        for function, code in originals.items():
            function.__code__ = code
        del vars(builtins)[METER]


def is_used_by(user: FunctionType, used: object) -> bool:
    return is_close_by(user, used) or getattr(used, "__module__", None) == user.__module__


class Identity(NamedTuple):
    """What a function's code shares with its instrumented copy, and seldom with another."""

    name: str
    first_line: int
    variables: tuple[str, ...]
    free_variables: tuple[str, ...]


def identity_of(code: CodeType) -> Identity:
    return Identity(code.co_qualname, code.co_firstlineno, code.co_varnames, code.co_freevars)


def instrumented_code(code: CodeType) -> CodeType:
    source = "".join(linecache.getlines(code.co_filename))
    return instrumented_file(source, code.co_filename).get(identity_of(code)) or code


@lru_cache(maxsize=64)
def instrumented_file(source: str, filename: str) -> dict[Identity, CodeType | None]:
    """Return a copy of each function in a file. Two that cannot be told apart get None."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
        Instrumenter().visit(tree)
        ast.fix_missing_locations(tree)
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        module = compile(tree, filename, "exec", flags, dont_inherit=True)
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


class Instrumenter(ast.NodeTransformer):
    """Rewrites a syntax tree, innermost nodes first."""

    def __init__(self) -> None:
        self.callees: set[ast.AST] = set()  # functions that are called on the spot, not handed on

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.stmt) and only_shows(node):
            free = ast.With([ast.withitem(ast.Name(METER, ast.Load()))], [node])
            return ast.copy_location(free, node)
        if isinstance(node, ast.pattern):  # it looks like an expression, but may hold no call
            return node
        if node in self.callees:
            return self.generic_visit(node)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute):
            self.callees.add(node.func)
        self.generic_visit(node)
        rewritten = metered_function(node) or metered_operator(node) or metered_statement(node)
        return ast.copy_location(rewritten, node) if rewritten else node


def only_shows(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Name(name) | ast.Attribute(attr=name))):
            return name in SHOWS
        case ast.For(body=body, orelse=[]) | ast.If(body=body, orelse=[]):
            return all(map(only_shows, body))
    return isinstance(statement, ast.Assert)


def metered_function(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.Attribute(attr=name, ctx=ast.Load()) if name in MAY_HIDE_WORK:
            return meter_call("handed_on", node)
        case ast.Name("sorted" | "sum" | "min" | "max" | "any" | "all", ast.Load()):
            return meter_call("handed_on", node)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in MAY_HIDE_WORK:
            call = meter_call("call", node.func, *node.args)
            call.keywords = node.keywords
            return call
    return None


def metered_operator(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.BinOp(_, ast.Add() | ast.Sub(), ast.Constant(int())):
            return None  # as in `index + 1`, which makes no container
        case ast.BinOp(op=ast.Add() | ast.Mult() | ast.BitOr() | ast.Sub()):
            return meter_call("made", node)
        case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
            return meter_call("sliced", node)
        case ast.Starred(items, ast.Load()):
            return ast.Starred(meter_call("made", items), ast.Load())
        case ast.Compare(item, [ast.In() | ast.NotIn() as operator], [container]):
            return ast.Compare(item, [operator], [meter_call("searched", container)])
    return None


def metered_statement(node: ast.AST) -> ast.stmt | None:
    match node:
        case ast.AugAssign(op=ast.Add() | ast.BitOr()):
            node.value = meter_call("made", node.value)
            return node
        case ast.Assign([ast.Subscript(slice=ast.Slice()) as target]):
            target.value = meter_call("spliced", target.value)
            return node
        case ast.Delete([ast.Subscript(row, index)]):
            return ast.Expr(meter_call("delete", row, as_argument(index)))
    return None


def as_argument(index: ast.expr) -> ast.expr:
    """Return `slice(1, 3, None)` for `1:3`, which may stand only in square brackets."""
    if not isinstance(index, ast.Slice):
        return index
    ends = [end or ast.Constant(None) for end in (index.lower, index.upper, index.step)]
    return ast.Call(ast.Name("slice", ast.Load()), ends, [])


def meter_call(method: str, *arguments: ast.expr) -> ast.Call:
    function = ast.Attribute(ast.Name(METER, ast.Load()), method, ast.Load())
    return ast.Call(function, list(arguments), [])

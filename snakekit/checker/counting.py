"""Counting the work that Python's own containers do, which takes no lines and so goes unseen.

While a cost is measured, each function runs as a copy in which `in`, slices, `+` and calls such as
`pop(0)` report how many items they went through, and in which printing is free.
"""

import ast
import builtins
import linecache
import math
import warnings
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from types import (
    BuiltinFunctionType,
    CodeType,
    FunctionType,
    MethodDescriptorType,
    MethodWrapperType,
)
from typing import Any

from snakekit.learner.ownership import functions_behind, is_close_by, package_of
from snakekit.learner.tracer import Tracer

METER = "__meter__"
ROWS = (list, tuple, deque)
VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))
SIZED: tuple[type[Any], ...] = (*ROWS, set, frozenset, dict, range, *VIEWS)
WRITTEN_IN_C = (BuiltinFunctionType, MethodDescriptorType, MethodWrapperType)

VISIT_ALL = {"sum", "min", "max", "any", "all", "list", "tuple", "set", "frozenset", "dict"}
VISIT_ALL |= {"deque", "Counter", "copy", "join", "extend", "extendleft", "update", "heapify"}
VISIT_ALL |= {"union", "difference", "intersection", "shuffle", "fromkeys", "nsmallest", "nlargest"}
SEARCH = {"index", "count", "remove", "reverse", "__contains__", "find", "replace", "split"}
HALVE = {"heappush", "heappop", "heapreplace", "bisect", "bisect_left", "bisect_right"}
MAY_HIDE_WORK = VISIT_ALL | SEARCH | HALVE | {"sorted", "sort", "pop", "insert"}
SHOWS = {"print", "display", "show", "pprint", "debug", "info", "warning"}


class Meter:
    """Adds up unseen work. None of its methods is traced, so they add no lines themselves."""

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.unseen = 0.0
        self.marks: list[float] = []

    def reset(self) -> None:
        self.unseen = 0

    def work(self) -> float:
        return self.tracer.lines_run + self.unseen

    def __enter__(self) -> None:
        self.marks.append(self.work())

    def __exit__(self, *_: object) -> None:
        self.unseen -= self.work() - self.marks.pop()

    def made(self, value: Any) -> Any:
        """Count the items of a joined list or the like."""
        self.unseen += size_of(value)
        return value

    def sliced(self, value: Any) -> Any:
        """A string counts here but not in a `+`, which Python can often do in place."""
        self.unseen += len(value) if type(value) is str else size_of(value)
        return value

    def handed_on(self, value: Any) -> Any:
        """Count the calls of a function that is called elsewhere, as in `key=foods.count`."""
        return partial(self.call, value) if type(value) in WRITTEN_IN_C else value

    def searched(self, container: Any) -> Any:
        kind: type = type(container)
        self.unseen += len(container) if searches_in_order(kind) else 0
        return container

    def compared(self, value: Any) -> Any:
        self.unseen += len(value) if type(value) in (list, deque) else 0
        return value

    def closed_up(self, row: Any, index: Any) -> None:
        """Do `del row[index]`."""
        start = index.start or 0 if isinstance(index, slice) else index
        self.unseen += items_after(row, start)
        del row[index]

    def call(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
        with suppress(TypeError, IndexError):  # wrong arguments: the call itself will say so
            self.unseen += unseen_work(function, arguments)
        return function(*arguments, **keywords)


def size_of(value: Any) -> int:
    return len(value) if type(value) in SIZED else 0


@lru_cache(maxsize=64)
def searches_in_order(kind: type) -> bool:
    is_a_row = any(getattr(kind, "__contains__", None) is row.__contains__ for row in ROWS)
    return is_a_row or kind in (str, type({}.values()))


def items_after(row: Any, index: Any) -> int:
    """Return how many items move when one goes in or out at `index`."""
    if not isinstance(row, list | deque) or not isinstance(index, int):
        return 0
    behind = max(0, len(row) - index) if index >= 0 else min(len(row), -index)
    return min(behind, len(row) - behind) if isinstance(row, deque) else behind


def unseen_work(function: Any, arguments: tuple[Any, ...]) -> float:
    if type(function) is MethodDescriptorType:  # as in `list.count(foods, food)`
        function, arguments = function.__get__(arguments[0]), arguments[1:]
    if type(function) not in (*WRITTEN_IN_C, type) and package_of(function) != "copy":
        return 0
    name, owner = function.__name__, getattr(function, "__self__", None)
    own = len(owner) if isinstance(owner, SIZED) else 0
    given = sum(map(size_of, arguments))
    if name in ("sorted", "sort"):
        return (own or given) * math.log2((own or given) + 1)
    if name in ("pop", "insert"):
        return items_after(owner, arguments[0])
    if isinstance(owner, (*ROWS, str)) and name in SEARCH:
        return len(owner)
    if name in HALVE:
        return math.log2(size_of(arguments[0]) + 1)
    if name.startswith("insort"):
        return size_of(arguments[0])
    if name in VISIT_ALL:
        return given + (own if name in ("copy", "union", "difference") else 0)
    return 0


def metered(method: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(
        ast.Attribute(ast.Name(METER, ast.Load()), method, ast.Load()), [*arguments], []
    )


def only_shows(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Name(name) | ast.Attribute(attr=name))):
            return name in SHOWS
        case ast.For(body=body, orelse=[]) | ast.If(body=body, orelse=[]):
            return all(map(only_shows, body))
    return isinstance(node, ast.Assert)


class Metering(ast.NodeTransformer):
    """Rewrites code so that it tells the meter of its unseen work."""

    def __init__(self) -> None:
        self.called: set[ast.AST] = set()  # functions that are called on the spot

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.stmt) and only_shows(node):
            free = ast.With([ast.withitem(ast.Name(METER, ast.Load()))], [node])
            return ast.copy_location(free, node)
        if isinstance(node, ast.pattern):
            return node
        if node in self.called:
            return self.generic_visit(node)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute):
            self.called.add(node.func)
        return ast.copy_location(self.rewritten(self.generic_visit(node)), node)

    def rewritten(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.Attribute(attr=name, ctx=ast.Load()) if is_worth_a_look(name):
                return metered("handed_on", node)
            case ast.Name("sorted" | "sum" | "min" | "max" | "any" | "all", ast.Load()):
                return metered("handed_on", node)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if is_worth_a_look(name):
                counted = metered("call", node.func, *node.args)
                counted.keywords = node.keywords
                return counted
            case ast.BinOp(_, ast.Add() | ast.Sub(), ast.Constant(int())):
                pass  # as in `index + 1`, which makes no container
            case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
                return metered("sliced", node)
            case ast.BinOp(op=ast.Add() | ast.Mult() | ast.BitOr() | ast.Sub()):
                return metered("made", node)
            case ast.Starred(ctx=ast.Load()) | ast.AugAssign(op=ast.Add() | ast.BitOr()):
                node.value = metered("made", node.value)
            case ast.Assign([ast.Subscript(slice=ast.Slice()) as target]):
                target.value = metered("compared", target.value)
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[container]):
                node.comparators = [metered("searched", container)]
            case ast.Delete([ast.Subscript(row, index)]):
                if isinstance(index, ast.Slice):
                    ends = [
                        end or ast.Constant(None) for end in (index.lower, index.upper, index.step)
                    ]
                    index = ast.Call(ast.Name("slice", ast.Load()), ends, [])
                return ast.Expr(metered("closed_up", row, index))
        return node


def is_worth_a_look(name: str) -> bool:
    return name in MAY_HIDE_WORK or name.startswith("insort")


def place_of(code: CodeType) -> tuple[object, ...]:
    return code.co_qualname, code.co_firstlineno, code.co_varnames, code.co_freevars


@lru_cache(maxsize=64)
def metered_codes(source: str, filename: str) -> dict[tuple[object, ...], CodeType | None]:
    """Return a rewritten copy of each function in a file. Two on one line get none."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.fix_missing_locations(Metering().visit(ast.parse(source)))
        codes = [compile(tree, filename, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, True)]
    found: dict[tuple[object, ...], CodeType | None] = {}
    for code in codes:
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]
        found[place_of(code)] = None if place_of(code) in found else code
    return found


def metered_code(function: FunctionType) -> CodeType:
    code = function.__code__
    source = "".join(linecache.getlines(code.co_filename))
    return metered_codes(source, code.co_filename).get(place_of(code)) or code


def is_used_by(user: FunctionType, used: object) -> bool:
    return is_close_by(user, used) or getattr(used, "__module__", None) == user.__module__


@contextmanager
def metering(answer: object, tracer: Tracer) -> Iterator[Meter]:
    """Make every function behind `answer` report to a meter, and put them all back afterwards."""
    functions = functions_behind((answer,), is_used_by)
    originals = [(function, function.__code__) for function in functions]
    meter = vars(builtins)[METER] = Meter(tracer)
    try:
        for function in functions:
            function.__code__ = metered_code(function)
        yield meter
    finally:
        for function, code in originals:
            function.__code__ = code
        del vars(builtins)[METER]

"""Instrumenting an answer: each function runs as a copy of itself that reports to a `Meter`.

The copy gives the same results, on the same line numbers. In it `x in row` has become
`x in meter.searched(row)`, and so on, and whatever only prints or asserts is free.
"""

import ast

from snakekit.checker.observe.meter import MAY_HIDE_WORK

METER = "<the meter>"  # a placeholder, as `recompiling.with_constants` takes
SHOWS = {"print", "display", "show", "pprint", "debug", "info", "warning"}


def instrument(tree: ast.Module) -> None:
    Instrumenter().visit(tree)
    ast.fix_missing_locations(tree)


class Instrumenter(ast.NodeTransformer):
    """Rewrites a syntax tree, innermost nodes first."""

    def __init__(self) -> None:
        self.callees: set[ast.AST] = set()  # functions that are called on the spot, not handed on

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.stmt) and only_shows(node):
            free = ast.With([ast.withitem(ast.Constant(METER))], [node])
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
        case ast.Assign([ast.Tuple(targets)]) if ast.Starred in map(type, targets):
            node.value = meter_call("made", node.value)  # as in `head, *rest = body`
            return node
        case ast.Assign([ast.Subscript(row, ast.Slice() as place)], items):
            return ast.Expr(meter_call("splice", items, row, as_argument(place)))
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
    function = ast.Attribute(ast.Constant(METER), method, ast.Load())
    return ast.Call(function, list(arguments), [])

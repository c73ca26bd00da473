"""Mutation operators. Each yields what could stand for one node, to undo a beginner's slip."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple, TypeVar

from snakekit.checker.advice.edits import Code, Node, call_of, changed
from snakekit.source.scope import distinct

ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Div, ast.Mod)
COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
OPPOSITES = {ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is}
EASILY_CONFUSED = (
    ("append", "appendleft", "extend", "add"),
    ("pop", "popleft"),
    ("remove", "discard"),
    ("keys", "values", "items"),
    ("lower", "upper"),
    ("min", "max"),
    ("lowest", "highest"),
    ("any", "all"),
    ("list", "tuple", "set"),
    ("left", "right"),
    ("head", "tail"),
    ("next", "prev"),
    ("width", "height"),
    ("x", "y"),
)

Item = TypeVar("Item")


class Names(NamedTuple):
    """What a name could be changed to."""

    variables: list[str]
    attributes: list[str]
    outside: list[str]  # the classes and constants that the answer or the solution uses


def replaced(items: list[Item], place: int, other: Item) -> list[Item]:
    return [*items[:place], other, *items[place + 1 :]]


def others_than(present: ast.AST, kinds: tuple[type[Node], ...]) -> list[Node]:
    return [kind() for kind in kinds if kind is not type(present)]


def with_another_operator(node: Code) -> Iterator[Code]:
    match node:
        case ast.Compare():
            yield from other_comparisons(node)
        case ast.BinOp():
            yield from other_arithmetic(node)
        case ast.BoolOp(op, values):
            yield changed(node, op=ast.And() if isinstance(op, ast.Or) else ast.Or())
            yield from map(copy, values)
        case ast.UnaryOp(_, operand):
            yield copy(operand)
        case ast.expr():
            yield from other_arrangements(node)
        case ast.stmt():
            yield from other_statements(node)


def other_comparisons(node: ast.Compare) -> Iterator[Code]:
    for place, op in enumerate(node.ops):
        opposite = OPPOSITES.get(type(op))
        for other in [opposite()] if opposite else others_than(op, COMPARISONS):
            yield changed(node, ops=replaced(node.ops, place, other))
    match node.ops:
        case [ast.In()]:
            yield changed(node, ops=[ast.Eq()])
        case [ast.NotIn()]:
            yield changed(node, ops=[ast.NotEq()])


def other_arithmetic(node: ast.BinOp) -> Iterator[Code]:
    left, right = node.left, node.right
    for other in others_than(node.op, ARITHMETIC):
        yield changed(node, op=other)
    yield changed(node, left=right, right=left)
    yield copy(left)
    yield copy(right)
    if isinstance(left, ast.BinOp):  # brackets were left out
        yield changed(left, right=changed(node, left=left.right))
    if isinstance(right, ast.BinOp):
        yield changed(right, left=changed(node, right=right.left))
    if isinstance(left, ast.BinOp) and isinstance(right, ast.BinOp):  # round the middle two
        middle = changed(node, left=left.right, right=right.left)
        yield changed(left, right=changed(right, left=middle))


def other_arrangements(node: ast.expr) -> Iterator[Code]:
    """Yield two things the other way round, or one with more or fewer brackets."""
    match node:
        case ast.Tuple([first, second]) | ast.List([first, second]):
            yield changed(node, elts=[second, first])
        case ast.Tuple([first, *others], ast.Load()) if others:  # a part too few, or too many
            yield changed(node, elts=[first, first, *others])
            yield changed(node, elts=others)
        case ast.List([ast.BinOp(item, ast.Mult()) as product]):  # [x * n] for [x] * n
            yield changed(product, left=changed(node, elts=[item]))
        case ast.List([only], ast.Load()):
            yield copy(only)
        case ast.Slice(lower, upper):
            yield changed(node, lower=upper, upper=lower)
            if lower and upper:  # one bound too many
                yield changed(node, upper=None)
                yield changed(node, lower=None)
        case ast.IfExp(_, first, second):
            yield changed(node, body=second, orelse=first)
        case ast.Call(ast.Attribute(attr="pop"), args=places):  # the wrong end
            yield changed(node, args=[] if places else [ast.Constant(0)])
        case ast.Call(ast.Name("range"), [end]):
            yield changed(node, args=[ast.Constant(1), end])
        case ast.Call(args=[only]):
            yield copy(only)
            yield ast.List([only], ast.Load())
        case ast.Call(args=[*others, first, second]):
            yield changed(node, args=[*others, second, first])
            yield changed(node, args=[*others, ast.Tuple([first, second], ast.Load())])


def confused(node: Code) -> Iterator[Code]:
    """Yield what is often written for something else that looks or sounds like it."""
    match node:
        case ast.Attribute(attr=name):
            yield from (changed(node, attr=other) for other in confused_with(name))
        case ast.Call(ast.Name(name) as callee):
            for other in confused_with(name):
                yield changed(node, func=changed(callee, id=other))
        case ast.Name(name, ast.Load()) if name.istitle():  # a class, for an object of it
            yield ast.Call(node, [], [])
        case ast.Constant(str(text)) if "/n" in text:
            yield ast.Constant(text.replace("/n", "\n"))
        case ast.Constant(str(text)) if text.isidentifier():
            yield ast.Name(text, ast.Load())
            yield from map(ast.Constant, distinct([text.lower(), text.title(), text.upper()]))


def confused_with(name: str) -> list[str]:
    return [other for group in EASILY_CONFUSED if name in group for other in group if other != name]


def other_statements(node: ast.stmt) -> Iterator[Code]:
    match node:
        case ast.AugAssign(target, op, value):
            for other in others_than(op, ARITHMETIC):
                yield changed(node, op=other)
            yield ast.Assign([target], value)
        case ast.Expr(ast.Call(ast.Name("print"), [value]) | (ast.Call() as value)):
            yield ast.Return(value)
        case ast.While(test, body, orelse):
            yield ast.If(test, body, orelse)
        case ast.Assign([target], value):
            yield from other_assignments(target, value)
        case ast.If(test):
            yield changed(node, test=ast.UnaryOp(ast.Not(), test))
        case ast.Return(None) | ast.Break() | ast.Continue():
            yield from others_than(node, (ast.Break, ast.Continue))


def other_assignments(target: ast.expr, value: ast.expr) -> Iterator[Code]:
    """Yield one that adds, returns, keeps no result, starts empty, or has its sides swapped."""
    if isinstance(target, ast.Name | ast.Attribute):
        yield ast.AugAssign(target, ast.Add(), value)
    match value:
        case ast.Call():
            yield ast.Expr(value)
            yield ast.Return(value)
        case ast.Dict([_]):
            yield ast.Assign([target], ast.Dict([], []))
        case ast.List([_]):
            yield ast.Assign([target], ast.List([], ast.Load()))
        case ast.Set([_]):
            yield ast.Assign([target], call_of("set", ast.List([], ast.Load())))
    if not isinstance(value, ast.Name | ast.Attribute | ast.Subscript):
        return
    yield ast.Assign([changed(value, ctx=ast.Store())], changed(target, ctx=ast.Load()))
    match target:
        case ast.Attribute(owner):
            yield ast.Assign([changed(target, value=value)], owner)
        case ast.Subscript(_, key):
            yield ast.Assign([changed(target, slice=value)], key)


def made_up_for(node: Code) -> Iterator[Code]:
    """Yield what undoes a few slips, but far more often cancels one that is somewhere else."""
    match node:
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) | ast.Call() | ast.BinOp():
            yield ast.UnaryOp(ast.USub(), node)
        case ast.If(test, body, orelse):
            yield ast.While(test, body, orelse)
    match node:
        case ast.Call(ast.Name("range")):
            yield call_of("reversed", node)


def off_by_a_little(node: Code) -> Iterator[Code]:
    match node:
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number)):
            others = [number + 1, number - 1, 2]
            if number == 1:
                others.append(-1)
            yield from map(ast.Constant, dict.fromkeys(others))
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) | ast.Call() | ast.BinOp():
            yield ast.BinOp(node, ast.Add(), ast.Constant(1))
            yield ast.BinOp(node, ast.Sub(), ast.Constant(1))
            if isinstance(node, ast.Attribute):
                yield ast.Call(node, [], [])


def renamed(node: Code, names: Names) -> Iterator[Code]:
    match node:
        case ast.Name(name):
            others = names.variables if name in names.variables else names.outside
            yield from (changed(node, id=other) for other in others if other != name)
            if name in names.attributes:
                yield ast.Attribute(ast.Name("self", ast.Load()), name, node.ctx)
        case ast.Attribute(attr=name):
            yield from (changed(node, attr=other) for other in names.attributes if other != name)
            if isinstance(node.ctx, ast.Load):  # one link too many
                yield copy(node.value)


def as_a_variable(node: Code, names: Names) -> Iterator[Code]:
    match node:
        case ast.Name(name) if name in names.variables:
            return
        case ast.Constant(int()) | ast.Name() | ast.Subscript() | ast.Attribute():
            if isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
                yield from (ast.Name(other, ast.Load()) for other in names.variables)


def one_link_further(node: Code, names: Names) -> Iterator[Code]:
    """Yield what an object holds, for the object itself."""
    match node:
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()):
            yield from (ast.Attribute(node, name, ast.Load()) for name in names.attributes)

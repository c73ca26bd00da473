"""The small edits that undo a beginner's usual slips: a sign, a bound, a name, an indent.

These are mutation operators. None changes the tree: each `Edit` says how one could.
"""

import ast
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import partial
from typing import NamedTuple, TypeVar

from snakekit.source.scope import Scope, distinct

ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod)
COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
OPPOSITES = {ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is}
BRANCHES = ("body", "orelse")

Code = ast.expr | ast.stmt
Block = ast.For | ast.While | ast.If
Node = TypeVar("Node", bound=ast.AST)
Item = TypeVar("Item")
Mutation = Callable[[Code], Iterable[Code]]  # gives what could stand in a node's place


class Edit(NamedTuple):
    """Setting `holder.field` to `value` changes `suspect`."""

    holder: ast.AST
    field: str
    value: object
    suspect: Code


class Move(NamedTuple):
    """Some lines in another order or at another indent, and the one that has moved."""

    lines: list[ast.stmt]
    moved: ast.stmt


def edits_in(tree: ast.AST) -> Iterator[Edit]:
    """Yield the edits, those for the likeliest slips first."""
    scope = Scope(tree)
    yield from replacements(scope, with_another_operator)
    yield from replacements(scope, off_by_a_little, but=scope.callees)
    for statement in scope.find(ast.stmt):
        yield from with_lines_moved(statement)
    names = distinct([*scope.variables, *scope.parameters])
    variables = [name for name in names if name not in scope.calls]
    renaming = partial(renamed, variables=variables, attributes=scope.attributes)
    yield from replacements(scope, renaming, but=scope.callees)


def replacements(scope: Scope, mutation: Mutation, but: Iterable[Code] = ()) -> Iterator[Edit]:
    left_alone = set(but)
    for holder in scope.nodes:
        for field, held in list(ast.iter_fields(holder)):
            children = held if isinstance(held, list) else [held]
            for place, node in enumerate(children):
                if not isinstance(node, Code) or node in left_alone:
                    continue
                for other in mutation(node):
                    ast.fix_missing_locations(ast.copy_location(other, node))
                    value = replaced(held, place, other) if isinstance(held, list) else other
                    yield Edit(holder, field, value, suspect=node)


def replaced(items: list[Item], place: int, other: Item) -> list[Item]:
    return [*items[:place], other, *items[place + 1 :]]


def changed(node: Node, **fields: object) -> Node:
    other = copy(node)
    vars(other).update(fields)
    return other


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


def other_arrangements(node: ast.expr) -> Iterator[Code]:
    """Yield two things the other way round, or one with more or fewer brackets."""
    match node:
        case ast.Tuple([first, second]):
            yield changed(node, elts=[second, first])
        case ast.List([ast.BinOp(item, ast.Mult()) as product]):  # [x * n] for [x] * n
            yield changed(product, left=changed(node, elts=[item]))
        case ast.Attribute(attr="append"):
            yield changed(node, attr="extend")
        case ast.Call(args=[only]):
            yield copy(only)
            yield ast.List([only], ast.Load())
        case ast.Call(args=[*others, first, second]):
            yield changed(node, args=[*others, second, first])


def other_statements(node: ast.stmt) -> Iterator[Code]:
    match node:
        case ast.AugAssign(op=op):
            for other in others_than(op, ARITHMETIC):
                yield changed(node, op=other)
        case ast.Assign([ast.Name() | ast.Attribute() as target], value):
            yield ast.AugAssign(target, ast.Add(), value)
        case ast.If(test, body, orelse):
            yield changed(node, test=ast.UnaryOp(ast.Not(), test))
            yield ast.While(test, body, orelse)
        case ast.Return(None) | ast.Break() | ast.Continue():
            yield from others_than(node, (ast.Break, ast.Continue))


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
            yield ast.UnaryOp(ast.USub(), node)
            if isinstance(node, ast.Attribute):
                yield ast.Call(node, [], [])


def renamed(node: Code, variables: list[str], attributes: list[str]) -> Iterator[Code]:
    match node:
        case ast.Name(name) if name != "self":
            yield from (changed(node, id=other) for other in variables if other != name)
        case ast.Constant(int()) | ast.Subscript(ctx=ast.Load()):
            yield from (ast.Name(other, ast.Load()) for other in variables)
        case ast.Attribute(attr=name):
            yield from (changed(node, attr=other) for other in attributes if other != name)


def with_lines_moved(holder: ast.stmt) -> Iterator[Edit]:
    for branch in BRANCHES:
        lines: list[ast.stmt] = getattr(holder, branch, [])
        for place, line in enumerate(lines):
            for move in moves_of(line, below=lines[place + 1 :]):
                yield Edit(holder, branch, [*lines[:place], *move.lines], suspect=move.moved)


def moves_of(line: ast.stmt, below: list[ast.stmt]) -> Iterator[Move]:
    """Yield a line and those below it: with it left out or swapped, or with its block changed."""
    yield Move([nothing_for(line), *below], line)
    if below:
        following, *rest = below
        yield Move([following, line, *rest], line)
    if isinstance(line, Block):
        yield from moves_of_block(line, below)


def moves_of_block(block: Block, below: list[ast.stmt]) -> Iterator[Move]:
    for shorter, last in without_last_line(block):  # that line was indented too far
        yield Move([shorter, last, *below], last)
    if below:  # the next line was not indented
        following, *rest = below
        yield Move([changed(block, body=[*block.body, following]), *rest], following)
    match block, below:
        case _ if block.orelse:  # the `else` is one too many
            yield Move([changed(block, orelse=[]), *block.orelse, *below], block.orelse[0])
        case ast.If(), [ast.If() as following, *rest]:  # `if` was written for `elif`
            yield Move([changed(block, orelse=[following]), *rest], following)


def without_last_line(block: Block) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    """Yield the block less the last line of one of its branches, and that line."""
    for branch in BRANCHES:
        match getattr(block, branch):
            case [ast.If() as an_elif] if branch == "orelse":
                for shorter, last in without_last_line(an_elif):
                    yield changed(block, orelse=[shorter]), last
            case [*others, last]:
                yield changed(block, **{branch: others or [nothing_for(last)]}), last


def nothing_for(line: ast.stmt) -> ast.stmt:
    return ast.copy_location(ast.Pass(), line)

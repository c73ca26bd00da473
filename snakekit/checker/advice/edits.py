"""The small edits that undo a beginner's usual slips: a sign, a bound, a name, an indent.

These are mutation operators. None changes the tree: each `Edit` says how one could.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from snakekit.checker.advice.workbench import Replacements
from snakekit.source.scope import Scope, distinct

ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Div, ast.Mod)
COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
OPPOSITES = {ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is}
BRANCHES = ("body", "orelse")
EASILY_CONFUSED = (
    ("append", "appendleft", "extend", "add"),
    ("pop", "popleft"),
    ("remove", "discard"),
    ("keys", "values", "items"),
    ("lower", "upper"),
    ("min", "max"),
    ("any", "all"),
    ("list", "tuple", "set"),
    ("left", "right"),
    ("head", "tail"),
    ("next", "prev"),
    ("width", "height"),
    ("x", "y"),
)

Code = ast.expr | ast.stmt
Block = ast.For | ast.While | ast.If
Node = TypeVar("Node", bound=ast.AST)
Item = TypeVar("Item")
Mutation = Callable[[Code], Iterable[Code]]  # gives what could stand in a node's place


class Change(Enum):
    """What an edit does to its suspects."""

    ALTERS = auto()
    MOVES = auto()
    SWAPS = auto()
    REMOVES = auto()
    REWRITES = auto()
    ADDS_TO = auto()  # the suspect is the statement whose block gets one more line


class Edit(NamedTuple):
    replacements: Replacements
    change: Change
    suspects: list[Code]  # the learner's own code that is at fault, if this edit is the repair


class Move(NamedTuple):
    """Some lines in another order or at another indent, and the one that has moved."""

    lines: list[ast.stmt]
    moved: ast.stmt


def edits_of(nodes: list[Code], part: ast.stmt, attributes: list[str]) -> Iterator[Edit]:
    """Yield edits of some nodes of a function or statement, those for the likeliest slips first."""
    scope = Scope(part)
    values = [node for node in nodes if node not in scope.callees]
    names = distinct([*scope.variables, *scope.parameters])
    variables = [name for name in names if name not in scope.calls and name != "self"]
    renaming = partial(renamed, variables=variables, attributes=attributes)
    yield from alterations(nodes, with_another_operator)
    yield from alterations(nodes, confused)
    for node in nodes:
        if isinstance(node, ast.stmt):
            yield from with_lines_moved(node)
    yield from alterations(values, off_by_a_little)
    unpacked = distinct_targets(scope)
    yield from alterations([node for node in values if node not in unpacked], renaming)
    for twins in twins_in(scope):
        for mutation in (with_another_operator, off_by_a_little, renaming):
            for other in mutation(twins[0]):
                yield Edit(dict.fromkeys(twins, other), Change.ALTERS, twins)


def alterations(nodes: list[Code], mutation: Mutation) -> Iterator[Edit]:
    for node in nodes:
        for other in mutation(node):
            yield Edit({node: other}, Change.ALTERS, [node])


def distinct_targets(scope: Scope) -> set[ast.expr]:
    """Return the names in each `x, y = ...`. To rename one only hides a wrong use of it below."""
    targets: set[ast.expr] = set()
    for row in scope.find(ast.Tuple):
        names = [each for each in row.elts if isinstance(each, ast.Name)]
        if isinstance(row.ctx, ast.Store) and len({name.id for name in names}) == len(names):
            targets.update(names)
    return targets


def twins_in(scope: Scope) -> list[list[Code]]:
    """Return each group of equal numbers or jumps, as one slip is often made twice."""
    groups: dict[str, list[Code]] = defaultdict(list)
    for node in scope.nodes:
        match node:
            case ast.Constant(int()) | ast.Return(None) | ast.Break() | ast.Continue():
                groups[ast.dump(node)].append(node)
    return [group for group in groups.values() if len(group) == 2]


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
        case ast.Slice(lower, upper):
            yield changed(node, lower=upper, upper=lower)
        case ast.IfExp(_, first, second):
            yield changed(node, body=second, orelse=first)
        case ast.Call(ast.Attribute(attr="pop"), args=places):  # the wrong end
            yield changed(node, args=[] if places else [ast.Constant(0)])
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
        case ast.Name(name):
            yield from (changed(node, id=other) for other in variables if other != name)
            if name in attributes:
                yield ast.Attribute(ast.Name("self", ast.Load()), name, node.ctx)
        case ast.Constant(int()) | ast.Subscript(ctx=ast.Load()):
            yield from (ast.Name(other, ast.Load()) for other in variables)
        case ast.Attribute(attr=name):
            yield from (changed(node, attr=other) for other in attributes if other != name)
            if isinstance(node.ctx, ast.Load):  # one link too many
                yield copy(node.value)


def with_lines_moved(holder: ast.stmt) -> Iterator[Edit]:
    for branch in BRANCHES:
        lines: list[ast.stmt] = getattr(holder, branch, [])
        for place in range(len(lines)):
            yield from moves_of_line(holder, branch, place)


def moves_of_line(holder: ast.stmt, branch: str, place: int) -> Iterator[Edit]:
    """Yield a block with one line swapped with the next, indented otherwise, or left out."""
    lines: list[ast.stmt] = getattr(holder, branch)
    above, line, below = lines[:place], lines[place], lines[place + 1 :]

    def ending_in(rest: list[ast.stmt]) -> Replacements:
        return {holder: changed(holder, **{branch: [*above, *rest]})}

    if is_docstring(line):
        return
    if below:
        yield Edit(ending_in([below[0], line, *below[1:]]), Change.SWAPS, [line, below[0]])
    if isinstance(line, Block):
        for move in moves_of_block(line, below):
            yield Edit(ending_in(move.lines), Change.MOVES, [move.moved])
        return
    if below and isinstance(loop := below[0], ast.For | ast.While):  # it is needed on each turn
        longer = changed(loop, body=[line, *loop.body])
        yield Edit(ending_in([longer, *below[1:]]), Change.MOVES, [line])
    yield Edit(ending_in([nothing_for(line), *below]), Change.REMOVES, [line])


def is_docstring(line: ast.stmt) -> bool:
    return isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)


def moves_of_block(block: Block, below: list[ast.stmt]) -> Iterator[Move]:
    for shorter, last in without_last_line(block):  # that line was indented too far
        yield Move([shorter, last, *below], last)
    if isinstance(block, ast.For | ast.While) and len(block.body) > 1:
        first, *others = block.body  # it starts again on each turn, and should do so only once
        yield Move([first, changed(block, body=others), *below], first)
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

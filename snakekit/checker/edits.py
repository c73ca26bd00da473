"""The small edits that undo a beginner's usual slips: a sign, a bound, a name, an indent."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any, NamedTuple

ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod)
COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
OPPOSITES = {ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is}


class Edit(NamedTuple):
    """Setting `holder.field` to `value` changes `suspect`."""

    holder: ast.AST
    field: str
    value: Any
    suspect: ast.expr | ast.stmt


def edits_in(tree: ast.AST) -> Iterator[Edit]:
    """Yield the edits, those for the likeliest slips first."""
    nodes = list(ast.walk(tree))
    names = dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name))
    names |= dict.fromkeys(node.arg for node in nodes if isinstance(node, ast.arg))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    variables = [n for n in names if all(getattr(each, "id", "") != n for each in called)]
    attributes = [*dict.fromkeys(n.attr for n in nodes if isinstance(n, ast.Attribute))]
    yield from replacements(nodes, with_another_operator)
    yield from replacements(nodes, lambda node: () if node in called else off_by_a_little(node))
    yield from (edit for node in nodes for edit in with_lines_moved(node))
    yield from replacements(
        nodes, lambda node: () if node in called else renamed(node, variables, attributes)
    )


def replacements(nodes: list[ast.AST], others_for: Any) -> Iterator[Edit]:
    for holder in nodes:
        for field, held in list(ast.iter_fields(holder)):
            for place, node in enumerate(held if isinstance(held, list) else [held]):
                for other in others_for(node) if isinstance(node, ast.expr | ast.stmt) else ():
                    ast.fix_missing_locations(ast.copy_location(other, node))
                    new = [*held[:place], other, *held[place + 1 :]] if held is not node else other
                    yield Edit(holder, field, new, node)


def changed(node: Any, **fields: Any) -> Any:
    other = copy(node)
    vars(other).update(fields)
    return other


def with_another_operator(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=ops):
            for place, op in enumerate(map(type, ops)):
                for other in [OPPOSITES[op]] if op in OPPOSITES else set_apart(COMPARISONS, op):
                    yield changed(node, ops=[*ops[:place], other(), *ops[place + 1 :]])
        case ast.BinOp(left, op, right):
            yield from (changed(node, op=other()) for other in set_apart(ARITHMETIC, type(op)))
            yield from [changed(node, left=right, right=left), copy(left), copy(right)]
            if isinstance(left, ast.BinOp):  # brackets were left out
                yield changed(left, right=changed(node, left=left.right))
            if isinstance(right, ast.BinOp):
                yield changed(right, left=changed(node, right=right.left))
        case ast.AugAssign(op=op):
            yield from (changed(node, op=other()) for other in set_apart(ARITHMETIC, type(op)))
        case ast.Assign([ast.Name() | ast.Attribute() as target], value):
            yield ast.AugAssign(target, ast.Add(), value)
        case ast.BoolOp(op, values):
            yield changed(node, op=ast.And() if isinstance(op, ast.Or) else ast.Or())
            yield from map(copy, values)
        case ast.UnaryOp(_, operand):
            yield copy(operand)
        case ast.Tuple([first, second]):
            yield changed(node, elts=[second, first])
        case ast.List([ast.BinOp(left, ast.Mult(), right) as product]):
            yield changed(product, left=changed(node, elts=[left]))
        case ast.Attribute(attr="append"):
            yield changed(node, attr="extend")
        case ast.Call(args=[only]):
            yield from [copy(only), ast.List([only], ast.Load())]
        case ast.Call(args=[*others, first, second]):
            yield changed(node, args=[*others, second, first])
        case ast.If(test, body, orelse):
            yield changed(node, test=ast.UnaryOp(ast.Not(), test))
            yield ast.While(test, body, orelse)
        case ast.Return(None) | ast.Break() | ast.Continue():
            yield from (other() for other in set_apart((ast.Break, ast.Continue), type(node)))


def set_apart(kinds: tuple[type, ...], present: type) -> list[type]:
    return [kind for kind in kinds if kind is not present]


def with_lines_moved(holder: ast.AST) -> Iterator[Edit]:
    """Yield a line left out, swapped with the next, or moved out of a block or into one."""
    for field in ("body", "orelse") if isinstance(holder, ast.stmt) else ():
        lines = getattr(holder, field, [])
        for place, line in enumerate(lines):
            above, below = lines[:place], lines[place + 1 :]
            nothing = ast.copy_location(ast.Pass(), line)
            yield Edit(holder, field, [*above, nothing, *below], line)
            if below:
                yield Edit(holder, field, [*above, below[0], line, *below[1:]], line)
            if isinstance(line, ast.For | ast.While | ast.If):
                for shorter, last in without_last_line(line):
                    yield Edit(holder, field, [*above, shorter, last, *below], last)
                if below:
                    longer = changed(line, body=[*line.body, below[0]])
                    yield Edit(holder, field, [*above, longer, *below[1:]], below[0])
                if line.orelse:
                    rest = [changed(line, orelse=[]), *line.orelse]
                    yield Edit(holder, field, [*above, *rest, *below], line.orelse[0])
                elif below and isinstance(line, ast.If) and isinstance(below[0], ast.If):
                    with_elif = changed(line, orelse=[below[0]])
                    yield Edit(holder, field, [*above, with_elif, *below[1:]], below[0])


def without_last_line(block: Any) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    """Yield the block less the last line of one of its branches, and that line."""
    for field in ("body", "orelse"):
        match getattr(block, field):
            case [ast.If() as branch] if field == "orelse":  # an `elif`
                for shorter, last in without_last_line(branch):
                    yield changed(block, orelse=[shorter]), last
            case [*others, last]:
                nothing = ast.copy_location(ast.Pass(), last)
                yield changed(block, **{field: others or [nothing]}), last


def off_by_a_little(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number)):
            others = [number + 1, number - 1, 2, *[-1] * (number == 1)]
            yield from map(ast.Constant, dict.fromkeys(others))
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) | ast.Call() | ast.BinOp():
            yield from (ast.BinOp(node, op, ast.Constant(1)) for op in (ast.Add(), ast.Sub()))
            yield ast.UnaryOp(ast.USub(), node)
            if isinstance(node, ast.Attribute):
                yield ast.Call(node, [], [])


def renamed(node: ast.AST, variables: list[str], attributes: list[str]) -> Iterator[ast.AST]:
    match node:
        case ast.Name(name) if name != "self":
            yield from (changed(node, id=other) for other in variables if other != name)
        case ast.Constant(int()) | ast.Subscript(ctx=ast.Load()):
            yield from (ast.Name(other, ast.Load()) for other in variables)
        case ast.Attribute(attr=name):
            yield from (changed(node, attr=other) for other in attributes if other != name)

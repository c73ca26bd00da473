"""The small edits that undo a beginner's usual slips: a sign, a bound, a name, an indent."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from snakekit.checker.advice.edits import Change, Code, Edit
from snakekit.checker.advice.moves import with_lines_moved
from snakekit.checker.advice.mutations import (
    Names,
    as_a_variable,
    confused,
    made_up_for,
    off_by_a_little,
    one_link_further,
    renamed,
    with_another_operator,
)
from snakekit.source.scope import Scope

MOST_ALIKE = 8  # nodes that are edited together

Mutation = Callable[[Code], Iterable[Code]]  # gives what could stand in a node's place


def small_edits(nodes: list[Code], part: ast.stmt, names: Names) -> Iterator[Edit]:
    """Yield edits of some nodes of a function or statement, those for the likeliest slips first."""
    scope = Scope(part)
    values = [node for node in nodes if node not in scope.callees]
    numbers: list[Code] = [node for node in nodes if isinstance(node, ast.Constant)]
    yield from alterations(nodes, with_another_operator)
    yield from alterations(nodes, confused)
    yield from alterations(numbers, off_by_a_little)
    fixed = [node for node in values if is_a_named_constant(node)]  # few, and often mixed up
    yield from alterations(fixed, partial(renamed, names=names))
    yield from alterations(fixed, partial(as_a_variable, names=names))
    for node in nodes:
        if isinstance(node, ast.stmt):
            yield from with_lines_moved(node)
    no_numbers = {*numbers, *holders_in(scope)}
    yield from alterations([node for node in values if node not in no_numbers], off_by_a_little)
    unpacked = distinct_targets(scope)
    named = [node for node in values if node not in unpacked and node not in fixed]
    yield from alterations(named, partial(renamed, names=names))
    yield from alterations(named, partial(as_a_variable, names=names))
    yield from alterations(possible_links(named, scope), partial(one_link_further, names=names))


def possible_links(nodes: list[Code], scope: Scope) -> list[Code]:
    """Return those that are returned, or whose attributes are used."""
    owners = {ast.unparse(each.value) for each in scope.find(ast.Attribute)} - {"self"}
    returned = [line.value for line in scope.find(ast.Return)]
    return [node for node in nodes if node in returned or ast.unparse(node) in owners]


def is_a_named_constant(node: Code) -> bool:
    match node:
        case ast.Name(name):
            return name.isupper()
        case ast.Constant(bool()):
            return True
    return False


def contrived_edits(nodes: list[Code], part: ast.stmt) -> Iterator[Edit]:
    no_numbers = holders_in(Scope(part))
    return alterations([node for node in nodes if node not in no_numbers], made_up_for)


def holders_in(scope: Scope) -> set[ast.expr]:
    """Return the variables that are used as a function, an object or a row, and so are no sum."""
    used: list[ast.expr] = list(scope.callees)
    for node in scope.nodes:
        match node:
            case ast.Attribute(value) | ast.Subscript(value) | ast.For(iter=value):
                used.append(value)
            case ast.Call(ast.Name("len"), [value]):
                used.append(value)
    names = {each.id for each in used if isinstance(each, ast.Name)}
    return {*scope.callees, *(each for each in scope.find(ast.Name) if each.id in names)}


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


def repeated_edits(nodes: list[Code], part: ast.stmt, names: Names) -> Iterator[Edit]:
    """One slip is often made twice or more, as for x and for y. Yield one edit of all alike."""
    renaming = partial(renamed, names=names)
    groups: list[tuple[list[Code], Mutation]] = [
        (each, renaming) for each in groups_by(spelling, part)
    ]
    for group in [*groups_by(role, part), *groups_by(spelling, part)]:
        groups += [(group, each) for each in (with_another_operator, confused, off_by_a_little)]
        groups.append((group, partial(as_a_variable, names=names)))
    for group, mutation in groups:
        if any(node in nodes for node in group):
            for others in zip(*map(mutation, group), strict=False):
                yield Edit(dict(zip(group, others, strict=True)), Change.ALTERS, group)


def groups_by(key_of: Callable[[Code, ast.AST], object], part: ast.stmt) -> list[list[Code]]:
    """Return each few nodes that have one key, of which none is inside another."""
    groups: dict[object, list[Code]] = defaultdict(list)
    for parent in Scope(part).nodes:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, Code) and (key := key_of(node, parent)):
                groups[key].append(node)
    few = [group for group in groups.values() if 1 < len(group) <= most_like(group[0])]
    return [group for group in few if not is_nested(group)]


def most_like(node: Code) -> int:
    """One number stands for many things, so three of it are unlikely to be one slip."""
    return 2 if isinstance(node, ast.Constant) else MOST_ALIKE


def is_nested(group: list[Code]) -> bool:
    return any(inner in group for node in group for inner in Scope(node).nodes[1:])


def spelling(node: Code, parent: ast.AST) -> object:
    """Most are the same anywhere, but a variable only in its line, or as what is returned."""
    match node:
        case ast.Constant(int()) | ast.Return(None) | ast.Break() | ast.Continue():
            return ast.dump(node)
        case ast.Attribute(attr=name):
            return f".{name}"
        case ast.Name(name) if isinstance(parent, ast.Return):
            return name, ast.Return
        case ast.Name(name, ast.Load()) if name != "self":
            return name, node.lineno
        case ast.Compare(ops=ops) if isinstance(parent, ast.BoolOp):
            return tuple(map(type, ops))
    return None


def role(node: Code, parent: ast.AST) -> object:
    """Two nodes have one role if they do the same sum or test, or are what the same is given."""
    match node, parent:
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op), _:
            return type(node), type(op)
        case ast.Compare(ops=ops), _:
            return tuple(map(type, ops))
        case ast.Tuple(), _:
            return ast.Tuple, type(parent)
        case ast.Call(callee), _:
            return ast.unparse(callee)
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()), ast.Assign([target]):
            return type(node), type(target)
    return None

"""Facts about how an answer is written. They explain a failure; they never cause one."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from snakekit.checker.calls import CALL
from snakekit.source.cells import parsed
from snakekit.source.definitions import definition_of
from snakekit.source.scope import FunctionNode, Scope, distinct

CHANGES_IN_PLACE = {"append", "appendleft", "add", "extend", "insert", "update", "pop", "remove"}


class CodeFacts(NamedTuple):
    """About one function, or one method of a class. The defaults are for code that we lack."""

    function: FunctionNode | None = None
    returns: bool = True  # whether it has a `return` with a value
    falls_off: bool = True  # whether its last statement can end without one
    may_return_none: bool = False  # whether a `return` has a value that could be None
    parameters: Sequence[str] | None = None  # None if their number is not fixed
    ignored: Sequence[str] = ()  # parameters that it never reads
    unused_in_loops: Sequence[str] = ()  # loop variables that it never reads
    rebound: Sequence[str] = ()  # parameters that it assigns to
    read_outside: Sequence[str] = ()  # the notebook's variables that it uses
    changed_outside: Sequence[str] = ()  # those, and defaults, that it changes
    hidden_builtins: Sequence[str] = ()  # Python's own names that the notebook has taken over


def facts_about(source: str, name: str, method: str) -> CodeFacts:
    variables = global_variables(parsed(source))
    hidden = [each for each in variables if hasattr(builtins, each)]
    function = function_in(source, name, method)
    if function is None:
        return CodeFacts(hidden_builtins=hidden)
    scope = Scope(function)
    parameters = [each.arg for each in function.args.posonlyargs + function.args.args]
    with_defaults = parameters[len(parameters) - len(function.args.defaults) :]
    outside = read_from_outside(scope, variables, parameters)
    changed = set(changed_variables(scope))
    return CodeFacts(
        function=function,
        returns=gives_a_value(scope),
        falls_off=can_fall_off(function.body),
        may_return_none=any(may_be_none(each.value) for each in scope.find(ast.Return)),
        parameters=None if function.args.vararg or with_defaults else parameters,
        ignored=never_read(scope, parameters, but="self"),
        unused_in_loops=never_read(scope, loop_variables(scope), but="_"),
        rebound=[each for each in parameters if each in scope.writes],
        read_outside=outside,
        changed_outside=[each for each in [*outside, *with_defaults] if each in changed],
        hidden_builtins=hidden,
    )


def function_in(source: str, name: str, method: str) -> FunctionNode | None:
    found = definition_of(name, parsed(source).body)
    if found and method != CALL:
        found = definition_of(method, found.body)
    return found if isinstance(found, FunctionNode) else None


def global_variables(module: ast.Module) -> list[str]:
    statements = [each for each in module.body if isinstance(each, ast.Assign | ast.For)]
    return distinct(name for statement in statements for name in Scope(statement).writes)


def read_from_outside(scope: Scope, variables: list[str], parameters: list[str]) -> list[str]:
    """Return those of the global `variables` that a function reads, other than to call them."""
    local = {*parameters, *(set(scope.writes) - set(scope.declared_global))}
    read = set(scope.reads) - local - set(scope.calls)
    return [name for name in variables if name in read]


def loop_variables(scope: Scope) -> list[str]:
    return Scope(*(loop.target for loop in scope.find(ast.For))).writes


def never_read(scope: Scope, names: list[str], but: str) -> list[str]:
    updated = Scope(*(each.target for each in scope.find(ast.AugAssign))).variables
    read = {*scope.reads, *updated, but}
    return [name for name in names if name not in read]


def gives_a_value(scope: Scope) -> bool:
    return any(isinstance(node, ast.Return | ast.Yield) and node.value for node in scope.nodes)


def may_be_none(value: ast.expr | None) -> bool:
    if isinstance(value, ast.Constant):
        return value.value is None
    return isinstance(value, ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.IfExp)


def changed_variables(scope: Scope) -> Iterator[str]:
    """Yield each variable whose change would outlast the call, if it came from outside."""
    yield from (name for name in scope.declared_global if name in scope.writes)
    for node in scope.nodes:
        match node:
            case ast.Call(ast.Attribute(ast.Name(name), method)) if method in CHANGES_IN_PLACE:
                yield name
            case ast.Subscript(ast.Name(name), ctx=ast.Store()):
                yield name
            case ast.AugAssign(ast.Name(name), value=value) if may_be_a_list(value):
                yield name


def may_be_a_list(value: ast.expr) -> bool:
    if isinstance(value, ast.BinOp):
        return isinstance(value.left, ast.List)
    return isinstance(value, ast.List | ast.Call | ast.Subscript)


def can_fall_off(body: list[ast.stmt]) -> bool:
    match body:
        case [*_, ast.Return(value)]:
            return value is None
        case [*_, ast.Raise()]:
            return False
        case [*_, ast.If(body=first, orelse=second)]:
            return can_fall_off(first) or can_fall_off(second)
        case [*_, ast.While(test=ast.Constant(True)) as loop]:
            return Scope(loop).has(ast.Break)
    return True

"""Facts about how an answer is written. They explain a failure; they never cause one."""

import ast
import builtins
from functools import lru_cache
from typing import NamedTuple

from snakekit.learner.cells import NOT_PYTHON, tree_of

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
CHANGES_IN_PLACE = {"append", "appendleft", "add", "extend", "insert", "update", "pop", "remove"}


class CodeFacts(NamedTuple):
    """About one function, or one method of a class. The defaults are for code that we lack."""

    tree: ast.AST | None = None
    returns: bool = True  # whether it has a `return` with a value
    falls_off: bool = True  # whether its last statement can end without one
    parameters: tuple[str, ...] | None = None  # None if their number is not fixed
    ignored: tuple[str, ...] = ()  # parameters that it never reads
    unused_in_loops: tuple[str, ...] = ()  # loop variables that it never reads
    rebound: tuple[str, ...] = ()  # parameters that it assigns to
    read_outside: tuple[str, ...] = ()  # the notebook's variables that it uses
    changed_outside: tuple[str, ...] = ()  # those, and defaults, that it changes
    hidden_builtins: tuple[str, ...] = ()  # Python's own names that the notebook has taken over


@lru_cache(maxsize=32)
def parsed(source: str) -> ast.Module:
    try:
        return tree_of(source)
    except NOT_PYTHON:
        return tree_of("")


def facts_about(source: str, name: str, method: str) -> CodeFacts:
    code = parsed(source)
    variables = [n for s in code.body if isinstance(s, ast.Assign | ast.For) for n in stored_by(s)]
    hidden = tuple(each for each in variables if hasattr(builtins, each))
    function = definition_in(code.body, name)
    if method:
        function = definition_in(getattr(function, "body", []), method)
    if not isinstance(function, FUNCTIONS):
        return CodeFacts(hidden_builtins=hidden)
    nodes = list(ast.walk(function))
    parameters = tuple(each.arg for each in function.args.posonlyargs + function.args.args)
    read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    assigned = set(stored_by(function))
    declared = {each for node in nodes if isinstance(node, ast.Global) for each in node.names}
    outside = [v for v in dict.fromkeys(variables) if v in read and v not in parameters]
    called = {getattr(node.func, "id", "") for node in nodes if isinstance(node, ast.Call)}
    outside = [each for each in outside if each not in (assigned - declared) | called]
    with_defaults = parameters[len(parameters) - len(function.args.defaults) :]
    changed = {*changed_in(nodes), *(declared & assigned)}
    looped = [name for n in nodes if isinstance(n, ast.For) for name in stored_by(n.target)]
    is_fixed = not function.args.vararg and not function.args.defaults
    return CodeFacts(
        tree=function,
        returns=any(isinstance(n, ast.Return | ast.Yield) and n.value for n in nodes),
        falls_off=can_fall_off(function.body),
        parameters=parameters if is_fixed else None,
        ignored=tuple(each for each in parameters if each not in read and each != "self"),
        unused_in_loops=tuple(each for each in looped if each not in read and each != "_"),
        rebound=tuple(each for each in parameters if each in assigned),
        read_outside=tuple(outside),
        changed_outside=tuple(each for each in [*outside, *with_defaults] if each in changed),
        hidden_builtins=hidden,
    )


def definition_in(body: list[ast.stmt], name: str) -> ast.stmt | None:
    for statement in reversed(body):
        match statement:
            case ast.Assign([ast.Name(target)], ast.Name(other)) if target == name:
                name = other
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                if statement.name == name:
                    return statement
    return None


def stored_by(tree: ast.AST) -> list[str]:
    return [
        n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
    ]


def changed_in(nodes: list[ast.AST]) -> list[str]:
    changed = []
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(ast.Name(name), method)) if method in CHANGES_IN_PLACE:
                changed.append(name)
            case ast.Subscript(ast.Name(name), ctx=ast.Store()):
                changed.append(name)
            case ast.AugAssign(
                ast.Name(name),
                value=ast.List() | ast.BinOp(ast.List()) | ast.Call() | ast.Subscript(),
            ):
                changed.append(name)
    return changed


def can_fall_off(body: list[ast.stmt]) -> bool:
    match body[-1:]:
        case [ast.Return(value)]:
            return value is None
        case [ast.Raise()]:
            return False
        case [ast.If(body=first, orelse=second)]:
            return can_fall_off(first) or can_fall_off(second)
        case [ast.While(test=ast.Constant(True)) as loop]:
            return any(isinstance(node, ast.Break) for node in ast.walk(loop))
    return True

"""The solution's version of a learner's function. A handout has only a stub for that."""

import ast
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache

from snakekit.checker.advice.edits import Code, Node
from snakekit.checker.advice.workbench import rebuilt
from snakekit.checker.exercise import Exercise
from snakekit.source.cells import parsed
from snakekit.source.scope import FunctionNode, Scope


@lru_cache(maxsize=8)
def solution_tree(exercise: Exercise) -> ast.Module:
    with suppress(OSError, TypeError):  # its source cannot be had
        return parsed(exercise.source)
    return parsed("")


@lru_cache(maxsize=32)
def model_for(exercise: Exercise, name: str) -> FunctionNode | None:
    """Return the solution's function or method of this name. Callers share it."""
    for node in Scope(solution_tree(exercise)).nodes:
        if isinstance(node, FunctionNode) and node.name == name:
            return node
    return None


def taken_from_outside(exercise: Exercise) -> list[str]:
    """Return the names that the solution uses, and does not make: its helpers and constants."""
    scope = Scope(solution_tree(exercise))
    own = {*scope.parameters, *scope.writes, *scope.definitions}
    return [name for name in scope.reads if name not in own]


def model_in_their_terms(exercise: Exercise, function: FunctionNode) -> list[ast.stmt]:
    """Return a copy of the model's body, with the learner's names for its parameters."""
    model = model_for(exercise, function.name)
    if model is None:
        return []
    pairs = zip(model.args.args, function.args.args, strict=False)
    their_name = {ours.arg: theirs.arg for ours, theirs in pairs}
    body = deepcopy(model.body)
    scope = Scope(*body)
    for name in scope.find(ast.Name):
        name.id = their_name.get(name.id, name.id)
    for node in scope.nodes:  # so that none of these lines is taken for one of the learner's
        if isinstance(node, Code):
            ast.copy_location(node, function)
    return body


def substituted(code: Node, values: dict[str, ast.expr]) -> Node:
    """Return a copy of some code in which each of these variables has given way to its value."""
    scope = Scope(code)
    replacements: dict[ast.AST, ast.AST] = {}
    for name in scope.find(ast.Name):
        match values.get(name.id), name.ctx:
            case ast.Name(other), context:
                replacements[name] = ast.Name(other, context)
            case ast.expr() as value, ast.Load():
                replacements[name] = value
    result: Node = rebuilt(code, replacements, set(scope.nodes))
    return result


def head(line: ast.stmt) -> Code:
    """Return the part of a statement that is on its first line."""
    match line:
        case ast.If(test) | ast.While(test):
            return test
        case ast.For(iter=items):
            return items
    return line

"""Telling from its source whether an answer is recursive."""

import ast
from graphlib import CycleError, TopologicalSorter

from snakekit.checker.exercise import Exercise

MUST_RECURSE = "Its results are right, but the task is recursion: a function that calls itself."
MUST_NOT_RECURSE = "Its results are right, but `{name}` calls itself. The task is to do without."


def wrong_style(exercise: Exercise, code: ast.Module) -> str | None:
    """Return what to tell a learner whose code is recursive and must not be, or the reverse."""
    if exercise.recursive is None:
        return None
    if name := recursive_function(code):
        return None if exercise.recursive else MUST_NOT_RECURSE.format(name=name)
    return MUST_RECURSE if exercise.recursive else None


def recursive_function(code: ast.Module) -> str | None:
    """Return the name of a function that calls itself, directly or by way of others."""
    functions = (node for node in ast.walk(code) if isinstance(node, ast.FunctionDef))
    try:
        TopologicalSorter({each.name: names_called(each) for each in functions}).prepare()
    except CycleError as error:
        return str(error.args[1][0])
    return None


def names_called(function: ast.FunctionDef) -> list[str]:
    called = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return [each.id for each in called if isinstance(each, ast.Name)]

"""Telling from its source whether an answer is recursive."""

import ast
from graphlib import CycleError, TopologicalSorter

MUST_RECURSE = "This exercise asks for recursion, but no function in your code calls itself."
MUST_NOT_RECURSE = "This exercise asks for no recursion, but `{name}` calls itself."


def wrong_style(recursive: bool | None, code: ast.Module) -> str | None:
    """Return what to tell a learner whose code is recursive and must not be, or the reverse."""
    if recursive is None:
        return None
    if name := recursive_function(code):
        return None if recursive else MUST_NOT_RECURSE.format(name=name)
    return MUST_RECURSE if recursive else None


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

"""Telling from its source whether an answer is recursive."""

import ast
from graphlib import CycleError, TopologicalSorter

from snakekit.source.cells import parsed
from snakekit.source.scope import Scope


def recursive_function(source: str) -> str | None:
    """Return the name of a function that calls itself, directly or by way of others."""
    functions = Scope(parsed(source)).find(ast.FunctionDef)
    call_graph = {function.name: Scope(function).calls for function in functions}
    try:
        TopologicalSorter(call_graph).prepare()
    except CycleError as error:
        _, cycle = error.args
        return str(cycle[0])
    return None

"""Which names some code reads, writes and calls. `names.py` says which are a notebook's own."""

import ast
from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from snakekit.runtime.recompiling import nodes_in

Node = TypeVar("Node", bound=ast.AST)
FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef
Definition = FunctionNode | ast.ClassDef


class Scope:
    """All the names in some syntax trees. An inner function counts as part of the code round it.

    Each list of names has no repeats, and has the outermost first.
    """

    def __init__(self, *trees: ast.AST) -> None:
        self.nodes = [node for tree in trees for node in nodes_in(tree)]

    def find(self, kind: type[Node]) -> list[Node]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def has(self, *kinds: type[ast.AST]) -> bool:
        return any(isinstance(node, kinds) for node in self.nodes)

    @cached_property
    def variables(self) -> list[str]:
        """Those that are read, written or deleted."""
        return distinct(name.id for name in self.find(ast.Name))

    @cached_property
    def reads(self) -> list[str]:
        return distinct(name.id for name in self.find(ast.Name) if isinstance(name.ctx, ast.Load))

    @cached_property
    def writes(self) -> list[str]:
        return distinct(name.id for name in self.find(ast.Name) if isinstance(name.ctx, ast.Store))

    @cached_property
    def parameters(self) -> list[str]:
        return distinct(parameter.arg for parameter in self.find(ast.arg))

    @cached_property
    def declared_global(self) -> list[str]:
        return distinct(name for statement in self.find(ast.Global) for name in statement.names)

    @cached_property
    def definitions(self) -> list[str]:
        """The functions and classes that are defined."""
        return distinct(node.name for node in self.nodes if isinstance(node, Definition))

    @cached_property
    def callees(self) -> set[ast.expr]:
        """The nodes that stand just before the brackets of a call."""
        return {call.func for call in self.find(ast.Call)}

    @cached_property
    def calls(self) -> list[str]:
        """The functions that are called by name, and not after a dot."""
        callees = (call.func for call in self.find(ast.Call))
        return distinct(callee.id for callee in callees if isinstance(callee, ast.Name))

    @cached_property
    def attributes(self) -> list[str]:
        return distinct(attribute.attr for attribute in self.find(ast.Attribute))

    @cached_property
    def attributes_written(self) -> list[str]:
        attributes = self.find(ast.Attribute)
        return distinct(each.attr for each in attributes if isinstance(each.ctx, ast.Store))


def distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))

"""What a student starts from: each thing that the tests import, with nothing of how it works."""

import ast
import inspect
import re
from collections.abc import Collection
from types import ModuleType
from typing import NamedTuple

from snakekit.source.cells import Statement, cell_statements
from snakekit.source.names import IMPORTS, names_in
from snakekit.source.scope import FunctionNode, Scope

# These say how a thing is used. Any other, such as `cache`, is part of how the solution works.
TELLING_DECORATORS = re.compile(r"\b(property|setter|deleter|staticmethod|classmethod|dataclass)\b")


class Wanted(NamedTuple):
    """What the tests need of the solution."""

    module: ModuleType
    names: Collection[str]
    given: Collection[str]  # the modules that a student gets, and so is shown how to import
    attributes: Collection[str]  # all that they write after a dot
    methods_run: Collection[str]  # by the tests themselves, as `Stack.__len__`

    def has_member(self, kind: str, name: str) -> bool:
        is_special = name.startswith("__") and f"{kind}.{name}" in self.methods_run
        return is_special or name in self.attributes


def stub_of(solution: str, wanted: Wanted) -> str:
    """Work upwards, as a stub's first line may need something above it, such as a base class."""
    pieces: list[str] = []
    to_write, needed = set(wanted.names), set[str]()
    for statement in reversed(cell_statements(solution)):
        bound = statement.names.bound
        if bound & (to_write | needed) or module_imported_by(statement.tree) in wanted.given:
            piece = piece_for(statement, bound & to_write, wanted)
            pieces.insert(0, piece)
            to_write, needed = to_write - bound, needed - bound
            for each in ast.parse(piece).body:
                needed |= names_in(each, ast.unparse(each)).read
    text = pieces[0]
    for above, piece in zip(pieces, pieces[1:], strict=False):
        text += ("\n\n\n" if "\n " in above + piece else "\n") + piece
    return text


def module_imported_by(tree: ast.stmt | None) -> str | None:
    match tree:
        case ast.Import([ast.alias(module)]) | ast.ImportFrom(str(module)):
            return module
    return None


def piece_for(statement: Statement, to_write: Collection[str], wanted: Wanted) -> str:
    node = ast.parse(statement.text).body[0]  # a tree of our own, to change
    if isinstance(node, FunctionNode):
        return ast.unparse(hollow_function(node))
    if isinstance(node, ast.ClassDef):
        return ast.unparse(hollow_class(node, wanted))
    if isinstance(node, IMPORTS) or not to_write:
        return statement.text
    names = [name for name in Scope(node).variables if name in to_write]
    return "\n".join(stub_for_value(name, getattr(wanted.module, name, None)) for name in names)


def stub_for_value(name: str, value: object) -> str:
    """A solution may make a function in some other way than with `def`."""
    if not inspect.isfunction(value):
        return f"{name} = ..."
    parameters = inspect.signature(value).parameters.values()
    plain = [each.replace(annotation=each.empty, default=each.empty) for each in parameters]
    return f"def {name}{inspect.Signature(plain)}:\n    ..."


def hollow_function(function: FunctionNode) -> FunctionNode:
    function.body = [*docstring_of(function), ast.Expr(ast.Constant(...))]
    function.decorator_list = telling(function.decorator_list)
    return function


def hollow_class(kind: ast.ClassDef, wanted: Wanted) -> ast.ClassDef:
    kind.decorator_list = telling(kind.decorator_list)
    members = [stub for member in kind.body for stub in stubs_for(member, kind, wanted)]
    written = set(Scope(*members).definitions) | set(Scope(*members).writes)
    for name, value in getattr(vars(wanted.module).get(kind.name), "__dict__", {}).items():
        is_there = inspect.isfunction(value) or name in Scope(*kind.body).writes
        if is_there and name in wanted.attributes and name not in written:
            members += ast.parse(stub_for_value(name, value)).body
    kind.body = [*docstring_of(kind), *members] or [ast.Expr(ast.Constant(...))]
    return kind


def stubs_for(member: ast.stmt, kind: ast.ClassDef, wanted: Wanted) -> list[ast.stmt]:
    match member:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
            return [hollow_function(member)] if wanted.has_member(kind.name, name) else []
        case ast.ClassDef(name=name):
            return [hollow_class(member, wanted)] if name in wanted.attributes else []
        case ast.AnnAssign(value=value) if kind.decorator_list:  # a field of a dataclass
            if value and not isinstance(value, ast.Constant):
                member.value = ast.Constant(...)
            return [member]
    return []


def docstring_of(node: FunctionNode | ast.ClassDef) -> list[ast.stmt]:
    return node.body[:1] if ast.get_docstring(node) else []


def telling(decorators: list[ast.expr]) -> list[ast.expr]:
    return [each for each in decorators if TELLING_DECORATORS.search(ast.unparse(each))]

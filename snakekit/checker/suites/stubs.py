"""What a student starts from: each thing that the tests import, with nothing of how it works."""

import ast
import re
from collections.abc import Collection
from typing import NamedTuple

from snakekit.source.cells import Statement, cell_statements
from snakekit.source.names import IMPORTS, names_in
from snakekit.source.scope import FunctionNode, Scope

# These say how a thing is used. Any other, such as `cache`, is part of how the solution works.
TELLING_DECORATORS = re.compile(r"\b(property|setter|deleter|staticmethod|classmethod|dataclass)\b")


class Wanted(NamedTuple):
    """What the tests need of the solution."""

    names: Collection[str]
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
        if bound & (to_write | needed):
            piece = piece_for(statement, bound & to_write, wanted)
            pieces.insert(0, piece)
            to_write, needed = to_write - bound, needed - bound
            for each in ast.parse(piece).body:
                needed |= names_in(each, ast.unparse(each)).read
    text = pieces[0]
    for above, piece in zip(pieces, pieces[1:], strict=False):
        text += ("\n\n\n" if "\n " in above + piece else "\n") + piece
    return text


def piece_for(statement: Statement, to_write: Collection[str], wanted: Wanted) -> str:
    node = ast.parse(statement.text).body[0]  # a tree of our own, to change
    if isinstance(node, FunctionNode):
        return ast.unparse(hollow_function(node))
    if isinstance(node, ast.ClassDef):
        return ast.unparse(hollow_class(node, wanted))
    if isinstance(node, IMPORTS) or not to_write:
        return statement.text
    return "\n".join(f"{name} = ..." for name in Scope(node).variables if name in to_write)


def hollow_function(function: FunctionNode) -> FunctionNode:
    function.body = [*docstring_of(function), ast.Expr(ast.Constant(...))]
    function.decorator_list = telling(function.decorator_list)
    return function


def hollow_class(kind: ast.ClassDef, wanted: Wanted) -> ast.ClassDef:
    kind.decorator_list = telling(kind.decorator_list)
    members = [stub for member in kind.body for stub in stubs_for(member, kind, wanted)]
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
    names = [name for name in Scope(member).writes if name in wanted.attributes]
    return [ast.parse(f"{name} = ...").body[0] for name in names]


def docstring_of(node: FunctionNode | ast.ClassDef) -> list[ast.stmt]:
    return node.body[:1] if ast.get_docstring(node) else []


def telling(decorators: list[ast.expr]) -> list[ast.expr]:
    return [each for each in decorators if TELLING_DECORATORS.search(ast.unparse(each))]

"""What counts as the definition of an answer, and where in some code or text one is."""

import ast
import re
import textwrap

from snakekit.source.cells import Statement, cell_statements
from snakekit.source.scope import Definition
from snakekit.source.stubs import is_stub


def makes_code(tree: ast.stmt | None) -> bool:
    """Return whether a statement makes a function or a class, and runs none of it."""
    is_a_lambda = isinstance(tree, ast.Assign) and isinstance(tree.value, ast.Lambda)
    return is_a_lambda or isinstance(tree, Definition)


def is_recall(tree: ast.stmt | None) -> bool:
    match tree:
        case ast.Assign([ast.Name()], ast.Call(ast.Name("recall"), [ast.Constant(str())])):
            return True
    return False


def is_written(statement: Statement) -> bool:
    """Return whether there is more to a statement than a stub has. One with a slip has more."""
    return statement.tree is None or not is_stub(statement.tree)


def definitions_in(code: str) -> list[str]:
    """Return the names that the top level of some code defines, or would but for a slip."""
    statements = (each for each in cell_statements(code) if each.error or makes_code(each.tree))
    return [name for statement in statements for name in sorted(statement.names.bound)]


def definition_of(name: str, body: list[ast.stmt]) -> Definition | None:
    """Return the last definition of a name among some statements, through any `name = other`."""
    for statement in reversed(body):
        if isinstance(statement, Definition) and statement.name == name:
            return statement
        match statement:
            case ast.Assign([ast.Name(target)], ast.Name(other)) if target == name:
                name = other
    return None


def typed_as_text(name: str, text: str) -> str | None:
    """Return the code of an answer in a Markdown or raw cell, where Python never sees it."""
    start = re.search(rf"(?m)^[ \t]*(?:async +def|def|class) +{re.escape(name)} *[(:]", text)
    if start is None:
        return None
    code = textwrap.dedent(text[start.start() :].partition("```")[0]).strip()
    shows_only_the_start = code.endswith(("...", ":"))  # as a task may
    return None if shows_only_the_start or not is_written(cell_statements(code)[0]) else code

"""Finding the statement, in a notebook or a file, that made a function, class or variable."""

import ast
import inspect
import linecache
import symtable
import textwrap
from collections.abc import Iterator
from functools import lru_cache
from types import FunctionType
from typing import Any, NamedTuple

from snakekit.learner.ownership import is_ours

Namespace = dict[str, Any]
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Statement(NamedTuple):
    """Some of a learner's code, and the variables that it could see."""

    node: ast.stmt
    text: str
    namespace: Namespace

    def names_used(self) -> list[str]:
        """Return the names that it takes from outside itself."""
        tables = [symtable.symtable(self.text, "statement", "exec")]
        names = []
        for table in tables:
            tables.extend(table.get_children())
            symbols = table.get_symbols()
            names += [each.get_name() for each in symbols if each.is_global()]
        return [name for name in dict.fromkeys(names) if name in self.namespace]


def definition_of(thing: Any) -> Statement | None:
    """Return the `def` or `class` statement that made `thing`, if a learner wrote one."""
    thing = thing if isinstance(thing, type) else inspect.unwrap(thing)
    for function in functions_in(thing):
        code = function.__code__
        source = "".join(linecache.getlines(code.co_filename))
        for node in ast.walk(parsed(source)):
            named = isinstance(node, DEFINITIONS) and node.name == thing.__name__
            if named and code.co_firstlineno in lines_of(node):
                namespace = function.__globals__ | enclosed_by(function)
                return statement_at(node, source, namespace)
    return None


def last_binding(name: str, namespace: Namespace) -> Statement | None:
    """Return the latest top-level statement that gave `name` a value."""
    cells = namespace.get("_ih") or ["".join(linecache.getlines(namespace.get("__file__", "")))]
    for source in reversed(cells):  # `_ih` is where Jupyter lists every cell that was run
        for node in reversed(parsed(source).body if name in source else []):
            if name in names_bound_by(node):
                return statement_at(node, source, namespace)
    return None


def functions_in(thing: Any) -> list[FunctionType]:
    """Return the learner's own function that `thing` is, or those that are its methods."""
    members = vars(thing).values() if isinstance(thing, type) else [thing]
    functions = [inspect.unwrap(each) for each in members if isinstance(each, FunctionType)]
    return [each for each in functions if not is_ours(each)]


def enclosed_by(function: FunctionType) -> Namespace:
    """Return the variables that a function inside a function takes from the outer one."""
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return {name: cell.cell_contents for name, cell in cells}


def names_bound_by(node: ast.AST) -> Iterator[str]:
    if isinstance(node, DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.Import | ast.ImportFrom):
        yield from ((alias.asname or alias.name).partition(".")[0] for alias in node.names)
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from names_bound_by(child)


@lru_cache(maxsize=64)
def parsed(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):  # such a cell never ran, so it made nothing
        return ast.parse("")


def lines_of(node: Any) -> range:
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
    return range(first, node.end_lineno + 1)


def statement_at(node: Any, source: str, namespace: Namespace) -> Statement:
    if isinstance(node, DEFINITIONS):  # whole lines, to keep the decorators and a last comment
        lines = source.split("\n")
        text = "\n".join(lines[number - 1] for number in lines_of(node))
        text = textwrap.dedent(text) if node.col_offset else text
    else:
        text = ast.get_source_segment(source, node) or ""
    return Statement(node, text, namespace)

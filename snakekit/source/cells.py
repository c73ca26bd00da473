"""Code cells as a list of statements. This accepts what IPython accepts, and runs nothing."""

import ast
import re
import textwrap
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from snakekit.runtime.answer import Answer
from snakekit.source.names import Names, names_in
from snakekit.source.scope import Scope

MAX_JOINED = 10_000  # characters in a definition that is split across code cells
MAX_TRANSFORMED = 20_000  # characters; IPython's work grows with the square of a cell's magics

BINDING = re.compile(r"^(?:(?:async +def|def|class) +(\w+)|(\w+) *=(?!=))", re.MULTILINE)
BLOCK_START = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\W\d]|[@%!]")
INDENTED = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]+[^\s#]")
NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)  # the last two: deep nesting
RUN_THEIR_CODE = ("time", "capture", "prun")  # magics that run it as if they were not there


class Statement(NamedTuple):
    """One top-level statement. If it is not valid Python, it has an error in place of a tree."""

    text: str
    line: int  # in its code cell
    tree: ast.stmt | None
    names: Names
    error: str | None = None
    cell: int = 0  # which of a program's code cells it is in
    is_guarded: bool = False  # whether it was under `if __name__ == "__main__":`


def statements_in(cells: Iterable[str]) -> list[Statement]:
    numbered = enumerate(rejoined(cells))
    return [
        each._replace(cell=number) for number, cell in numbered for each in cell_statements(cell)
    ]


def rejoined(cells: Iterable[str]) -> list[str]:
    """Put a definition that was split across code cells back together."""
    whole: list[str] = []
    for cell in cells:
        cell = re.sub(r"\r\n?", "\n", cell)
        is_indented = INDENTED.match(cell)
        if is_indented and whole and len(whole[-1]) < MAX_JOINED and continues(whole[-1], cell):
            whole[-1] += "\n" + cell
        elif cell.strip():
            whole.append(textwrap.dedent(cell) if is_indented else cell)  # as Jupyter does
    return whole


def continues(earlier: str, cell: str) -> bool:
    """Return whether an indented cell is the rest of `earlier`, and not code of its own."""
    try:
        last = tree_of(f"{earlier}\n{cell}").body[-1]
    except (*NOT_PYTHON, IndexError):
        return False
    with suppress(*NOT_PYTHON):
        tree_of(earlier)
        alone = compile(tree_of(textwrap.dedent(cell)), "cell", "exec")
        uses_a_parameter = not set(Scope(last).parameters).isdisjoint(alone.co_names)
        return "(self" in cell or uses_a_parameter
    return True


def tree_of(code: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(code)


@lru_cache(maxsize=32)
def parsed(source: str) -> ast.Module:
    """Return a tree that callers share, and must not change. It is empty if Python cannot parse."""
    try:
        return tree_of(source)
    except NOT_PYTHON:
        return tree_of("")


def statements_of(answer: Answer) -> list[Statement]:
    return [statement for block in answer.blocks for statement in cell_statements(block.text)]


@lru_cache(maxsize=8192)  # each check reads every cell again, and a class shares most of its cells
def cell_statements(cell: str) -> tuple[Statement, ...]:
    """Parse a cell. If that fails, parse each block, so that a slip costs only its own."""
    with suppress(*NOT_PYTHON):
        return tuple(parse(cell))
    cell = as_python(cell)
    with suppress(*NOT_PYTHON):
        return tuple(parse(cell))
    statements = []
    for line, block in blocks(cell):
        try:
            statements += [s._replace(line=s.line + line - 1) for s in parse(block)]
        except NOT_PYTHON as error:
            statements.append(broken(block, line, error))
    return tuple(statements)


def as_python(cell: str) -> str:
    """Return what IPython would run: without prompts, and with each magic as a call."""
    if len(cell) < MAX_TRANSFORMED and re.search(r"[%!?]|>>>|In \[", cell):
        from IPython.core.inputtransformer2 import TransformerManager  # slow, and seldom needed

        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            return str(TransformerManager().transform_cell(cell))
    return cell


def blocks(cell: str) -> Iterator[tuple[int, str]]:
    """Cut code before each line that starts a statement at the left margin."""
    first, lines = 1, cell.split("\n")
    for number, line in enumerate(lines[1:], 2):
        if BLOCK_START.match(line) and not lines[number - 2].startswith("@"):
            yield first, "\n".join(lines[first - 1 : number - 1])
            first = number
    yield first, "\n".join(lines[first - 1 :])


def broken(block: str, line: int, error: Exception) -> Statement:
    told = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    if isinstance(error, SyntaxError) and error.lineno:
        told += f"\n  line {error.lineno + line - 1}: {(error.text or '').strip()[:200]}"
    bound = frozenset(defined or assigned for defined, assigned in BINDING.findall(block))
    return Statement(block.strip(), line, None, Names(bound=bound, replaced=bound), told)


def parse(code: str) -> list[Statement]:
    lines = code.split("\n")
    return [statement for tree in tree_of(code).body for statement in as_statements(tree, lines)]


def as_statements(tree: ast.stmt, lines: list[str]) -> Iterable[Statement]:
    """An import becomes one for each name, so that an answer loads only what it uses."""
    if (inner := code_in_magic(tree)) is not None:
        return cell_statements(inner)
    if isinstance(tree, ast.If) and is_main_guard(tree.test):
        inside = (each for inner in tree.body for each in as_statements(inner, lines))
        return [each._replace(is_guarded=True) for each in inside]
    if isinstance(tree, ast.Import):
        singles: list[ast.stmt] = [ast.Import([alias]) for alias in tree.names]
    elif isinstance(tree, ast.ImportFrom):
        singles = [ast.ImportFrom(tree.module, [alias], tree.level) for alias in tree.names]
    else:
        first = first_line(tree)
        text = text_of(tree, lines[first - 1 : tree.end_lineno])
        with warnings.catch_warnings(action="ignore"):
            return [Statement(text, first, tree, names_in(tree, text))]
    return [Statement(ast.unparse(one), tree.lineno, one, names_in(one, "")) for one in singles]


def first_line(statement: ast.stmt) -> int:
    """Python numbers a definition by its `def` or `class`, though its decorators come first."""
    return min(each.lineno for each in [statement, *getattr(statement, "decorator_list", [])])


def is_main_guard(test: ast.expr) -> bool:
    """That test is true in a notebook, and false in a saved file. So its block is taken out."""
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
        case ast.Compare(ast.Constant("__main__"), [ast.Eq()], [ast.Name("__name__")]):
            return True
    return False


def code_in_magic(tree: ast.stmt) -> str | None:
    """Return the Python that a magic runs, "" if it runs none, or None if this is no magic."""
    match tree:
        case ast.Expr(ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython"))), arguments)):
            texts = [each.value for each in arguments if isinstance(each, ast.Constant)] or [""]
            magic, code = texts[0], texts[-1]
            if magic == "run" and (file := re.search(r"(\w+)\.py\b", str(code))):
                return f"from {file[1]} import *"
            return str(code) if magic in RUN_THEIR_CODE else ""
    return None


def text_of(tree: ast.stmt, own_lines: list[str]) -> str:
    after = own_lines[-1].encode("utf-8", "replace")[tree.end_col_offset :].lstrip()
    shares_a_line = tree.col_offset > 0 or after.startswith(b";")
    return ast.unparse(tree) if shares_a_line else "\n".join(own_lines)

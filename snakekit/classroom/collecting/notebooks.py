"""Read the code in a notebook or a script as a list of statements, without running any."""

import ast
import json
import re
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import decode_source
from typing import NamedTuple

from snakekit.classroom.errors import Unreadable

MOST_CODE = 500_000  # characters
MOST_JOINED = 10_000  # characters in a definition that is split across code cells
MOST_MAGICS = 50  # in one cell

CELL_MARKER = re.compile(r"^# ?(?:In ?\[[ \d]*\]:|%%.*)$", re.MULTILINE)
OTHER_LANGUAGE = re.compile(r"\s*%%(?!time\b|capture\b|prun\b)")
MAGIC_LINE = re.compile(r"(\s*)(?:[%!?]|[\w.]+\?+\s*$|\w+\s*=\s*[%!]|(?:pip|conda|ls|cd) )")
DEFINITION = re.compile(r"^(?:async +def|def|class) +(\w+)", re.MULTILINE)
BLOCK_START = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\W\d]|@")
NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)  # the last two: deep nesting


class Statement(NamedTuple):
    """One top-level statement. If it is not valid Python, it has an error in place of a tree."""

    text: str
    tree: ast.stmt | None
    error: str = ""


def statements_in(name: str, content: bytes) -> list[Statement]:
    """Return the statements of the file called `name`, in the order that Run All runs them."""
    if not content.strip():
        raise Unreadable("it is empty")
    is_script = name.lower().endswith(".py") and not content.lstrip().startswith(b"{")
    cells = script_cells(content) if is_script else notebook_cells(name, content)
    if sum(map(len, cells)) > MOST_CODE:
        raise Unreadable(f"it has more than {MOST_CODE:,} characters of code")
    cells = [re.sub(r"\r\n?", "\n", cell) for cell in cells if not OTHER_LANGUAGE.match(cell)]
    with warnings.catch_warnings(action="ignore"):
        return [statement for cell in rejoined(cells) for statement in cell_statements(cell)]


def script_cells(content: bytes) -> list[str]:
    try:
        return CELL_MARKER.split(decode_source(content))
    except (SyntaxError, UnicodeError) as error:
        raise Unreadable("it is not UTF-8 text, so Python cannot read it") from error


def notebook_cells(name: str, content: bytes) -> list[str]:
    try:
        cells = json.loads(content)["cells"]
        return ["".join(cell.get("source") or "") for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError) as error:
        if not name.lower().endswith(".ipynb"):
            raise Unreadable("it is not a notebook or a .py file") from error
        reason = f"not valid JSON: {error}" if isinstance(error, ValueError) else "no list of cells"
        raise Unreadable(f"it is damaged ({reason})") from error


def rejoined(cells: list[str]) -> list[str]:
    """Put a definition that was split across code cells back together."""
    whole: list[str] = []
    for cell in cells:
        is_indented = re.match(r"(?:[ \t]*(?:#.*)?\n)*[ \t]+[^\s#]", cell)
        if is_indented and whole and len(whole[-1]) < MOST_JOINED and continues(whole[-1], cell):
            whole[-1] += "\n" + cell
        elif cell.strip():
            whole.append(textwrap.dedent(cell) if is_indented else cell)  # as Jupyter does
    return whole


def continues(earlier: str, cell: str) -> bool:
    """Return whether an indented cell is the rest of `earlier`, and not code of its own."""
    try:
        last = ast.parse(f"{earlier}\n{cell}").body[-1]
    except (*NOT_PYTHON, IndexError):
        return False
    with suppress(*NOT_PYTHON):
        ast.parse(earlier)
        alone = compile(textwrap.dedent(cell), "cell", "exec")
        parameters = {node.arg for node in ast.walk(last) if isinstance(node, ast.arg)}
        return "(self" in cell or not parameters.isdisjoint(alone.co_names)
    return True


def cell_statements(cell: str) -> list[Statement]:
    """Parse a cell. If that fails, parse each block, so that a slip costs only its own."""
    with suppress(*NOT_PYTHON):
        return parse(cell)
    statements = []
    for block in blocks(cell):
        try:
            statements += parse(block)
        except NOT_PYTHON as error:
            statements.append(Statement(block.strip(), None, f"{type(error).__name__}: {error}"))
    return statements


def blocks(cell: str) -> Iterator[str]:
    """Cut code before each line that starts a statement at the left margin."""
    lines: list[str] = []
    for line in cell.split("\n"):
        if lines and BLOCK_START.match(line) and not lines[-1].startswith("@"):
            yield "\n".join(lines)
            lines = []
        lines.append(line)
    yield "\n".join(lines)


def parse(code: str) -> list[Statement]:
    """Parse code, passing over the lines that only Jupyter understands, such as `%pip`."""
    lines = code.split("\n")
    for _ in range(MOST_MAGICS):
        try:
            trees = ast.parse("\n".join(lines), "your code").body
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            magic = MAGIC_LINE.match(lines[index])
            if not magic:
                raise
            lines[index] = magic[1] + "pass"
        else:
            return [statement for tree in trees for statement in as_statements(tree, lines)]
    raise SyntaxError("too many lines that are not Python")


def as_statements(tree: ast.stmt, lines: list[str]) -> list[Statement]:
    """An import becomes one for each name, so that an answer loads only what it uses."""
    if isinstance(tree, ast.Import):
        trees: list[ast.stmt] = [ast.Import([alias]) for alias in tree.names]
    elif isinstance(tree, ast.ImportFrom):
        trees = [ast.ImportFrom(tree.module, [alias], tree.level) for alias in tree.names]
    else:
        return [Statement(text_of(tree, lines), tree)]
    return [Statement(ast.unparse(single), single) for single in trees]


def text_of(tree: ast.stmt, lines: list[str]) -> str:
    first = min(node.lineno for node in [tree, *getattr(tree, "decorator_list", [])])
    own = lines[first - 1 : tree.end_lineno]
    after = own[-1].encode("utf-8")[tree.end_col_offset :].lstrip()
    shares_a_line = tree.col_offset > 0 or after.startswith(b";")
    return ast.unparse(tree) if shares_a_line else "\n".join(own)

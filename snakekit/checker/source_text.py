"""A solution's source in the forms that a learner sees: plain, as a stub, and shuffled."""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterator
from random import Random
from typing import Any

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def source_of(solution: Any) -> str:
    """Return the source without its type annotations, which the course does not teach."""
    source = textwrap.dedent(inspect.getsource(solution)).encode()  # ast counts columns in bytes
    starts = [0]
    for line in source.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    spans = [
        (starts[node.lineno - 1] + node.col_offset, starts[node.end_lineno - 1], node, marker)
        for node, marker in annotations_in(ast.parse(source))
    ]
    for start, last_line, node, marker in sorted(spans, key=lambda span: -span[0]):
        before = source[: source.rindex(marker, 0, start)].rstrip()
        after = source[last_line + node.end_col_offset :]
        if marker == b": " and before.count(b"(") > before.count(b")") and after[:3] == b" = ":
            after = b"=" + after[3:]  # a parameter's default has no spaces without an annotation
        source = before + after
    return source.decode().rstrip()


def annotations_in(tree: ast.AST) -> Iterator[tuple[Any, bytes]]:
    """Yield each annotation with the marker before it. A dataclass's fields keep theirs."""
    for function in ast.walk(tree):
        if isinstance(function, FUNCTIONS):
            if function.returns:
                yield function.returns, b"->"
            for node in ast.walk(function.args):
                if isinstance(node, ast.arg) and node.annotation:
                    yield node.annotation, b": "
    in_classes = [node.body for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    for node in ast.walk(tree):
        is_field = any(node in body for body in in_classes)
        if isinstance(node, ast.AnnAssign) and node.value and not is_field:
            yield node.annotation, b": "


def renamed(source: str, name: str) -> str:
    return re.sub(r"(?m)^((?:async )?def|class) \w+", rf"\1 {name}", source, count=1)


def stub_of(source: str) -> str:
    """Return `source` with only a docstring and `...` in each function, and no private methods."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            node.body = [each for each in node.body if not is_private(each)] or [ast.Pass()]
        if isinstance(node, FUNCTIONS):
            docstring = node.body[:1] if ast.get_docstring(node) else []
            node.body = [*docstring, ast.Expr(ast.Constant(...))]
    return ast.unparse(tree)


def is_private(node: ast.stmt) -> bool:
    return isinstance(node, FUNCTIONS) and node.name[0] == "_" and not node.name.endswith("__")


def shuffled_lines(source: str) -> list[str]:
    """Return the lines of a function's body, without their indents and out of order."""
    function: Any = ast.parse(source).body[0]
    first = function.body[1 if ast.get_docstring(function) else 0]
    lines = [line.partition("  # ")[0].strip() for line in source.splitlines()[first.lineno - 1 :]]
    lines = [line for line in lines if line and not line.startswith("#")]
    shuffled = Random(source).sample(lines, len(lines))
    return shuffled if shuffled != lines else lines[::-1]

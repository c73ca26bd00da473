"""A solution's source in the forms that a learner sees: plain, as a stub, and shuffled."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from snakekit.source.scope import FunctionNode, Scope

LISTED_AS_A_MISTAKE = re.compile(r"\A@\w+\.add\n")


class Annotation(NamedTuple):
    node: ast.expr
    marker: bytes  # what stands before it
    is_of_a_parameter: bool = False


def source_of(solution: Callable[..., object]) -> str:
    """Return the source without its type annotations, which the course does not teach."""
    text = LISTED_AS_A_MISTAKE.sub("", textwrap.dedent(inspect.getsource(solution)))
    source = text.encode()  # ast counts columns in bytes
    annotations = list(annotations_in(Scope(ast.parse(source))))
    # From the end backwards, so that each cut leaves the places of the others as they are.
    annotations.sort(key=lambda each: (each.node.lineno, each.node.col_offset), reverse=True)
    for annotation in annotations:
        source = without(annotation, source)
    return source.decode().rstrip()


def annotations_in(scope: Scope) -> Iterator[Annotation]:
    """Yield each annotation that can go. A dataclass needs those of its fields."""
    fields = {statement for kind in scope.find(ast.ClassDef) for statement in kind.body}
    for node in scope.nodes:
        if isinstance(node, FunctionNode) and node.returns:
            yield Annotation(node.returns, b"->")
        elif isinstance(node, ast.arg) and node.annotation:
            yield Annotation(node.annotation, b": ", is_of_a_parameter=True)
        elif isinstance(node, ast.AnnAssign) and node.value and node not in fields:
            yield Annotation(node.annotation, b": ")


def without(annotation: Annotation, source: bytes) -> bytes:
    node = annotation.node
    assert node.end_lineno and node.end_col_offset, "a parsed node knows where it ends"
    start = offset_in(source, node.lineno, node.col_offset)
    end = offset_in(source, node.end_lineno, node.end_col_offset)
    before = source[: source.rindex(annotation.marker, 0, start)].rstrip()
    after = source[end:]
    if annotation.is_of_a_parameter and after.startswith(b" = "):
        after = b"=" + after.removeprefix(b" = ")  # a default has no spaces without an annotation
    return before + after


def offset_in(source: bytes, line: int, column: int) -> int:
    lines_above = source.splitlines(keepends=True)[: line - 1]
    return sum(map(len, lines_above)) + column


def renamed(source: str, name: str) -> str:
    return re.sub(r"(?m)^((?:async )?def|class) \w+", rf"\1 {name}", source, count=1)


def stub_of(source: str) -> str:
    """Return `source` with only a docstring and `...` in each function, and no private methods."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            node.body = [each for each in node.body if not is_private(each)] or [ast.Pass()]
        if isinstance(node, FunctionNode):
            docstring = [node.body[0]] if ast.get_docstring(node) else []
            node.body = [*docstring, ast.Expr(ast.Constant(...))]
    return ast.unparse(tree)


def is_private(node: ast.stmt) -> bool:
    if not isinstance(node, FunctionNode):
        return False
    return node.name.startswith("_") and not node.name.endswith("__")


def shuffled_lines(source: str) -> list[str]:
    """Return the lines of a function's body, without their indents and out of order."""
    function = ast.parse(source).body[0]
    assert isinstance(function, FunctionNode)
    first = function.body[1 if ast.get_docstring(function) else 0]
    lines = [line.partition("  # ")[0].strip() for line in source.splitlines()[first.lineno - 1 :]]
    lines = [line for line in lines if line and not line.startswith("#")]
    shuffled = Random(source).sample(lines, len(lines))
    return shuffled if shuffled != lines else lines[::-1]

"""Find a solution that an instructor has left in a lesson of their own."""

import ast
import re
import textwrap
from collections.abc import Iterator

from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import key_of
from snakekit.checker.pipeline import result_for_source
from snakekit.runtime.outside import as_the_grader_would
from snakekit.source.cells import cell_statements
from snakekit.source.definitions import is_recall, is_written
from snakekit.source.reader import Program

ON_PURPOSE = "shown on purpose"
COMMENTED_OUT = "has code for {name} in a comment"
QUOTES = "has the lines of the solution to {name}"
SOLVES = "has `{other}`, which passes as {name}"
COMMENT = re.compile(r"^([ \t]*)#+ ?", re.MULTILINE)
SHORTEST_QUOTE = 20  # characters; `return n` is in many a lesson


def leak_in(text: str, is_code: bool, earlier: list[str], exercise: Exercise) -> str | None:
    """Return how a cell gives `exercise` away, if it does. `earlier` is the code above it."""
    name = exercise.name
    if quotes_solution(text, exercise):
        return QUOTES.format(name=name)
    if is_code and any(Program([code]).has_written(name) for code in uncommented(text, name)):
        return COMMENTED_OUT.format(name=name)
    for code in [text] if is_code else code_within(text):
        if other := passing_definition([*earlier, code], exercise):
            return SOLVES.format(name=name, other=other)
    return None


def code_within(text: str) -> list[str]:
    """Return each stretch of a text cell that may be code: fenced, quoted, indented or hidden."""
    pieces = re.split(r"```\w*|~~~\w*|`|<!--|-->|</?(?:pre|code)>", text)
    indented = re.findall(r"(?m)(?:^(?: {4}|\t).*\n?)+", text)
    return [textwrap.dedent(piece).strip() for piece in pieces + indented if ":" in piece]


def uncommented(cell: str, name: str) -> Iterator[str]:
    """Yield each run of comments that is code, as a definition of `name` if it is in the stub."""
    is_the_stub = bool(Program([cell]).definitions(name))
    lines = cell.split("\n")
    for first in range(len(lines)):
        run = []
        for line in lines[first:]:
            if not COMMENT.match(line):
                break
            run.append(COMMENT.sub(r"\1", line))
            code = textwrap.dedent("\n".join(run))
            statements = cell_statements(code)
            if statements and not any(each.error or is_recall(each.tree) for each in statements):
                yield code
                if is_the_stub and any(is_a_step(each.tree) for each in statements):
                    yield f"def {name}():\n{textwrap.indent(code, '    ')}"


def is_a_step(tree: ast.stmt | None) -> bool:
    """Many a remark is Python too, as are "TODO: this" and "return it". These are not remarks."""
    if isinstance(tree, ast.Return):
        return not isinstance(tree.value, ast.Name | ast.Constant | ast.Compare | ast.BoolOp | None)
    return isinstance(tree, ast.For | ast.While | ast.FunctionDef | ast.AugAssign)


def quotes_solution(text: str, exercise: Exercise) -> bool:
    """Return whether the text has every line of the solution that the stub has not."""
    stub, squeezed = squeeze(exercise.stub), squeeze(text)
    lines = [squeeze(line) for line in ast.unparse(ast.parse(exercise.source)).splitlines()]
    own = [line for line in lines if line not in stub]
    return sum(map(len, own)) >= SHORTEST_QUOTE and all(line in squeezed for line in own)


def squeeze(code: str) -> str:
    return re.sub(r"""[\s()'"]""", "", code)


def passing_definition(cells: list[str], exercise: Exercise) -> str | None:
    """Return the name of something in the last cell that would earn the exercise's marks."""
    program = Program(cells)
    for statement in cell_statements(cells[-1]):
        if program.is_definition(statement.tree) and is_written(statement):
            for other in sorted(statement.names.bound):
                with as_the_grader_would():  # so that trying it touches no file
                    answer = program.latest(exercise.name, other)
                    if result_for_source(key_of(exercise), answer)[0].passed:
                        return other
    return None

"""Writing the saved answers that an answer recalls into it, so that it is whole by itself."""

import ast
from collections.abc import Iterable
from typing import NamedTuple

from snakekit.runtime.answer import Answer, Block, kept_apart
from snakekit.runtime.ownership import SAVED_PACKAGE
from snakekit.saved import store
from snakekit.source.cells import Statement, cell_statements, statements_of


class Recalled(NamedTuple):
    variable: str
    name: str  # of the saved answer


def with_saved_work(answer: Answer) -> Answer:
    """Return `answer` with each `recall` of a saved answer replaced by that answer's code."""
    meanings = meanings_in(each for each in statements_of(answer) if not recalled_by(each))
    blocks: list[Block] = []
    for block in answer.blocks:
        recalled = next(filter(None, map(recalled_by, cell_statements(block.text))), None)
        if recalled and store.is_saved(recalled.name):
            written = {each.text for each in blocks}
            blocks += [
                each for each in saved_blocks(recalled, meanings) if each.text not in written
            ]
        else:
            blocks.append(block)
    return without_unused_import(answer._replace(blocks=tuple(blocks)))


def meanings_in(statements: Iterable[Statement]) -> dict[str, str]:
    """Return the code that last binds each name."""
    return {name: statement.text for statement in statements for name in statement.names.bound}


def without_unused_import(answer: Answer) -> Answer:
    if any("recall" in each.names.read | each.names.read_later for each in statements_of(answer)):
        return answer
    blocks = (block for block in answer.blocks if block.text != "from snakekit import recall")
    return answer._replace(blocks=tuple(blocks))


def recalled_by(statement: Statement) -> Recalled | None:
    match statement.tree:
        case ast.Assign(
            [ast.Name(variable)], ast.Call(ast.Name("recall"), [ast.Constant(str(name))])
        ):
            return Recalled(variable, name)
        case ast.ImportFrom(module, [ast.alias(name, alias)]) if (
            module == f"{SAVED_PACKAGE}.{name}"
        ):
            return Recalled(alias or name, name)
    return None


def saved_blocks(recalled: Recalled, meanings: dict[str, str]) -> list[Block]:
    """Two answers may each have their own `helper`. Then a function keeps this one's apart."""
    source = store.source_of(recalled.name)
    statements = cell_statements(source)
    bound = meanings_in(statements)
    if any(meanings.get(name, text) != text for name, text in bound.items()):
        return kept_apart(source, recalled.name, recalled.variable)
    meanings.update(bound)
    blocks = [Block(each.text, each.line) for each in statements]
    if recalled.variable != recalled.name:
        blocks.append(Block(f"{recalled.variable} = {recalled.name}"))
    return blocks

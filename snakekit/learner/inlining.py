"""Writing the saved answers that an answer recalls into it, so that it is whole by itself."""

import ast

from snakekit.learner import store
from snakekit.learner.answer import Answer, Block, kept_apart
from snakekit.learner.cells import Statement, cell_statements
from snakekit.learner.ownership import SAVED_PACKAGE


def with_saved_work(answer: Answer) -> Answer:
    """Return `answer` with each `recall` of a saved answer replaced by that answer's code."""
    own = [each for block in answer.blocks for each in cell_statements(block.text)]
    meanings = {name: s.text for s in own if not recalled_by(s) for name in s.names.bound}
    blocks: list[Block] = []
    for block in answer.blocks:
        recalled = next(filter(None, map(recalled_by, cell_statements(block.text))), None)
        if recalled and store.is_saved(recalled[1]):
            written = {each.text for each in blocks}
            more = saved_blocks(*recalled, meanings)
            blocks += [each for each in more if each.text not in written]
        else:
            blocks.append(block)
    if not any(name == "recall" for block in blocks for name in names_read(block)):
        blocks = [block for block in blocks if block.text != "from snakekit import recall"]
    return answer._replace(blocks=tuple(blocks))


def recalled_by(statement: Statement) -> tuple[str, str] | None:
    """Return the variable and the name of the saved answer, if this statement loads one."""
    match statement.tree:
        case ast.Assign(
            [ast.Name(variable)], ast.Call(ast.Name("recall"), [ast.Constant(str(name))])
        ):
            return variable, name
        case ast.ImportFrom(module, [ast.alias(name, alias)]) if (
            module == f"{SAVED_PACKAGE}.{name}"
        ):
            return alias or name, name
    return None


def saved_blocks(variable: str, name: str, meanings: dict[str, str]) -> list[Block]:
    """Two answers may each have their own `helper`. Then a function keeps this one's apart."""
    source = store.source_of(name)
    statements = cell_statements(source)
    bound = {each: s.text for s in statements for each in s.names.bound}
    if any(meanings.get(each, text) != text for each, text in bound.items()):
        return kept_apart(source, name, variable)
    meanings.update(bound)
    alias = [Block(f"{variable} = {name}")] * (variable != name)
    return [*(Block(each.text, each.line) for each in statements), *alias]


def names_read(block: Block) -> list[str]:
    statements = cell_statements(block.text)
    return [name for each in statements for name in each.names.read | each.names.read_later]

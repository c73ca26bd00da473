"""Pick out the statements that an answer needs. The rest of a notebook is never run."""

import ast
import symtable
import warnings
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from snakekit.classroom.collecting.notebooks import DEFINITION, NOT_PYTHON, Statement
from snakekit.learner.statements import DEFINITIONS

IMPORTS = (ast.Import, ast.ImportFrom)
EVERYTHING = "*"  # what `from module import *` may bind


class Names(NamedTuple):
    """The notebook's variables that one statement touches."""

    bound: set[str]
    used: set[str]
    altered: set[str]  # as `Body` is by `Body.pop = pop`, or by a function that declares it global


class Answer(NamedTuple):
    """An exercise's definition with all that it needs, in the notebook's order."""

    statements: list[Statement]
    definitions: int

    @property
    def runnable(self) -> list[str]:
        return [statement.text for statement in self.statements if statement.tree]

    @property
    def errors(self) -> list[str]:
        return [statement.error for statement in self.statements if statement.error]

    @property
    def code(self) -> str:
        """The code to show to the student. Imports are left out, unless they are all there is."""
        own = [each for each in self.statements if not isinstance(each.tree, IMPORTS)]
        return "\n\n".join(statement.text for statement in own or self.statements)


class Program:
    """A submission's statements, indexed by the variables that they touch."""

    def __init__(self, statements: list[Statement]) -> None:
        self.statements = statements
        self.names = [names_in(statement) for statement in statements]
        self.setters: dict[str, list[int]] = defaultdict(list)
        self.users: dict[str, list[int]] = defaultdict(list)
        for index, names in enumerate(self.names):
            for name in names.bound | names.altered:
                self.setters[name].append(index)
            for name in names.used:
                self.users[name].append(index)

    def defines(self, name: str) -> bool:
        return bool(self.setters[name])

    def has_written(self, name: str) -> bool:
        """Return whether there is more than a stub for `name`."""
        trees = [self.statements[index].tree for index in self.setters[name]]
        nodes = (node for tree in trees if tree for node in ast.walk(tree))
        return any(isinstance(node, ast.stmt) and not is_filler(node) for node in nodes)

    def answer(self, name: str) -> Answer:
        chosen = set(self.setters[EVERYTHING]) if self.defines(name) else set()
        seen, waiting = {name}, [name]
        while waiting:
            for index in self.shaping(waiting.pop()):
                chosen.add(index)
                waiting += self.names[index].used - seen
                seen |= self.names[index].used
        definitions = sum(self.is_a(index, DEFINITIONS) for index in self.setters[name])
        return Answer([self.statements[index] for index in sorted(chosen)], definitions)

    def shaping(self, name: str) -> Iterator[int]:
        """Yield the statements that may decide what `name` holds."""
        yield from self.setters[name]
        if all(
            self.is_a(index, DEFINITIONS + IMPORTS) and name in self.names[index].bound
            for index in self.setters[name]
        ):
            return
        # It is data, which any use might change: `keys.update(...)`, or a call that fills it.
        for user in self.users[name]:
            indices = [user]
            if self.is_a(user, DEFINITIONS):
                indices = [index for bound in self.names[user].bound for index in self.users[bound]]
            yield from (index for index in indices if not self.is_a(index, DEFINITIONS))

    def is_a(self, index: int, kinds: tuple[type, ...]) -> bool:
        return isinstance(self.statements[index].tree, kinds)


def is_filler(node: ast.stmt) -> bool:
    is_constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_constant or isinstance(node, (*DEFINITIONS, ast.Pass))


def names_in(statement: Statement) -> Names:
    tree = statement.tree
    if tree is None:
        return Names(set(DEFINITION.findall(statement.text)), set(), set())
    if isinstance(tree, IMPORTS):
        bound = {(alias.asname or alias.name).partition(".")[0] for alias in tree.names}
        return Names(bound, set(), set())
    try:
        with warnings.catch_warnings(action="ignore"):
            table = symtable.symtable(statement.text, "cell", "exec")
    except NOT_PYTHON:  # it parses but cannot run, and running it will tell the student why
        return Names(set(DEFINITION.findall(statement.text)), set(), set())
    bound = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_local()}
    if isinstance(tree, DEFINITIONS):
        declared = (node for node in ast.walk(tree) if isinstance(node, ast.Global))
        altered = {name for node in declared for name in node.names}
    else:
        altered = set(altered_names(tree))
    return Names(bound, set(global_names(table)), altered)


def global_names(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_global() and (symbol.is_referenced() or table.get_name() != "top"):
            yield symbol.get_name()
    for child in table.get_children():
        yield from global_names(child)


def altered_names(tree: ast.stmt) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id=name), ctx=ast.Store()):
                yield name
            case ast.Call(func=ast.Name(id="setattr"), args=[ast.Name(id=name), *_]):
                yield name

"""Following a notebook from the top, to see which statements may change each variable's value."""

import ast

from snakekit.source.cells import Statement
from snakekit.source.definitions import makes_code
from snakekit.source.names import IMPORTS, Names

MAX_ALIASES = 20


class ChangeTracker:
    """A *may-alias* analysis, over the statements in order: two variables are aliases if they may
    share an object, and a change through one counts for all. It errs towards a change too many."""

    def __init__(self) -> None:
        self.data: set[str] = set()  # variables whose value can change in place
        self.classes: set[str] = set()
        self.functions: dict[str, Names] = {}
        self.aliases: dict[str, set[str]] = {}

    def changed_by(self, statement: Statement) -> set[str]:
        """Return the variables that the next statement may change without binding them."""
        if makes_code(statement.tree):
            self.note_bindings(statement, is_code=True)
            return set()
        changed = self.changed_through(statement.names)
        self.note_bindings(statement, is_code=False)
        changed |= self.changed_directly(statement.names)  # a loop changes what its variable holds
        return changed.union(*(self.aliases.get(name, ()) for name in changed))

    def changed_directly(self, names: Names) -> set[str]:
        in_place = (names.receivers | names.passed) & self.data
        return set(names.altered | in_place | (names.receivers & self.classes))

    def changed_through(self, names: Names) -> set[str]:
        """Return what the functions that a statement calls may change."""
        changed: set[str] = set()
        waiting, seen = list(names.called), set(names.called)
        while waiting:
            if inner := self.functions.get(waiting.pop()):
                changed |= self.changed_directly(inner) & inner.read_later
                waiting += inner.called - seen
                seen |= inner.called
        return changed

    def note_bindings(self, statement: Statement, is_code: bool) -> None:
        names, tree = statement.names, statement.tree
        shared = set() if is_code else set(names.shared & self.data)
        group = shared.union(*(self.aliases.get(name, ()) for name in shared))
        for name in names.bound:
            self.data.discard(name)
            self.classes.discard(name)
            self.functions.pop(name, None)
            for other in self.aliases.pop(name, set()) - {name}:
                self.aliases[other].discard(name)
            if is_code:
                self.functions[name] = names
            elif not isinstance(tree, IMPORTS) and not is_constant(getattr(tree, "value", None)):
                self.data.add(name)
            if isinstance(tree, ast.ClassDef):
                self.classes.add(name)
        if group and len(group | names.bound) <= MAX_ALIASES:
            for name in group | names.bound:
                self.aliases.setdefault(name, set()).update(group | names.bound)


def is_constant(value: ast.AST | None) -> bool:
    """Return whether this is a number, a string or a tuple of those, which can never change."""
    fixed = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp, ast.operator, ast.unaryop, ast.Load)
    return value is not None and all(isinstance(node, fixed) for node in ast.walk(value))

"""Which of a notebook's variables one statement sets, reads and may change."""

import ast
import builtins
import symtable
from typing import NamedTuple

import snakekit
from snakekit.runtime.recompiling import nodes_in
from snakekit.source.scope import Definition, Scope

IMPORTS = (ast.Import, ast.ImportFrom)
EVERYTHING = "*"  # what `from module import *` may bind
NONE: frozenset[str] = frozenset()

# These leave what they are given as it was.
ONLY_LOOK = {*vars(builtins), *dir(snakekit), "display"} - {"setattr", "delattr", "next"}
ONLY_READ = {"get", "items", "keys", "values", "index", "count", "copy", "join", "format", "split"}
# What these give back holds the very items of their argument.
PASS_ITEMS_ON = {"enumerate", "zip", "reversed", "sorted", "iter"}


class Names(NamedTuple):
    """The variables that one statement touches."""

    bound: frozenset[str] = NONE
    replaced: frozenset[str] = NONE  # those of `bound` whose earlier value cannot matter
    read: frozenset[str] = NONE  # as it runs
    read_later: frozenset[str] = NONE  # when a function that it makes is called
    altered: frozenset[str] = NONE  # as `table` is by `table[key] = 1`
    receivers: frozenset[str] = NONE  # as `table` is in `table.update(more)`
    passed: frozenset[str] = NONE  # as `table` is in `fill(table)`
    called: frozenset[str] = NONE
    shared: frozenset[str] = NONE  # what the bound names may now refer to, as `grid` in `r = grid`


def names_in(tree: ast.stmt, text: str) -> Names:
    """Python's own symbol table says which names are global, and so the notebook's."""
    if isinstance(tree, IMPORTS):
        return imported_by(tree)
    try:
        table = symtable.symtable(text, "cell", "exec")
    except SyntaxError:  # it parses but cannot run, and running it will tell the learner why
        table = symtable.symtable(f"{getattr(tree, 'name', '_')} = None", "cell", "exec")
    bound = frozenset(symbol.get_name() for symbol in table.get_symbols() if symbol.is_local())
    if "for" in text:
        bound -= comprehension_variables(tree)
    read: set[str] = set()
    read_later: set[str] = set()
    collect_globals(table, read, read_later)
    if isinstance(tree, ast.AugAssign):
        read |= bound
    elif hasattr(tree, "body") and not isinstance(tree, Definition):
        read -= set_before_use(tree)
    names = Names(bound, always_bound(tree, bound), frozenset(read), frozenset(read_later))
    return with_effects(names, tree)


def imported_by(tree: ast.Import | ast.ImportFrom) -> Names:
    bound = frozenset((alias.asname or alias.name).partition(".")[0] for alias in tree.names)
    if isinstance(tree, ast.ImportFrom) and tree.module == "snakekit" and EVERYTHING in bound:
        bound = frozenset(snakekit.__all__)
    return Names(bound, replaced=bound - {EVERYTHING})


def always_bound(tree: ast.stmt, bound: frozenset[str]) -> frozenset[str]:
    """Return those of `bound` that the statement binds whichever way it runs."""
    match tree:
        case ast.For():
            return bound.intersection(Scope(tree.target).variables)
        case ast.With():
            return bound.intersection(Scope(*tree.items).variables)
    if isinstance(tree, Definition | ast.Delete) or getattr(tree, "value", None):
        return bound
    return NONE


def collect_globals(table: symtable.SymbolTable, read: set[str], read_later: set[str]) -> None:
    is_top = table.get_name() == "top" and not table.get_lineno()
    for symbol in table.get_symbols():
        if symbol.is_referenced() if is_top else symbol.is_global():
            read.add(symbol.get_name())
    for child in table.get_children():
        waits = child.get_type() == "function" and not child.get_name().endswith(("comp", "expr"))
        collect_globals(child, read_later if waits else read, read_later)


def comprehension_variables(tree: ast.stmt) -> set[str]:
    """From Python 3.12, a symbol table lists these with the statement's own."""
    if isinstance(tree, Definition):
        return set()
    scope = Scope(tree)
    targets = Scope(*(loop.target for loop in scope.find(ast.comprehension)))
    inside = set(targets.find(ast.Name))
    outside = (name for name in scope.find(ast.Name) if name not in inside)
    return set(targets.variables) - {name.id for name in outside if isinstance(name.ctx, ast.Store)}


def set_before_use(tree: ast.stmt) -> set[str]:
    """Return a loop's or an `if`'s own variables: those that it sets on a line before any use."""
    scope = Scope(tree)
    updated = {statement.target for statement in scope.find(ast.AugAssign)}

    def is_set(name: ast.Name) -> bool:
        return isinstance(name.ctx, ast.Store) and name not in updated

    first_uses: dict[str, ast.Name] = {}
    # On one line, as in `n = n + 1`, the reading comes first.
    for name in sorted(scope.find(ast.Name), key=lambda name: (name.lineno, is_set(name))):
        first_uses.setdefault(name.id, name)
    return {variable for variable, name in first_uses.items() if is_set(name)}


def with_effects(names: Names, tree: ast.stmt) -> Names:
    """Add what the statement may change. For a definition, that is what calling it may change."""
    effects = Effects()
    for node in nodes_in(tree):
        effects.note(node)
    known = names.read | names.read_later | names.bound
    return names._replace(
        altered=known.intersection(effects.altered),
        receivers=known.intersection(effects.receivers),
        passed=known.intersection(effects.passed),
        called=known.intersection(effects.called),
        shared=known.intersection(effects.shared),
    )


class Effects:
    """Gathers the last five fields of `Names`. None stands for a value that no variable holds."""

    def __init__(self) -> None:
        self.altered: list[str | None] = []
        self.receivers: list[str | None] = []
        self.passed: list[str | None] = []
        self.called: list[str | None] = []
        self.shared: list[str | None] = []

    def note(self, node: ast.AST) -> None:
        match node:
            case ast.Call():
                self.note_call(node)
            case ast.Attribute() | ast.Subscript() if not isinstance(node.ctx, ast.Load):
                self.altered.append(root_of(node))
            case ast.AugAssign(ast.Name(name)):
                self.receivers.append(name)  # `+=` changes a list in place
            case ast.Global(declared):
                self.altered += declared
            case ast.Assign(value=source) | ast.For(iter=source):
                self.shared += shared_by(source)

    def note_call(self, call: ast.Call) -> None:
        callee = call.func
        self.called.append(root_of(callee))
        if isinstance(callee, ast.Attribute) and callee.attr not in ONLY_READ:
            self.receivers.append(root_of(callee))
        function = callee.id if isinstance(callee, ast.Name) else None
        if function == "setattr" and call.args:
            self.altered.append(root_of(call.args[0]))
        elif function not in ONLY_LOOK:
            self.passed += map(root_of, [*call.args, *call.keywords])


def root_of(node: ast.AST) -> str | None:
    """Return the variable that `a`, `a.b[0]` or `a.get(0)` starts from, if there is one."""
    while not isinstance(node, ast.Name):
        if isinstance(node, ast.Attribute | ast.Subscript | ast.keyword):
            node = node.value
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            node = node.func
        else:
            return None
    return node.id


def shared_by(value: ast.expr) -> list[str | None]:
    """Return the variables whose own objects may be in `value`, and not copies of them."""
    match value:
        case ast.List(parts) | ast.Tuple(parts) | ast.Dict(values=parts):
            return [name for part in parts for name in shared_by(part)]
        case ast.Call(ast.Name(function), parts) if function in PASS_ITEMS_ON:
            return [name for part in parts for name in shared_by(part)]
        case ast.Call(ast.Attribute(attr="copy")):
            return []
    return [root_of(value)]

"""Which of a notebook's variables one statement sets, reads and may change."""

import ast
import builtins
import symtable
from collections.abc import Iterator
from typing import NamedTuple

import snakekit

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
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
    if isinstance(tree, IMPORTS):
        bound = frozenset((alias.asname or alias.name).partition(".")[0] for alias in tree.names)
        if isinstance(tree, ast.ImportFrom) and tree.module == "snakekit" and EVERYTHING in bound:
            bound = frozenset(snakekit.__all__)
        return Names(bound, bound - {EVERYTHING})
    try:
        table = symtable.symtable(text, "cell", "exec")
    except SyntaxError:  # it parses but cannot run, and running it will tell the learner why
        table = symtable.symtable(f"{getattr(tree, 'name', '_')} = None", "cell", "exec")
    bound = frozenset(s.get_name() for s in table.get_symbols() if s.is_local())
    bound -= comprehension_variables(tree)
    read: set[str] = set()
    read_later: set[str] = set()
    collect_globals(table, read, read_later)
    if isinstance(tree, ast.AugAssign):
        read |= bound
    elif hasattr(tree, "body") and not isinstance(tree, DEFINITIONS):
        read -= set_before_use(tree)
    always_binds = isinstance(tree, (*DEFINITIONS, ast.Assign, ast.For, ast.With, ast.Delete))
    replaced = bound if always_binds or getattr(tree, "value", None) else NONE
    if isinstance(tree, ast.For | ast.With):
        heads = [tree.target] if isinstance(tree, ast.For) else tree.items
        replaced &= {node.id for head in heads for node in variables_in(head)}
    names = Names(bound, replaced, frozenset(read), frozenset(read_later))
    return with_effects(names, tree)


def collect_globals(table: symtable.SymbolTable, read: set[str], read_later: set[str]) -> None:
    is_top = table.get_name() == "top" and not table.get_lineno()
    for symbol in table.get_symbols():
        if symbol.is_referenced() if is_top else symbol.is_global():
            read.add(symbol.get_name())
    for child in table.get_children():
        waits = child.get_type() == "function" and not child.get_name().endswith(("comp", "expr"))
        collect_globals(child, read_later if waits else read, read_later)


def variables_in(tree: ast.AST) -> list[ast.Name]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Name)]


def comprehension_variables(tree: ast.stmt) -> set[str]:
    """From Python 3.12, a symbol table lists these with the statement's own."""
    if isinstance(tree, DEFINITIONS):
        return set()
    loops = [node.target for node in ast.walk(tree) if isinstance(node, ast.comprehension)]
    inside = {node for target in loops for node in variables_in(target)}
    stores = [node for node in variables_in(tree) if isinstance(node.ctx, ast.Store)]
    return {node.id for node in inside} - {node.id for node in stores if node not in inside}


def set_before_use(tree: ast.stmt) -> set[str]:
    """Return a loop's or an `if`'s own variables: those that it sets on a line before any use."""
    updated = {node.target for node in ast.walk(tree) if isinstance(node, ast.AugAssign)}
    first_is_set: dict[str, bool] = {}
    uses = [
        (n.lineno, isinstance(n.ctx, ast.Store) and n not in updated, n.id)
        for n in variables_in(tree)
    ]
    for _, is_set, name in sorted(uses):
        first_is_set.setdefault(name, is_set)
    return {name for name, is_set in first_is_set.items() if is_set}


def with_effects(names: Names, tree: ast.stmt) -> Names:
    """Add what the statement may change. For a definition, that is what calling it may change."""
    altered: set[str] = set()
    receivers: set[str] = set()
    passed: set[str] = set()
    called: set[str] = set()
    shared: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Call(callee, arguments, keywords):
                called.update(root_of(callee))
                if isinstance(callee, ast.Attribute) and callee.attr not in ONLY_READ:
                    receivers.update(root_of(callee))
                given = [n for each in [*arguments, *keywords] for n in root_of(each)]
                if getattr(callee, "id", "") == "setattr":
                    altered.update(given[:1])
                elif getattr(callee, "id", "") not in ONLY_LOOK:
                    passed.update(given)
            case ast.Attribute(ctx=ast.Store() | ast.Del()):
                altered.update(root_of(node))
            case ast.Subscript(ctx=ast.Store() | ast.Del()):
                altered.update(root_of(node))
            case ast.AugAssign(ast.Name(name)):
                receivers.add(name)  # `+=` changes a list in place
            case ast.Global(declared):
                altered.update(declared)
            case ast.Assign(value=source) | ast.For(iter=source):
                shared.update(shared_by(source))
    known = names.read | names.read_later | names.bound
    found = (altered, receivers, passed, called, shared)
    return Names(*names[:4], *(known & each for each in found))


def root_of(node: ast.AST) -> list[str]:
    """Return the variable that `a`, `a.b[0]` or `a.get(0)` starts from, if there is one."""
    while not isinstance(node, ast.Name):
        if isinstance(node, ast.Attribute | ast.Subscript | ast.keyword):
            node = node.value
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            node = node.func
        else:
            return []
    return [node.id]


def shared_by(value: ast.expr) -> Iterator[str]:
    """Yield the variables whose own objects may be in `value`, and not copies of them."""
    match value:
        case ast.List(parts) | ast.Tuple(parts) | ast.Dict(values=parts):
            yield from (name for part in parts for name in shared_by(part))
        case ast.Call(ast.Name(function), parts) if function in PASS_ITEMS_ON:
            yield from (name for part in parts for name in shared_by(part))
        case ast.Call(ast.Attribute(attr="copy")):
            pass
        case _:
            yield from root_of(value)

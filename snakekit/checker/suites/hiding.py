"""A suite's source without its hidden tests, nor the data and helpers that only they use.

This is *mark and sweep*. The roots are the visible tests and whatever runs by itself; a statement
is marked if a marked one names something that it defines or changes. The rest become blank lines,
so each line keeps its number. So do comments between statements, which may be about hidden tests.
"""

import ast
import unittest
from typing import NamedTuple

from snakekit.checker.suites.suite import is_hidden
from snakekit.source.cells import first_line
from snakekit.source.names import IMPORTS, names_in
from snakekit.source.scope import Definition, Scope

RUN_BY_NAME = {*dir(unittest.TestCase), "setUpModule", "tearDownModule", "pytestmark"}
HOOKS = ("setup_", "teardown_", "__")


class Part(NamedTuple):
    """A top-level statement, or a member of a class of tests."""

    node: ast.stmt
    holder: ast.ClassDef | None
    defines: frozenset[str]
    uses: frozenset[str]


def without_hidden(sources: dict[str, str]) -> dict[str, str]:
    trees = {module: ast.parse(source) for module, source in sources.items()}
    parts = [part for tree in trees.values() for part in parts_of(tree)]
    visible = [part for part in parts if not is_a_hidden_test(part)]
    if len(visible) == len(parts):
        return sources
    own_names = {name for part in parts if is_a_binding(part.node) for name in part.defines}
    kept = marked(visible, own_names)
    gone = own_names - {name for part in kept for name in part.defines}
    nodes = {part.node for part in kept}
    return {name: swept(sources[name], tree, nodes, gone) for name, tree in trees.items()}


def parts_of(tree: ast.Module) -> list[Part]:
    parts = []
    for node in tree.body:
        if isinstance(node, IMPORTS):  # which matters only if it gives a thing another name
            parts += [renaming(alias.name, alias.asname) for alias in node.names if alias.asname]
        elif isinstance(node, ast.ClassDef) and holds_tests(node):
            heading = [*node.bases, *node.decorator_list]
            parts.append(Part(node, None, frozenset([node.name]), names_used(*heading)))
            parts += [part_for(member, node) for member in node.body]
        else:
            parts.append(part_for(node, None))
    return parts


def renaming(old: str, new: str) -> Part:
    return Part(ast.Pass(), None, defines=frozenset([new]), uses=frozenset([old]))


def part_for(node: ast.stmt, holder: ast.ClassDef | None) -> Part:
    names = names_in(node, ast.unparse(node))
    changed = names.altered | names.receivers | names.passed
    defines = names.bound if is_a_binding(node) else names.bound | changed
    return Part(node, holder, defines, names_used(node))


def is_a_binding(node: ast.stmt) -> bool:
    if isinstance(node, ast.Assign):
        return not Scope(*node.targets).has(ast.Subscript, ast.Attribute)
    return isinstance(node, Definition | ast.AnnAssign)


def names_used(*nodes: ast.AST) -> frozenset[str]:
    """A test names a helper method after a dot, and a fixture as a parameter."""
    scope = Scope(*nodes)
    return frozenset([*scope.reads, *scope.attributes, *scope.parameters])


def holds_tests(node: ast.ClassDef) -> bool:
    return any(map(is_a_test, node.body))


def is_a_test(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and node.name.startswith("test")


def is_a_hidden_test(part: Part) -> bool:
    kind = part.holder or part.node
    if isinstance(kind, ast.ClassDef) and is_hidden(kind.name):
        return True
    return (
        isinstance(part.node, ast.FunctionDef)
        and is_a_test(part.node)
        and is_hidden(part.node.name)
    )


def marked(parts: list[Part], own_names: set[str]) -> list[Part]:
    kept: list[Part] = []
    while True:
        needed = {name for part in kept for name in part.uses}
        needed |= {part.node.name for part in kept if isinstance(part.node, ast.ClassDef)}
        waiting = in_reach(parts, {part.node for part in kept})
        new = [part for part in waiting if part.defines & needed or is_a_root(part, own_names)]
        if not new:
            return kept
        kept += new


def in_reach(parts: list[Part], kept: set[ast.stmt]) -> list[Part]:
    """Return those that are not kept yet. A member can be only if its class is."""
    waiting = [part for part in parts if part.node not in kept]
    return [part for part in waiting if part.holder is None or part.holder in kept]


def is_a_root(part: Part, own_names: set[str]) -> bool:
    node = part.node
    if isinstance(node, ast.ClassDef):
        return bool(node.bases) or node.name.startswith("Test")
    if is_a_test(node) or any(
        name in RUN_BY_NAME or name.startswith(HOOKS) for name in part.defines
    ):
        return True
    if isinstance(node, ast.FunctionDef):
        return any("autouse" in ast.unparse(each) for each in node.decorator_list)
    return not is_a_binding(node) and not (part.defines | part.uses) & own_names


def swept(source: str, tree: ast.Module, kept: set[ast.stmt], gone: set[str]) -> str:
    """Return the text of the statements that are kept. No import may name what is `gone`."""
    old = source.split("\n")
    new = [""] * len(old)
    for node in tree.body:
        if isinstance(node, IMPORTS):
            node.names = [alias for alias in node.names if alias.name not in gone]
            new[node.lineno - 1] = ast.unparse(node) if node.names else ""
        elif node in kept and isinstance(node, ast.ClassDef) and holds_tests(node):
            for number in lines_of_class(node, kept, old):
                new[number] = old[number]
            if kept.isdisjoint(node.body):
                new[lines_of(node.body[0])[0]] = "    pass"
        elif node in kept:
            for number in lines_of(node):
                new[number] = old[number]
    return "\n".join(new)


def lines_of_class(node: ast.ClassDef, kept: set[ast.stmt], lines: list[str]) -> list[int]:
    heading = range(lines_of(node)[0], lines_of(node.body[0])[0])
    numbers = [number for number in heading if not lines[number].lstrip().startswith("#")]
    return numbers + [number for each in node.body if each in kept for number in lines_of(each)]


def lines_of(node: ast.stmt) -> range:
    """Return the indexes of a statement's lines, with its decorators."""
    first = first_line(node)
    return range(first - 1, node.end_lineno or first)

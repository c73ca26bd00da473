"""Finding a banned name in an answer, whatever the answer calls it.

No alias needs following. It has to name the banned thing once, as in `tidy = sorted`, and the
answer's source holds that line too.
"""

import ast
from collections.abc import Iterator

from snakekit.checker.exercise import Ban, Exercise
from snakekit.runtime.ownership import package_of
from snakekit.source.cells import parsed
from snakekit.source.scope import Scope

LOOK_UP_BY_NAME = ("getattr", "__import__", "import_module", "eval", "exec")


def broken_ban(exercise: Exercise, source: str) -> Ban | None:
    """Return the first ban that the source breaks. The guard sees to the kit's own functions."""
    bans = [ban for ban in exercise.banned if package_of(ban.thing) != "snakekit"]
    if not bans:
        return None
    used = names_used(Scope(parsed(source)))
    return next((ban for ban in bans if ban.name.rpartition(".")[2] in used), None)


def names_used(scope: Scope) -> set[str]:
    """Return the names of all that some code uses and did not make itself."""
    return {
        *outside_variables(scope),
        *outside_attributes(scope),
        *imported(scope),
        *looked_up_by_name(scope),
        *written_with_braces(scope),
    }


def outside_variables(scope: Scope) -> Iterator[str]:
    own = own_variables(scope)
    in_annotations = set(Scope(*annotations(scope)).nodes)
    for name in scope.find(ast.Name):
        if isinstance(name.ctx, ast.Load) and name.id not in own and name not in in_annotations:
            yield name.id


def own_variables(scope: Scope) -> set[str]:
    """`min = 0` makes `min` the learner's own, but `min = min(row)` uses Python's."""
    own = {*scope.definitions, *scope.parameters}
    for node in scope.nodes:
        match node:
            case ast.Assign(targets, value):
                own |= set(Scope(*targets).variables) - set(Scope(value).variables)
            case ast.For(target, items):
                own |= set(Scope(target).variables) - set(Scope(items).variables)
    return own


def annotations(scope: Scope) -> Iterator[ast.expr]:
    for node in scope.nodes:
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            yield annotation


def outside_attributes(scope: Scope) -> Iterator[str]:
    own = {*scope.definitions, *scope.attributes_written}
    for attribute in scope.find(ast.Attribute):
        if isinstance(attribute.ctx, ast.Load) and attribute.attr not in own:
            yield attribute.attr


def imported(scope: Scope) -> Iterator[str]:
    paths = [alias.name for alias in scope.find(ast.alias)]
    paths += [statement.module for statement in scope.find(ast.ImportFrom) if statement.module]
    for path in paths:
        for part in path.split("."):
            yield part.lstrip("_")  # `_heapq` has the same functions as `heapq`


def looked_up_by_name(scope: Scope) -> Iterator[str]:
    for call in scope.find(ast.Call):
        match call.func:
            case ast.Name(name) | ast.Attribute(attr=name) if name in LOOK_UP_BY_NAME:
                yield from (str(each.value) for each in call.args if isinstance(each, ast.Constant))


def written_with_braces(scope: Scope) -> Iterator[str]:
    if scope.has(ast.Set, ast.SetComp):
        yield "set"
    if scope.has(ast.Dict, ast.DictComp):
        yield "dict"

"""Edits that bring in a whole line, for one that was forgotten or is more than a little wrong.

The line comes from elsewhere in the learner's function, or from the solution. A handout has only
a stub for that, and so has fewer lines to try. No borrowed line is ever shown.
"""

import ast
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from difflib import get_close_matches

from snakekit.checker.advice.edits import BRANCHES, Change, Code, Edit, changed, is_docstring
from snakekit.checker.exercise import Exercise
from snakekit.source.cells import parsed
from snakekit.source.scope import Scope

MAX_OWN_LINES = 20
LIKENESS = 0.87  # of two spellings, from 0 to 1
STEPS = ast.Assign | ast.AugAssign | ast.Expr | ast.Delete
JUMPS = ast.Return | ast.Raise | ast.Break | ast.Continue


def borrowed_edits(
    nodes: list[Code], function: ast.FunctionDef, exercise: Exercise
) -> Iterator[Edit]:
    """Yield edits of those statements of a function that are among `nodes`."""
    statements = [node for node in nodes if isinstance(node, ast.stmt)]
    solutions = lines_of_solution(exercise, function)
    worked_out = set(Scope(function).writes)
    for statement in statements:
        for line in solutions:
            other = rewritten(statement, line)
            if other and worked_out.isdisjoint(no_longer_read(statement, other)):
                yield Edit({statement: other}, Change.REWRITES, [statement])
    own = Scope(*function.body).find(ast.stmt)[:MAX_OWN_LINES]
    # To set one of the learner's variables anew would only hide the value that they gave it.
    others = [line for line in solutions if not sets_a_variable(line)]
    steps = {ast.dump(line): line for line in [*others, *own] if can_be_added(line)}
    for step in steps.values():
        for statement in statements:
            yield from with_a_step_added(statement, step)


def no_longer_read(statement: ast.stmt, other: ast.stmt) -> set[str]:
    """A line that does without one of the learner's values may only get round a fault in that."""
    return set(Scope(head(statement)).reads) - set(Scope(head(other)).variables)


def lines_of_solution(exercise: Exercise, function: ast.FunctionDef) -> list[ast.stmt]:
    """Return those that use no variable but the learner's, with the learner's parameters."""
    model = model_for(exercise, function.name)
    if model is None:
        return []
    pairs = zip(model.args.args, function.args.args, strict=False)
    their_name = {ours.arg: theirs.arg for ours, theirs in pairs}
    scope, theirs = Scope(*model.body), Scope(function)
    for name in scope.find(ast.Name):
        name.id = their_name.get(name.id, name.id)
    for node in scope.nodes:  # so that none of these lines is taken for one of the learner's
        if isinstance(node, Code):
            ast.copy_location(node, function)
    unknown = set(Scope(*model.body).writes) - {*theirs.variables, *theirs.parameters}
    return [line for line in scope.find(ast.stmt) if unknown.isdisjoint(Scope(head(line)).reads)]


def model_for(exercise: Exercise, name: str) -> ast.FunctionDef | None:
    """Return a copy of the solution's function or method of this name."""
    with suppress(OSError, TypeError):  # its source cannot be had
        for function in Scope(parsed(exercise.source)).find(ast.FunctionDef):
            if function.name == name:
                return deepcopy(function)
    return None


def head(line: ast.stmt) -> Code:
    return line.test if isinstance(line, ast.If | ast.While) else line


def rewritten(statement: ast.stmt, line: ast.stmt) -> ast.stmt | None:
    """Return what would stand for a statement, if the line is one with the same purpose."""
    match statement, line:
        case (ast.If(), ast.If(test)) | (ast.While(), ast.While(test)):
            return changed(statement, test=test)
        case ast.For(), ast.For(iter=items):
            return changed(statement, iter=items)
        case ast.Return(), ast.Return():
            return line
    return line if has_same_effect(statement, line) else None


def has_same_effect(one: ast.stmt, other: ast.stmt) -> bool:
    """Return whether two lines set or call the same thing, however well they spell it."""
    if isinstance(one, ast.Expr) != isinstance(other, ast.Expr):
        return False
    if set(Scope(one).attributes_written) & set(Scope(other).attributes_written):
        return isinstance(one, STEPS) and isinstance(other, STEPS)
    known = changed_by(other)
    return any(get_close_matches(code, known, cutoff=LIKENESS) for code in changed_by(one))


def changed_by(line: ast.stmt) -> set[str]:
    """Return the code of what a line sets, or of the method or function that it calls."""
    match line:
        case ast.Assign(targets) | ast.Delete(targets):
            return set(map(ast.unparse, targets))
        case ast.AugAssign(target) | ast.Expr(ast.Call(target)):
            return {ast.unparse(target)}
    return set()


def sets_a_variable(line: ast.stmt) -> bool:
    return isinstance(line, ast.Assign) and bool(Scope(line).writes)


def can_be_added(line: ast.stmt) -> bool:
    """A forgotten step is a simple statement, and a forgotten case is an `if` round one."""
    match line:
        case ast.If(body=[only], orelse=[]):
            return isinstance(only, STEPS | JUMPS)
    return isinstance(line, STEPS) and not is_docstring(line)


def with_a_step_added(holder: ast.stmt, step: ast.stmt) -> Iterator[Edit]:
    """A block that does that step already does it wrongly, and a second would only hide that."""
    for branch in BRANCHES:
        lines: list[ast.stmt] = getattr(holder, branch, [])
        if not lines or any(has_same_purpose(line, step) for line in lines):
            continue
        placed = ast.copy_location(changed(step), holder)
        for place in range(len(lines) + 1):
            longer = [*lines[:place], placed, *lines[place:]]
            yield Edit({holder: changed(holder, **{branch: longer})}, Change.ADDS_TO, [holder])


def has_same_purpose(line: ast.stmt, step: ast.stmt) -> bool:
    """A step under an `if` counts too: then it may be the test that is wrong."""
    if isinstance(step, ast.If):
        return isinstance(line, ast.If) and ast.dump(line.body[0]) == ast.dump(step.body[0])
    inner = Scope(line).find(ast.stmt) if isinstance(line, ast.If) else [line]
    return any(has_same_effect(each, step) for each in inner)

"""Edits that add a line, for one that was forgotten. None is ever shown."""

import ast
from collections.abc import Iterator

from snakekit.checker.advice.borrowing import STEPS, Lender, has_same_effect
from snakekit.checker.advice.edits import BRANCHES, Change, Code, Edit, changed, is_docstring
from snakekit.source.scope import FunctionNode, Scope, distinct

MAX_OWN_LINES = 20
JUMPS = ast.Return | ast.Raise | ast.Break | ast.Continue
ONE = ast.Constant(1)


def borrowed_steps(nodes: list[Code], lines: list[ast.stmt]) -> Iterator[Edit]:
    """Yield edits that add one of `lines` anywhere in a block among `nodes`."""
    steps = {ast.dump(line): line for line in lines if can_be_added(line)}
    for step in sorted(steps.values(), key=lambda step: isinstance(step, ast.If)):  # simplest first
        for holder in nodes:
            yield from with_a_step_added(holder, step, only_last=False)


def steps_to_borrow(lender: Lender) -> list[ast.stmt]:
    return [*new_steps(lender.lines), *lender.theirs.find(ast.stmt)[:MAX_OWN_LINES]]


def new_steps(lines: list[ast.stmt]) -> list[ast.stmt]:
    """To set one of the learner's variables anew would only hide the value that they gave it."""
    return [line for line in lines if not (isinstance(line, ast.Assign) and Scope(line).writes)]


def can_be_added(line: ast.stmt) -> bool:
    """A forgotten step is a simple statement, and a forgotten case is an `if` round one."""
    match line:
        case ast.If(body=[only], orelse=[]):
            return isinstance(only, STEPS | JUMPS)
    return isinstance(line, STEPS) and not is_docstring(line)


def usual_steps(nodes: list[Code], function: FunctionNode, whole: ast.stmt) -> Iterator[Edit]:
    """Yield edits that keep a count up to date, move a loop on, or leave it.

    `whole` is the function itself, or its class.
    """
    for attribute in counts_in(whole):
        if attribute.attr not in attributes_set_by(function, whole):
            up, down = counting_steps(attribute)
            for step in (up, down, ast.If(changed(attribute, ctx=ast.Load()), [down], [])):
                for holder in nodes:
                    yield from with_a_step_added(holder, step, only_last=True)
    for loop in nodes:
        if isinstance(loop, ast.For | ast.While):
            holders = [node for node in Scope(loop).find(ast.stmt) if node in nodes]
            for step in steps_of_a_loop(loop, function):
                for holder in holders:
                    yield from with_a_step_added(holder, step, only_last=True)


def closing_returns(function: FunctionNode, wanted: object) -> Iterator[Edit]:
    """Yield edits that end a function with a `return`: of the result that is due, or a variable."""
    scope = Scope(function)
    if isinstance(function.body[-1], JUMPS) or not scope.has(ast.Return):
        return
    values: list[ast.expr] = [ast.Constant(wanted)] if isinstance(wanted, int | str) else []
    values += [ast.Name(name, ast.Load()) for name in distinct([*scope.parameters, *scope.writes])]
    for value in values:
        yield from with_a_step_added(function, ast.Return(value), only_last=True)


def counts_in(whole: ast.stmt) -> list[ast.Attribute]:
    """Return the attributes that some method adds to, or that start at 0."""
    counts = {}
    for line in Scope(whole).nodes if isinstance(whole, ast.ClassDef) else ():
        match line:
            case ast.AugAssign(ast.Attribute() as count):
                counts[ast.dump(count)] = count
            case ast.Assign([ast.Attribute() as count], ast.Constant(0)):
                counts[ast.dump(count)] = count
    return list(counts.values())


def attributes_set_by(function: FunctionNode, whole: ast.stmt) -> list[str]:
    """Count in the methods that it calls. To undo what one of those does would hide a slip."""
    called = set(map(ast.unparse, Scope(function).callees))
    methods = [each for each in Scope(whole).find(ast.FunctionDef) if f"self.{each.name}" in called]
    return Scope(function, *methods).attributes_written


def counting_steps(target: ast.Name | ast.Attribute) -> list[ast.stmt]:
    return [ast.AugAssign(target, ast.Add(), ONE), ast.AugAssign(target, ast.Sub(), ONE)]


def steps_of_a_loop(loop: ast.For | ast.While, function: FunctionNode) -> Iterator[ast.stmt]:
    """A variable that is set before a loop, and read in it, may be meant to change on each turn."""
    yield ast.Break()
    inside, scope = Scope(loop), Scope(function)
    earlier = Scope(*(name for name in scope.find(ast.Name) if name.lineno < loop.lineno)).writes
    tested = Scope(loop.test).reads if isinstance(loop, ast.While) else []
    for name in distinct([*earlier, *(name for name in scope.parameters if name in tested)]):
        if name not in inside.reads or name == "self":
            continue
        target = ast.Name(name, ast.Store())
        yield from counting_steps(target)
        if name not in inside.writes:
            yield ast.Assign([target], ast.UnaryOp(ast.Not(), ast.Name(name, ast.Load())))
            for other in inside.writes:
                yield ast.Assign([target], ast.Name(other, ast.Load()))


def with_a_step_added(holder: Code, step: ast.stmt, only_last: bool) -> Iterator[Edit]:
    """A block that does that step already does it wrongly, and a second would only hide that."""
    for branch in BRANCHES if isinstance(holder, ast.stmt) else ():
        lines: list[ast.stmt] = getattr(holder, branch, [])
        if not lines or is_there_already(step, lines):
            continue
        placed = ast.copy_location(changed(step), holder)
        last = len(lines) - 1 if isinstance(lines[-1], JUMPS) else len(lines)
        for place in [last] if only_last else range(last + 1):
            longer = [*lines[:place], placed, *lines[place:]]
            yield Edit({holder: changed(holder, **{branch: longer})}, Change.ADDS_TO, [holder])


def is_there_already(step: ast.stmt, lines: list[ast.stmt]) -> bool:
    """A step under an `if` counts too: then it may be the test that is wrong.

    But where several cases do one thing, there may well be another.
    """
    tests = [line for line in lines if isinstance(line, ast.If)]
    if isinstance(step, ast.If):
        return [ast.dump(test.body[0]) for test in tests].count(ast.dump(step.body[0])) == 1
    return any(has_same_effect(each, step) for each in [*lines, *Scope(*tests).find(ast.stmt)])


def step_added_by(addition: Edit) -> ast.stmt:
    [(old, new)] = addition.replacements.items()
    [step] = set(ast.iter_child_nodes(new)) - set(ast.iter_child_nodes(old))
    assert isinstance(step, ast.stmt)
    return step

"""Finding out whether an edit that passes only puts the faulty code out of use."""

import ast
from collections.abc import Iterator
from functools import cached_property
from itertools import product

from snakekit.checker.advice.doubts import function_round, name_called, statement_round
from snakekit.checker.advice.edits import Change, Edit, nothing_for
from snakekit.checker.advice.missing_steps import step_added_by
from snakekit.checker.advice.workbench import Run, Workbench, lines_of, rebuilt
from snakekit.source.scope import Definition, FunctionNode, Scope

WORK_ON_LINES_IN_USE = 50_000  # in lines


class CoverUps:
    def __init__(self, bench: Workbench, cases: list[int], ran: set[int]) -> None:
        self.bench = bench
        self.cases = cases  # that a repair must pass
        self.ran = ran  # the lines of the failing case

    def may_hide_the_fault(self, edit: Edit, run: Run) -> bool:
        if self.kills_a_line(edit, run) or self.leaves_a_branch_dead(edit, run):
            return True
        if self.takes_over_a_test(edit) or self.takes_over_a_loop(edit):
            return True
        return self.only_settles_a_test(edit)

    def leaves_a_branch_dead(self, edit: Edit, run: Run) -> bool:
        """A `return` that no case reaches is likelier the fault than the one that does its job."""
        line = statement_round(edit.suspects[0], self.bench)
        function = function_round(line, self.bench)
        if edit.change is not Change.REWRITES or not isinstance(line, ast.Return) or not function:
            return False
        above = [each for each in Scope(function).find(ast.Return) if each.lineno < line.lineno]
        return any(run.lines.isdisjoint(lines_of(each)) for each in above)

    def only_settles_a_test(self, edit: Edit) -> bool:
        """If the answer is right with a test fixed, an edit of what it reads may only fix it."""
        line = statement_round(edit.suspects[0], self.bench)
        function = function_round(line, self.bench)
        if edit.change not in (Change.ALTERS, Change.REWRITES) or not function:
            return False
        tests = [each.test for each in Scope(line).find(ast.IfExp)]
        tests = [test for test in tests if edit.suspects[0] in ast.walk(test)]
        if isinstance(line, ast.Assign):
            written = set(Scope(line).writes)
            tests += [test for test in conditions_in(function) if written & set(Scope(test).reads)]
        return any(
            self.bench.first_failure({test: ast.Constant(outcome)}, self.cases) is None
            for test, outcome in product(tests, (True, False))
        )

    def takes_over_a_test(self, edit: Edit) -> bool:
        """Borrowed code that makes a test needless does its job, and hides any slip in it."""
        function = function_round(edit.suspects[0], self.bench)
        if function is None:
            return False
        whole = self.bench.path_to(function)[-1]
        edited = self.bench.edited(whole, edit.replacements)
        nodes = set(ast.walk(edited))
        moved = lines_like_the_added(edit, whole) if edit.change is Change.ADDS_TO else []
        outcomes = (False, True) if edit.change is Change.ADDS_TO else (False,)
        for line, outcome in product(tests_at_risk(edit, function, self.bench), outcomes):
            if line.test in nodes and line not in moved and not isinstance(line.body[0], ast.Pass):
                without = rebuilt(edited, {line.test: ast.Constant(outcome)}, nodes)
                if self.bench.first_failure({whole: without}, self.cases) is None:
                    return True
        return False

    def takes_over_a_loop(self, edit: Edit) -> bool:
        """An added step that makes a loop needless does its job, and hides any slip in it."""
        function = function_round(edit.suspects[0], self.bench)
        if edit.change is not Change.ADDS_TO or function is None:
            return False
        whole = self.bench.path_to(function)[-1]
        edited = self.bench.edited(whole, edit.replacements)
        nodes = set(ast.walk(edited))
        loops = [loop for loop in Scope(function).find(ast.For) if loop in nodes]
        for loop in loops:
            without = rebuilt(edited, {loop: nothing_for(loop)}, nodes)
            if self.bench.first_failure({whole: without}, self.cases) is None:
                return True
        return False

    def kills_a_line(self, edit: Edit, run: Run) -> bool:
        """Return whether a statement that used to run no longer does, even in a helper."""
        for whole in self.bench.tree.body:
            for statement in Scope(self.bench.edited(whole, edit.replacements)).find(ast.stmt):
                is_dead = run.lines.isdisjoint(lines_of(statement))
                is_a_step = not isinstance(statement, ast.Pass | Definition)
                if is_dead and is_a_step and statement.lineno in self.lines_in_use:
                    return True
        return False

    @cached_property
    def lines_in_use(self) -> set[int]:
        """Those that the answer runs as it stands, on as many cases as there is time for."""
        lines = set(self.ran)
        most_work = self.bench.work + WORK_ON_LINES_IN_USE
        for case in self.cases:
            if self.bench.work < most_work:
                lines |= self.bench.run({}, [case]).lines
        return lines


def conditions_in(function: FunctionNode) -> Iterator[ast.expr]:
    """Yield the test of each `if`, or its parts if it has `and` or `or`."""
    for line in Scope(function).find(ast.If):
        yield from line.test.values if isinstance(line.test, ast.BoolOp) else [line.test]


def tests_at_risk(edit: Edit, function: FunctionNode, bench: Workbench) -> list[ast.If]:
    """A borrowed test may stand in for any other, and a rewritten `return` for the one over it."""
    if borrows_a_test(edit, bench):
        return Scope(function).find(ast.If)
    line = statement_round(edit.suspects[0], bench)
    match edit.change, line, bench.parents.get(line):
        case Change.REWRITES, ast.Return(), ast.If() as test:
            return [test]
    return []


def borrows_a_test(edit: Edit, bench: Workbench) -> bool:
    if edit.change is Change.ADDS_TO:
        return isinstance(step_added_by(edit), ast.If)
    line = statement_round(edit.suspects[0], bench)
    return edit.change is Change.REWRITES and isinstance(line, ast.If)


def lines_like_the_added(addition: Edit, whole: ast.stmt) -> list[ast.stmt]:
    """Return those that it may stand in for: the same step, or a call or a value in its block."""
    step = step_added_by(addition)
    alike = [line for line in Scope(whole).find(ast.stmt) if gist_of(line) == gist_of(step)]
    for line in ast.iter_child_nodes(addition.suspects[0]):
        match line, step:
            case ast.Expr(ast.Call() as one), ast.Expr(ast.Call() as other):
                if are_alike(one, other):
                    alike.append(line)
            case ast.Assign(value=one), ast.Assign(value=other) if ast.dump(one) == ast.dump(other):
                alike.append(line)
    return alike


def are_alike(one: ast.Call, other: ast.Call) -> bool:
    """Two calls are, if they have one name or start from one value. A `print` is never needed."""
    has_its_value = any(ast.dump(first) in map(ast.dump, other.args) for first in one.args[:1])
    return name_called(one) != "print" and (has_its_value or name_called(one) == name_called(other))


def gist_of(step: ast.AST) -> str:
    """Two steps are alike if they do the same, whatever values they do it with."""
    match step:
        case ast.Assign([ast.Subscript(container)]):
            return f"{ast.unparse(container)}[...] = ..."
        case ast.If(test=ast.Call(callee), body=[only]):
            return f"if {ast.unparse(callee)}: {ast.unparse(only)}"
    return ast.dump(step)

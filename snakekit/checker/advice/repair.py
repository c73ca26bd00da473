"""Finding where a slip is, by looking for one small edit that makes the answer right.

This is generate-and-validate program repair: each edit is made in turn, and the edited answer is
run on the cases. To pass them is not enough, since an edit can hide a fault in place of mending it.
So a repair must also lie in code that is under suspicion, and leave all the rest in use: no line
that ran may be dead, and no variable that was read may be idle. `doubts.py` has the
kinds of edit that prove too little even then.

The search goes on after the first repair, to see whether another line would do as well. It is
bounded by counted work, so that a busy machine gives the same advice.
"""

import ast
import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product

from snakekit.checker.advice.candidates import Candidates
from snakekit.checker.advice.doubts import function_round, is_doubtful, name_called, statement_round
from snakekit.checker.advice.edits import Change, Edit, nothing_for, suspect_lines
from snakekit.checker.advice.missing_steps import step_added_by
from snakekit.checker.advice.rivals import only_makes_up
from snakekit.checker.advice.workbench import Run, Workbench, lines_of, rebuilt
from snakekit.checker.calls import MAKE
from snakekit.checker.judge.blame import blame
from snakekit.checker.judge.correctness import compare
from snakekit.checker.judge.failure import Failure
from snakekit.checker.observe.evidence import Evidence
from snakekit.source.scope import Definition, FunctionNode, Scope

WORK_ON_RIVALS = 100_000  # in lines, of what is left, once there is a repair
MAX_CPU_SECONDS = 3  # only for code whose single lines are slow
MAX_SECONDS = 10  # only for code that waits
MAX_REPAIRS = 4  # more would tell nothing


class Search:
    def __init__(self, bench: Workbench, failure: Failure, evidence: Evidence, ran: Run) -> None:
        self.bench = bench
        self.failure = failure
        self.ran = ran.lines  # in the failing case
        self.cases = cases_to_pass(failure, evidence)
        self.cpu_deadline = time.process_time() + MAX_CPU_SECONDS
        self.deadline = time.monotonic() + MAX_SECONDS

    def is_overdue(self) -> bool:
        return time.process_time() > self.cpu_deadline or time.monotonic() > self.deadline

    def repairs(self) -> list[Edit]:
        """Return a repair for each place that has one, of the best kind that gives any.

        That a line can go proves nothing alone: it may be right with another that is missing.
        """
        start = self.bench.work
        for edits, work in Candidates(self.bench, self.failure, self.ran).by_kind():
            repairs = self.repairs_among(edits, start + work)
            if repairs and all(only_makes_up(edit, self.bench) for edit in repairs):
                break  # where one such edit passes, so do others of the less telling kinds
            if any(edit.change is not Change.REMOVES for edit in repairs):
                rewrites = [edit for edit in repairs if edit.change is Change.REWRITES]
                return rewrites or list(map(self.as_a_move, repairs))
        return []

    def as_a_move(self, addition: Edit) -> Edit:
        """If the added step makes a like one of the learner's needless, that one is the fault."""
        if addition.change is not Change.ADDS_TO:
            return addition
        whole = self.bench.path_to(addition.suspects[0])[-1]
        edited = self.bench.edited(whole, addition.replacements)
        for line in lines_like_the_added(addition, whole):
            moved = rebuilt(edited, {line: nothing_for(line)}, set(ast.walk(edited)))
            if line in ast.walk(edited) and self.bench.run({whole: moved}, self.cases).passes:
                return Edit({whole: moved}, Change.MOVES, [line])
        return addition

    def repairs_among(self, edits: Iterable[Edit], most_work: int) -> list[Edit]:
        repairs: list[Edit] = []
        for edit in edits if self.bench.work < most_work else ():
            is_news = all(suspect_lines(edit) != suspect_lines(each) for each in repairs)
            if is_news and (run := self.proof_of(edit)):
                repairs.append(edit._replace(reach=len(run.lines)))
                most_work = min(most_work, self.bench.work + WORK_ON_RIVALS)
            if self.bench.work > most_work or self.is_overdue() or len(repairs) == MAX_REPAIRS:
                break
        return repairs

    def proof_of(self, edit: Edit) -> Run | None:
        """Return the run that shows an edit to be a repair, if it is one.

        Nearly all fail the first case, so that is tried alone, in the quickest way.
        """
        if self.bench.first_failure(edit.replacements, self.cases[:1]) is not None:
            return None
        if self.gets_round_a_name(edit) or self.idles_a_variable(edit):
            return None
        if is_doubtful(edit, self.bench):
            return None
        run = self.bench.run(edit.replacements, [*self.cases[1:], self.failure.case])
        if run.failed_on is None:
            return None if self.may_hide_the_fault(edit, run) else run
        if run.failed_on != self.failure.case:  # it may well fail the next edit too
            self.cases.remove(run.failed_on)
            self.cases.insert(1, run.failed_on)
        return None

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

    def gets_round_a_name(self, edit: Edit) -> bool:
        """A line that needs an unknown name may be right, and only lack the line that sets it."""
        problem = self.failure.problem
        return edit.change is Change.REWRITES and bool(problem and "NameError" in problem.bases)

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
        most_work = self.bench.work + WORK_ON_RIVALS // 2
        for case in self.cases:
            if self.bench.work < most_work:
                lines |= self.bench.run({}, [case]).lines
        return lines

    def idles_a_variable(self, edit: Edit) -> bool:
        """Return whether a value that was worked out and used is now only worked out."""
        for whole in self.bench.statements_round(edit.replacements):
            edited = self.bench.edited(whole, edit.replacements)
            if idle_variables(edited) - idle_variables(whole):
                return True
        return False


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


def idle_variables(statement: ast.stmt) -> set[str]:
    scope = Scope(statement)
    targets = [target for each in scope.find(ast.Assign) for target in each.targets]
    return {each.id for each in targets if isinstance(each, ast.Name)} - set(scope.reads)


def cases_to_pass(failure: Failure, evidence: Evidence) -> list[int]:
    """Return the failing case, and then all but those that another method is known to spoil."""
    key = failure.key
    comparison = compare(key, evidence)
    spoilers: set[str] = set()
    if key.exercise.is_class:
        spoilers = {*blame(comparison).culprits, *evidence.unwritten, *evidence.missing}
        spoilers -= {failure.culprit, MAKE}
    cases = [failure.case]
    for case in key.cases:
        is_spoilt = not spoilers.isdisjoint([*key.step_names[case], *comparison.ran_in(case)])
        if case != failure.case and (comparison.passes(case) or not is_spoilt):
            cases.append(case)
    return cases

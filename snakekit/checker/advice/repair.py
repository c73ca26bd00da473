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
from collections import deque
from collections.abc import Iterable, Iterator
from functools import cached_property

from snakekit.checker.advice.borrowing import borrowed_edits
from snakekit.checker.advice.doubts import is_doubtful
from snakekit.checker.advice.edits import Change, Code, Edit, edits_of, nothing_for
from snakekit.checker.advice.workbench import Run, Workbench, can_be_edited, lines_of, rebuilt
from snakekit.checker.calls import MAKE
from snakekit.checker.judge.blame import blame
from snakekit.checker.judge.correctness import compare
from snakekit.checker.judge.failure import Failure
from snakekit.checker.observe.evidence import Evidence
from snakekit.source.scope import Definition, Scope, distinct

# In lines. Together they take about half a second.
WORK_ON_SMALL_EDITS = 450_000
WORK_ON_BORROWED_LINES = 150_000
WORK_ON_RIVALS = 150_000  # of what is left, once there is a repair
MAX_CPU_SECONDS = 3  # only for code whose single lines are slow
MAX_SECONDS = 10  # only for code that waits
MAX_REPAIRS = 3  # more would tell nothing


class Search:
    def __init__(self, bench: Workbench, failure: Failure, evidence: Evidence, ran: Run) -> None:
        self.bench = bench
        self.failure = failure
        self.ran = ran.lines  # in the failing case; an edit of any other line cannot mend it
        self.cases = cases_to_pass(failure, evidence)
        self.cpu_deadline = time.process_time() + MAX_CPU_SECONDS
        self.deadline = time.monotonic() + MAX_SECONDS

    def is_overdue(self) -> bool:
        return time.process_time() > self.cpu_deadline or time.monotonic() > self.deadline

    def repairs(self) -> list[Edit]:
        """Return a repair for each place that has one.

        A line that can go is weak evidence, as it may only be right with another that is missing.
        """
        small = self.repairs_among(self.small_edits(), WORK_ON_SMALL_EDITS)
        if any(edit.change is not Change.REMOVES for edit in small):
            return small
        borrowed = self.repairs_among(self.borrowed_lines(), WORK_ON_BORROWED_LINES)
        rewrites = [edit for edit in borrowed if edit.change is Change.REWRITES]
        return rewrites or [self.as_a_move(edit) for edit in borrowed] or small

    def as_a_move(self, addition: Edit) -> Edit:
        """If the learner has the step elsewhere, and it is not needed there, it only moves."""
        whole = self.bench.path_to(addition.suspects[0])[-1]
        edited = self.bench.edited(whole, addition.replacements)
        for line in lines_like_the_added(addition, whole):
            moved = rebuilt(edited, {line: nothing_for(line)}, set(ast.walk(edited)))
            if line in ast.walk(edited) and self.bench.run({whole: moved}, self.cases).passes:
                return Edit({whole: moved}, Change.MOVES, [line])
        return addition

    def repairs_among(self, edits: Iterable[Edit], work: int) -> list[Edit]:
        repairs: list[Edit] = []
        most_work = self.bench.work + work
        for edit in edits:
            is_spent = self.bench.work > most_work or self.is_overdue()
            if is_spent or len(repairs) == MAX_REPAIRS:
                break
            is_news = all(suspect_lines(edit) != suspect_lines(each) for each in repairs)
            if is_news and self.is_a_repair(edit):
                repairs.append(edit)
                most_work = min(most_work, self.bench.work + WORK_ON_RIVALS)
        return repairs

    def small_edits(self) -> Iterator[Edit]:
        for part in self.suspect_parts:
            round_it = self.bench.path_to(part)[-1]
            yield from edits_of(self.code_that_ran(part), part, data_attributes(part, round_it))

    def borrowed_lines(self) -> Iterator[Edit]:
        for part in self.suspect_parts:
            if isinstance(part, ast.FunctionDef):
                yield from borrowed_edits(self.code_that_ran(part), part, self.failure.key.exercise)

    @cached_property
    def suspect_parts(self) -> list[ast.stmt]:
        """The function or method that fails, and then what it rests on, from the bottom up.

        Methods that each leave the right `state`, and fail only together, disagree on something
        inside. An edit of one would then only make up for the other.
        """
        key, culprit = self.failure.key, self.failure.culprit
        cleared = (
            set(key.plan.methods) - {culprit, MAKE} if culprit or key.exercise.state else set()
        )
        parts: list[ast.stmt] = []
        for statement in filter(can_be_edited, reversed(self.bench.tree.body)):
            if isinstance(statement, ast.ClassDef):
                parts += [each for each in reversed(statement.body) if name_of(each) not in cleared]
            elif not isinstance(statement, ast.Import | ast.ImportFrom):
                parts.append(statement)
        parts = [part for part in parts if not isinstance(part, Definition) or self.has_run(part)]
        return sorted(parts, key=lambda part: name_of(part) != (culprit or key.exercise.name))

    def has_run(self, statement: ast.stmt) -> bool:
        return not self.ran.isdisjoint(lines_of(statement))

    def code_that_ran(self, part: ast.stmt) -> list[Code]:
        """Return its statements and expressions, the outermost first."""
        nodes: list[Code] = []
        waiting: deque[ast.AST] = deque([part])
        while waiting:
            node = waiting.popleft()
            if isinstance(node, Code):
                nodes.append(node)
            for child in ast.iter_child_nodes(node):
                is_idle = isinstance(child, ast.stmt) and not self.has_run(child)
                is_annotation = isinstance(node, ast.arg) or child is getattr(node, "returns", None)
                if not is_idle and not is_annotation:
                    waiting.append(child)
        return nodes

    def is_a_repair(self, edit: Edit) -> bool:
        run = self.bench.run(edit.replacements, self.cases)
        if run.failed_on is None:
            leaves_code_unused = self.kills_a_line(edit, run) or self.idles_a_variable(edit)
            return not leaves_code_unused and not is_doubtful(edit, self.bench)
        if run.failed_on != self.failure.case:  # it may well fail the next edit too
            self.cases.remove(run.failed_on)
            self.cases.insert(1, run.failed_on)
        return False

    def kills_a_line(self, edit: Edit, run: Run) -> bool:
        """Return whether a statement that used to run no longer does, in any case."""
        for whole in self.bench.statements_round(edit.replacements):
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


def lines_like_the_added(addition: Edit, whole: ast.stmt) -> list[ast.stmt]:
    [(old, new)] = addition.replacements.items()
    added = set(ast.iter_child_nodes(new)) - set(ast.iter_child_nodes(old))
    gists = set(map(gist_of, added))
    return [line for line in Scope(whole).find(ast.stmt) if gist_of(line) in gists]


def gist_of(step: ast.AST) -> str:
    """Two `if`s that ask one function and then do the same are alike, whatever they pass it."""
    match step:
        case ast.If(test=ast.Call(callee), body=[only]):
            return f"if {ast.unparse(callee)}: {ast.unparse(only)}"
    return ast.dump(step)


def idle_variables(statement: ast.stmt) -> set[str]:
    scope = Scope(statement)
    targets = [target for each in scope.find(ast.Assign) for target in each.targets]
    return {each.id for each in targets if isinstance(each, ast.Name)} - set(scope.reads)


def name_of(statement: ast.stmt) -> str:
    return statement.name if isinstance(statement, Definition) else ""


def data_attributes(*trees: ast.stmt) -> list[str]:
    """Return the names after a dot, other than those of methods that are called."""
    scope = Scope(*trees)
    return distinct(each.attr for each in scope.find(ast.Attribute) if each not in scope.callees)


def suspect_lines(edit: Edit) -> set[int]:
    return {suspect.lineno for suspect in edit.suspects}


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

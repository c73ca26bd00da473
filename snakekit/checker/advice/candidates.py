"""Which edits a search for a repair tries, and in what order."""

import ast
from collections import deque
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from snakekit.checker.advice.borrowing import Lender, rewritten_lines, rewritten_pieces
from snakekit.checker.advice.edits import Code, Edit
from snakekit.checker.advice.missing_steps import (
    borrowed_steps,
    closing_returns,
    new_steps,
    steps_to_borrow,
    usual_steps,
)
from snakekit.checker.advice.model import model_for, taken_from_outside
from snakekit.checker.advice.moves import with_steps_reordered
from snakekit.checker.advice.mutations import Names
from snakekit.checker.advice.small_edits import contrived_edits, repeated_edits, small_edits
from snakekit.checker.advice.workbench import Workbench, can_be_edited, lines_of
from snakekit.checker.calls import MAKE
from snakekit.checker.judge.failure import Failure
from snakekit.checker.observe.evidence import returned_in
from snakekit.runtime.problem import Problem
from snakekit.source.scope import Definition, FunctionNode, Scope, distinct

# In lines. It comes to about half a second.
WORK_ON_SMALL_EDITS = 350_000  # at most, so that some is left for the larger
WORK_ON_EDITS = 680_000


class Candidates:
    def __init__(self, bench: Workbench, failure: Failure, ran: set[int]) -> None:
        self.bench = bench
        self.failure = failure
        self.ran = ran  # the lines of the failing case; an edit of any other cannot mend it

    def by_kind(self) -> Iterator[tuple[Iterable[Edit], int]]:
        """Yield each kind, the most telling first, with the work by which it must be done."""
        own = [part for part in self.suspect_parts if not self.is_given(part)]
        functions = [part for part in own if isinstance(part, FunctionNode)]
        small = chain.from_iterable(map(self.small_edits, own))
        yield chain.from_iterable(map(self.closing_returns, functions)), WORK_ON_SMALL_EDITS
        yield small, WORK_ON_SMALL_EDITS
        for edits in (
            map(self.repeated_edits, own),
            map(with_steps_reordered, map(self.code_that_ran, functions)),
            map(self.whole_lines, functions),
            map(self.contrived_edits, own),
            map(self.likely_borrowings, functions),
            [small],  # if any are left
            map(self.parts_of_lines, functions),
            map(self.renamed_lines, functions),
        ):
            yield chain.from_iterable(edits), WORK_ON_EDITS
        for part in filter(self.is_given, self.suspect_parts):
            yield self.small_edits(part), WORK_ON_SMALL_EDITS

    def is_given(self, part: ast.stmt) -> bool:
        """A helper that the solution uses too is the course's, or has a check of its own."""
        return name_of(part) in taken_from_outside(self.failure.key.exercise)

    def closing_returns(self, function: FunctionNode) -> Iterator[Edit]:
        """They come first: a test that is made always true would also stop a call giving None."""
        if self.failure.is_in_a_call and not returned_in(self.failure.actual).has_result:
            yield from closing_returns(function, returned_in(self.failure.expected).result)

    def small_edits(self, part: ast.stmt) -> Iterator[Edit]:
        """Each try at an endless loop is dear, so they begin with the loop."""
        nodes, names = self.code_that_ran(part), self.names_for(part)
        stuck = set(Scope(*loops_stopped_in(self.failure.problem, part)).nodes)
        yield from small_edits([node for node in nodes if node in stuck], part, names)
        yield from small_edits([node for node in nodes if node not in stuck], part, names)

    def repeated_edits(self, part: ast.stmt) -> Iterator[Edit]:
        return repeated_edits(self.code_that_ran(part), part, self.names_for(part))

    def whole_lines(self, function: FunctionNode) -> Iterator[Edit]:
        nodes, lender = self.code_that_ran(function), Lender(self.failure.key.exercise, function)
        yield from rewritten_lines(nodes, lender.lines, lender)
        yield from usual_steps(nodes, function, self.bench.path_to(function)[-1])

    def contrived_edits(self, part: ast.stmt) -> Iterator[Edit]:
        return contrived_edits(self.code_that_ran(part), part)

    def likely_borrowings(self, function: FunctionNode) -> Iterator[Edit]:
        nodes, lender = self.code_that_ran(function), Lender(self.failure.key.exercise, function)
        yield from rewritten_pieces(nodes, lender, in_like_settings=True)
        yield from borrowed_steps(nodes, steps_to_borrow(lender))

    def parts_of_lines(self, function: FunctionNode) -> Iterator[Edit]:
        lender = Lender(self.failure.key.exercise, function)
        return rewritten_pieces(self.code_that_ran(function), lender, in_like_settings=False)

    def renamed_lines(self, function: FunctionNode) -> Iterator[Edit]:
        nodes, lender = self.code_that_ran(function), Lender(self.failure.key.exercise, function)
        yield from rewritten_lines(nodes, lender.renamed_lines, lender)
        yield from borrowed_steps(nodes, new_steps(lender.renamed_lines))

    def names_for(self, part: ast.stmt) -> Names:
        exercise, scope = self.failure.key.exercise, Scope(part)
        whole = self.bench.path_to(part)[-1]
        local = distinct([*scope.writes, *scope.parameters])
        outside = [*scope.reads, *taken_from_outside(exercise), name_of(whole)]
        model = model_for(exercise, name_of(part))
        return Names(
            variables=[name for name in local if name not in scope.calls and name != "self"],
            attributes=data_attributes(part, whole, *([model] if model else [])),
            outside=[name for name in distinct(outside) if name[:1].isupper()],
        )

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


def loops_stopped_in(problem: Problem | None, part: ast.AST) -> list[ast.While]:
    stopped_at = {line.text for line in problem.lines} if problem and problem.is_stop else set()
    loops = Scope(part).find(ast.While)
    return [loop for loop in loops if f"while {ast.unparse(loop.test)}:" in stopped_at]


def name_of(statement: ast.stmt) -> str:
    return statement.name if isinstance(statement, Definition) else ""


def data_attributes(*trees: ast.stmt) -> list[str]:
    """Return the names after a dot, other than those of methods that are called."""
    scope = Scope(*trees)
    return distinct(each.attr for each in scope.find(ast.Attribute) if each not in scope.callees)

"""All that a rule of advice may look at. What needs the answer run again is found only if asked."""

import ast
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from snakekit.checker.advice.code_facts import CodeFacts, facts_about
from snakekit.checker.advice.doubts import only_leaves_early
from snakekit.checker.advice.edits import Change, Edit, suspect_lines
from snakekit.checker.advice.repair import Search, cases_to_pass
from snakekit.checker.advice.slips import Slip, slips_in
from snakekit.checker.advice.stale_values import slips_in_variables
from snakekit.checker.advice.surprises import surprises_in
from snakekit.checker.advice.watching import Seen, values_in_sums, values_of_tests
from snakekit.checker.advice.workbench import (
    Replacements,
    Run,
    Workbench,
    can_be_edited,
    lines_of,
    safely,
)
from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.correctness import compare
from snakekit.checker.judge.failure import Failure
from snakekit.checker.judge.findings import Status
from snakekit.checker.observe.evidence import Evidence
from snakekit.source.cells import parsed
from snakekit.source.scope import FunctionNode

# In lines.
WORK_ON_MENDS = 100_000
WORK_ON_COVERAGE = 300_000
BORROWED = (Change.ADDS_TO, Change.REWRITES)  # such a line can make up for a slip in another


@dataclass
class Clues:
    failure: Failure
    source: str  # of the whole answer; empty if it cannot be had
    evidence: Evidence | None = None  # given only if a rule may run the answer again
    faulty_helpers: Mapping[str, Status] = field(default_factory=dict)
    may_search: bool = True  # for a repair
    work_on_mends: int = field(default=0, init=False)

    @property
    def exercise(self) -> Exercise:
        return self.failure.key.exercise

    @property
    def method(self) -> str:
        """The one whose code to look at."""
        return self.failure.culprit or self.failure.method

    @cached_property
    def facts(self) -> CodeFacts:
        return facts_about(self.source, self.exercise.name, self.method)

    @cached_property
    def tree(self) -> ast.Module:
        return parsed(self.source)

    @cached_property
    def functions(self) -> list[FunctionNode]:
        """The answer's functions and methods, without those inside another function."""
        statements = list(self.tree.body)
        for statement in self.tree.body:
            if isinstance(statement, ast.ClassDef):
                statements += statement.body
        return [each for each in statements if isinstance(each, FunctionNode)]

    @cached_property
    def bench(self) -> Workbench:
        return Workbench(self.failure.key, self.tree)

    @cached_property
    def rerun(self) -> Run | None:
        """What the failing case does when it is the first that is tried."""
        if self.evidence is None:
            return None
        with safely():
            return self.bench.run({}, [self.failure.case])

    @cached_property
    def repairs(self) -> list[Edit]:
        """A failure that does not come again would seem to be mended by any edit."""
        if not self.may_search or not self.evidence or not self.rerun or self.rerun.passes:
            return []
        problem = self.failure.problem
        if self.bench.is_endless and not (problem and problem.is_stop):
            return []  # it is only long, so the true repair would be stopped and a false one pass
        with safely():
            return Search(self.bench, self.failure, self.evidence, self.rerun).repairs()

    @cached_property
    def tests_seen(self) -> Seen:
        """What the variables in the answer's tests held, in the failing case."""
        if not self.rerun or self.rerun.passes:
            return {}
        with safely():
            return values_of_tests(self.bench, self.failure.case)

    @cached_property
    def sums_seen(self) -> Seen:
        """The same, for the variables beside `+`, `*` and the like."""
        if not self.rerun or self.rerun.passes:
            return {}
        with safely():
            return values_in_sums(self.bench, self.failure.case)

    @cached_property
    def slips(self) -> list[Slip]:
        """The lines that look like slips, of those that the failing case may have run."""
        own_methods = {function.name for function in self.functions}
        slips: list[Slip] = []
        unlikelier: list[Slip] = []
        for function in filter(can_be_edited, self.functions):
            if self.may_have_run(lines_of(function)):
                slips += slips_in(function, own_methods)
                unlikelier += surprises_in(function)
                unlikelier += slips_in_variables(function, self.bench.path_to(function)[-1])
        return [slip for slip in slips + unlikelier if self.may_have_run(lines_of(slip.node))]

    def is_mended_by(self, replacements: Replacements, wholly: bool = False) -> bool:
        """Return whether these make the failing case pass, spoil no other, and skip no line."""
        if not self.rerun or self.rerun.passes or self.work_on_mends > WORK_ON_MENDS:
            return False
        if only_leaves_early(replacements, self.bench):
            return False
        cases = [self.failure.case, *self.cases_passed]
        if wholly and self.evidence:
            cases = cases_to_pass(self.failure, self.evidence)
        work_before = self.bench.work
        with safely():
            run = self.bench.run(replacements, cases)
        self.work_on_mends += self.bench.work - work_before
        return run.passes and self.rerun.lines <= run.lines

    @cached_property
    def cases_passed(self) -> list[int]:
        assert self.evidence, "they are needed only to run the answer again"
        comparison = compare(self.failure.key, self.evidence)
        return [case for case in self.failure.key.cases if comparison.passes(case)]

    def may_have_run(self, lines: Iterable[int]) -> bool:
        return self.rerun is None or not self.rerun.lines.isdisjoint(lines)

    def never_runs(self, lines: range) -> bool:
        """Return whether every case was tried, and none ran any of these."""
        if self.may_have_run(lines):
            return False
        most_work = self.bench.work + WORK_ON_COVERAGE
        with safely():
            return all(
                self.bench.work < most_work and self.bench.run({}, [case]).lines.isdisjoint(lines)
                for case in self.failure.key.cases
            )

    def is_repaired_at(self, lines: Iterable[int]) -> bool:
        repaired = {line for edit in self.repairs for line in suspect_lines(edit)}
        return not repaired.isdisjoint(lines)

    def clears(self, lines: Iterable[int]) -> bool:
        """Return whether a small edit elsewhere makes the answer right, with these as they are."""
        is_repaired = any(edit.change not in BORROWED for edit in self.repairs)
        return is_repaired and not self.is_repaired_at(lines)

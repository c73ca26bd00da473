"""Finding where a slip is, by looking for one small edit that makes the answer right.

This is generate-and-validate program repair: each edit is made in turn, and the edited answer is
run on the cases. To pass them is not enough, since an edit can hide a fault in place of mending it.
So a repair must also lie in code that is under suspicion, and leave all the rest in use.
`cover_ups.py` tests for that. `doubts.py` has the kinds of edit that prove too little even then.

The search goes on after the first repair, to see whether another line would do as well. It is
bounded by counted work, so that a busy machine gives the same advice.
"""

import ast
import time
from collections.abc import Iterable

from snakekit.checker.advice.candidates import Candidates
from snakekit.checker.advice.cover_ups import CoverUps, lines_like_the_added
from snakekit.checker.advice.doubts import is_doubtful
from snakekit.checker.advice.edits import Change, Edit, nothing_for, suspect_lines
from snakekit.checker.advice.rivals import only_makes_up
from snakekit.checker.advice.workbench import Run, Workbench, rebuilt
from snakekit.checker.calls import MAKE
from snakekit.checker.judge.blame import blame
from snakekit.checker.judge.correctness import compare
from snakekit.checker.judge.failure import Failure
from snakekit.checker.observe.evidence import Evidence
from snakekit.source.scope import Scope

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
        self.cover_ups = CoverUps(bench, self.cases, self.ran)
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
            return None if self.cover_ups.may_hide_the_fault(edit, run) else run
        if run.failed_on != self.failure.case:  # it may well fail the next edit too
            self.cases.remove(run.failed_on)
            self.cases.insert(1, run.failed_on)
        return None

    def gets_round_a_name(self, edit: Edit) -> bool:
        """A line that needs an unknown name may be right, and only lack the line that sets it."""
        problem = self.failure.problem
        return edit.change is Change.REWRITES and bool(problem and "NameError" in problem.bases)

    def idles_a_variable(self, edit: Edit) -> bool:
        """Return whether a value that was worked out and used is now only worked out."""
        for whole in self.bench.statements_round(edit.replacements):
            edited = self.bench.edited(whole, edit.replacements)
            if idle_variables(edited) - idle_variables(whole):
                return True
        return False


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

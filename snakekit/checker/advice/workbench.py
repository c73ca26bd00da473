"""Running an answer again, with some of its code replaced, to see what difference that makes.

The invariant is that the learner's tree never changes: an edited statement is a copy, which shares
all that the edit leaves alone. Only that statement is compiled again. All work is counted, in
lines, so that a search can stop at the same place on a busy machine as on an idle one.
"""

import ast
import inspect
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.correctness import fault_in
from snakekit.checker.judge.key import Key
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.evidence import Observation
from snakekit.checker.observe.observer import Observer
from snakekit.checker.observe.plan import limits_for
from snakekit.runtime.answer import show_nothing
from snakekit.runtime.budget import TOO_BIG
from snakekit.runtime.containment import contained
from snakekit.runtime.guard import Guard, Limits
from snakekit.runtime.outside import as_the_grader_would
from snakekit.runtime.ownership import Namespace, TheirCode
from snakekit.runtime.problem import Problem
from snakekit.runtime.recompiling import LAZY_ANNOTATIONS, nodes_in
from snakekit.runtime.tracer import Watch
from snakekit.source.scope import Scope

LONGEST_EDITED = 400  # lines of one function or class; a longer takes too long to compile
FILE_NAME = "<an edit>"

# What our own work is worth, in lines of the learner's.
LINES_A_TRY = 400
LINES_TO_COMPILE_A_LINE = 25
LINES_TO_LOAD_A_STATEMENT = 60
LINES_A_STEP = 60
LINES_TO_FILL_MEMORY = 150_000

# Many edits make a loop that never ends, so the first cases have little patience: some spare lines,
# and a few times as many as the solution or the answer takes.
IMPATIENT_CASES = 2
SPARE_LINES = 600
TIMES_AS_MANY = 4
USUAL_LINES = 600  # for a solution that we lack
PATIENT = limits_for(50_000)

Replacements = Mapping[ast.AST, ast.AST]  # for some of the learner's nodes, what stands there now


class Run(NamedTuple):
    """What came of trying an answer on some cases."""

    failed_on: int | None  # the first case that it got wrong
    lines: set[int]  # the numbers of those that ran

    @property
    def passes(self) -> bool:
        return self.failed_on is None


@contextmanager
def safely() -> Iterator[None]:
    """Use a workbench only in here. Edited code may do anything, and must touch no file."""
    quietly = warnings.catch_warnings(action="ignore")  # they would be of code that nobody wrote
    with seeded_random(), contained(), as_the_grader_would(), quietly:
        yield


class Workbench:
    def __init__(self, key: Key, tree: ast.Module) -> None:
        self.key = key
        self.tree = tree
        self.codes = {statement: compiled(statement) for statement in tree.body}
        self.work = 0
        self.patience: dict[int, Limits] = {}
        self.is_endless = False  # whether the answer, as it stands, has run out of patience here
        self.lent = constants_to_lend(key.exercise, tree)

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in nodes_in(self.tree) for child in ast.iter_child_nodes(node)}

    def run(self, replacements: Replacements, cases: list[int]) -> Run:
        """Try the cases in order, up to the first failure."""
        lines: set[int] = set()

        def note_line(frame: FrameType, *_: object) -> None:
            if frame.f_code.co_filename == FILE_NAME:
                lines.add(frame.f_lineno)

        return Run(self.first_failure(replacements, cases, note_line), lines)

    def first_failure(
        self, replacements: Replacements, cases: list[int], watch: Watch | None = None
    ) -> int | None:
        impatient = {case: self.patience_for(case) for case in cases[:IMPATIENT_CASES]}
        answer = self.load(replacements)
        if answer is None:
            return cases[0]
        guard = Guard(TheirCode(answer), PATIENT, self.key.plan.forbidden, watch)
        observer = self.observer_of(answer, guard)
        with guard:
            for case in cases:
                observation = observer.observe(observer.case(case), impatient.get(case, PATIENT))
                self.work += guard.budget.lines + LINES_A_STEP * len(observation.steps)
                if guard.budget.stop and guard.budget.stop.kind == TOO_BIG.kind:
                    self.work += LINES_TO_FILL_MEMORY
                if fault_in(self.key, case, observation):
                    return case
        return None

    def patience_for(self, case: int) -> Limits:
        if self.key.plan.suite:  # few edits are tried on one
            return PATIENT
        if case not in self.patience:
            lines = min(SPARE_LINES + TIMES_AS_MANY * self.lines_needed(case), PATIENT.lines)
            self.patience[case] = Limits(lines, 0.1 + lines * 1e-5, seconds=5, skips_sleep=True)
        return self.patience[case]

    def lines_needed(self, case: int) -> int:
        """Return how many the solution takes, or the answer if that ends and takes more."""
        observation, lines = self.counted(self.key.exercise.solution, case)
        if fault_in(self.key, case, observation):  # a handout has only a stub
            lines = USUAL_LINES
        if self.is_endless or not (answer := self.load({})):
            return lines
        observation, own_lines = self.counted(answer, case)
        self.is_endless = any(type(each) is Problem and each.is_stop for each in observation.steps)
        return lines if self.is_endless else max(lines, own_lines)

    def counted(self, answer: Any, case: int) -> tuple[Observation, int]:
        def count(*_: object) -> None:
            self.work += 1

        work_before = self.work
        guard = Guard(TheirCode(answer), PATIENT, watch=count)
        observer = Observer(answer, self.key.plan.for_the_author(), guard)
        return observer.observe(observer.case(case), PATIENT), self.work - work_before

    def observer_of(self, answer: Any, guard: Guard) -> Any:
        if self.key.plan.suite:
            from snakekit.checker.suites.running import SuiteObserver

            return SuiteObserver(answer, self.key.plan, guard)
        return Observer(answer, self.key.plan, guard)

    def load(self, replacements: Replacements) -> object:
        """Run the answer's source afresh, and return the function, class or module made."""
        self.work += LINES_A_TRY + LINES_TO_LOAD_A_STATEMENT * len(self.codes)
        codes = dict(self.codes)
        for statement in self.statements_round(replacements):
            self.work += LINES_TO_COMPILE_A_LINE * len(lines_of(statement))
            codes[statement] = compiled(self.edited(statement, replacements))
        if None in codes.values():
            return None
        module = ModuleType("__main__")
        namespace = vars(module)
        namespace.update(self.lent, display=show_nothing)
        guard = Guard(TheirCode.of_namespace(namespace), PATIENT)
        outcome = guard.call(run_all, list(codes.values()), namespace)
        self.work += outcome.lines_run
        if outcome.problem:
            return None
        if self.key.plan.suite:
            return module
        answer = namespace.get(self.key.exercise.name)
        return answer if callable(answer) else None

    def path_to(self, node: ast.AST) -> list[Any]:
        """Return a node and those round it, out to its top-level statement."""
        path = []
        while node is not self.tree:
            path.append(node)
            node = self.parents[node]
        return path

    def statements_round(self, replacements: Replacements) -> set[ast.stmt]:
        return {self.path_to(node)[-1] for node in replacements}

    def edited(self, statement: ast.stmt, replacements: Replacements) -> ast.stmt:
        touched = {each for node in replacements for each in self.path_to(node)}
        edited: ast.stmt = rebuilt(statement, replacements, touched)
        return edited


def constants_to_lend(exercise: Exercise, tree: ast.Module) -> Namespace:
    """An edit may use a constant of the solution's, which the answer had no need to import."""
    known = getattr(inspect.unwrap(exercise.solution), "__globals__", {})
    used = set(Scope(tree).variables)
    names = [name for name in known if name.isupper() and name not in used]
    return {name: known[name] for name in names if cannot_change(known[name])}


def cannot_change(value: object) -> bool:
    if type(value) is tuple:
        return all(map(cannot_change, value))
    return type(value) in (int, float, str)


def rebuilt(part: Any, replacements: Replacements, touched: set[ast.AST]) -> Any:
    """Return a node or a list with the replacements made. Only what is `touched` is copied."""
    if isinstance(part, list):
        return [rebuilt(each, replacements, touched) for each in part]
    if part in replacements:
        return ast.fix_missing_locations(ast.copy_location(copy(replacements[part]), part))
    if part not in touched:
        return part
    other = copy(part)
    for field, held in ast.iter_fields(part):
        setattr(other, field, rebuilt(held, replacements, touched))
    return other


def compiled(statement: ast.stmt) -> CodeType | None:
    module = ast.Module([statement], [])
    try:
        with warnings.catch_warnings(action="ignore"):
            code: CodeType = compile(module, FILE_NAME, "exec", LAZY_ANNOTATIONS, dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError):  # such as a `break` outside its loop
        return None
    return code


def run_all(codes: list[CodeType], namespace: Namespace) -> None:
    for code in codes:
        exec(code, namespace)


def can_be_edited(statement: ast.stmt) -> bool:
    return len(lines_of(statement)) <= LONGEST_EDITED


def lines_of(node: ast.expr | ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)

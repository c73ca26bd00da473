"""Finding where a slip is, by looking for one small edit that makes the answer right.

This is generate-and-validate program repair: each edit of `edits.py` is made in turn, and the
edited answer is run on the cases. The first to pass them ends the search. The learner is shown its
place, never the edit.

The invariant is that the tree is the learner's own again after each try, so an answer with two
slips is never said to have one. The search is bounded by counted work, so that a busy machine gives
the same advice.
"""

import ast
import time
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from snakekit.checker.advice.edits import Code, Edit, edits_in
from snakekit.checker.calls import MAKE
from snakekit.checker.exercise import Function
from snakekit.checker.judge.correctness import compare, fault_in
from snakekit.checker.judge.failure import Failure
from snakekit.checker.judge.key import Key
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.evidence import Evidence
from snakekit.checker.observe.observer import Observer
from snakekit.checker.observe.plan import limits_for
from snakekit.checker.observe.trial import Trial
from snakekit.runtime.containment import contained
from snakekit.runtime.guard import Guard, Limits
from snakekit.runtime.outside import as_the_grader_would
from snakekit.runtime.ownership import Namespace, TheirCode

MAX_LINES = 600_000  # about half a second
LINES_AN_EDIT = 600  # what our own part of each is worth
LINES_A_STEP = 60
MAX_CPU_SECONDS = 3  # for code whose single lines are slow
MAX_SECONDS = 10  # for code that waits

# Many edits make a loop that never ends, so the first cases have little patience.
IMPATIENT_CASES = 2
IMPATIENT = Limits(lines=3_000, cpu_seconds=0.1, seconds=5, skips_sleep=True)
PATIENT = limits_for(50_000)

IN_A_LINE = "Look at `{part}`, in `{line}`. One small change there would put this right."
A_WHOLE_LINE = "Look at `{line}`. One small change to that line, or to its place, would do."


class Validation(NamedTuple):
    passes: bool
    lines: int  # about how many it took to find that out


def where_to_look(failure: Failure, trial: Trial) -> str | None:
    """Return advice that points at the slip behind a failure, if it is found."""
    assert trial.evidence, "only an answer that was tried can fail"
    source = trial.kept.source
    with seeded_random(), contained(), as_the_grader_would():  # edited code must touch no file
        edit = first_repair(failure, ast.parse(source), cases_to_pass(failure, trial.evidence))
    return pointing_at(edit.suspect, source) if edit else None


def first_repair(failure: Failure, tree: ast.Module, cases: list[int]) -> Edit | None:
    name = failure.key.exercise.name
    cpu_deadline, deadline = time.process_time() + MAX_CPU_SECONDS, time.monotonic() + MAX_SECONDS
    lines_left = MAX_LINES
    for edit in candidate_edits(tree, name, failure.culprit):
        if lines_left < 0 or time.process_time() > cpu_deadline or time.monotonic() > deadline:
            break
        answer = made_with(edit, tree).get(name)
        if callable(answer):
            validation = validate(failure.key, answer, cases)
            if validation.passes:
                return edit
            lines_left -= LINES_AN_EDIT + validation.lines
    return None


def candidate_edits(tree: ast.Module, name: str, culprit: str | None) -> Iterator[Edit]:
    """Yield those of the function or method that fails, and then of the rest from the bottom up."""
    parts: list[ast.stmt] = []
    for statement in reversed(tree.body):
        if isinstance(statement, ast.ClassDef) and statement.name == name:
            parts += statement.body
        else:
            parts.append(statement)
    failing = [part for part in parts if getattr(part, "name", None) == (culprit or name)]
    for part in failing + [part for part in parts if part not in failing]:
        yield from edits_in(part)


def cases_to_pass(failure: Failure, evidence: Evidence) -> list[int]:
    """Return the failing case, and then all but those that another method may be failing."""
    key = failure.key
    if failure.culprit not in key.plan.methods:
        return [failure.case, *key.cases]
    comparison = compare(key, evidence)
    others = set(key.plan.methods) - {failure.culprit, MAKE}
    return [failure.case] + [
        case
        for case in key.cases
        if comparison.passes(case) or others.isdisjoint(key.step_names[case])
    ]


def made_with(edit: Edit, tree: ast.Module) -> Namespace:
    """Run the answer's source with one edit, and return all that it defines."""
    original = getattr(edit.holder, edit.field)
    setattr(edit.holder, edit.field, edit.value)
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(tree, "an edit", "exec")
    except (SyntaxError, ValueError):  # such as a `break` that was moved out of its loop
        return {}
    finally:
        setattr(edit.holder, edit.field, original)
    namespace: Namespace = {"__name__": "__main__"}
    Guard(TheirCode.of_namespace(namespace), IMPATIENT).call(exec, code, namespace)
    return namespace


def validate(key: Key, answer: Function, cases: list[int]) -> Validation:
    """Try the cases up to the first failure. That may well fail the next edit, so it moves up."""
    observer = Observer(answer, key.plan)
    lines = 0
    with observer.guard:
        for place, case in enumerate(cases):
            limits = IMPATIENT if place < IMPATIENT_CASES else PATIENT
            observation = observer.observe(observer.case(case), limits)
            lines += observer.guard.budget.lines + LINES_A_STEP * len(key.step_names[case])
            if fault_in(key, case, observation):
                if place > 0:
                    cases.insert(1, cases.pop(place))  # the learner's own failing case stays first
                return Validation(passes=False, lines=lines)
    return Validation(passes=True, lines=lines)


def pointing_at(suspect: Code, source: str) -> str:
    line = source.split("\n")[suspect.lineno - 1].strip()
    part = ast.get_source_segment(source, suspect) or line
    if isinstance(suspect, ast.stmt) or line.count(part) != 1 or part == line:
        return A_WHOLE_LINE.format(line=line)
    return IN_A_LINE.format(part=part, line=line)

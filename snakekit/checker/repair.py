"""Finding where a slip is, by looking for one small edit that makes the answer right.

The learner is shown the place, never the edit. Since the edit was tried, the advice is true.
"""

import ast
import time
import warnings
from typing import Any

from snakekit.checker.calls import MAKE
from snakekit.checker.correctness import fault_in
from snakekit.checker.edits import Edit, edits_in
from snakekit.checker.evidence import Evidence
from snakekit.checker.key import Key
from snakekit.checker.observer import Observer
from snakekit.checker.plan import limits_for
from snakekit.learner.guard import Guard, Limits
from snakekit.learner.ownership import TheirCode

# The search is bounded by counted work, so that a busy machine gives the same advice.
MOST_LINES = 600_000  # about half a second
LINES_AN_EDIT, LINES_A_STEP = 600, 60  # what our own part of each is worth
MOST_CPU_SECONDS = 3  # for code whose single lines are slow
FIRST_TRY = Limits(3_000, 0.1, 5, skips_sleep=True)  # many edits make a loop that never ends
LATER_TRIES = limits_for(50_000)

IN_A_LINE = "Look at `{part}`, in `{line}`. One small change there would put this right."
A_WHOLE_LINE = "Look at `{line}`. One small change to that line, or to its place, would do."


def where_to_look(key: Key, evidence: Evidence, source: str, method: str, case: int) -> str | None:
    """Return advice that points at the slip behind the failure of `case`, if it is found."""
    tree = ast.parse(source)
    cases = cases_to_pass(key, evidence, method, case)
    deadline = time.process_time() + MOST_CPU_SECONDS
    lines_left = MOST_LINES
    parts = suspects(tree, key.exercise.name, method)
    for edit in (edit for part in parts for edit in edits_in(part)):
        if lines_left < 0 or time.process_time() > deadline:
            break
        if callable(answer := made_with(edit, tree, key.exercise.name)):
            passes, lines = trial_of(key, answer, cases)
            if passes:
                return pointing_at(edit.suspect, source)
            lines_left -= LINES_AN_EDIT + lines
    return None


def suspects(tree: ast.Module, name: str, method: str) -> list[ast.AST]:
    """Return the answer's statements, the last first; for a class, the failing method first."""
    found: list[ast.AST] = []
    for statement in reversed(tree.body):
        is_its_class = isinstance(statement, ast.ClassDef) and statement.name == name
        found += getattr(statement, "body", []) if is_its_class else [statement]
    return sorted(found, key=lambda part: getattr(part, "name", None) != (method or name))


def cases_to_pass(key: Key, evidence: Evidence, method: str, case: int) -> list[int]:
    """Return `case`, and all that were tried except those which another method may be failing."""
    others = set(key.plan.methods) - {method, MAKE} if method in key.plan.methods else set()
    return [case] + [
        each
        for each, seen in enumerate(evidence.seen)
        if not others & set(key.step_names[each]) or (seen and not fault_in(key, each, seen))
    ]


def made_with(edit: Edit, tree: ast.Module, name: str) -> Any:
    original = getattr(edit.holder, edit.field)
    setattr(edit.holder, edit.field, edit.value)
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(tree, "an edit", "exec")
    except (SyntaxError, ValueError):  # such as a `break` that was moved out of its loop
        return None
    finally:
        setattr(edit.holder, edit.field, original)
    namespace: dict[str, Any] = {"__name__": "__main__"}
    Guard(TheirCode.of_namespace(namespace), FIRST_TRY).call(exec, code, namespace)
    return namespace.get(name)


def trial_of(key: Key, answer: Any, cases: list[int]) -> tuple[bool, int]:
    """Return whether an answer passes, and about how many lines it took to find out."""
    observer, lines = Observer(answer, key.plan), 0
    with observer.guard:
        for place, case in enumerate(cases):
            seen = observer.see(case, LATER_TRIES if place > 1 else FIRST_TRY)
            lines += observer.guard.tracer.lines_run + LINES_A_STEP * len(key.step_names[case])
            if not seen or fault_in(key, case, seen):
                cases.insert(min(place, 1), cases.pop(place))  # it may well fail the next edit too
                return False, lines
    return True, lines


def pointing_at(suspect: ast.expr | ast.stmt, source: str) -> str:
    line = source.split("\n")[suspect.lineno - 1].strip()
    part = ast.get_source_segment(source, suspect) or line
    if isinstance(suspect, ast.stmt) or line.count(part) != 1 or part == line:
        return A_WHOLE_LINE.format(line=line)
    return IN_A_LINE.format(part=part, line=line)

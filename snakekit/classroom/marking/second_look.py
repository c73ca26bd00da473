"""An answer that fails may have failed only here: in this file, on this computer.

If the notebook says that it passed, look for the answer that did. If there is none, ask a person.
"""

import ast
import builtins
import sys
from collections.abc import Callable
from importlib.util import find_spec
from typing import NamedTuple

from snakekit.checker.judge.findings import Status
from snakekit.checker.result import Result
from snakekit.classroom.marking.reading import Found, Reading
from snakekit.language import recorded
from snakekit.runtime.answer import Answer
from snakekit.runtime.outside import is_library_file
from snakekit.source.cells import statements_of
from snakekit.source.names import EVERYTHING

PASSED_BUT_FAILS = recorded("The notebook says that `{name}` passed, but as saved it fails.")
PASSED_BUT_NOT_LOADED = recorded(
    "The notebook says that `{name}` passed, but as saved it could not be run."
)
NOT_LOADED = recorded("`{name}` could not be run.")
# Translators: "Passed" is the heading of a check that has passed.
EARLIER_DEFINITION = recorded(
    "The last definition of `{name}` fails. The notebook says Passed, so an earlier one that does "
    "pass was marked."
)
# Translators: "its" is an answer's.
NO_DEFINITION = recorded("Its code cell may have been deleted or renamed.")
# Translators: "it" is an answer.
NO_LIBRARY = recorded("It imports `{library}`, which is not installed here.")
# Translators: "it" is an answer, and the rest are versions.
NEWER_PYTHON = recorded("It ran on Python {theirs}, and this is {ours}.")
# Translators: "it" is an answer.
UNDEFINED = recorded(
    "It uses `{name}`, which the file does not define. That may have been renamed or deleted."
)
# Translators: "it" is an answer.
CHANGED = recorded("It may have been changed after the check.")
# Translators: "it" is an answer.
CHANGED_OR_CHANCE = recorded(
    "It may have been changed after the check, or depend on chance or a set's order."
)

NOTEBOOK_NAMES = {*vars(builtins), "display"}


class Outcome(NamedTuple):
    answer: Answer
    result: Result
    doubt: str = ""
    has_mark: bool = True


def second_look(found: Found, result: Result, judge: Callable[[Answer], Result]) -> Outcome:
    """`result` is that of `found.answer`. `judge` is called only to try other definitions."""
    answer, reading = found.answer, found.reading
    assert answer and reading
    if result.passed:
        return Outcome(answer, result)
    if answer.name not in reading.document.passed:
        return without_a_pass(answer, result, reading)
    return better_reading(answer, result, reading, judge) or with_a_pass(answer, result, reading)


def without_a_pass(answer: Answer, result: Result, reading: Reading) -> Outcome:
    """With no check on record, an error here may still be one that the student never had."""
    reason = reason_here(answer, reading)
    was_checked = answer.name in reading.document.failed
    if not reason and not was_checked and result.status is Status.ERROR:
        reason = newer_python(reading)
    if not reason:
        return Outcome(answer, result)
    return Outcome(answer, result, f"{NOT_LOADED.format(name=answer.name)} {reason}", False)


def better_reading(
    answer: Answer, result: Result, reading: Reading, judge: Callable[[Answer], Result]
) -> Outcome | None:
    """The order in which cells ran is on record, so what that gives is in no doubt."""
    as_run = reading.answer_as_run(answer.name)
    if as_run.blocks and as_run.source != answer.source:
        other = judge(as_run)
        if passes_visible_cases(other) and (other.passed or not passes_visible_cases(result)):
            return Outcome(as_run, other)
    if not passes_visible_cases(result):
        for earlier in reading.earlier_answers(answer.name):
            if passes_visible_cases(other := judge(earlier)):
                return Outcome(earlier, other, EARLIER_DEFINITION.format(name=answer.name))
    return None


def with_a_pass(answer: Answer, result: Result, reading: Reading) -> Outcome:
    if reason := reason_here(answer, reading) or reason_in_the_file(answer, result, reading):
        doubt = f"{PASSED_BUT_NOT_LOADED.format(name=answer.name)} {reason}"
        return Outcome(answer, result, doubt, has_mark=False)
    if passes_visible_cases(result):
        return Outcome(answer, result)
    reason = newer_python(reading) or CHANGED_OR_CHANCE
    return Outcome(answer, result, f"{PASSED_BUT_FAILS.format(name=answer.name)} {reason}")


def passes_visible_cases(result: Result) -> bool:
    examples = [each.example for each in result.verdicts if each.example]
    return result.passed or (result.on_hidden_case and all(each.is_hidden for each in examples))


def reason_here(answer: Answer, reading: Reading) -> str:
    """Return why this computer cannot run the answer, though the student's may."""
    packages = packages_imported(answer).difference(reading.contents.given)
    if missing := sorted(filter(is_missing, packages)):
        return NO_LIBRARY.format(library=missing[0])
    return newer_python(reading) if answer.errors else ""


def reason_in_the_file(answer: Answer, result: Result, reading: Reading) -> str:
    """Return why the file does not hold a whole answer, if it does not."""
    if not answer.blocks:
        return NO_DEFINITION
    if undefined := sorted(undefined_names(answer)):
        return UNDEFINED.format(name=undefined[0])
    if answer.errors or (result.remarks and not passes_visible_cases(result)):
        return newer_python(reading) or CHANGED
    return ""


def newer_python(reading: Reading) -> str:
    theirs, ours = reading.document.python, sys.version_info[:2]
    if not theirs or theirs <= ours:
        return ""
    return NEWER_PYTHON.format(theirs="{}.{}".format(*theirs), ours="{}.{}".format(*ours))


def packages_imported(answer: Answer) -> set[str]:
    modules = []
    for statement in statements_of(answer):
        for node in ast.walk(statement.tree or ast.Pass()):
            if isinstance(node, ast.Import):
                modules += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.append(node.module)
    return {module.partition(".")[0] for module in modules}


def is_missing(package: str) -> bool:
    """A file beside the grader is no library: the sandbox could not read it."""
    if package in ("snakekit", "__main__") or package in sys.stdlib_module_names:
        return False
    spec = find_spec(package)
    places = [spec.origin, *(spec.submodule_search_locations or [])] if spec else []
    return not any(map(is_library_file, places))


def undefined_names(answer: Answer) -> set[str]:
    names = [statement.names for statement in statements_of(answer)]
    bound = {name for each in names for name in each.bound | each.altered}
    read = {name for each in names for name in each.read | each.read_later}
    return set() if EVERYTHING in bound else read - bound - NOTEBOOK_NAMES

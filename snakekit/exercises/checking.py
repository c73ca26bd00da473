"""`check`: judge an answer in a notebook, and save it if it passes."""

import sys
from contextlib import AbstractContextManager, ExitStack
from types import FrameType
from typing import Any

from snakekit.checker.exercise import Exercise
from snakekit.checker.helper_faults import blame_helpers
from snakekit.checker.result import NOT_STARTED, Result, failed
from snakekit.checker.trying import result_for_object, result_for_source
from snakekit.exercises import notebook_slips
from snakekit.exercises.catalog import taught_with
from snakekit.exercises.registry import exercise_named, folder_for, is_known, key_for, settings
from snakekit.learner import store
from snakekit.learner.answer import Answer
from snakekit.learner.history import cells_run, variable_for
from snakekit.learner.inlining import with_saved_work
from snakekit.learner.outside import as_the_grader_would
from snakekit.learner.ownership import Namespace
from snakekit.learner.reader import Program

HOW_TO_START = (
    "Put your code in place of the ... , run that code cell, and then check again. The menu at the "
    "top must say Code for that cell, not Markdown."
)
NOT_SAVED = (
    "It could not be saved, since no code cell gives it a name of its own. Write it as "
    "`def {name}` or `class {name}`, at the left edge of a code cell."
)
NOT_GRADED = (
    "The grader would not find this answer, since no code cell gives it a name of its own. Write "
    "it as `def {name}` or `class {name}`, at the left edge of a code cell."
)
NOT_A_FUNCTION = (
    "check needs the function itself, but it got a value of type {kind}. Give only its name, with "
    'no quotes and no brackets after it: `check(move)`, not `check(move(...))` or `check("move")`.'
)


def check(answer: Any, name: str | None = None) -> Result:
    """Try your function or class on many cases, and show the smallest that it gets wrong.

    `check(move)` picks the exercise by name, and `check(my_move, "move")` names it.
    `check(ArrayBody, "pop")` checks one method. Code that passes is saved in `my_snake/`.
    """
    caller = sys._getframe(1)
    try:
        answer, exercise, method = understand(answer, name, caller.f_globals)
    except LookupError as error:
        return failed("check", str(error))
    result = judge_and_save(answer, exercise, method, caller).about(method)
    if result.status == NOT_STARTED and not (result.advice or result.notes):
        result.notes.append(HOW_TO_START)
    if not result.passed and settings.hints and (exercise.hints or not settings.in_assignment):
        result.notes.append(f'Stuck? Run `hint("{result.topic}")` in a new code cell.')
    return result


def judge_and_save(answer: Any, exercise: Exercise, method: str, caller: FrameType) -> Result:
    """What is judged is the answer's source, since that is what gets saved and graded."""
    name, program = exercise.name, Program(cells_run(caller))
    variable = variable_for(answer, name, caller.f_globals)
    written = program.latest(name, variable, settings.in_assignment) if variable else Answer(name)
    if not written.blocks and not written.errors:
        return judge_unnamed(answer, exercise)
    if settings.in_assignment and (missing := notebook_slips.missing_at_grading(written)):
        return failed(name, missing)
    with like_grading():
        whole = written if settings.in_assignment else with_saved_work(written)
        result, kept = result_for_source(key_for(exercise), whole)
        others = settings.names if settings.in_assignment else taught_with(name)
        blame_helpers(result, whole, filter(is_known, others), judge_helper, settings.in_assignment)
    namespace = caller.f_globals
    result.notes += notebook_slips.notes_on(result, method, answer, written, program, namespace)
    if result.passed:
        result.notes.append(save(kept))
    return result


def judge_helper(helper: Answer) -> Result:
    return result_for_source(key_for(exercise_named(helper.name)), helper)[0]


def judge_unnamed(answer: Any, exercise: Exercise) -> Result:
    with like_grading():
        result = result_for_object(key_for(exercise), answer)
    if result.passed and settings.in_assignment:
        return failed(exercise.name, NOT_GRADED.format(name=exercise.name))
    result.notes += [NOT_SAVED.format(name=exercise.name)] * result.passed
    return result


def like_grading() -> AbstractContextManager[Any]:
    """Drop what an answer displays, which would appear once for every case."""
    conditions = ExitStack()
    if "IPython" in sys.modules:
        from IPython.utils.capture import capture_output

        conditions.enter_context(capture_output(stdout=False, stderr=False))
    if settings.in_assignment:
        conditions.enter_context(as_the_grader_would())
    return conditions


def understand(answer: Any, name: str | None, namespace: Namespace) -> tuple[Any, Exercise, str]:
    """Return the answer, its exercise, and the one method to report on (or "" for all)."""
    if not callable(answer):
        raise LookupError(NOT_A_FUNCTION.format(kind=type(answer).__name__))
    owner, _, member = getattr(answer, "__qualname__", "").rpartition(".")
    is_a_method = isinstance(namespace.get(owner), type) and hasattr(answer, "__globals__")
    if name is None and is_a_method and is_known(owner) and member in methods_of(owner):
        answer, name = namespace[owner], member  # as in check(ArrayBody.pop)
    name = str(name or name_of(answer, namespace))
    if isinstance(answer, type) and "." not in name and name != answer.__name__:
        own = name_of(answer, namespace)
        is_its_method = is_known(own) and name in methods_of(own)
        name = f"{own}.{name}" if is_its_method or not is_known(name) else name
    title, _, method = name.partition(".")
    exercise = exercise_named(title)
    if method and method not in methods_of(title):
        methods = ", ".join(methods_of(title))
        raise LookupError(f"{title} has no method {method} to check. It has: {methods}.")
    if exercise.is_class and not isinstance(answer, type):
        raise LookupError(f"{title} must be a class, so its first line starts with `class`.")
    return answer, exercise, method


def methods_of(name: str) -> tuple[str, ...]:
    return key_for(exercise_named(name)).plan.methods


def name_of(answer: Any, namespace: Namespace) -> str:
    """Return the answer's own name, or for a lambda or a wrapper, the variable that holds it."""
    own = getattr(answer, "__name__", "?")
    variables = [key for key, value in namespace.items() if value is answer]
    return next(filter(is_known, [own] * own.isidentifier() + variables), own)


def save(answer: Answer) -> str:
    try:
        path = store.save(answer.name, answer.source, folder_for(answer.name))
    except OSError as error:
        return f"It could not be saved: {error}."
    return f"Saved as `{path.as_posix()}`."

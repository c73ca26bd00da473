"""`check`: judge an answer in a notebook, and save it if it passes."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

from snakekit.checker.helper_faults import blame_helpers
from snakekit.checker.judge.findings import Status
from snakekit.checker.pipeline import result_for_object, result_for_source
from snakekit.checker.result import Result, failed
from snakekit.exercises import notebook_slips
from snakekit.exercises.catalog import taught_with
from snakekit.exercises.registry import exercise_named, folder_for, is_known, key_for, settings
from snakekit.exercises.request import Request, understand
from snakekit.language import N_, gettext
from snakekit.runtime.answer import Answer
from snakekit.runtime.outside import as_the_grader_would
from snakekit.saved import store
from snakekit.saved.inlining import with_saved_work
from snakekit.source.history import cells_run, variable_for
from snakekit.source.reader import Program

HOW_TO_START = N_(
    "Put your code in place of the ... , run that code cell, and then check again. The menu at the "
    "top must say Code for that cell, not Markdown."
)
NOT_SAVED = N_(
    "It could not be saved, since no code cell gives it a name of its own. Write it as "
    "`def {name}` or `class {name}`, at the left edge of a code cell."
)
NOT_GRADED = N_(
    "The grader would not find this answer, since no code cell gives it a name of its own. Write "
    "it as `def {name}` or `class {name}`, at the left edge of a code cell."
)
STUCK = N_('Stuck? Run `hint("{topic}")` in a new code cell.')


def check(answer: object, name: str | None = None) -> Result:
    """Try your function or class on many cases, and show the smallest that it gets wrong.

    `check(move)` picks the exercise by name, and `check(my_move, "move")` names it.
    `check(ArrayBody, "pop")` checks one method, and `check("stack")` runs an instructor's tests.
    Code that passes is saved in `my_snake/`.
    """
    caller = sys._getframe(1)
    try:
        request = understand(answer, name, caller.f_globals)
    except LookupError as error:
        return failed("check", str(error))
    result = judge_and_save(request, caller).about(request.method)
    if result.status is Status.NOT_STARTED and not result.advice and not result.notes:
        result.notes.append(gettext(HOW_TO_START))
    has_hints = settings.hints and (request.exercise.hints or not settings.in_assignment)
    if has_hints and not result.passed:
        result.notes.append(gettext(STUCK).format(topic=result.topic))
    return result


def judge_and_save(request: Request, caller: FrameType) -> Result:
    """What is judged is the answer's source, since that is what gets saved and graded."""
    name, namespace = request.exercise.name, caller.f_globals
    program = Program(cells_run(caller), modules=request.exercise.modules)
    variable = name if request.exercise.suite else variable_for(request.answer, name, namespace)
    written = program.latest(name, variable, settings.in_assignment) if variable else Answer(name)
    if not written.blocks and not written.errors and not request.exercise.suite:
        return judge_unnamed(request)
    if settings.in_assignment and (missing := notebook_slips.missing_at_grading(written)):
        return failed(name, missing)
    with like_grading():
        whole = written if settings.in_assignment else with_saved_work(written)
        result, kept = result_for_source(key_for(request.exercise), whole)
        others = settings.names if settings.in_assignment else taught_with(name)
        blame_helpers(result, whole, filter(is_known, others), judge_helper, settings.in_assignment)
    result.notes += notebook_slips.notes_on(result, request, written, program, namespace)
    if result.passed:
        result.notes.append(save(kept))
    return result


def judge_helper(helper: Answer) -> Result:
    result, _ = result_for_source(key_for(exercise_named(helper.name)), helper)
    return result


def judge_unnamed(request: Request) -> Result:
    name = request.exercise.name
    with like_grading():
        result = result_for_object(key_for(request.exercise), request.answer)
    if result.passed and settings.in_assignment:
        return failed(name, gettext(NOT_GRADED).format(name=name))
    if result.passed:
        result.notes.append(gettext(NOT_SAVED).format(name=name))
    return result


@contextmanager
def like_grading() -> Iterator[None]:
    """Drop what an answer displays, which would appear once for every case."""
    with ExitStack() as conditions:
        if "IPython" in sys.modules:
            from IPython.utils.capture import capture_output

            conditions.enter_context(capture_output(stdout=False, stderr=False))
        if settings.in_assignment:
            conditions.enter_context(as_the_grader_would())
        yield


def save(answer: Answer) -> str:
    try:
        path = store.save(answer.name, answer.source, folder_for(answer.name))
    except OSError as error:
        return gettext("It could not be saved: {error}.").format(error=error)
    return gettext("Saved as `{path}`.").format(path=path.as_posix())

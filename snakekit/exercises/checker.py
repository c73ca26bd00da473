"""`check`: judge an answer in a notebook, and save it if it passes."""

import sys
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from snakekit.exercises.exercise import Exercise
from snakekit.exercises.observing import Plan, observe
from snakekit.exercises.registry import exercise_named, known_exercises, settings
from snakekit.exercises.result import HOW_TO_START, Result, Verdict
from snakekit.exercises.trial import TOGETHER
from snakekit.learner import store
from snakekit.learner.source import NoSource, source_of
from snakekit.learner.statements import Namespace

HOW_TO_SAVE = "Write it as one whole `def` or `class`, in a code cell with no `%` lines."
CASES_FOR_A_COPY = 3  # of each trial: enough to see that saved code has all that it needs


def check(answer: Any, name: str | None = None) -> Result:
    """Try your function or class on many cases, and show the smallest that it gets wrong.

    `check(move)` picks the exercise by name, and `check(my_move, "move")` names it.
    `check(ArrayBody, "pop")` checks one method. Code that passes is saved in `my_snake/`.
    """
    caller = sys._getframe(1)
    namespace = caller.f_globals | dict(caller.f_locals)
    try:
        answer, exercise, method = understand(answer, name, namespace)
    except LookupError as error:
        return Result("check", [Verdict("", "error", str(error))])
    with no_displays():
        result = run_check(exercise, answer, exercise.plan())
        if result.passed:
            result.notes.append(save(exercise, answer, namespace))
    if method:  # a failure of all methods together may well be this method's doing
        result.verdicts = [each for each in result.verdicts if each.method in (method, TOGETHER)]
    if result.status == "not started" and not result.advice:
        result.notes.append(HOW_TO_START)
    if not result.passed and settings.hints and (exercise.hints or settings.solutions):
        result.notes.append(f'Stuck? Run `hint("{result.topic}")` in a new code cell.')
    return result


def no_displays() -> AbstractContextManager[Any]:
    """In a notebook, drop what an answer displays: it would appear once for every case."""
    if "IPython" not in sys.modules:
        return nullcontext()
    from IPython.utils.capture import capture_output

    return capture_output(stdout=False, stderr=False)


def run_check(exercise: Exercise, answer: Any, plan: Plan) -> Result:
    return exercise.judge(plan, observe(answer, plan))


def understand(answer: Any, name: str | None, namespace: Namespace) -> tuple[Any, Exercise, str]:
    """Return the answer, its exercise, and the one method to report on (or "" for all)."""
    if not callable(answer):
        raise LookupError(
            f"check needs the function itself, but it got a value of type {type(answer).__name__}. "
            "Give only its name, with no quotes and no brackets after it: `check(move)`, and not "
            '`check(move(...))` or `check("move")`.'
        )
    owner, _, member = getattr(answer, "__qualname__", "").rpartition(".")
    is_a_method = owner in known_exercises() and member in exercise_named(owner).methods
    if name is None and is_a_method and owner in namespace:  # as in check(ArrayBody.pop)
        answer, name = namespace[owner], member
    name = str(name or name_of(answer, namespace))
    if isinstance(answer, type) and name not in known_exercises() and "." not in name:
        name = f"{name_of(answer, namespace)}.{name}" if name != answer.__name__ else name
    title, _, method = name.partition(".")
    exercise = exercise_named(title)
    if method and method not in exercise.methods:
        methods = ", ".join(exercise.methods)
        raise LookupError(f"{title} has no method {method} to check. It has: {methods}.")
    if isinstance(exercise.solution, type) and not isinstance(answer, type):
        raise LookupError(f"{title} must be a class, so its first line starts with `class`.")
    return answer, exercise, method


def name_of(answer: Any, namespace: Namespace) -> str:
    """Return the answer's own name, or for a lambda or a wrapper, the variable that holds it."""
    names = [getattr(answer, "__name__", "?")]
    names += [key for key, value in namespace.items() if value is answer]
    return next((name for name in names if name in known_exercises()), names[0])


def save(exercise: Exercise, answer: Any, namespace: Namespace) -> str:
    """Save a passing answer, if its copy works by itself. Return a note on what happened."""
    plan = exercise.plan()
    batches = [
        batch._replace(cases=batch.cases[:CASES_FOR_A_COPY] if trial.failure == "wrong" else [])
        for batch, trial in zip(plan.batches, exercise.trials, strict=True)
    ]
    try:
        source = source_of(answer, exercise.name, namespace)
        copy = store.run(exercise.name, source)
        if not run_check(exercise, copy, plan._replace(batches=batches)).passed:
            raise NoSource("its copy does not work by itself")
        return f"Saved as `{store.save(exercise.name, source).as_posix()}`."
    except OSError as error:
        return f"It could not be saved: {error}."
    except (NoSource, store.LoadError) as error:
        return f"It could not be saved: {str(error).rstrip('.')}. {HOW_TO_SAVE}"

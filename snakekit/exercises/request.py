"""Understanding what a call of `check` asks for: which answer, exercise and method."""

from typing import Any, NamedTuple

from snakekit.checker.exercise import Exercise, Function
from snakekit.exercises.registry import exercise_named, is_known, key_for, settings
from snakekit.language import N_, gettext
from snakekit.runtime.ownership import Namespace

NOT_A_FUNCTION = N_(
    "check needs the function itself, but it got a value of type {kind}. Give only its name, with "
    'no quotes and no brackets after it: `check(move)`, not `check(move(...))` or `check("move")`.'
)
NO_SUCH_METHOD = N_("{name} has no method {method} to check. It has: {methods}.")
NO_METHODS = N_("{name} is a function, so it has no method {method} to check.")
NOT_A_CLASS = N_("{name} must be a class, so its first line starts with `class`.")


class Request(NamedTuple):
    answer: Any  # a function or class; for a test file, its subject if there is one
    exercise: Exercise
    method: str | None  # the one to report on, if not all


def understand(answer: object, name: str | None, namespace: Namespace) -> Request:
    """Return what `check(answer, name)` means, or raise LookupError with what to tell a learner."""
    if request := request_for_tests(answer, name, namespace):
        return request
    if not callable(answer):
        raise LookupError(gettext(NOT_A_FUNCTION).format(kind=type(answer).__name__))
    if name is None and (request := request_for_method(answer, namespace)):
        return request
    title, _, method = topic_of(answer, name, namespace).partition(".")
    exercise = exercise_named(title)
    if method and not exercise.is_class:
        raise LookupError(gettext(NO_METHODS).format(name=title, method=method))
    if method and method not in methods_of(title):
        methods = ", ".join(methods_of(title))
        raise LookupError(
            gettext(NO_SUCH_METHOD).format(name=title, method=method, methods=methods)
        )
    if exercise.is_class and not isinstance(answer, type):
        raise LookupError(gettext(NOT_A_CLASS).format(name=title))
    return Request(answer, exercise, method or None)


def module_answers() -> dict[str, tuple[str, ...]]:
    """Return the names that make up the answer to each of the assignment's test files."""
    exercises = (key.exercise for key in settings.keys.values())
    return {name: parts for exercise in exercises for name, parts in exercise.modules.items()}


def request_for_tests(answer: object, name: str | None, namespace: Namespace) -> Request | None:
    """Understand `check("stack")`, or `check(Stack)` for any name that its tests import."""
    title = answer if isinstance(answer, str) else name or getattr(answer, "__name__", None)
    for module, parts in module_answers().items():
        if title == module or (title in parts and title not in settings.names):
            exercise = exercise_named(module)
            assert exercise.suite
            return Request(namespace.get(exercise.suite.subject), exercise, None)
    return None


def request_for_method(answer: Function, namespace: Namespace) -> Request | None:
    """Understand `check(ArrayBody.pop)`."""
    title, _, method = getattr(answer, "__qualname__", "").rpartition(".")
    owner = namespace.get(title)
    if isinstance(owner, type) and hasattr(answer, "__globals__") and method in methods_of(title):
        return Request(owner, exercise_named(title), method)
    return None


def topic_of(answer: Function, name: str | None, namespace: Namespace) -> str:
    """Return "exercise" or "exercise.method". With a class, a bare `name` could be either."""
    given = str(name or name_of(answer, namespace))
    if not isinstance(answer, type) or "." in given or given == answer.__name__:
        return given
    own_name = name_of(answer, namespace)
    if given in methods_of(own_name) or not is_known(given):
        return f"{own_name}.{given}"
    return given


def methods_of(name: str) -> tuple[str, ...]:
    """Return the methods that earn marks in the exercise of that name, if there is one."""
    return key_for(exercise_named(name)).plan.methods if is_known(name) else ()


def name_of(answer: Function, namespace: Namespace) -> str:
    """Return the answer's own name, or for a lambda or a wrapper, the variable that holds it."""
    own = getattr(answer, "__name__", "?")
    if own.isidentifier() and is_known(own):
        return own
    variables = (variable for variable, value in namespace.items() if value is answer)
    return next(filter(is_known, variables), own)

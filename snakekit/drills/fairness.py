"""What an exercise must say before a person can be asked for its one right result."""

import inspect
from types import FunctionType

from snakekit.drills.drill import Drill, NoQuestion, doc_of
from snakekit.runtime.ownership import names_in

UNSEEN = ("hash", "id")  # functions whose results nobody can work out
DATA = (int, float, str, tuple, list, dict, set, frozenset)


def refuse_if_unfair(drill: Drill) -> None:
    if reason := why_it_has_no_case(drill) or why_it_has_no_one_answer(drill):
        raise NoQuestion(f"{drill.name} gives no question: {reason}.")


def why_it_has_no_case(drill: Drill) -> str | None:
    exercise = drill.exercise
    if exercise.suite:
        return "a test file has no cases to draw from"
    if not drill.generate and not exercise.generate:
        return "it has no `generate` to make fresh cases"
    if exercise.run and not (drill.generate and drill.rule):
        return "it is tried by `run`, so a Drill must have its own `generate` and `rule`"
    if (drill.make or exercise.make) and not drill.view:
        return "its object comes from `make`, so a Drill must have a `view` that shows it"
    return None


def why_it_has_no_one_answer(drill: Drill) -> str | None:
    exercise = drill.exercise
    if drill.rule:
        return None  # the author has said how the result follows from what is shown
    if exercise.accept_for(drill.method) or (exercise.accepts and not drill.method):
        return "`accept` allows many results, so a Drill must have a `rule` that picks one"
    if exercise.state and not exercise.is_class:
        return "`state` allows many results, so a Drill must have a `rule` that picks one"
    if exercise.is_class and drill.view:
        return "a class may store things in any way, so a Drill with a `view` must have a `rule`"
    return what_is_not_stated(drill)


def what_is_not_stated(drill: Drill) -> str | None:
    exercise = drill.exercise
    stated = [exercise.solution, getattr(exercise.solution, drill.method, exercise.solution)]
    if not any(map(doc_of, stated)):
        return "it has no docstring to state the rule"
    named = {name for each in functions_of(exercise.solution) for name in names_in(each.__code__)}
    if used := [name for name in UNSEEN if name in named]:
        return f"its solution uses `{used[0]}`, which nobody can work out by hand"
    if used := data_read_by(exercise.solution):
        return f"its solution reads `{used[0]}`, so a Drill must have a `rule` that states it"
    return None


def data_read_by(solution: object) -> list[str]:
    """Return the names of the global constants and tables that a solution uses."""
    found = []
    for function in functions_of(solution):
        known = function.__globals__
        used = [name for name in names_in(function.__code__) if name in known]
        found += [name for name in used if isinstance(known[name], DATA)]
    return found


def functions_of(solution: object) -> list[FunctionType]:
    """Return a function, or the methods of a class, each without its decorators."""
    members = vars(solution).values() if isinstance(solution, type) else [solution]
    return [inspect.unwrap(member) for member in members if inspect.isfunction(member)]

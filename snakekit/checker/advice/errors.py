"""The rule for what an error means. `error_meanings.py` has the words for most."""

import ast
import builtins
import re
import sys
from collections import deque
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import pairwise

from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.edits import changed
from snakekit.checker.advice.error_meanings import ERROR_MEANINGS
from snakekit.checker.advice.model import model_for, taken_from_outside
from snakekit.checker.observe.evidence import capture_in
from snakekit.checker.wording import joined
from snakekit.language import N_, gettext
from snakekit.runtime.problem import Problem
from snakekit.source.cells import cell_statements
from snakekit.source.scope import Scope

LIKENESS = 0.75  # of two names, from 0 to 1
CONTAINERS = {kind.__name__: kind for kind in (list, tuple, set, dict, str, deque)}

UNKNOWN_NAME = N_("Python does not know the name `{name}`.")
RUN_ITS_CELL = N_("Has the code cell that defines or imports it been run?")
NEVER_SET = N_("It is not a parameter of `{function}`, and no line there gives it a value.")
NEAR_NAME = N_("There is one called `{name}`. Do you mean that?")
NEEDS_SELF = N_("Does it need self. before it?")
IN_A_HELPER = N_("The error is inside `{helper}`. If that works, it was given what it cannot use.")
USES_NONE = N_("Something there is None.")
NEEDED_ELSEWHERE = N_(
    "Your code does not use `.{name}` itself. Code that it calls does, and there it met a value of "
    "the type `{kind}`."
)
GIVEN_BY = N_("The call is `{call}`.")
LOOKED_FOR = N_("The check looked for `{name}` in what your code made, and it is not there.")


def meaning_of_error(clues: Clues) -> str | None:
    """The author's meanings come first. Ours are not for an error that the learner raised."""
    problem = clues.failure.problem
    if not problem:
        return None
    for words, authors_meaning in clues.exercise.error_meanings.items():
        if words in problem.summary:
            return gettext(authors_meaning)
    if is_raised_on_purpose(problem):
        return None
    if in_a_helper := error_in_a_helper(clues, problem):
        return in_a_helper
    if unknown := re.match(r"NameError: name '(\w+)'", problem.summary):
        return usual_meaning(problem) or unknown_name(clues, problem, unknown[1])
    if missing := re.search(r"'(\w+)' object has no attribute '(\w+)'", problem.summary):
        return missing_attribute(clues, problem, kind=missing[1], name=missing[2])
    unbound = re.match(r"UnboundLocalError: .*'(\w+)'", problem.summary)
    if unbound and is_an_attribute(clues, unbound[1]):
        return joined(usual_meaning(problem), gettext(NEEDS_SELF))
    return usual_meaning(problem)


def missing_attribute(clues: Clues, problem: Problem, kind: str, name: str) -> str | None:
    if problem.lines and problem.lines[-1].text and name not in clues.source:
        return gettext(NEEDED_ELSEWHERE).format(name=name, kind=kind)
    meaning = usual_meaning(problem) if problem.lines else gettext(LOOKED_FOR).format(name=name)
    is_called = any(f".{name}(" in line.text for line in problem.lines)
    if kind in CONTAINERS and not is_called:  # they have nothing but methods
        return meaning
    near = nearest(name, attributes_of(clues, kind))
    return joined(meaning, gettext(NEAR_NAME).format(name=near) if near else None)


def error_in_a_helper(clues: Clues, problem: Problem) -> str | None:
    """What the error means is about the helper's line, and would send a learner to change that."""
    helpers = taken_from_outside(clues.exercise)
    if function_at_fault(problem) not in helpers or problem.is_stop or "NameError" in problem.bases:
        return None
    for call, inner in pairwise(problem.lines):
        if inner.function in helpers and call.function not in helpers and call.text:
            words = gettext(IN_A_HELPER).format(helper=inner.function)
            is_none = "NoneType" in problem.summary
            given_by = None if clues.repairs else gettext(GIVEN_BY).format(call=call.text)
            return joined(words, gettext(USES_NONE) if is_none else None, given_by)
    return None


def is_raised_on_purpose(problem: Problem) -> bool:
    return bool(problem.lines) and f"raise {problem.kind}" in problem.lines[-1].text


def usual_meaning(problem: Problem) -> str | None:
    """An error that came from no line of the learner's cannot be told as "that line"."""
    for pattern, english in ERROR_MEANINGS.items():
        if re.search(pattern, problem.summary):
            return gettext(english) if problem.lines or "that line" not in english.lower() else None
    return None


def unknown_name(clues: Clues, problem: Problem, name: str) -> str:
    function = function_at_fault(problem)
    if is_an_attribute(clues, name):
        more: str | None = gettext(NEEDS_SELF)
    elif is_given_to_the_solution(clues, function, name):
        more = gettext(RUN_ITS_CELL)
    else:
        more = name_meant(clues, problem, name) or where_it_is_not(clues, function, name)
    return joined(gettext(UNKNOWN_NAME).format(name=name), more)


def function_at_fault(problem: Problem) -> str:
    """A comprehension or a lambda, whose name is in angle brackets, counts as the one round it."""
    names = [line.function for line in problem.lines if not line.function.startswith("<")]
    return names[-1] if names else ""


def is_given_to_the_solution(clues: Clues, function: str, name: str) -> bool:
    """Return whether the solution takes this name from outside itself."""
    model = model_for(clues.exercise, function)
    if model is None:
        return False
    scope = Scope(model)
    return name in scope.reads and name not in [*scope.parameters, *scope.writes]


def where_it_is_not(clues: Clues, function: str, name: str) -> str | None:
    """A module, a class, a constant or a function is not expected to be set where it is used."""
    if name in sys.stdlib_module_names and f"{name}." in clues.source:
        return gettext(RUN_ITS_CELL)
    for scope in (Scope(each) for each in clues.functions if each.name == function):
        if name.islower() and name not in [*scope.calls, *scope.writes, *scope.parameters]:
            return gettext(NEVER_SET).format(function=function)
    return None


def name_meant(clues: Clues, problem: Problem, name: str) -> str | None:
    """A name can be near by chance. So where the answer can be run again, we try it."""
    near = nearest(name, names_in_reach(clues, problem, name))
    uses = [each for each in Scope(clues.tree).find(ast.Name) if each.id == name]
    if (
        near
        and clues.rerun
        and not clues.is_mended_by({use: changed(use, id=near) for use in uses})
    ):
        return None
    return gettext(NEAR_NAME).format(name=near) if near else None


def nearest(name: str, known: Iterable[str]) -> str | None:
    """Capitals make no difference to how near two names are."""
    by_lower_case = {each.lower(): each for each in known if each != name}
    near = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=LIKENESS)
    return by_lower_case[near[0]] if near else None


def names_in_reach(clues: Clues, problem: Problem, unknown: str) -> list[str]:
    """One of Python's own is often near by chance, so those count only for a call or an error."""
    names = []
    if f"{unknown}(" in clues.source or "error" in unknown.lower():
        names += [name for name in dir(builtins) if not name.startswith("_")]
    for statement in cell_statements(clues.source):
        names += sorted(statement.names.bound)
    for function in clues.functions:
        if function.name == function_at_fault(problem):
            scope = Scope(function)
            names += [*scope.parameters, *scope.writes]
    return names


def is_an_attribute(clues: Clues, name: str) -> bool:
    return clues.exercise.is_class and name in attributes_of(clues, clues.exercise.name)


def attributes_of(clues: Clues, kind: str) -> list[str]:
    """Return the names that objects of a class are known to have."""
    if kind in CONTAINERS:
        return [name for name in dir(CONTAINERS[kind]) if not name.startswith("_")]
    failure = clues.failure
    entries = [
        *capture_in(failure.observation.inside).snapshot.entries,
        *capture_in(failure.key.before(failure.case).steps[0]).snapshot.entries,
    ]
    names = [name for entry in entries if kind in entry.kinds for name in entry.fields]
    for statement in clues.tree.body:
        if isinstance(statement, ast.ClassDef) and statement.name == kind:
            names += Scope(*statement.body).definitions
    if kind == clues.exercise.name and isinstance(clues.exercise.solution, type):
        names += [name for base in clues.exercise.solution.__mro__[1:-1] for name in vars(base)]
    return names

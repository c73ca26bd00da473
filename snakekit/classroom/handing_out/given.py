"""The code that a student starts with: imports, and whatever an exercise's stub and cases need."""

import ast
import inspect
import pprint
import textwrap
from collections.abc import Collection, Iterator
from types import FunctionType, ModuleType
from typing import Any

import snakekit
from snakekit.checker import portable
from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import key_of
from snakekit.source.cells import cell_statements

LONGEST_VALUE = 5_000  # characters


def given_code(exercise: Exercise, secrets: Collection[Any]) -> list[str]:
    """Return a piece of code for each thing that comes before the stub, in order."""
    needed = {} if exercise.suite else portable.needed_to_define(exercise.solution, exercise.stub)
    in_cases = [each for each in key_of(exercise).plan.code if isinstance(each, type)]
    things = [each for each in [*in_cases, *exercise.given] if not isinstance(each, str)]
    needed |= {getattr(thing, "__name__", repr(thing)): thing for thing in things}
    seen: set[str] = set()
    pieces = [
        code for name, value in needed.items() for code in code_for(name, value, secrets, seen)
    ]
    lines = [textwrap.dedent(each).strip() for each in exercise.given if isinstance(each, str)]
    return pieces + lines


def code_for(name: str, value: Any, secrets: Collection[Any], seen: set[str]) -> Iterator[str]:
    """Yield the code that gives `name` this value, after that for all that it uses."""
    if name in seen:
        return
    seen.add(name)
    if name in dir(snakekit) and value is getattr(snakekit, name):
        yield f"from snakekit import {name}"
    elif isinstance(value, ModuleType):
        yield f"import {under_name(value.__name__, name)}"
    elif not isinstance(value, type | FunctionType) and not inspect.isbuiltin(value):
        yield f"{name} = {literal(name, value)}"
    elif portable.is_importable(value):
        module = value.__module__.removeprefix("_")  # `operator.add` is really in `_operator`
        yield f"from {module} import {under_name(value.__name__, name)}"
    elif any(value is secret for secret in secrets):
        raise portable.WouldReveal(value)
    else:
        source, visible = textwrap.dedent(inspect.getsource(value)), portable.variables_round(value)
        for used in sorted(names_read(source) & visible.keys()):
            yield from code_for(used, visible[used], secrets, seen)
        alias = "" if name == value.__name__ else f"\n\n\n{name} = {value.__name__}"
        yield source.rstrip() + alias


def under_name(own_name: str, name: str) -> str:
    return name if name == own_name else f"{own_name} as {name}"


def literal(name: str, value: Any) -> str:
    text = pprint.pformat(value, sort_dicts=False)
    try:
        if len(text) < LONGEST_VALUE and ast.literal_eval(text) == value:
            return text
    except (ValueError, SyntaxError):
        pass
    raise ValueError(
        f"Students need `{name}`, but it is not a function, a class or a short plain value. "
        f'Give the line that makes it as text: given=["{name} = ..."].'
    )


def names_read(code: str) -> set[str]:
    statements = cell_statements(code)
    return {name for each in statements for name in each.names.read | each.names.read_later}


def names_bound(code: str) -> set[str]:
    return {name for statement in cell_statements(code) for name in statement.names.bound}

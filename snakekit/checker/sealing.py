"""An exercise as a student has it: its visible cases and their key, but no solution.

Sealed format 3 is a compressed pickle of the dict in `seal`, with the author's own code as source.
Format 2 lacks three of its keys, and its results show what an object of the own class stores.
"""

import json
import math
import pickle
import zlib
from base64 import b64decode, b64encode
from collections import deque
from dataclasses import fields, replace
from typing import TypeVar

from snakekit.checker import portable
from snakekit.checker.calls import CALL
from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import Key, Mistake, Row, key_of
from snakekit.checker.observe.encoding import observation_data, observation_from
from snakekit.checker.observe.evidence import Observation, Returned
from snakekit.checker.observe.planning import REPEATED_CASES, plan_with
from snakekit.checker.suites.suite import Suite
from snakekit.language import gettext
from snakekit.runtime.problem import Problem
from snakekit.runtime.snapshot import snapshot

FORMAT = 3
KEPT_BACK = {"solution", "cases", "generate", "hidden", "tests", "mistakes", "why", "given"}

# What the format calls the rows of a key. Those of the mistakes count up from "0".
BEFORE_ROW = "-2"
SOLUTION_ROW = "-1"
FUNCTION_METHODS = ("",)  # and what it lists as a function's methods

Found = TypeVar("Found")


def seal(exercise: Exercise, with_hints: bool, secrets: tuple[object, ...]) -> str:
    """Return text for a handout. Raise WouldReveal if it would hold any of `secrets`."""
    key = key_of(exercise)
    names = [field.name for field in fields(exercise) if field.name not in KEPT_BACK]
    options = {name: getattr(exercise, name) for name in names}
    if not with_hints:
        options["hints"] = ()
    rows = {BEFORE_ROW: key.before, SOLUTION_ROW: key.expected}
    rows |= {str(number): mistake.observed for number, mistake in enumerate(key.mistakes)}
    stub = f"def {exercise.name}(): ..." if exercise.suite else exercise.stub  # a suite has its own
    contents = {
        "format": FORMAT,
        "stub": stub,
        "around": {} if exercise.suite else portable.needed_to_define(exercise.solution, stub),
        "suite": exercise.suite._asdict() if exercise.suite else None,
        "options": options,
        "cases": key.plan.cases,
        "code": key.plan.code,
        "methods": key.plan.methods if exercise.is_class or exercise.suite else FUNCTION_METHODS,
        "class_names": key.plan.class_names,
        "with_a_return": sorted(key.with_a_return),
        "mistakes": [(mistake.advice, mistake.methods) for mistake in key.mistakes],
        "rows": json.dumps({name: row_data(row, key) for name, row in rows.items()}),
    }
    return b64encode(zlib.compress(portable.dumps(contents, secrets), 9)).decode()


def row_data(row: Row, key: Key) -> list[object]:
    return [observation_data(without_code(row(case))) for case in key.cases]


def without_code(observation: Observation) -> Observation:
    """An error quotes the lines that raised it, and those are the solution's."""
    steps = tuple(without_lines(effect) for effect in observation.steps)
    return Observation(steps, without_lines(observation.state), observation.inside)


def without_lines(found: Found) -> Found | Problem:
    return found._replace(lines=()) if isinstance(found, Problem) else found


def unseal(sealed: str | dict[str, object]) -> Key:
    if isinstance(sealed, dict):
        return from_format_1(**sealed)  # type: ignore[arg-type]
    contents = pickle.loads(zlib.decompress(b64decode(sealed)))
    if contents["format"] > FORMAT:
        raise ValueError(
            gettext("This notebook is from a newer snakekit. Update yours, and run it again.")
        )
    stub = portable.define(contents["stub"], contents["around"])
    exercise = Exercise(stub, cases=[None], **contents["options"])  # the plan has the real ones
    exercise.source = contents["stub"]
    plan = plan_with(exercise, contents["cases"], contents["code"])
    plan = plan._replace(methods=contents["methods"] if exercise.is_class else (CALL,))
    plan = plan._replace(class_names=contents.get("class_names", ()))
    if contents.get("suite"):
        exercise.suite = Suite(**contents["suite"])
        exercise.source = exercise.suite.stub
        plan = plan._replace(suite=exercise.suite, methods=contents["methods"])
    rows = {name: row_from(data) for name, data in json.loads(contents["rows"]).items()}
    mistakes = [
        Mistake(advice, methods, observed=rows[str(number)])
        for number, (advice, methods) in enumerate(contents["mistakes"])
    ]
    return Key(
        exercise,
        plan,
        visible=len(plan.cases),
        before=rows[BEFORE_ROW],
        expected=rows[SOLUTION_ROW],
        mistakes=mistakes,
        with_a_return=frozenset(contents.get("with_a_return", ())),
    )


def row_from(data: list[object]) -> Row:
    return row_of([observation_from(each) for each in data])


def row_of(observations: list[Observation]) -> Row:
    return lambda case: observations[case]


def from_format_1(stub: str, hints: list[str], examples: list[str]) -> Key:
    """In format 1 each example is the text of a case, its result, and the arguments afterwards."""
    names = {"deque": deque, "set": set, "frozenset": frozenset, "inf": math.inf}
    cases, expected = [], []
    for example in examples:
        case, result, arguments = eval(example, {"__builtins__": names})
        cases.append(case)
        expected.append(Observation(steps=(Returned(snapshot(result, *arguments).as_text()),)))
    exercise = Exercise(portable.define(stub, {}), cases, hints=hints)
    exercise.source = stub
    return replace(key_of(exercise), expected=row_of(expected + expected[:REPEATED_CASES]))

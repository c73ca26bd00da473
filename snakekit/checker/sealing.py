"""An exercise as a student has it: its visible cases and their key, but no solution.

Sealed format 2 is a compressed pickle of the dict in `seal`, with the author's own code as source.
"""

import json
import math
import pickle
import zlib
from base64 import b64decode, b64encode
from collections import deque
from dataclasses import fields
from typing import Any

from snakekit.checker import portable
from snakekit.checker.evidence import Seen, seen_from
from snakekit.checker.exercise import Exercise
from snakekit.checker.key import BEFORE, SOLUTION, Key, Mistake, key_of
from snakekit.checker.plan import REPEATED_CASES, Layout, plan_of, plan_with
from snakekit.learner.snapshot import snapshot

FORMAT = 2
KEPT_BACK = {"solution", "cases", "generate", "hidden", "mistakes", "why", "given"}


def seal(exercise: Exercise, with_hints: bool, secrets: tuple[Any, ...]) -> str:
    """Return text for a handout. Raise WouldReveal if it would hold any of `secrets`."""
    key = key_of(exercise)
    options = {
        f.name: getattr(exercise, f.name) for f in fields(exercise) if f.name not in KEPT_BACK
    }
    cases = range(len(key.plan.cases))
    rows = {
        row: [key.entry(row, case) for case in cases] for row in range(BEFORE, len(key.mistakes))
    }
    contents = {
        "format": FORMAT,
        "stub": exercise.stub,
        "around": portable.needed_to_define(exercise.solution, exercise.stub),
        "options": options | ({} if with_hints else {"hints": ()}),
        "cases": key.plan.cases,
        "code": key.plan.code,
        "methods": key.plan.methods,
        "mistakes": list(map(tuple, key.mistakes)),
        "rows": json.dumps({row: list(map(without_code, seen)) for row, seen in rows.items()}),
    }
    return b64encode(zlib.compress(portable.dumps(contents, secrets), 9)).decode()


def without_code(seen: Seen | None) -> Seen | None:
    """An error quotes the lines that raised it, and those are the solution's."""
    if seen is None:
        return None
    *steps, state = (
        e if isinstance(e, str) else e._replace(lines=()) for e in (*seen.steps, seen.state)
    )
    return Seen(tuple(steps), state, seen.inside)


def unseal(sealed: str | dict[str, Any]) -> Key:
    if isinstance(sealed, dict):
        return from_format_1(**sealed)
    contents = pickle.loads(zlib.decompress(b64decode(sealed)))
    if contents["format"] != FORMAT:
        raise ValueError("This notebook is from a newer snakekit. Update yours, and run it again.")
    stub = portable.define(contents["stub"], contents["around"])
    exercise = Exercise(stub, [None], **contents["options"])
    exercise.source = contents["stub"]
    plan = plan_with(exercise, contents["cases"], contents["code"])
    key = Key(exercise, plan._replace(methods=contents["methods"]), Layout(len(plan.cases)))
    key.mistakes = list(map(Mistake._make, contents["mistakes"]))
    for row, entries in json.loads(contents["rows"]).items():
        key.entries |= {
            (int(row), case): each and seen_from(each) for case, each in enumerate(entries)
        }
    return key


def from_format_1(stub: str, hints: list[str], examples: list[str]) -> Key:
    """In format 1 each example is the text of a case, its result, and the arguments afterwards."""
    names = {"deque": deque, "set": set, "frozenset": frozenset, "inf": math.inf}
    rows = [eval(example, {"__builtins__": names}) for example in examples]
    exercise = Exercise(portable.define(stub, {}), [case for case, *_ in rows], hints=hints)
    exercise.source = stub
    key = Key(exercise, *plan_of(exercise, hidden=False))
    for case, (_, result, arguments) in enumerate(rows + rows[:REPEATED_CASES]):
        key.entries[SOLUTION, case] = Seen((snapshot(result, *arguments).as_text(),))
    return key

"""Naming the one attribute in which two linked structures differ, which is easy to miss."""

from collections import deque
from typing import NamedTuple

from snakekit.checker.advice.brief import brief
from snakekit.checker.judge.comparing import class_name, same
from snakekit.runtime.snapshot import Record

DIFFERS = "In yours, `{path}` is {given}. It should be {wanted}."
LONGEST_VALUE = 40  # characters; the pictures show a longer one better


class Compared(NamedTuple):
    path: str  # such as `node.left.size`
    expected: object
    actual: object


def first_difference(roots: list[Compared]) -> str | None:
    """Return a sentence on the difference nearest to a root, found by a breadth-first search."""
    waiting = deque(roots)
    visited = set()
    while waiting:
        path, expected, actual = waiting.popleft()
        if type(expected) is not Record or type(actual) is not Record:
            if not same(expected, actual):
                return sentence_on(path, expected, actual)
        elif id(expected) not in visited:
            visited.add(id(expected))
            for name, value in vars(expected).items():
                if name in vars(actual):
                    waiting.append(Compared(f"{path}.{name}", value, vars(actual)[name]))
    return None


def sentence_on(path: str, expected: object, actual: object) -> str | None:
    wanted, given = short_text(expected), short_text(actual)
    if wanted == given or max(len(wanted), len(given)) > LONGEST_VALUE:
        return None
    return DIFFERS.format(path=path, given=given, wanted=wanted)


def short_text(value: object) -> str:
    return f"a {class_name(value)}" if type(value) is Record else brief(value)

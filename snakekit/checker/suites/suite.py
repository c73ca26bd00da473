"""A test file as plain data, which can go in a handout or to the sandbox."""

import re
from typing import NamedTuple

from snakekit.checker.observe.evidence import Observation, Returned
from snakekit.runtime.snapshot import snapshot

FILE_NAME = re.compile(r"tests?_(?P<after>\w+)\.py|(?P<before>\w+)_tests?\.py", re.IGNORECASE)
HIDDEN = "hidden"
PASSED = Observation((Returned(snapshot(None).as_text()),))
SKIPPED = "skipped"  # the kind of a Problem


class Suite(NamedTuple):
    name: str  # of the module that the tests import, and so of the exercise
    sources: dict[str, str]  # by module, in the order to import them; the test file is last
    names: tuple[str, ...]  # what the tests take from the answer
    subject: str  # the one of those that costs and known mistakes are about
    libraries: tuple[str, ...] = ()  # the other modules that the tests import
    given: tuple[str, ...] = ()  # those of `sources` that the answer may import too
    stub: str = ""

    @property
    def main(self) -> str:
        """The name of the test file's own module."""
        return list(self.sources)[-1]


class Spot(NamedTuple):
    """A line of a suite."""

    module: str
    line: int


class Test(NamedTuple):
    """One case. It is stored as a plain tuple."""

    name: str  # such as `StackTest.test_pop`, or `test_push[2]` for one of several
    functions: tuple[tuple[str, int], ...]  # the Spot of each that prepares it, and then its own
    ample_lines: int  # at least ten times what the solution ran


class Scene(NamedTuple):
    """Where a test failed, and what it had at hand. An observation has this as its `state`."""

    spots: list[tuple[str, int]]  # the Spot of each call under way, the test's own first
    variables: dict[str, object]  # the test's own that hold plain data
    labels: list[str]  # of the answer's objects, which are the observation's `inside`


def module_tested_by(file: str) -> str | None:
    parts = FILE_NAME.fullmatch(file)
    return parts["after"] or parts["before"] if parts else None


def is_hidden(name: str) -> bool:
    return HIDDEN in name.lower()

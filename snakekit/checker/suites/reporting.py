"""Hearing from unittest how a test ends, and making an observation of that."""

import sys
import traceback
import unittest
from types import FrameType, ModuleType
from typing import Any

from snakekit.checker.observe.evidence import Capture, Observation, Returned
from snakekit.checker.suites.assertions import message_of, operands_in
from snakekit.checker.suites.suite import PASSED, SKIPPED, Scene
from snakekit.language import recorded
from snakekit.runtime.ownership import Namespace, TheirCode
from snakekit.runtime.problem import Problem, Stop, problem_from
from snakekit.runtime.snapshot import snapshot

MAX_ENTRIES = 400  # of a snapshot that is only for showing
MAX_OBJECTS = 3
PLAIN = (int, float, str, bytes, bool, type(None), list, tuple, dict, set, frozenset)

EARNS_NOTHING = recorded("This test was skipped, so it earns nothing.")
NOT_EQUAL = recorded("The two are not equal.")

Modules = dict[str, ModuleType]


def skipped(reason: str) -> Observation:
    return Observation((Problem(SKIPPED, f"{EARNS_NOTHING} {reason}"),))


class Report(unittest.TestResult):
    """Hears from unittest how one test goes, and keeps the first thing that goes wrong."""

    def __init__(self, case: unittest.TestCase, theirs: TheirCode, tests: Modules) -> None:
        super().__init__()
        self.case, self.theirs, self.tests = case, theirs, tests
        self.observation = PASSED
        self.failfast = True  # a test's other subtests could not change its mark
        case.longMessage = False  # so an assertion's own message comes alone
        for kind in (list, tuple, dict, str):
            case.addTypeEqualityFunc(kind, require_equal)

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        self.note(err[1])

    addFailure = addError

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err:
            self.note(err[1])

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        """A test may skip some of its own subtests, and still pass."""
        frames = (frame for frame, _ in traceback.walk_tb(sys.exc_info()[2]))
        if test is self.case or any(frame in self.theirs for frame in frames):
            self.note(unittest.SkipTest(reason))

    def note(self, error: BaseException) -> None:
        if self.observation == PASSED:
            self.observation = observation_of(error, self.theirs, self.tests)


def require_equal(first: object, second: object, msg: object = None) -> None:
    """unittest would work out a diff, which is slow for long values and which we never show."""
    if not first == second:
        raise AssertionError(msg or NOT_EQUAL)


def observation_of(error: BaseException, theirs: TheirCode, tests: Modules) -> Observation:
    if is_one_of(error, unittest.SkipTest, "skip"):
        return skipped(message_of(error))
    places = list(traceback.walk_tb(error.__traceback__))
    frames = [frame for frame, _ in places]
    in_tests = [(frame, line) for frame, line in places if is_in(frame, tests)]
    at_hand = [frame for frame in frames if is_in(frame, tests) or frame in theirs]
    objects = {} if isinstance(error, Stop) else objects_in(at_hand, theirs)
    variables = plain_variables(in_tests[0][0]) if in_tests else {}
    spots = [(frame.f_globals["__name__"], line) for frame, line in in_tests]
    return Observation(
        steps=(effect_of(error, frames, theirs, tests),),
        state=Capture(text_of(*Scene(spots, variables, list(objects)))),
        inside=Capture(text_of(*objects.values())) if objects else None,
    )


def effect_of(
    error: BaseException, frames: list[FrameType], theirs: TheirCode, tests: Modules
) -> Returned | Problem:
    """A failed assertion gives its message and operands as a result. All else is a problem."""
    own = [frame for frame in frames if is_in(frame, tests)]
    is_the_answers = any(frame in theirs for frame in frames)
    if not is_one_of(error, AssertionError, "fail") or is_the_answers or not own:
        return problem_from(error, theirs)
    called = next(iter(frames[frames.index(own[-1]) + 1 :]), None)
    return Returned(text_of(message_of(error), *operands_in(own[-1], called)))


def is_one_of(error: BaseException, usual: type, pytests: str) -> bool:
    """pytest has errors of its own to fail or to skip with, if it is loaded at all."""
    pytest = sys.modules.get("pytest")
    return isinstance(error, (usual, getattr(pytest, pytests).Exception if pytest else usual))


def is_in(frame: FrameType, modules: Modules) -> bool:
    return any(frame.f_globals is vars(module) for module in modules.values())


def text_of(*values: object) -> str:
    return snapshot(*values, max_entries=MAX_ENTRIES).as_text()


def variables_of(frame: FrameType) -> Namespace:
    """Return a function's own, and those that `setUp` left in `self`."""
    if frame.f_code.co_name == "<module>":
        return {}
    variables = {name: value for name, value in frame.f_locals.items() if name.isidentifier()}
    kind = type(variables.get("self"))
    if issubclass(kind, unittest.TestCase) or kind.__name__.startswith("Test"):
        kept = vars(kind) | vars(variables.pop("self"))
        variables |= {f"self.{name}": value for name, value in kept.items() if name[0] != "_"}
    return variables


def plain_variables(frame: FrameType) -> Namespace:
    variables = variables_of(frame).items()
    return {name: value for name, value in variables if type(value) in PLAIN and "." not in name}


def objects_in(frames: list[FrameType], theirs: TheirCode) -> Namespace:
    """Return the objects of the answer's classes that the outermost frames with any have."""
    modules = {namespace.get("__name__") for namespace in theirs.namespaces.values()}
    objects: Namespace = {}
    for frame in frames:
        if objects and frame in theirs:  # the test's own say enough
            break
        for name, value in variables_of(frame).items():
            is_theirs = type(value).__module__ in modules and not isinstance(value, BaseException)
            is_new = name not in objects and all(value is not each for each in objects.values())
            if is_theirs and is_new and len(objects) < MAX_OBJECTS:
                objects[name] = value
    return objects

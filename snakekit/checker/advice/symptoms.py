"""Rules that can only say what went wrong. `rules.py` has their order."""

import re
from collections import deque

from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.difference import Compared, first_difference
from snakekit.checker.advice.error_meanings import ERROR_MEANINGS
from snakekit.checker.judge.comparing import class_name, same
from snakekit.checker.observe.evidence import Returned, capture_in, returned_in
from snakekit.checker.wording import joined
from snakekit.runtime.problem import Problem
from snakekit.runtime.snapshot import Record

KIND_DEPTH = 4  # rows inside rows
KIND_NAMES: dict[type, str] = {
    tuple: "a tuple, with round brackets",
    list: "a list, with square brackets",
    deque: "a deque",
    set: "a set",
    dict: "a dict",
    str: "a string",
    bool: "True or False",
    int: "a whole number",
    float: "a number with a decimal point",
}
AN_OBJECT = "an object of the class {name}"
WRONG_KIND = "Yours has {given}. It should be {wanted}."
CHANGES_ARGUMENT = "Your method changes what it is given. The caller still needs it as it was."
SHOULD_RAISE = "Here your code must stop with `raise {kind}(...)`, but it returns."
OTHER_ERROR = "Here your code must raise {kind}, but it raises {other}."
NEEDS_SELF = "Does it need self. before it?"
NO_RETURN = "Your code gave back None, as a function does when it ends without reaching a return."
ONLY_PRINTS = "print only shows a value; return gives it to the caller."
EVERY_PATH = "Does every path through yours return a value?"
RETURNS_NONE = "Your code returns None here."
REMEMBERS = (
    "Your code changes {name}, which lives on after the call, as a global does. So one call "
    "affects the next. Work only from the parameters."
)
IGNORES = "Your code never uses its parameter {name}."
UNCHANGED = "Here {name} should change, but it did not change at all."
BY_HAND = "Follow your code by hand with these values. Where does it part from what is expected?"


def authors_objection(clues: Clues) -> str | None:
    return clues.failure.fault.objection or None


def method_changes_argument(clues: Clues) -> str | None:
    return CHANGES_ARGUMENT if clues.failure.fault.changed_arguments else None


def should_raise(clues: Clues) -> str | None:
    failure = clues.failure
    if not failure.is_in_a_call or not isinstance(failure.expected, Problem):
        return None
    kind = failure.key.plan.allowed_error(failure.expected)
    if failure.problem:
        return OTHER_ERROR.format(kind=kind, other=failure.problem.kind)
    return SHOULD_RAISE.format(kind=kind)


def meaning_of_error(clues: Clues) -> str | None:
    """The author's meanings come first. Ours are not for an error that the learner raised."""
    problem = clues.failure.problem
    if not problem:
        return None
    meanings = list(clues.exercise.error_meanings.items())
    is_raised_on_purpose = bool(problem.lines) and problem.lines[-1].text.startswith("raise")
    if not is_raised_on_purpose:
        meanings += ERROR_MEANINGS.items()
    meaning = next((text for words, text in meanings if words in problem.summary), None)
    return joined(meaning, NEEDS_SELF) if lacks_self(clues, problem) else meaning


def lacks_self(clues: Clues, problem: Problem) -> bool:
    """Return whether a name that Python does not know is that of an attribute or a method."""
    if not clues.exercise.is_class or problem.kind not in ("NameError", "UnboundLocalError"):
        return False
    things = capture_in(clues.failure.observation.inside).snapshot.entries
    attributes = {name for thing in things for name in thing.fields}
    names = re.findall(r"'(\w+)'", problem.summary)
    return any(name in attributes or hasattr(clues.exercise.solution, name) for name in names)


def gives_none(clues: Clues) -> str | None:
    failure, facts = clues.failure, clues.facts
    if not failure.is_in_a_call or isinstance(failure.expected, Problem):
        return None
    if returned_in(failure.actual).has_result or not failure.expected.has_result:
        return None
    if not facts.falls_off:
        return RETURNS_NONE
    is_seen_to_return = facts.function is not None and facts.returns
    only_prints = bool(failure.observation.printed) and not is_seen_to_return
    return joined(NO_RETURN, ONLY_PRINTS if only_prints else EVERY_PATH)


def gives_wrong_kind(clues: Clues) -> str | None:
    failure = clues.failure
    if not failure.is_in_a_call:
        return None
    expected, actual = returned_in(failure.expected), returned_in(failure.actual)
    if failure.has_results:
        return wrong_kind(expected.values, actual.values)
    return wrong_kind(expected.arguments, actual.arguments)


def wrong_kind(expected: object, actual: object, depth: int = KIND_DEPTH) -> str | None:
    """Return advice for the first place where `actual` has another type than `expected`."""
    if isinstance(expected, tuple | list | deque) and type(actual) is type(expected):
        pairs = zip(expected, actual, strict=False) if depth else ()
        advice = (wrong_kind(one, other, depth - 1) for one, other in pairs)
        return next(filter(None, advice), None)
    wanted, given = kind_name(expected), kind_name(actual)
    will_do = (type(expected) is float and type(actual) is int) or same(expected, actual)
    if wanted and given and wanted != given and not will_do:
        return WRONG_KIND.format(given=given, wanted=wanted)
    return None


def kind_name(value: object) -> str | None:
    if type(value) is Record and value.__entry__.shape != "cut":
        return AN_OBJECT.format(name=class_name(value))
    return KIND_NAMES.get(type(value))


def remembers_calls(clues: Clues) -> str | None:
    changed = clues.facts.changed_outside
    return REMEMBERS.format(name=changed[0]) if changed else None


def ignores_parameter(clues: Clues) -> str | None:
    ignored = clues.facts.ignored
    return IGNORES.format(name=ignored[0]) if ignored else None


def argument_unchanged(clues: Clues) -> str | None:
    failure = clues.failure
    if clues.exercise.is_class or failure.arguments_changed_by(failure.actual):
        return None
    should_change = failure.arguments_changed_by(failure.expected)
    if not should_change:
        return None
    return UNCHANGED.format(name=clues.exercise.parameters[should_change[0]])


def differing_attribute(clues: Clues) -> str | None:
    """Where a function has one right way to leave its objects, say how the answer's differ."""
    exercise, expected, actual = clues.exercise, clues.failure.expected, clues.failure.actual
    if exercise.is_class or exercise.accept or exercise.run or exercise.state:
        return None
    if not isinstance(expected, Returned) or not isinstance(actual, Returned):
        return None
    roots = [Compared("returned", expected.result, actual.result)]
    roots += map(Compared, exercise.parameters, expected.arguments, actual.arguments)
    return first_difference([root for root in roots if type(root.expected) is Record])


def follow_by_hand(_: Clues) -> str:
    return BY_HAND

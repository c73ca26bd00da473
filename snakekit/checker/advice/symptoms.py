"""Rules that can only say what went wrong. `rules.py` has their order."""

import ast
from collections import deque

from snakekit.checker.advice.brief import brief
from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.difference import ROWS, Compared, first_difference
from snakekit.checker.advice.model import model_for
from snakekit.checker.advice.panels import result_label, with_words_retold
from snakekit.checker.calls import LOOK, OPERATORS
from snakekit.checker.judge.comparing import class_name, same, without_private_keys
from snakekit.checker.judge.failure import Failure
from snakekit.checker.observe.evidence import Returned, capture_in, returned_in
from snakekit.checker.wording import joined
from snakekit.language import N_, gettext
from snakekit.runtime.problem import Problem, retold_problem
from snakekit.runtime.snapshot import Record
from snakekit.source.scope import FunctionNode, Scope
from snakekit.source.stubs import is_stub

KIND_DEPTH = 4  # rows inside rows
KIND_NAMES: dict[type, str] = {
    # Translators: these stand in sentences such as "Yours has {given}. It should be {wanted}."
    tuple: N_("a tuple"),
    list: N_("a list"),
    deque: N_("a deque"),
    set: N_("a set"),
    dict: N_("a dict"),
    str: N_("a string"),
    bool: N_("True or False"),
    int: N_("a whole number"),
    float: N_("a number with a decimal point"),
}
OTHER_BRACKETS: dict[type, str] = {
    tuple: N_("Yours has {given}. It should be {wanted}, with round brackets."),
    list: N_("Yours has {given}. It should be {wanted}, with square brackets."),
}
AN_OBJECT = N_("an object of the class {name}")
# Translators: each placeholder is the name of a kind of value, such as "a tuple", in its dictionary
# form.
WRONG_KIND = N_("Yours has {given}. It should be {wanted}.")
WRONG_ITEM = N_("Yours has the item `{given}`, where one such as `{wanted}` belongs.")
CHANGES_ARGUMENT = N_("Your method changes what it is given. The caller still needs it as it was.")
SHOULD_RAISE = N_("Here your code must stop with `raise {kind}(...)`, but it returns.")
OTHER_ERROR = N_("Here your code must raise {kind}, but it raises {other}.")
NO_RETURN = N_(
    "Your code gave back None, as a function does when it ends without reaching a return."
)
HAS_NO_RETURN = N_("Yours has no `return` with a value after it.")
ONLY_PRINTS = N_("print only shows a value; return gives it to the caller.")
REACHES_NONE = N_(
    "With these values your code reaches none of its `return` lines, so it gives back None. Which "
    "way does it go at each test?"
)
RETURNS_NONE = N_("Your code returns None here.")
IGNORES = N_("Your code never uses its parameter {name}.")
UNCHANGED = N_("Here {name} should change, but it did not change at all.")
# Translators: {difference} is a whole sentence, such as "`size` is 2. It should be 3."
IN_YOURS = N_("In yours, {difference}")
# Translators: {difference} is a whole sentence, such as "`size` is 2. It should be 3."
AFTER_ONE = N_("After this `{method}`, {difference}")
# Translators: {difference} is a whole sentence, such as "`size` is 2. It should be 3."
AFTERWARDS = N_("Afterwards, {difference}")
BY_HAND = N_(
    "Follow your code by hand with these values. Where does it part from what is expected?"
)


def known_mistake(clues: Clues) -> str | None:
    mistake = clues.failure.mistake
    return gettext(mistake.advice) if mistake else None


def authors_objection(clues: Clues) -> str | None:
    """One from `faults` was recorded in English, and one from `accept` may quote a problem."""
    return retold_problem(clues.failure.fault.objection) or None


def method_changes_argument(clues: Clues) -> str | None:
    return gettext(CHANGES_ARGUMENT) if clues.failure.fault.changed_arguments else None


def should_raise(clues: Clues) -> str | None:
    failure = clues.failure
    if not failure.is_in_a_call or not isinstance(failure.expected, Problem):
        return None
    kind = failure.key.plan.allowed_error(failure.expected)
    if failure.problem:
        return gettext(OTHER_ERROR).format(kind=kind, other=failure.problem.kind)
    return gettext(SHOULD_RAISE).format(kind=kind)


def gives_none(clues: Clues) -> str | None:
    failure, facts = clues.failure, clues.facts
    if not failure.is_in_a_call or isinstance(failure.expected, Problem):
        return None
    if returned_in(failure.actual).has_result or not failure.expected.has_result:
        return None
    if failure.method == LOOK or clues.exercise.run or failure.method != clues.method:
        return None  # the None is not what the code at hand gave back
    if not facts.falls_off:
        return gettext(RETURNS_NONE)
    if facts.function and facts.returns:
        return gettext(REACHES_NONE if reaches_no_return(clues, facts.function) else RETURNS_NONE)
    if failure.observation.printed:
        return joined(gettext(NO_RETURN), gettext(ONLY_PRINTS))
    return joined(gettext(NO_RETURN), gettext(HAS_NO_RETURN) if facts.function else None)


def reaches_no_return(clues: Clues, function: FunctionNode) -> bool:
    """Where the answer cannot be run again, we know that only if no `return` could give None."""
    returns = Scope(function).find(ast.Return)
    if clues.rerun and not clues.may_have_run(each.lineno for each in returns):
        return True
    calls_itself = function.name in Scope(function).calls
    has_bare_return = any(each.value is None for each in returns)
    return not (clues.facts.may_return_none or has_bare_return or calls_itself)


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
    wanted, given = kind_of(expected), kind_of(actual)
    will_do = (type(expected) is float and type(actual) is int) or same(expected, actual)
    if not wanted or not given or wanted == given or will_do:
        return None
    is_an_item = depth < KIND_DEPTH - 1  # the first row holds the result and the arguments
    if is_an_item and differ_in_shape(expected, actual):
        return gettext(WRONG_ITEM).format(given=brief(actual), wanted=brief(expected))
    return words_for_kinds(expected, actual)


def words_for_kinds(expected: object, actual: object) -> str:
    """Brackets are named only where they are all that is wrong."""
    wanted, given = kind_name(expected), kind_name(actual)
    have_brackets = type(expected) in OTHER_BRACKETS and type(actual) in OTHER_BRACKETS
    if have_brackets and not differ_in_shape(expected, actual):
        return gettext(OTHER_BRACKETS[type(expected)]).format(given=given, wanted=wanted)
    return gettext(WRONG_KIND).format(given=given, wanted=wanted)


def differ_in_shape(expected: object, actual: object) -> bool:
    """Other brackets will not mend a row that holds the wrong things, or stands for one value."""
    if isinstance(expected, ROWS) and isinstance(actual, ROWS):
        return list(map(type, expected)) != list(map(type, actual))
    return isinstance(expected, ROWS) or isinstance(actual, ROWS)


def kind_of(value: object) -> type | str | None:
    """Return its type, or the name of an object's class, if we have words for that."""
    if type(value) is Record and value.__entry__.shape != "cut":
        return class_name(value)
    return type(value) if type(value) in KIND_NAMES else None


def kind_name(value: object) -> str:
    if type(value) is Record:
        return gettext(AN_OBJECT).format(name=class_name(value))
    return gettext(KIND_NAMES[type(value)])


def ignores_parameter(clues: Clues) -> str | None:
    ignored = clues.facts.ignored
    if not ignored or not is_used_by_solution(clues, ignored[0]):
        return None
    return gettext(IGNORES).format(name=ignored[0])


def is_used_by_solution(clues: Clues, parameter: str) -> bool:
    """A handout has only a stub, and there we go by the task: a parameter is there to be used."""
    function = clues.facts.function
    model = model_for(clues.exercise, function.name) if function else None
    if not function or not model or is_stub(model):
        return True
    pairs = zip(function.args.args, model.args.args, strict=False)
    return any(theirs.arg == parameter and ours.arg in Scope(model).reads for theirs, ours in pairs)


def argument_unchanged(clues: Clues) -> str | None:
    failure = clues.failure
    if clues.exercise.is_class or failure.arguments_changed_by(failure.actual):
        return None
    should_change = failure.arguments_changed_by(failure.expected)
    if not should_change:
        return None
    names = clues.facts.parameters or clues.exercise.parameters
    if clues.exercise.run or should_change[0] >= len(names):
        return None
    return gettext(UNCHANGED).format(name=names[should_change[0]])


def what_differs(clues: Clues) -> str | None:
    """Where there is one right outcome, name the first part of it that the answer has wrong."""
    failure = clues.failure
    if not failure.is_in_a_call:
        return difference_afterwards(failure)
    expected, actual = failure.expected, failure.actual
    if not isinstance(expected, Returned) or not isinstance(actual, Returned):
        return None
    if clues.exercise.accept_for(failure.method):
        return None
    roots = []
    if clues.exercise.run and type(expected.result) is dict:
        roots += named_parts(failure, expected.result, actual.result)
    elif failure.has_results and not is_seen_at_a_glance(expected.result, actual.result):
        roots.append(Compared(result_label(), expected.result, actual.result))
    if not clues.exercise.is_class and not clues.exercise.run:
        names = clues.facts.parameters or clues.exercise.parameters
        roots += map(Compared, names, expected.arguments, actual.arguments)
    difference = first_difference(roots, clues.exercise.tolerance)
    return gettext(IN_YOURS).format(difference=difference) if difference else None


def is_seen_at_a_glance(*values: object) -> bool:
    """The panels show a number or a cell better than a sentence could."""
    return not any(map(has_many_parts, values))


def has_many_parts(value: object) -> bool:
    if isinstance(value, tuple):
        return any(map(has_many_parts, value))
    return isinstance(value, list | deque | set | dict | Record) or "\n" in str(value)


def difference_afterwards(failure: Failure) -> str | None:
    expected = capture_in(failure.key.expected(failure.case).state).value
    actual = capture_in(failure.observation.state).value
    difference = first_difference(
        named_parts(failure, expected, actual), failure.key.exercise.tolerance
    )
    if not difference:
        return None
    calls = failure.key.step_names[failure.case][1:]
    if len(calls) == 1 and calls[0] in failure.key.plan.methods and calls[0] not in OPERATORS:
        return gettext(AFTER_ONE).format(method=calls[0], difference=difference)
    return gettext(AFTERWARDS).format(difference=difference)


def named_parts(failure: Failure, expected: object, actual: object) -> list[Compared]:
    """Pair the entries of two dicts from `run` or `state`."""
    expected = with_words_retold(failure, without_private_keys(expected))
    actual = with_words_retold(failure, actual)
    if type(expected) is not dict or type(actual) is not dict:
        return []
    return [Compared(str(key), expected[key], actual[key]) for key in expected if key in actual]


def follow_by_hand(_: Clues) -> str:
    return gettext(BY_HAND)

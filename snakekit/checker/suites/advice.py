"""The rules of advice for a failed test: those on errors and lines, and some on assertions."""

import re
from dataclasses import replace
from functools import lru_cache

from snakekit.checker.advice import causes, errors, lint, symptoms
from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.difference import Compared, first_difference
from snakekit.checker.advice.rules import On, Rule, advice_for
from snakekit.checker.explanation import Example, Explanation, Kind
from snakekit.checker.judge.failure import Failure
from snakekit.checker.suites.showing import FailedTest
from snakekit.language import N_, gettext, pgettext
from snakekit.language.choice import current_language
from snakekit.language.retelling import retold
from snakekit.source.cells import parsed
from snakekit.source.scope import Definition, FunctionNode, Scope
from snakekit.source.stubs import is_stub

NOT_RAISED = re.compile(r"(\w+) not raised|DID NOT RAISE (?:<class ')?[\w.]*?(\w+)(?:'>)?$")
SHOULD_RAISE = N_("The test expects that to raise {kind}, but your code raised no error.")
THE_TEST_SAYS = N_("The test says: {message}")
IS_NONE = N_("Yours is None. A function gives that when it ends without returning a value.")
ONLY_AFTER_OTHERS = N_(
    "This test passes when it is run alone. So your code keeps something from one test to the "
    "next, as a global, a variable of a class or a default value would."
)
MAY_BE_SLOW = N_("If it does end, it does far more work than this test allows.")
MOCK_IS_SPENT = N_("Your code calls `input` more often than this test has replies for it.")
LONGEST_NAME = 60  # characters of code
STILL_A_STUB = N_("`{name}` is not written yet, and this test uses it.")

failed_test = lru_cache(maxsize=16)(FailedTest)


def unwritten_part(clues: Clues) -> str | None:
    """Go by a name in the test's own lines, and only if one function of the answer has it."""
    test = failed_test(clues.failure)
    functions = [each for each in Scope(parsed(clues.source)).nodes if isinstance(each, Definition)]
    reached = Scope(*(place.statement for place in test.under_way))
    for name in [*reached.calls, *reached.attributes]:
        named = [each for each in functions if each.name == name]
        if len(named) == 1 and isinstance(named[0], FunctionNode) and is_stub(named[0]):
            return gettext(STILL_A_STUB).format(name=name)
    return None


def passes_alone(clues: Clues) -> str | None:
    has_chance = re.search(r"\b(random|secrets|time|threading)\b", clues.source)
    is_stop = clues.failure.problem and clues.failure.problem.is_stop
    if clues.rerun and clues.rerun.passes and not has_chance and not is_stop:
        return gettext(ONLY_AFTER_OTHERS)
    return None


def meaning_in_a_test(clues: Clues) -> str | None:
    problem = clues.failure.problem
    if problem and problem.kind == "endless":
        return gettext(MAY_BE_SLOW)
    if problem and problem.kind == "StopIteration" and problem.lines:
        return gettext(MOCK_IS_SPENT) if "input(" in problem.lines[-1].text else None
    return None


def what_the_test_says(clues: Clues) -> str | None:
    """Where the panels show both sides, unittest's own words would only repeat them."""
    test = failed_test(clues.failure)
    if unraised := NOT_RAISED.match(test.message):
        return gettext(SHOULD_RAISE).format(kind=unraised[1] or unraised[2])
    known = test.assertion
    is_shown = known and test.operands and (known.is_equality or known.wants)
    if test.message and (not is_shown or (known and known.has_message)):
        return gettext(THE_TEST_SAYS).format(message=retold(test.message))
    return None


def what_differs(clues: Clues) -> str | None:
    test = failed_test(clues.failure)
    if test.sides is None or not test.assertion or test.assertion.wants:
        return None
    expected, actual, code = test.sides
    if actual is None:
        return gettext(IS_NONE)
    if not test.assertion.is_exact or not is_plain(expected, actual):
        return None
    if words := symptoms.wrong_kind(expected, actual):
        return words
    if symptoms.is_seen_at_a_glance(expected, actual):
        return None
    name = code if len(code) <= LONGEST_NAME else pgettext("label of a value", "your result")
    return first_difference([Compared(name, expected, actual)], tolerance=0)


def is_plain(*values: object) -> bool:
    """Return whether Python and our own comparing agree on these. To us, 1 is not 1.0 or True."""
    for value in values:
        if isinstance(value, dict):
            if not is_plain(*value, *value.values()):
                return False
        elif isinstance(value, list | tuple | set):
            if not is_plain(*value):
                return False
        elif type(value) not in (int, str, type(None)):
            return False
    return True


RULES = (
    Rule(Kind.HELPER, On.BOTH, unwritten_part),
    Rule(Kind.CAUSE, On.ERROR, causes.hidden_builtin),
    Rule(Kind.CAUSE, On.ERROR, causes.foreign_letter),
    Rule(Kind.CAUSE, On.BOTH, passes_alone),
    Rule(Kind.ERROR, On.ERROR, meaning_in_a_test),
    Rule(Kind.ERROR, On.ERROR, errors.meaning_of_error),
    Rule(Kind.SYMPTOM, On.BOTH, symptoms.known_mistake),
    Rule(Kind.SYMPTOM, On.RESULT, what_the_test_says),
    Rule(Kind.SYMPTOM, On.RESULT, what_differs),
    Rule(Kind.SUSPECT_LINE, On.BOTH, lint.mended_slip),
    Rule(Kind.SUSPECT_LINE, On.BOTH, lint.certain_slip),
    Rule(Kind.SUSPECT_LINE, On.ERROR, lint.endless_loop),
)


def explain_test(clues: Clues) -> Explanation:
    """There is no search for a repair. A wrong edit too often passes a mere dozen tests."""
    clues = replace(clues, may_search=False)
    return Explanation(example_of(clues.failure, current_language()), advice_for(clues, RULES))


@lru_cache(maxsize=256)  # students make the same few mistakes
def example_of(failure: Failure, _language: str) -> Example:
    return failed_test(failure).example()

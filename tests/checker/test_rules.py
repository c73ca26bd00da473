"""Which kinds of advice are given together, and which give way."""

from dataclasses import replace

import pytest

from snakekit import Exercise
from snakekit.checker.advice import causes, course_taken, errors, lint, symptoms
from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.rules import RULES
from snakekit.checker.explanation import Kind
from tests.checker.answers import result_of


def area(width, height):
    return width * height


def adds(width, height):
    """You add the sides."""
    return width + height


AREA = Exercise(area, cases=[(3, 4), (1, 7), (0, 5), (6, 9)], mistakes=[adds])
WITH_ACCEPT = replace(AREA, accept=lambda result, w, h: result == w * h or "That is not the area.")


@pytest.mark.parametrize(
    ("exercise", "body", "kinds"),
    [
        (AREA, "return w + h", [Kind.SYMPTOM, Kind.REPAIR]),  # a known mistake is only a symptom
        (AREA, "\n w == h\n return w + h", [Kind.SYMPTOM, Kind.REPAIR]),  # a harmless slip
        (AREA, "w * h; return w", [Kind.SUSPECT_LINE]),
        (AREA, "return w * w", [Kind.REMARK, Kind.REPAIR]),
        (AREA, "return w * h + 1", [Kind.REPAIR]),
        (AREA, "a = w ** 3 + h ** 5; return a * a + 7", [Kind.PROMPT]),
        (AREA, "raise OSError(w, h)", []),
        (AREA, "return w * hh", [Kind.ERROR, Kind.REPAIR]),
        (WITH_ACCEPT, "w * h; return w", [Kind.SYMPTOM, Kind.SUSPECT_LINE]),
        (WITH_ACCEPT, "return w * h + 1", [Kind.SYMPTOM, Kind.REPAIR]),
    ],
)
def test_a_learner_gets_one_account_and_one_place_at_most(exercise, body, kinds):
    result = result_of(exercise, f"def area(w, h): {body}")
    assert [advice.kind for advice in result.focus.explanation.advice] == kinds, result.message


@pytest.mark.parametrize("module", [causes, course_taken, errors, lint, symptoms])
def test_no_rule_is_left_out_of_the_list(module):
    functions = [each for each in vars(module).values() if hasattr(each, "__code__")]
    rules = {each for each in functions if is_a_rule(each)}
    assert rules and rules <= {rule.words_for for rule in RULES}


def is_a_rule(function):
    """A rule takes the clues alone, and gives words."""
    return list(function.__annotations__.values()) == [Clues, str | None]


def halvings(number):
    count = 0
    while number > 1:
        number //= 2
        count += 1
    return count


def size_of(number):
    return min(number // 10, 4)


def test_an_endless_loop_names_the_variable_that_was_seen_to_stay():
    code = """
def halvings(n):
    count = 0
    while n > 1:
        n = (n + 2) // 2
        count += 1
    return count
"""
    result = result_of(Exercise(halvings, cases=[(1,), (8,), (13,)]), code)
    assert "`n` stays 2" in result.advice


def test_a_list_of_cases_that_none_fits_is_told_so_but_a_last_case_that_works_is_not():
    exercise = Exercise(size_of, cases=[(number,) for number in range(0, 60, 5)])
    cases = "".join(f"    if n < {size + 1}0:\n        return {size}\n" for size in range(3))
    assert "none of your 3 tests" in result_of(exercise, f"def size_of(n):\n{cases}").advice
    working = cases.replace("return 0", "return n // 10")
    assert "none of your" not in result_of(exercise, f"def size_of(n):\n{working}").advice


def total_below(limit):
    return limit * (limit - 1) // 2


def test_an_answer_that_is_too_long_to_try_again_gets_no_place_to_look():
    """Its true repair would be stopped, so only an edit that skips its work could pass."""
    code = """
def total_below(limit):
    total = 1
    for _ in range(40_000):
        total += 0
    return total + limit * (limit - 1) // 2
"""
    result = result_of(Exercise(total_below, cases=[(3,), (5,)]), code)
    assert not result.passed and "Look at" not in result.advice

"""Which kinds of advice are given together, and which give way."""

from dataclasses import replace

import pytest

from snakekit import Exercise
from snakekit.checker.advice import causes, errors, lint, symptoms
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


@pytest.mark.parametrize("module", [causes, errors, lint, symptoms])
def test_no_rule_is_left_out_of_the_list(module):
    functions = [each for each in vars(module).values() if hasattr(each, "__code__")]
    rules = {each for each in functions if is_a_rule(each)}
    assert rules and rules <= {rule.words_for for rule in RULES}


def is_a_rule(function):
    """A rule takes the clues alone, and gives words."""
    return list(function.__annotations__.values()) == [Clues, str | None]

"""An exercise may demand recursion, or forbid it."""

import pytest

from snakekit import Calls, Exercise
from tests.checker.answers import result_of

LOOP = "def total(n):\n    total = sum(range(n + 1))\n    return total"
DIRECT = "def total(n):\n    return n and n + total(n - 1)"
MUTUAL = "def rest(n):\n    return total(n - 1)\ndef total(n):\n    return n and n + rest(n)"
INNER = "def total(n):\n    def go(k):\n        return k and k + go(k - 1)\n    return go(n)"


def total(n):
    return sum(range(n + 1))


@pytest.mark.parametrize("recursive", [None, True, False])
@pytest.mark.parametrize("code", [LOOP, DIRECT, MUTUAL, INNER])
def test_only_the_style_that_is_asked_for_passes(code, recursive):
    result = result_of(Exercise(total, [0, 3], recursive=recursive), code)
    assert result.passed == (recursive in (None, code != LOOP))
    assert result.passed or "calls itself" in result.message


def test_it_is_refused_for_a_class():
    with pytest.raises(ValueError, match="is for a function"):
        Exercise(dict, [Calls()], recursive=True)

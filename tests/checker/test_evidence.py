"""Each sentence of advice rests on something that was seen."""

import ast
from dataclasses import replace

import pytest

from snakekit import Calls, Cost, Exercise
from snakekit.checker.advice import slips, workbench
from snakekit.checker.advice.difference import Compared, first_difference
from tests.checker.answers import result_of


def evens(numbers):
    found = []
    for number in numbers:
        if number % 2 == 0:
            found.append(number)
    return found


class Pile:
    def __init__(self, items=()):
        self.items = list(items)
        self.size = len(items)

    def put(self, item):
        self.items.append(item)
        self.size += 1

    def take(self):
        if not self.items:
            raise ValueError("empty")
        self.size -= 1
        return self.items.pop()


def is_tidy(pile):
    return pile.size == len(pile.items)


EVENS = Exercise(evens, cases=[[], [2], [1, 2], [4, 3, 6], [7, 8, 10, 5]])
PILE = Exercise(
    Pile,
    cases=[Calls().put(1), Calls().take(), Calls([1]).take(), Calls([1, 2]).take()],
    raises=[Exception],
    state=lambda pile: {"items": pile.items, "size": pile.size},
)


def changed(exercise, old, new):
    assert old in exercise.source
    return result_of(exercise, exercise.source.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("in numbers", "in numbres", "There is one called `numbers`"),
        ("found.append", "found.apend", "There is one called `append`"),
        ("found.append(number)", "found = found.append(number)", "gives back None"),
        ("found.append(number)", "map(found.append, [number])", "does nothing until"),
        ("found.append(number)", "found.remove(number)", "an item that is not there"),
        ("found.append(number)", "print(number)", "Is something missing under `if number"),
    ],
)
def test_the_cause_is_named(old, new, words):
    assert words in changed(EVENS, old, new).advice


def test_a_slip_that_did_not_cause_the_error_is_not_named():
    result = result_of(EVENS, "def evens(row):\n    for n in rwo:\n        return [n]")
    assert result.advice.startswith("Python does not know") and "first turn" not in result.advice


def test_a_method_of_the_learners_own_may_return_a_value():
    source = """
        class Row:
            def add(self, row):
                return [n for n in row if n > 3 and n % 3]
        def evens(row):
            return Row().add(row)
    """
    assert "None" not in result_of(EVENS, source).advice


def test_a_right_test_is_not_blamed_for_what_its_branch_forgets():
    shortcut = "if self.size == 1:\n            return self.items.pop()\n        self.size -= 1"
    advice = changed(PILE, "self.size -= 1", shortcut).advice
    assert advice.startswith("After this `take`, `size` is 1. It should be 0.")
    assert "Look at" not in advice


@pytest.mark.parametrize("slip", ['ValeuError("empty")', '"empty"'])
def test_an_error_that_nobody_meant_is_not_the_one_that_is_due(slip):
    assert changed(PILE, 'ValueError("empty")', 'KeyError("empty")').passed
    assert not changed(PILE, 'ValueError("empty")', slip).passed


def test_every_call_is_shown_and_none_that_cannot_be_typed():
    calls = Calls()
    for item in [*range(12), *[0] * 9]:
        calls = calls.put(item)
    exercise = replace(PILE, cases=[calls.look_at(is_tidy)])
    shown = changed(exercise, "+= 1", "+= 2").focus.example.call
    assert all(f"pile.put({item})" in shown for item in range(12))
    assert "for _ in range(9):" in shown and "is_tidy(" not in shown


@pytest.mark.parametrize(
    ("expected", "actual", "words"),
    [
        ([*range(50)], [*range(49), 7], "`row[49]` is 7. It should be 49."),
        ([1, 2], [1], "`row` has 1 item. It should have 2 items."),
        ([1], [1, 2, "..."], "`row` goes on past the items that are shown. It should have 1 item."),
        ({1, 2}, {1}, "`row` lacks 2."),
        ({1}, {1, (2, 3)}, "`row` has (2, 3), which should not be there."),
        ({"a": 1}, {"a": 2}, "`row['a']` is 2. It should be 1."),
    ],
)
def test_the_first_difference_is_named(expected, actual, words):
    assert first_difference([Compared("row", expected, actual)], tolerance=0) == words


def is_outside(x, width):
    return x < 0 or x >= width


def wrapped(x, width):
    return x % width


def total(row):
    return row[0] + total(row[1:]) if row else 0


POSITIONS = [(x, 4) for x in range(-3, 8)]
OUTSIDE = Exercise(is_outside, cases=POSITIONS)
WRAPPED = Exercise(wrapped, cases=POSITIONS)
TOTAL = Exercise(total, cases=[[], [2], [1, 2], [4, 3, 6]])


def test_a_plain_verdict_is_named_only_with_its_test():
    source = """
        def is_outside(x, width):
            if width:
                return True
            return False
    """
    assert "`return True`, under `if width:`" in result_of(OUTSIDE, source).advice


def test_a_plain_return_is_not_blamed_for_a_missing_case():
    source = """
        def wrapped(x, width):
            if x >= width:
                x = x - width
            return x
    """
    assert "`return x`" not in result_of(WRAPPED, source).advice


def test_of_two_lines_the_one_that_the_solution_has_is_not_named():
    source = "def evens(row):\n    found = []\n    for n in row:\n        odd = n % 2\n"
    source += "        if odd == 1:\n            found.append(n)\n    return found"
    assert "`odd = n % 2`" not in result_of(EVENS, source).advice


def test_a_call_without_a_result_has_none_to_lose():
    source = """
        def keep(row, found):
            found += [n for n in row if n % 2 == 0]
        def evens(row):
            found = []
            keep(row, found)
    """
    assert "`keep(row, found)` is never" not in result_of(EVENS, source).advice


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return [n for n in row if n % step == 0]", "`step`. It is not a parameter of `evens`"),
        ("return GROUND", "the name `GROUND`."),
        ("if row == 'even': return []", "reaches none of its `return` lines"),
        ("return [[n] for n in row if n % 2 == 0]", "the item `[2]`, where one such as `2`"),
        ("return row[:0]; row = 1", "the line under it never runs"),
    ],
)
def test_only_what_was_seen_is_said(body, words):
    advice = result_of(EVENS, f"def evens(row):\n    {body}").advice
    assert words in advice and "round" not in advice and "spelling" not in advice


def test_a_list_that_shrinks_under_its_loop_is_named():
    source = """
        def evens(row):
            found = list(row)
            for n in found:
                if n % 2:
                    found.remove(n)
            return found
    """
    assert "Go through a copy" in result_of(replace(EVENS, cases=[[1, 3, 2]]), source).advice


def test_a_recursive_result_that_is_thrown_away_is_named():
    source = "def total(row):\n    if not row: return 0\n    total(row[1:])\n    return row[0]"
    assert "`total(row[1:])` is never returned" in result_of(TOTAL, source).advice


def test_a_comparison_in_a_test_needs_assert():
    function = ast.parse("def test_it(f):\n    f(1) == 2").body[0]
    assert [slip.template for slip in slips.slips_in(function, set())] == [slips.NO_ASSERT]


def test_a_hotspot_in_a_helper_names_it_and_the_call():
    source = """
        def longer(row, n):
            return row + [n]
        def evens(row):
            found = []
            for n in row:
                found = longer(found, n) if n % 2 == 0 else found
            return found
    """
    exercise = replace(EVENS, cost=Cost("O(n)", lambda n: [2] * n))
    message = result_of(exercise, source).message
    assert "`found = longer(found, n) if n % 2 == 0 else found`, led to `longer`" in message


def test_a_long_answer_is_compiled_only_once(monkeypatch):
    statements, real = [], workbench.compiled
    monkeypatch.setattr(workbench, "compiled", lambda each: statements.append(each) or real(each))
    padding = "".join(f"    spare_{number} = {number}\n" for number in range(2000))
    assert not result_of(EVENS, f"def evens(row):\n{padding}    return row").passed
    assert len(statements) == 1

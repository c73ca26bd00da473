"""Each fault of a class is charged once, and to one method only if the cases show which."""

from dataclasses import replace
from functools import reduce

import pytest

from snakekit import Calls, Cost, Exercise
from snakekit.checker.judge.findings import CostWaitsFor, MissingMethod, WaitsFor
from tests.checker.answers import result_of


class Tally:
    def __init__(self, items):
        self.items = list(items)

    def add(self, item):
        self.items.append(item)

    def size(self):
        return len(self.items)

    def is_empty(self):
        return self.size() == 0

    def take(self):
        return self.items.pop()


class AddsAtTheFront(Tally):
    """The newest item is not at the end."""

    def add(self, item):
        self.items.insert(0, item)


TALLY = Exercise(
    Tally,
    cases=[
        Calls([1]).size(),
        Calls([]).is_empty(),
        Calls([1, 2]).take(),
        Calls([]).add(5).size(),
        Calls([1]).add(5).take(),
    ],
)
WITH_STATE = replace(TALLY, cases=[*TALLY.cases, Calls([1]).add(5)], state=lambda t: t.items)
TOGETHER = None


def changed(old, new, exercise=TALLY):
    assert old in exercise.source
    return result_of(exercise, exercise.source.replace(old, new))


def not_passed(result):
    return {verdict.method: verdict.status for verdict in result.verdicts if not verdict.passed}


def findings(result):
    return {verdict.method: verdict.finding for verdict in result.verdicts}


def test_a_right_class_has_one_verdict_for_each_method_that_is_called():
    result = result_of(TALLY, TALLY.source)
    assert result.passed and list(findings(result)) == ["add", "size", "is_empty", "take"]


def test_a_method_that_fails_alone_is_blamed_on_its_own_case():
    result = changed("self.items.pop()", "self.items.pop(0)")
    assert not_passed(result) == {"take": "wrong"} and result.credit == 0.75
    assert result.focus.example.call == "tally = Tally([1, 2])\ntally.take()"


def test_a_case_says_which_of_its_earlier_calls_must_raise():
    exercise = replace(TALLY, cases=[*TALLY.cases, Calls([]).take().size()], raises=[IndexError])
    careless = "self.items = self.items or None; return [].pop() if not self.items else "
    result = changed("return self.items.pop()", careless + "self.items.pop()", exercise)
    assert result.focus.example.call.splitlines()[1:] == [
        "tally.take()  # raises IndexError, and the check goes on",
        "tally.size()",
    ]


def test_of_two_suspects_the_one_that_was_seen_to_work_is_cleared():
    assert not_passed(changed("self.items.append(item)", "self.items.copy()")) == {"add": "wrong"}


def test_where_every_suspect_is_cleared_those_in_every_failure_get_no_tick():
    result = changed("append(item)", "insert(0, item)")
    assert not_passed(result) == {"add": "wrong", "take": "wrong", TOGETHER: "wrong"}
    assert result.topic == "Tally" and result.credit == 2 / 5


def test_an_init_that_fails_on_one_case_alone_is_no_pass():
    exercise = replace(TALLY, cases=[*TALLY.cases, Calls([7, 7, 7]).size()])
    result = changed("list(items)", "list(items) if len(items) < 3 else 1 / 0", exercise)
    assert not_passed(result) == {TOGETHER: "error"}


@pytest.mark.parametrize("exercise", [replace(TALLY, mistakes=[AddsAtTheFront]), WITH_STATE])
def test_a_known_mistake_or_the_state_can_settle_it(exercise):
    assert not_passed(changed("append(item)", "insert(0, item)", exercise)) == {"add": "wrong"}


def test_a_method_that_calls_a_faulty_one_waits_for_it():
    result = changed("len(self.items)", "len(self.items) + 1")
    assert result.topic == "Tally.size"
    assert findings(result)["is_empty"] == WaitsFor("is_empty", "size")
    assert not_passed(result) == {"size": "wrong", "is_empty": "wrong"}


def test_a_method_that_calls_a_stub_is_not_started_and_not_wrong():
    result = changed("return len(self.items)", "...")
    assert not_passed(result) == {"size": "not started", "is_empty": "not started"}


def test_two_faults_are_charged_to_two_methods():
    source = TALLY.source.replace("pop()", "pop(0)").replace("== 0", "!= 0")
    result = result_of(TALLY, source)
    assert not_passed(result) == {"is_empty": "wrong", "take": "wrong"}
    assert [verdict.method for verdict in result.others] == ["take"]


def test_a_missing_method_costs_only_its_own_share():
    result = changed("def take", "def tack")
    assert findings(result)["take"] == MissingMethod("take", near="tack")
    assert result.credit == 0.75


def test_an_error_in_init_fails_every_method_and_is_told_once():
    result = changed("list(items)", "list(item)")
    assert result.credit == 0 and result.others == []
    assert result.message.count("NameError") == 1


def test_state_that_objects_share_is_no_one_methods_fault():
    result = changed("self.items = list(items)", "Tally.items = list(items)")
    assert not_passed(result) == {TOGETHER: "wrong"}
    assert "Two objects must share nothing" in result.message


def test_shared_state_is_found_where_the_first_case_makes_no_call():
    exercise = replace(TALLY, cases=[Calls([1, 2]), *TALLY.cases])
    result = changed("self.items = list(items)", "Tally.items = list(items)", exercise)
    assert "Two objects must share nothing" in result.message


@pytest.mark.parametrize("largest", range(300, 306))
def test_an_average_that_is_stopped_just_past_its_limit_is_too_slow(largest):
    def many_adds(count):
        return reduce(lambda calls, item: calls.add(item), range(count), Calls([]))

    cost = Cost("O(log n)", many_adds, averaged=True, sizes=(8, largest))
    slow = "self.items = [each for each in self.items] + [item]"
    result = changed("self.items.append(item)", slow, replace(TALLY, cost=[cost]))
    assert not_passed(result) == {"add": "slow"}


def test_a_method_is_not_called_slow_while_it_calls_a_faulty_one():
    cost = Cost("O(1)", lambda n: Calls(range(n)).is_empty())
    exercise = replace(TALLY, cost=[cost])
    result = changed("len(self.items)", "2 * sum(1 for _ in self.items)", exercise)
    assert not_passed(result) == {"size": "wrong", "is_empty": "slow"}
    assert findings(result)["is_empty"] == CostWaitsFor("is_empty", "size")

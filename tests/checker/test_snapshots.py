"""Values go into a snapshot and come back out, and so does all the evidence that holds them."""

import json
from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakekit import Calls, Exercise
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.encoding import evidence_data, evidence_from
from snakekit.checker.observe.evidence import Capture, Returned
from snakekit.checker.observe.trial import observe
from snakekit.checker.pipeline import result_for_evidence
from snakekit.runtime.rebuilding import CUT
from snakekit.runtime.snapshot import snapshot

ATOMS = st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.text(max_size=5)
KEYS = ATOMS | st.tuples(ATOMS, ATOMS)
VALUES = st.recursive(
    ATOMS | st.floats(allow_nan=False) | st.sets(KEYS, max_size=3),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.lists(inner, max_size=6).map(tuple)
        | st.lists(inner, max_size=4).map(deque)
        | st.dictionaries(KEYS, inner, max_size=3)
    ),
    max_leaves=12,
)


def captured(*values):
    return Returned(snapshot(*values).as_text())


@given(VALUES)
def test_plain_data_comes_back_equal_and_of_its_own_kind(value):
    back = captured(value).result
    assert back == value and type(back) is type(value)


def test_what_was_shared_is_shared_and_what_was_apart_is_apart():
    row = [0]
    back = captured([row, row, [0]], row)
    first, second, third = back.result
    assert first is second is back.arguments[0] and third is not first


def test_a_list_may_hold_itself():
    row = []
    row.append(row)
    back = captured(row).result
    assert back[0] is back


def test_a_later_change_does_not_reach_a_snapshot():
    row = [[1]]
    taken = snapshot(row)
    row[0].append(2)
    assert Capture(taken.as_text()).value == [[1]]


def test_no_method_of_an_object_is_run():
    class Touchy:
        __slots__ = ("cell", "unset")

        def __init__(self):
            self.cell = (1, 2)

        def refuse(self, *_):
            raise AssertionError("a snapshot ran a learner's code")

        __repr__ = __eq__ = __len__ = __iter__ = __getattr__ = refuse
        size = property(refuse)

    assert vars(captured(Touchy()).result) == {"cell": (1, 2)}


def test_a_value_that_doubles_sixty_times_is_cut_and_not_spelt_out():
    pair = [0]
    for _ in range(60):
        pair = [pair, pair]
    back = captured(pair)
    assert len(back.text) < 5_000
    part = back.result
    while type(part) is list:
        part = part[0]
    assert part is CUT


def test_a_capture_is_decoded_once_and_its_copy_has_values_of_its_own():
    capture = captured([1])
    assert capture.result is capture.result
    capture.copy().result.append(2)
    assert capture.result == [1] and capture.copy() == capture


@pytest.mark.parametrize("text", ["", "not JSON", "[1]", '[[{"":3}],[]]', '[[],[["dict"]]]'])
def test_text_that_is_no_snapshot_has_no_values(text):
    assert Returned(text).result is CUT and Returned(text).arguments == []


def test_an_authors_functions_cannot_spoil_the_key():
    def pair(n):
        return [n, n]

    def off_by_one(n):
        return [n, n + 1]

    def takes_all(result, n, expected):
        return result.pop() == expected.pop()

    key = key_of(Exercise(pair, cases=[1], accept=takes_all, picture=lambda row, n: row.clear()))
    assert not result_for_evidence(key, observe(off_by_one, key.plan)).passed
    assert key.expected(0).steps[0].result == [1, 1]


class Box:
    def __init__(self):
        self.items = []

    def put(self, item):
        print("putting", item)
        self.items.append(item)

    def take(self):
        return self.items.pop()


def test_evidence_is_the_same_after_its_way_out_of_the_sandbox():
    cases = [Calls().put(1).take(), Calls().take()]
    plan = key_of(Exercise(Box, cases, raises=[IndexError], state=lambda box: box.items)).plan
    evidence = observe(Box, plan)
    assert evidence.observations[0].printed == "putting 1\n"
    assert evidence.observations[1].steps[1].kind == "IndexError"
    assert evidence_from(json.loads(json.dumps(evidence_data(evidence)))) == evidence


@pytest.mark.parametrize(
    "data",
    [None, [], [[[[], "", "", "", []]], [], [], []], [[], [[None]], [], []], [[3], [], [], []]],
)
def test_data_that_is_no_evidence_is_refused(data):
    with pytest.raises(ValueError):
        evidence_from(data)

import copy
from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakekit.bodies import ArrayBody, CountedDeque, LinkedBody, RingBody, Slots, shift

cells = st.tuples(st.integers(0, 3), st.integers(0, 3))


def result(action, *arguments):
    try:
        return action(*arguments)
    except IndexError:
        return IndexError


@pytest.mark.parametrize("kind", [ArrayBody, LinkedBody, RingBody, CountedDeque])
@given(start=st.lists(cells, max_size=10), steps=st.lists(st.none() | cells, max_size=60))
def test_a_body_behaves_as_a_deque(kind, start, steps):
    body, model = kind(iter(start)), deque(start)
    for cell in [*steps, *[(9, 9)] * 12]:
        if cell is None:
            assert result(body.pop) == result(model.pop)
        else:
            body.appendleft(cell)
            model.appendleft(cell)
        assert (list(body), len(body)) == (list(model), len(model))
        assert (body.count((1, 1)), (1, 1) in body) == (model.count((1, 1)), (1, 1) in model)
        for index in {0, 1, -1, -2, len(model) - 1, len(model), -len(model), -len(model) - 1}:
            assert result(body.__getitem__, index) == result(model.__getitem__, index)


@given(st.lists(cells, min_size=1), cells)
def test_shift_adds_a_head_and_drops_the_tail(snake, head):
    expected = [head, *snake[:-1]]
    shift(snake, head)
    assert snake == expected


def test_slots_count_every_cell_of_a_slice_and_keep_their_size():
    slots = Slots.holding([1, 2, 3], 4)
    slots[1:4] = slots[0:3]
    assert (slots.peek(), slots.reads, slots.writes) == ([1, 1, 2, 3], 3, 3)
    with pytest.raises(ValueError):
        slots[0:0] = [7]
    with pytest.raises(IndexError, match="the slots are 0 to 3"):
        slots[4] = 7


def test_a_circle_of_links_is_an_error_and_not_an_endless_walk():
    body = LinkedBody([(1, 0), (0, 0)])
    body.head.next = body.tail
    with pytest.raises(ValueError, match="circle"):
        list(body)


def test_the_tally_follows_the_other_methods_of_a_deque_and_its_copies():
    body = CountedDeque([(1, 0), (0, 0)])
    body.insert(0, (2, 0))
    del body[-1]
    for twin in (body, body.copy(), copy.deepcopy(body)):
        assert [twin.count((x, 0)) for x in range(3)] == [0, 1, 1]


def test_an_index_walks_from_the_tail_only_as_far_as_it_must():
    body = LinkedBody([(x, 0) for x in range(5)])
    body.tail.next.next.next = None
    assert [body[index] for index in (-1, -2, 2, 0)] == [(4, 0), (3, 0), (2, 0), (0, 0)]
    with pytest.raises(IndexError, match="end too soon"):
        body[1]

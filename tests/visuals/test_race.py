from collections import deque
from xml.etree import ElementTree

import pytest

from snakekit.bodies import ArrayBody, LinkedBody, RingBody
from snakekit.visuals import race
from snakekit.visuals.race import measure_memory, measure_time, measure_work
from snakekit.visuals.results import Results

LENGTHS = [10, 100, 1000]


def test_work_grows_for_the_array_alone():
    work = measure_work([ArrayBody, LinkedBody, RingBody, deque], lengths=LENGTHS)
    short, middling, long = work.row(ArrayBody)
    assert long - middling == 10 * (middling - short) > 0
    assert all(len(set(work.row(kind))) == 1 for kind in (LinkedBody, RingBody, deque))


def test_the_array_wins_in_the_middle():
    work = measure_work([ArrayBody, LinkedBody], lambda body: body[len(body) // 2], LENGTHS)
    assert len(set(work.row(ArrayBody))) == 1
    assert work.row(LinkedBody)[-1] > 1000


def test_a_node_takes_more_memory_than_a_slot():
    memory = measure_memory([ArrayBody, LinkedBody], lengths=[2000])
    assert memory.row(ArrayBody) == [pytest.approx(16, abs=1)]
    assert memory.row(LinkedBody)[0] > 48


def test_time_is_for_one_call_in_the_quickest_batch(monkeypatch):
    paces = iter([900, 2, 2, 2, 2, 2, 3, 7, 2, 4, 3])  # the very first call is held up

    class Timer(race.timeit.Timer):
        def timeit(self, calls):
            return calls * next(paces) * race.SHORTEST_BATCH / 50

    monkeypatch.setattr(race.timeit, "Timer", Timer)
    assert measure_time([deque], lengths=[10]).row(deque) == [pytest.approx(40)]


def test_a_slow_body_is_spared_the_longer_snakes(monkeypatch):
    monkeypatch.setattr(race, "best_time", lambda call: 1.0)
    times = measure_time([deque], lengths=LENGTHS)
    assert times.row(deque) == [1e6]
    assert "dropped out at length 100. It would take too long" in repr(times)


class Endless(ArrayBody):
    def pop(self):
        while True:
            pass


class Unwritten(ArrayBody):
    def pop(self): ...


class Overflows(ArrayBody):
    def pop(self):
        print("popping")
        if self.length > 500:
            raise IndexError("<full>")
        return super().pop()


@pytest.mark.parametrize("measure", [measure_work, measure_time])
@pytest.mark.parametrize(
    ("kind", "measured", "why"),
    [(Endless, 0, "did not finish"), (Unwritten, 0, "length the same"), (Overflows, 2, "<full>")],
)
def test_a_broken_body_drops_out_and_the_rest_go_on(measure, kind, measured, why, capsys):
    results = measure([kind, deque], lengths=LENGTHS)
    assert (len(results.row(kind)), len(results.row(deque))) == (measured, 3)
    assert why in results.dropouts[kind]
    assert "<full>" not in results._repr_html_()
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("log", [True, False])
def test_the_table_and_the_plot_say_whose_bodies_ran(log):
    saved = type("Saved", (), {"__module__": "my_snake.Saved"})
    given = type("Given", (), {"__module__": "__main__"})
    results = Results("Bytes", [10, 1000], {RingBody: [1.234, 5678.9], saved: [], given: [2]})
    assert "<td>1.2</td><td>5,679</td>" in results._repr_html_()
    picture = results.plot(log=log)
    assert ElementTree.fromstring(picture.svg).tag.endswith("svg")
    for shown in (results._repr_html_(), picture.svg, picture.description):
        assert "RingBody (ours)" in shown and "Saved (yours)" in shown
        assert "Given" in shown and "Given (" not in shown


def test_the_table_and_the_plot_say_what_grew():
    work = measure_work([deque], lengths=[1, 2], of="stack")
    for shown in (work._repr_html_(), work.plot().svg):
        assert "Length of the stack" in shown and "snake" not in shown


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: measure_time(ArrayBody), "list of classes"),
        (lambda: measure_time([ArrayBody()]), "list of classes"),
        (lambda: measure_time([deque], None), "must be a function"),
        (lambda: measure_time([deque], lengths=[10**9]), "from 1 to 1,000,000"),
        (lambda: measure_work([deque], lengths=[1]).row(RingBody), "was not measured"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


def test_a_row_is_found_after_its_class_was_made_again():
    first, again = (type("Mine", (deque,), {}) for _ in range(2))
    work = measure_work([first], lengths=[1, 2])
    assert work.row(again) == work.row(first)

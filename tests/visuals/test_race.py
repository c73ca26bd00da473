import sys
import timeit
import tracemalloc
from collections import deque
from xml.etree import ElementTree

import pytest

from snakekit import best_time, label_of, measure_memory, measure_time, measure_work, race
from snakekit.bodies import ArrayBody, LinkedBody, RingBody
from snakekit.runtime.guard import Limits
from snakekit.visuals.race import SHORTEST_BATCH
from tests.exercises.notebook import Notebook

LENGTHS = [10, 100, 1000]


def double(size):
    return 2 * size


def square(size):
    return size * size


def result(function, size):
    return function(size)


def test_each_entrant_is_measured_at_each_size_in_order():
    results = race("Results", [double, square], [100, 10, 10], result)
    assert results.sizes == [10, 100]
    assert (results.row(double), results.row("square")) == ([20, 200], [100, 10_000])
    assert repr(results) == "Results.\nSize: 10; 100.\ndouble: 20; 200.\nsquare: 100; 10,000."


def test_a_dict_names_the_entrants_and_a_tuple_races_as_one():
    def both(pair, size):
        return pair[0](pair[1](size))

    assert race("Both", {"mine": (double, square)}, [3], both).row("mine") == [18]
    assert race("Both", [(square, double)], [3], both).row("square, double") == [36]
    assert label_of((RingBody, deque)) == "RingBody (ours), deque"


def test_a_further_measure_has_a_column_at_the_greatest_size():
    results = race("Results", [double], [1, 1000], result, also={"half": lambda _, size: size / 2})
    assert results.row(double) == [2, 2000]
    assert "half at 1,000" in results._repr_html_() and "<td>500</td>" in results._repr_html_()


def test_only_the_trial_runs_under_the_guard():
    def is_slowed(function, size):
        seen.append((size, sys.gettrace() is not None or tracemalloc.is_tracing()))
        return 1

    seen = []
    race("Slowed", [double], [1, 2], is_slowed, also={"again": is_slowed})
    assert seen == [(1, True), (1, False), (2, False), (2, False)]


@pytest.mark.parametrize(
    ("body", "figures", "why"),
    [
        ("...", [], "at 1. theirs is not written yet."),
        ("while True: pass", [], "at 1. Your code did not finish"),
        ("while size > 1: pass\n    return 5", [5], "at 2. Your code did not finish"),
        ("return 6 / (2 - size)", [6], "at 2. ZeroDivisionError: division by zero"),
        ("return 'It is tired.' if size > 2 else 7", [7, 7], "at 3. It is tired."),
        ("return 8 if size < 2 else input()", [8], "at 2. Your code calls input()"),
    ],
)
def test_an_entrant_drops_out_with_its_reason(monkeypatch, body, figures, why):
    monkeypatch.setattr("snakekit.visuals.race.PATIENT", Limits(cpu_seconds=0.3))
    theirs = Notebook(f"def theirs(size):\n    {body}").value("theirs")
    results = race("Results", [theirs, double], [1, 2, 3], result)
    assert (results.row(theirs), results.row(double)) == (figures, [2, 4, 6])
    assert f"theirs dropped out {why}" in repr(results)


def test_an_entrant_that_fails_its_trial_is_not_measured():
    def flaw(function):
        return None if function(3) == 6 else "It does not double."

    right, wrong = race("Results", [double, square], [1], result, trial=flaw).rows
    assert (right.figures, right.dropout) == ([2], "")
    assert (wrong.figures, wrong.dropout) == ([], "It does not double.")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("measure", [lambda *_: 0, lambda _, size: size - 1, lambda *_: "No."])
def test_zeros_and_empty_rows_can_be_plotted(measure):
    assert "double" in race("Nothing", [double], [1, 10], measure).plot().svg


def test_a_timing_can_be_kept_to_few_calls():
    calls = []
    best_time(lambda: calls.append(1), most_calls=4)
    assert len(calls) <= 5 * (1 + 2 + 4)


def test_a_slow_call_is_timed_only_once(monkeypatch):
    batches = iter([3.0])
    monkeypatch.setattr(timeit.Timer, "timeit", lambda timer, calls: next(batches))
    assert best_time(list) == 3.0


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

    class Timer(timeit.Timer):
        def timeit(self, calls):
            return calls * next(paces) * SHORTEST_BATCH / 50

    monkeypatch.setattr(timeit, "Timer", Timer)
    assert measure_time([deque], lengths=[10]).row(deque) == [pytest.approx(40)]


def test_a_slow_body_is_spared_the_longer_snakes(monkeypatch):
    monkeypatch.setattr("snakekit.visuals.race.best_time", lambda call: 1.0)
    times = measure_time([deque], lengths=LENGTHS)
    assert times.row(deque) == [1e6]
    assert "dropped out at 100. It would take too long" in repr(times)


class Endless(ArrayBody):
    def pop(self):
        while True:
            pass


class Unwritten(ArrayBody):
    def pop(self): ...


class Grows(ArrayBody):
    def pop(self):
        return self[-1]


class Overflows(ArrayBody):
    def pop(self):
        print("popping")
        if self.length > 500:
            raise IndexError("<full>")
        return super().pop()


@pytest.mark.parametrize("measure", [measure_work, measure_time])
@pytest.mark.parametrize(
    ("kind", "measured", "why"),
    [
        (Endless, 0, "did not finish"),
        (Unwritten, 0, "not written yet"),
        (Grows, 0, "length the same"),
        (Overflows, 2, "<full>"),
    ],
)
def test_a_broken_body_drops_out_and_the_rest_go_on(measure, kind, measured, why, capsys):
    results = measure([kind, deque], lengths=LENGTHS)
    assert (len(results.row(kind)), len(results.row(deque))) == (measured, 3)
    assert why in results.rows[0].dropout
    assert "<full>" not in results._repr_html_()
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("log", [True, False])
def test_the_table_and_the_plot_say_whose_bodies_ran(log):
    saved = type("Saved", (), {"__module__": "my_snake.Saved"})
    given = type("Given", (), {"__module__": "__main__"})
    figures = {10: 1.234, 1000: 5678.9}
    results = race("Bytes", [RingBody, saved, given], [10, 1000], lambda _, size: figures[size])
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
        (lambda: measure_time([ArrayBody()]), "after a name"),
        (lambda: race("None", [], [1], result), "classes or functions to race"),
        (lambda: race("None", [double], 10, result), "list of whole numbers"),
        (lambda: race("None", [double], [1], print), "must return a number"),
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

import builtins
import gc
import subprocess
import sys
import textwrap
from itertools import accumulate, chain, count, repeat
from types import SimpleNamespace

import pytest

from snakekit.runtime.console import MAX_PRINTED
from snakekit.runtime.guard import Guard, Limits, guarded
from snakekit.runtime.ownership import TheirCode

ENDLESS = {
    "one line": "while True: pass",
    "counting": "n = 0\nwhile n >= 0:\n    n += 1",
    "bare except": "while True:\n    try:\n        n = 1\n    except:\n        pass",
    "keeps the error": """
        kept = []
        while True:
            try:
                while True:
                    try:
                        kept.append(1)
                    except BaseException as error:
                        kept.append(error)
            except BaseException as error:
                kept.append(error)""",
    "finally": "while True:\n    try:\n        n = 1\n    finally:\n        continue",
    "catches a helper": """
        def helper():
            while True:
                pass
        while True:
            try:
                helper()
            except:
                pass""",
    "catches and returns": "try:\n    while True:\n        pass\nexcept:\n    return 1",
    "recursion": "return f()",
    "recursion that retries": "try:\n    return f()\nexcept:\n    return f()",
    "growing list": "cells = [1]\nfor cell in cells:\n    cells.append(cell)",
    "doubling list": "cells = [1]\nwhile True:\n    cells += cells",
    "doubling in an object": "f.slots = [1]\nwhile True:\n    f.slots = f.slots + f.slots",
    "one long sleep": "import time\ntime.sleep(200)",
    "waiting": "import threading\nwhile True:\n    threading.Event().wait(0.05)",
    "printing": "while True:\n    print('hello')",
    "sleeping": "from time import sleep\nwhile True:\n    sleep(0.05)",
    "failing import": "while True:\n    try:\n        import no_such\n    except:\n        pass",
    "generator": "import itertools\nreturn sum(n for n in itertools.count())",
}


def function_of(body):
    names = {}
    source = "def f():\n" + textwrap.indent(textwrap.dedent(body), "    ")
    exec(compile(source, "cell", "exec"), names)
    return names["f"]


@pytest.mark.parametrize("body", ENDLESS.values(), ids=ENDLESS)
def test_endless_code_is_stopped_and_python_is_left_as_it_was(body):
    before = sys.gettrace(), sys.stdout, builtins.input, sys.getrecursionlimit()
    outcome = guarded(function_of(body), limits=Limits(lines=50_000, seconds=1))
    assert outcome.problem.kind in ("endless", "recursion", "memory", "sleep")
    assert outcome.problem.lines
    assert sys.exception() is None
    assert len(outcome.printed) <= MAX_PRINTED
    assert (sys.gettrace(), sys.stdout, builtins.input, sys.getrecursionlimit()) == before


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("input('key?')", "input"),
        ("while True:\n    try:\n        input()\n    except:\n        pass", "input"),
        ("exit()", "exit"),
        ("import sys\nsys.exit(1)", "exit"),
        ("import sys\nsys.settrace(None)", "unguarded"),
        ("1 / 0", "ZeroDivisionError"),
    ],
)
def test_other_ways_not_to_return(body, kind):
    assert guarded(function_of(body)).problem.kind == kind


def test_a_long_sleep_is_named_with_its_unit():
    problem = guarded(function_of("import time\ntime.sleep(200)")).problem
    assert problem.kind == "sleep" and "time.sleep(200)" in problem.summary
    assert "counts in seconds" in problem.summary


def test_after_a_stop_the_code_round_the_learners_can_tidy_up():
    endless, tidied = function_of("while True: pass"), []

    def ours():
        try:
            endless()
        finally:
            tidied.append(True)

    assert Guard(TheirCode(endless), Limits(lines=99)).call(ours).problem.kind == "endless"
    assert tidied


def test_work_on_a_busy_machine_is_not_taken_for_waiting(monkeypatch):
    wall, cpu = count(step=0.01), count(step=0.001)  # each line gets a tenth of a core
    clocks = SimpleNamespace(monotonic=lambda: next(wall), process_time=lambda: next(cpu))
    monkeypatch.setattr("snakekit.runtime.budget.time", clocks)
    assert guarded(function_of("for n in range(200):\n    pass")).problem is None


def test_a_pause_in_a_debugger_is_not_taken_for_waiting(monkeypatch):
    wall = accumulate(chain([0, 0, 0, 600, 0, 0, 600], repeat(0)))
    clocks = SimpleNamespace(monotonic=lambda: next(wall), process_time=lambda: 0)
    monkeypatch.setattr("snakekit.runtime.budget.time", clocks)
    assert guarded(function_of("for n in range(200):\n    pass")).problem is None


def test_an_error_shows_the_learners_line_and_none_of_ours():
    from snakekit.bodies import ArrayBody

    def tail_of_nothing():
        return ArrayBody().pop()

    (line,) = guarded(tail_of_nothing).problem.lines
    assert (line.function, line.text) == ("tail_of_nothing", "return ArrayBody().pop()")


def test_deep_recursion_that_ends_is_allowed():
    def count(n):
        return 0 if n == 0 else 1 + count(n - 1)

    assert guarded(count, 800).value == 800


def test_what_is_printed_is_kept():
    assert guarded(lambda: print("hi") or 3)[:3] == (3, None, "hi\n")


def test_loading_a_large_library_is_not_taken_for_an_endless_loop():
    program = (
        "from snakekit.runtime.guard import Limits, guarded\n"
        "print(guarded(__import__, 'matplotlib.figure', limits=Limits(100, 0.05, 0.05)).problem)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "None\n"


def test_the_collection_of_other_garbage_is_not_counted_as_work():
    def make_lists():
        return [[] for _ in range(5_000)]

    def on_collection(phase, details):
        return None

    alone = guarded(make_lists).lines_run
    gc.callbacks.append(on_collection)
    try:
        assert guarded(make_lists).lines_run == alone
    finally:
        gc.callbacks.remove(on_collection)
    assert gc.isenabled()

import builtins
import gc
import linecache
import subprocess
import sys
import textwrap
import tracemalloc
from itertools import accumulate, chain, count, repeat
from types import SimpleNamespace

import pytest

from snakekit.runtime.budget import MAX_DEPTH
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
    "comprehension": "import itertools\nreturn [0 for n in itertools.count()]",
    "lambda": "again = lambda n: again(n + 1)\nreturn again(0)",
    "deep generator": "def more():\n    yield from more()\nreturn list(more())",
    "a higher limit": "import sys\nsys.setrecursionlimit(10**6)\nreturn f()",
    "a number that squares": "n = 3\nwhile True:\n    n *= n",
    "inside a library": "import heapq, itertools\nheapq.nsmallest(3, itertools.count())",
    "catches a library": """
        import heapq, itertools
        while True:
            try:
                heapq.nsmallest(3, itertools.count())
            except:
                pass""",
    "code with no source": """
        exec("while True:\\n try: sum(range(99))\\n except: pass")""",
    "generator": "import itertools\nreturn sum(n for n in itertools.count())",
}


def function_of(body):
    """Return a function whose source can be found, as that of a cell can."""
    names = {}
    source = "def f():\n" + textwrap.indent(textwrap.dedent(body), "    ")
    filename = f"cell {hash(source)}"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    exec(compile(source, filename, "exec"), names)
    return names["f"]


@pytest.fixture(params=["traced", "compiled", "compiled in a browser"])
def run(request, monkeypatch):
    """Each way of counting must stop the same code."""
    if "browser" in request.param:
        monkeypatch.setattr("snakekit.runtime.watchdog.HAS_THREADS", False)

    def run(body, limits=Limits(lines=50_000, cpu_seconds=0.3, seconds=1)):  # noqa: B008
        function = function_of(body)
        guard, code = Guard(TheirCode(function), limits), function.__code__
        if "compiled" in request.param:
            guard.compile_in([function])
            assert guard.traces == ("browser" in request.param)
        outcome = guard.call(function)
        assert function.__code__ is code
        return outcome

    return run


@pytest.mark.parametrize("body", ENDLESS.values(), ids=ENDLESS)
def test_endless_code_is_stopped_and_python_is_left_as_it_was(run, body):
    before = sys.gettrace(), sys.stdout, builtins.input, sys.getrecursionlimit()
    outcome = run(body)
    assert outcome.problem.kind in ("endless", "recursion", "memory", "sleep")
    assert outcome.problem.lines
    assert sys.exception() is None and not tracemalloc.is_tracing()
    assert len(outcome.printed) <= MAX_PRINTED
    assert (sys.gettrace(), sys.stdout, builtins.input, sys.getrecursionlimit()) == before


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("input('key?')", "input"),
        ("while True:\n    try:\n        input()\n    except:\n        pass", "input"),
        ("exit()", "exit"),
        ("import sys\nsys.exit(1)", "exit"),
        ("1 / 0", "ZeroDivisionError"),
    ],
)
def test_other_ways_not_to_return(run, body, kind):
    assert run(body).problem.kind == kind


def test_code_that_turns_the_tracer_off_is_told_so():
    assert guarded(function_of("import sys\nsys.settrace(None)")).problem.kind == "unguarded"


@pytest.mark.parametrize(("depth", "kind"), [(MAX_DEPTH - 5, None), (MAX_DEPTH + 5, "recursion")])
def test_the_limit_on_depth_is_the_same_each_way(run, depth, kind):
    body = f"def down(n):\n    return n and down(n - 1)\ndown(99)\ndown({depth})"
    assert getattr(run(body, Limits()).problem, "kind", None) == kind


def test_checkpoints_count_about_the_lines_that_the_tracer_does(run):
    body = """
        total = 0
        for n in range(1000):
            if n % 3:
                total += n
            else:
                total -= sum(each for each in range(3))
        return total"""
    outcome = run(body, Limits())
    assert outcome.value == function_of(body)() and 3_900 < outcome.lines_run < 4_500


def test_a_stop_in_compiled_code_quotes_the_while_that_never_ends():
    function = function_of("while True:\n    for n in range(7):\n        total = abs(n)")
    for lines in range(1000, 1020):
        guard = Guard(TheirCode(function), Limits(lines))
        guard.compile_in([function])
        assert guard.call(function).problem.lines[-1].text == "while True:"


def test_a_guard_inside_another_counts_its_own_lines():
    function = function_of("for n in range(100):\n    pass")
    outer = Guard(TheirCode(function))
    outer.compile_in([function])
    assert outer.call(guarded, function).value.lines_run == guarded(function).lines_run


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
    enough_for_a_collection = 2 * gc.get_threshold()[0]

    def make_lists():
        return [[] for _ in range(enough_for_a_collection)]

    def on_collection(phase, details):
        return None

    alone = guarded(make_lists).lines_run
    gc.callbacks.append(on_collection)
    try:
        assert guarded(make_lists).lines_run == alone
    finally:
        gc.callbacks.remove(on_collection)
    assert gc.isenabled()

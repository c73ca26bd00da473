"""What is timed runs with no tracer, and is still stopped if it never comes back."""

import builtins
import sys
import tracemalloc

import pytest

from snakekit import PRESETS, ListRanking, TreeRanking, full_speed, guarded, measure_time
from snakekit.live.match import Match
from snakekit.live.recipe import Recipe
from snakekit.runtime.guard import Limits


def timing(body):
    namespace = {"full_speed": full_speed, "__name__": "__main__"}
    lines = "".join(f"        {line}\n" for line in body.splitlines())
    exec(f"def timed():\n    with full_speed():\n{lines}", namespace)
    return namespace["timed"]


def slowed():
    return sys.gettrace() is not None or tracemalloc.is_tracing()


def test_lines_are_counted_before_and_after_but_not_inside():
    def work():
        seen = [slowed()]
        with full_speed(), full_speed():
            seen += {slowed() for _ in range(100_000)}
        return [*seen, slowed()]

    outcome = guarded(work)
    assert outcome.value == [True, False, True] and outcome.lines_run < 200


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("while True: pass", "endless"),
        ("while True:\n    try: sum(range(9999))\n    except: pass", "endless"),
        ("import time; time.sleep(100)", "sleep"),
        ("input()", "input"),
        ("exit()", "exit"),
        ("1 / 0", "ZeroDivisionError"),
    ],
)
def test_code_at_full_speed_still_comes_back(body, kind):
    before = builtins.input, builtins.exit
    limits = Limits(cpu_seconds=0.1, seconds=50)
    problem = guarded(timing(body), limits=limits).problem
    assert (problem.kind, problem.lines[-1].function) == (kind, "timed")
    assert (builtins.input, builtins.exit) == before


@pytest.mark.parametrize("kind", [ListRanking, TreeRanking])
def test_a_ranking_times_its_scores_with_no_tracer(kind):
    mode, seen = kind(), set()
    mode.add = lambda score: seen.add(slowed())
    Match(Recipe(PRESETS["wrap"], {}, {}, mode=mode)).step()
    assert seen == {False}


def test_a_race_times_with_no_tracer():
    seen = set()
    measure_time([list], lambda body: seen.add((len(body), slowed())), lengths=[30])
    assert seen == {(10, True), (30, False)}  # the first is the rehearsal

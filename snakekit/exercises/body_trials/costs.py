"""Does a body stay quick as it grows? Judged by counting work, never by the clock."""

import statistics
from collections.abc import Callable
from functools import partial
from typing import Any

from snakekit.bodies import Cell
from snakekit.exercises.body_trials import insides
from snakekit.exercises.body_trials.scripts import Step, build, new_heads, take_step
from snakekit.exercises.snakes import winding
from snakekit.exercises.trial import Trial
from snakekit.learner.work import count_work

COST_LENGTHS = (10, 40, 160)


def measure_step(kind: Any, step: Step) -> dict[str, int]:
    """Return the work of one step at each length. The median passes over a step that grows."""
    counts = {}
    for length in COST_LENGTHS:
        body, heads = build(kind, length), iter(new_heads(length, 3))
        action = partial(take_step, body, length // 2 if step == 0 else step, heads)
        counts[f"length {length}"] = statistics.median_low(work_of(body, action) for _ in range(3))
    return counts


def measure_growing(kind: Any, _: Step) -> dict[str, int]:
    """Return the average work of filling a ring from nothing, one cell at a time."""
    counts = {}
    for length in (12, 40, 150):
        body, cells = kind([]), winding(length)
        counts[f"length {length}"] = work_of(body, partial(fill, body, cells)) // length
        if counts[f"length {length}"] > 3 * counts["length 12"]:
            break  # it is plainly slow, and a longer snake would keep the learner waiting
    return counts


def fill(body: Any, cells: list[Cell]) -> None:
    for cell in cells:
        body.appendleft(cell)


def work_of(body: Any, action: Callable[[], Any]) -> int:
    """Return the lines run and slots used, plus the items that a built-in list moved unseen."""
    before = insides.longest_list(body)
    outcome, work = count_work(body, action)
    if outcome.problem:
        action()  # again, so that the guard round the whole scenario reports it
    after = insides.longest_list(body) if before else []
    return sum(work) + sum(map(insides.differs, before, after))


def slows_down(advice: str, counts: dict[str, int], _: Step) -> str | None:
    shortest, *_others, longest = counts.values()
    if longest <= 2 * shortest + 10:
        return None
    told = ", ".join(f"{work} at {length}" for length, work in counts.items())
    return f"It is right, but it slows as the snake grows. Steps of work: {told}. {advice}"


def costed(method: str, step: Step, advice: str) -> Trial:
    """Return a trial that a method passes if its work does not grow with the snake."""
    return Trial(
        [(step,)],
        scenario=measure_growing if step == "grow" else measure_step,
        flaw=partial(slows_down, advice),
        describe=lambda _: f"# the work of {method}, on short and long snakes",
        method=method,
        failure="slow",
    )

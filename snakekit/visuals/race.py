"""Measuring bodies as the snake grows: the work that they do, their time and their memory."""

import timeit
import tracemalloc
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from snakekit.bodies import Body, Cell
from snakekit.runtime.console import quiet_console
from snakekit.runtime.guard import Limits, guarded
from snakekit.runtime.ownership import TheirCode
from snakekit.runtime.problem import problem_from
from snakekit.visuals.results import Kind, Results

Action = Callable[[Any], object]

LENGTHS = (10, 100, 1_000, 10_000, 100_000)
TIMED_LENGTHS = (10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000)
LONGEST = 1_000_000
REHEARSALS = 50  # enough moves to take a short ring all the way round
SHORTEST_BATCH = 0.001  # seconds; a longer batch is more often interrupted
BATCHES = 5
SLOWEST = 0.25  # seconds for one action, after which longer snakes are left out
PATIENT = Limits(lines=5_000_000, cpu_seconds=5, seconds=20)
CELL: Cell = (0, 0)


class Dropout(Exception):
    """A body cannot be measured at this length, or at any greater one."""


def one_move(body: Body) -> None:
    """Do what a tick does to the snake: add a head, and drop the tail."""
    body.appendleft(CELL)
    body.pop()


def measure_work(
    kinds: Sequence[Kind],
    action: Action = one_move,
    lengths: Sequence[int] = LENGTHS,
    of: str = "snake",
) -> Results:
    """Count the lines of Python that `action(body)` runs, for each kind of body and length."""

    def lines_run(kind: Kind, length: int) -> float:
        outcome = guarded(action, kind([CELL] * length), limits=PATIENT)
        if outcome.problem:
            raise Dropout(outcome.problem)
        return outcome.lines_run

    return _race(f"Lines of Python run by {_name(action)}", lines_run, kinds, action, lengths, of)


def measure_time(
    kinds: Sequence[Kind],
    action: Action = one_move,
    lengths: Sequence[int] = TIMED_LENGTHS,
    of: str = "snake",
) -> Results:
    """Time `action(body)` in microseconds, for each kind of body and length."""
    latest: dict[Kind, float] = {}

    def microseconds(kind: Kind, length: int) -> float:
        if latest.get(kind, 0) > SLOWEST:
            raise Dropout("It would take too long.")
        latest[kind] = best_time(partial(action, kind([CELL] * length)))
        return latest[kind] * 1e6

    return _race(f"Microseconds for {_name(action)}", microseconds, kinds, action, lengths, of)


def measure_memory(
    kinds: Sequence[Kind], lengths: Sequence[int] = LENGTHS, of: str = "snake"
) -> Results:
    """Find the bytes that each kind of body needs for each cell, without the cells themselves."""

    def bytes_per_cell(kind: Kind, length: int) -> float:
        cells = [CELL] * length
        was_tracing = tracemalloc.is_tracing()
        tracemalloc.start()
        try:
            before, _ = tracemalloc.get_traced_memory()
            _body = kind(cells)  # named, so that it is still there to be measured
            after, _ = tracemalloc.get_traced_memory()
        finally:
            if not was_tracing:
                tracemalloc.stop()
        return (after - before) / length

    return _race("Bytes for each cell", bytes_per_cell, kinds, len, lengths, of)


def best_time(call: Callable[[], object]) -> float:
    """Return the seconds that one call takes, in the quickest of a few batches.

    Other programs can only slow a batch down, so the quickest is nearest to the truth.
    """
    timer, calls = timeit.Timer(call), 1
    batches: list[float] = []
    while len(batches) < BATCHES:
        batches.append(timer.timeit(calls))
        if batches[-1] < SHORTEST_BATCH:  # any longer ones before it were only held up
            calls *= 2
            batches.clear()
    return min(batches) / calls


def _race(
    title: str,
    measure: Callable[[Kind, int], float],
    kinds: Sequence[Kind],
    action: Action,
    lengths: Sequence[int],
    of: str,
) -> Results:
    """Measure each kind. One that fails drops out, with the reason, and the others go on."""
    results = Results(title, _checked_lengths(lengths), of=of)
    for kind in _checked_kinds(kinds):
        values = results.rows[kind] = []
        try:
            _rehearse(kind, action)
            with quiet_console():
                for length in results.lengths:
                    values.append(measure(kind, length))
        except Exception as error:
            reason = (
                error
                if isinstance(error, Dropout)
                else problem_from(error, TheirCode(kind, action))
            )
            results.dropouts[kind] = str(reason)
    return results


def _rehearse(kind: Kind, action: Action) -> None:
    """Try a short body under guard first. The guard is slow, so it cannot be there when we time."""

    def length_afterwards() -> int:
        body = kind([CELL] * LENGTHS[0])
        for _ in range(REHEARSALS):
            action(body)
        return len(body)

    outcome = guarded(length_afterwards)
    if outcome.problem:
        raise Dropout(outcome.problem)
    if outcome.value != LENGTHS[0]:
        raise Dropout(f"{_name(action)} must leave its length the same, but does not.")


def _checked_kinds(kinds: Sequence[Kind]) -> list[Kind]:
    if isinstance(kinds, list | tuple) and kinds and all(map(callable, kinds)):
        return list(kinds)
    raise TypeError("Give a list of classes, as in [ArrayBody, deque], with no () after a name.")


def _checked_lengths(lengths: Sequence[int]) -> list[int]:
    if lengths and all(type(length) is int and 1 <= length <= LONGEST for length in lengths):
        return sorted(set(lengths))
    raise ValueError(f"lengths must be a list of whole numbers from 1 to {LONGEST:,}.")


def _name(action: Action) -> str:
    if not callable(action):
        raise TypeError("The action must be a function that takes a body, with no () after it.")
    return getattr(action, "__name__", "the action")

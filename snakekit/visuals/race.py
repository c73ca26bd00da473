"""Racing pieces of code as their input grows, and the three races that are made for bodies.

An entrant may be a learner's, so it may raise an error or never end. Yet the guard, which counts
lines, would spoil a timing. So each entrant first has a short trial under that guard, and is then
measured at full speed, where only a watchdog follows it.
"""

import timeit
import tracemalloc
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from numbers import Real
from typing import Any

from snakekit.bodies import Body, Cell
from snakekit.language import gettext, grouped
from snakekit.language.retelling import retold
from snakekit.runtime.full_speed import full_speed
from snakekit.runtime.guard import Guard, Limits, guarded
from snakekit.runtime.ownership import TheirCode
from snakekit.source.stubs import is_unwritten
from snakekit.visuals.results import Code, Entrant, Results, Row, default_axis, label_of, parts_of

Measure = Callable[[Any, int], float | str]  # a figure, or a sentence that says why there is none
Trial = Callable[[Any], str | None]  # a sentence, if the entrant is not fit to race
Action = Callable[[Any], object]

MAX_SIZE = 1_000_000
PATIENT = Limits(lines=5_000_000, cpu_seconds=10, seconds=10)  # for one figure

SHORTEST_BATCH = 0.001  # seconds; a longer batch is more often interrupted
BATCHES = 5
LONGEST_TIMING = 1.0  # seconds, after which no more batches are run

LENGTHS = (10, 100, 1_000, 10_000, 100_000)
TIMED_LENGTHS = (10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000)
TRIAL_MOVES = 50  # enough to take a short ring all the way round
SLOWEST = 0.25  # seconds for one action, after which longer snakes are left out
CELL: Cell = (0, 0)


class Dropout(Exception):
    """An entrant can go no further. The message says why."""


def race(
    title: str,
    entrants: Sequence[Entrant] | Mapping[str, Entrant],
    sizes: Sequence[int],
    measure: Measure,
    *,
    axis: str | None = None,
    trial: Trial | None = None,
    also: Mapping[str, Measure] | None = None,
) -> Results:
    """Return `measure(entrant, size)` for each entrant and size, as a table that can `.plot()`.

    An entrant is a function, a class, or a tuple of them. A dict gives each a name of your own.
    One that is a stub, fails, or gets a sentence from `measure` drops out, and the others go on.

    `axis` says what the sizes count. `trial(entrant)` runs first, under guard, and returns a
    sentence if the entrant is wrong; by default it measures the smallest size. `also` has further
    measures by their headings, which are taken only at the greatest size.
    """
    also = also or {}
    axis = default_axis() if axis is None else axis
    results = Results(title, _checked_sizes(sizes), _rows_for(entrants), axis, list(also))
    for row in results.rows:
        try:
            _qualify(row.entrant, trial, measure, results.sizes[0])
            for size in results.sizes:
                row.figures.append(_figure(measure, row.entrant, size))
            for further_measure in also.values():
                row.further_figures.append(_figure(further_measure, row.entrant, results.sizes[-1]))
        except Dropout as dropout:
            row.dropout = str(dropout)
    return results


def best_time(call: Callable[[], object], most_calls: int | None = None) -> float:
    """Return the seconds that one call takes, in the quickest of a few batches.

    Other programs can only slow a batch down, so the quickest is nearest to the truth.
    `most_calls` keeps the batches short, for a call that makes its own input grow.
    """
    timer, calls = timeit.Timer(call), 1
    batches: list[float] = []
    while len(batches) < BATCHES and sum(batches) < LONGEST_TIMING:
        batches.append(timer.timeit(calls))
        may_grow = most_calls is None or 2 * calls <= most_calls
        if batches[-1] < SHORTEST_BATCH and may_grow:
            calls *= 2
            batches.clear()  # any longer ones before it were only held up
    return min(batches) / calls


def _qualify(entrant: Entrant, trial: Trial | None, measure: Measure, size: int) -> None:
    """Raise Dropout for a stub, or for an entrant that fails its trial."""
    for part in parts_of(entrant):
        if is_unwritten(part):
            raise Dropout(gettext("{name} is not written yet.").format(name=part.__name__))
    guard = Guard(TheirCode(trial, measure, *parts_of(entrant)))
    if trial:
        _result(guard, partial(trial, entrant))
    else:
        _result(guard, partial(measure, entrant, size))


def _figure(measure: Measure, entrant: Entrant, size: int) -> float:
    def measured() -> float | str:
        with full_speed():
            return measure(entrant, size)

    figure = _result(Guard(TheirCode(measure, *parts_of(entrant)), PATIENT), measured)
    if not isinstance(figure, Real):
        words = gettext("A measure must return a number or a sentence, not {value}.")
        raise TypeError(words.format(value=repr(figure)[:40]))
    return figure if isinstance(figure, int) else float(figure)


def _result(guard: Guard, call: Callable[[], object]) -> object:
    """Return what `call` returns. Raise Dropout if it fails, or if that is a sentence."""
    outcome = guard.call(call)
    if outcome.problem:
        raise Dropout(outcome.problem.told())
    if outcome.value and isinstance(outcome.value, str):
        raise Dropout(retold(outcome.value))
    return outcome.value


def _rows_for(entrants: Sequence[Entrant] | Mapping[str, Entrant]) -> list[Row]:
    if isinstance(entrants, Mapping):
        rows = [Row(str(name), entrant) for name, entrant in entrants.items()]
    elif isinstance(entrants, list | tuple):
        rows = [Row(label_of(entrant), entrant) for entrant in entrants]
    else:
        raise TypeError(gettext("Give a list of classes or functions, as in [ArrayBody, deque]."))
    parts = [part for row in rows for part in parts_of(row.entrant)]
    if not parts or not all(map(callable, parts)):
        raise TypeError(gettext("Give the classes or functions to race, with no () after a name."))
    return rows


def _checked_sizes(sizes: Sequence[int]) -> list[int]:
    is_a_list = isinstance(sizes, Sequence) and len(sizes) > 0
    if is_a_list and all(type(size) is int and 1 <= size <= MAX_SIZE for size in sizes):
        return sorted(set(sizes))
    words = gettext("Give the sizes as a list of whole numbers from 1 to {most}.")
    raise ValueError(words.format(most=grouped(MAX_SIZE)))


def one_move(body: Body) -> None:
    """Do what a tick does to the snake: add a head, and drop the tail."""
    body.appendleft(CELL)
    body.pop()


def measure_work(
    kinds: Sequence[Code],
    action: Action = one_move,
    lengths: Sequence[int] = LENGTHS,
    of: str = "snake",
) -> Results:
    """Count the lines of Python that `action(body)` runs, for each kind of body and length."""

    def lines_run(kind: Code, length: int) -> float | str:
        outcome = guarded(action, kind([CELL] * length), limits=PATIENT)
        return outcome.problem.told() if outcome.problem else outcome.lines_run

    title = gettext("Lines of Python run by {function}").format(function=_name(action))
    return _race_bodies(title, kinds, lengths, lines_run, action, of)


def measure_time(
    kinds: Sequence[Code],
    action: Action = one_move,
    lengths: Sequence[int] = TIMED_LENGTHS,
    of: str = "snake",
) -> Results:
    """Time `action(body)` in microseconds, for each kind of body and length."""
    latest: dict[Code, float] = {}

    def microseconds(kind: Code, length: int) -> float | str:
        if latest.get(kind, 0) > SLOWEST:
            return gettext("It would take too long.")
        latest[kind] = best_time(partial(action, kind([CELL] * length)))
        return latest[kind] * 1e6

    title = gettext("Microseconds for {function}").format(function=_name(action))
    return _race_bodies(title, kinds, lengths, microseconds, action, of)


def measure_memory(
    kinds: Sequence[Code], lengths: Sequence[int] = LENGTHS, of: str = "snake"
) -> Results:
    """Find the bytes that each kind of body needs for each cell, without the cells themselves."""

    def bytes_per_cell(kind: Code, length: int) -> float:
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

    return _race_bodies(gettext("Bytes for each cell"), kinds, lengths, bytes_per_cell, len, of)


def _race_bodies(
    title: str,
    kinds: Sequence[Code],
    lengths: Sequence[int],
    measure: Measure,
    action: Action,
    of: str,
) -> Results:
    """Race bodies. The action is repeated on one body, so it must not change the length."""

    def change_of_length(kind: Code) -> str | None:
        body = kind([CELL] * LENGTHS[0])
        for _ in range(TRIAL_MOVES):
            action(body)
        if len(body) != LENGTHS[0]:
            # Translators: "its length" is that of the snake's body, which the function is given.
            words = gettext("{function} must leave its length the same, but does not.")
            return words.format(function=_name(action))
        return None

    return race(title, kinds, lengths, measure, axis=_length_of(of), trial=change_of_length)


def _length_of(thing: str) -> str:
    """The lessons' own things have whole messages. Any other is in its author's language."""
    if thing == "snake":
        return gettext("Length of the snake")
    if thing == "stack":
        return gettext("Length of the stack")
    return gettext("Length of the {thing}").format(thing=thing)


def _name(action: Action) -> str:
    if not callable(action):
        raise TypeError(
            gettext("The action must be a function that takes a body, with no () after it.")
        )
    return getattr(action, "__name__", "action")

from itertools import pairwise
from types import SimpleNamespace

import pytest

from snakekit.live import clock


def tick_times(monkeypatch, work, oversleep=lambda tick: 0.001, period=0.1, ticks=100):
    """Run a metronome on a made-up clock. Return when each tick came, and how late it said."""
    now, times, lateness = 0.0, [], []

    async def sleep(seconds):
        nonlocal now
        now += seconds + (oversleep(len(times)) if seconds != clock.HICCUP else 0)

    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setattr(clock, "asyncio", SimpleNamespace(sleep=sleep))
    metronome = clock.Metronome()
    for tick in range(ticks):
        with pytest.raises(StopIteration) as finished:
            metronome.wait(period).send(None)
        times.append(now)
        lateness.append(finished.value.value)
        now += work(tick)
    return times, lateness


def test_the_time_that_ticks_take_does_not_add_up(monkeypatch):
    times, _ = tick_times(monkeypatch, work=lambda tick: 0.03)
    assert times[-1] == pytest.approx(10.001)


def test_a_freeze_is_reported_and_never_caught_up(monkeypatch):
    times, lateness = tick_times(monkeypatch, lambda tick: 0, lambda tick: 3.03 * (tick == 5))
    assert lateness[5] == pytest.approx(3.03)
    assert min(after - before for before, after in pairwise(times)) == pytest.approx(0.1)


def test_a_slow_part_is_not_taken_for_a_busy_kernel(monkeypatch):
    _, lateness = tick_times(monkeypatch, work=lambda tick: 0.77)
    assert max(lateness) < 0.06

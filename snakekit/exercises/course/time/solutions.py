"""A loop that keeps its beat. `drift` is in `snakekit.live.drift`, which measures with it too."""

import asyncio
import time
from collections.abc import Callable


async def steady_loop(step: Callable[[], object], period: float, ticks: int) -> None:
    """Call `step()` `ticks` times, once every `period` seconds, with no drift."""
    deadline = time.perf_counter()
    for _ in range(ticks):
        step()
        deadline += period  # not from the clock, so lateness does not add up
        await asyncio.sleep(deadline - time.perf_counter())


def next_deadline(deadline: float, period: float, now: float) -> float:
    """Return the first time after `now` that is one or more whole periods after `deadline`."""
    deadline += period
    while deadline <= now:
        deadline += period
    return deadline

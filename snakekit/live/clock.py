"""Keeps the ticks evenly spaced."""

import asyncio
import math
import time

HICCUP = 0.05  # seconds late; after more, keys may be waiting to be heard


class Metronome:
    """Waits for deadlines, so that the time a tick takes does not add up to drift."""

    def __init__(self) -> None:
        self.deadline = time.monotonic()

    async def wait(self, period: float) -> float:
        """Wait for the next tick, and return how many seconds late Python woke up.

        Ticks that were missed are skipped. To catch up would run the snake into a wall.
        """
        now = time.monotonic()
        self.deadline += period * max(1, math.floor((now - self.deadline) / period + 0.5))
        await asyncio.sleep(max(0, self.deadline - now))
        late = time.monotonic() - self.deadline
        if late > max(HICCUP, period / 2):
            self.deadline += late + HICCUP
            await asyncio.sleep(HICCUP)  # keys that were pressed in time must count first
        return late

"""Every moment of a game, small enough to keep for hours."""

import pickle
import zlib
from typing import Any

from snakekit.bodies import Cell
from snakekit.live.frames import Frame

PAGE = 256  # frames that are packed together
MAX_BYTES = 8_000_000  # past this, the oldest pages go


class History:
    """Frames by tick. An ordinary move is kept as its new head, and not as a whole snake."""

    def __init__(self, start: Frame) -> None:
        self.first = 0  # the oldest tick that is still kept
        self.last = 0
        self.latest = start
        self._previous: Frame | None = None  # each tick asks for it, and unpacking is slow
        self._packed: list[bytes] = []
        self._page = [change([], start)]

    def add(self, frame: Frame) -> None:
        if len(self._page) == PAGE:
            self._pack()
        if frame.extras == self.latest.extras:
            frame = frame._replace(extras=self.latest.extras)  # one object is packed only once
        self._page.append(change(self.latest.cells if self._page else [], frame))
        self._previous, self.latest = self.latest, frame
        self.last += 1

    def __getitem__(self, tick: int) -> Frame:
        if tick == self.last:
            return self.latest
        if tick == self.last - 1 and self._previous:
            return self._previous
        cells: list[Cell] = []
        changes = self._page_up_to(tick)
        for added, length, _ in changes:
            cells = (added + cells)[:length]
        return Frame(cells, *changes[-1][2])

    def forget_after(self, tick: int) -> None:
        self.latest, self._page = self[tick], self._page_up_to(tick)
        del self._packed[(tick - self.first) // PAGE :]
        self.last, self._previous = tick, None

    def _page_up_to(self, tick: int) -> list[Any]:
        if not self.first <= tick <= self.last:
            raise IndexError(f"tick {tick} is not between {self.first} and {self.last}")
        number, place = divmod(tick - self.first, PAGE)
        is_open = number == len(self._packed)
        page = self._page if is_open else pickle.loads(zlib.decompress(self._packed[number]))
        return page[: place + 1]

    def _pack(self) -> None:
        self._packed.append(zlib.compress(pickle.dumps(self._page), level=1))
        self._page = []
        while sum(map(len, self._packed)) > MAX_BYTES:
            del self._packed[0]
            self.first += PAGE


def change(before: list[Cell], frame: Frame) -> tuple[list[Cell], int, tuple[Any, ...]]:
    """Return the cells to put in front of `before`, the length to cut to, and all other facts."""
    cells = frame.cells
    for added in (1, 0):
        if cells[added:] == before[: len(cells) - added]:
            return cells[:added], len(cells), frame[1:]
    return cells, len(cells), frame[1:]

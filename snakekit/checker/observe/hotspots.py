"""Finding where a slow answer's work goes: a profiler that counts, and never times."""

import linecache
import sys
from collections import defaultdict
from itertools import islice
from types import CodeType, FrameType
from typing import NamedTuple

from snakekit.checker.observe.evidence import Hotspot, Labour
from snakekit.runtime.ownership import TheirCode

WHOLE_LINE = -1


class Place(NamedTuple):
    labour: Labour
    code: CodeType
    line: int
    instruction: int  # its offset in the bytecode, or WHOLE_LINE


Amounts = dict[Place, float]


class Profile:
    """Charges all work to the learner's own line or expression that was running."""

    def __init__(self, theirs: TheirCode) -> None:
        self.theirs = theirs
        self.amounts: Amounts = defaultdict(float)

    def note_line(self, frame: FrameType) -> None:
        if frame in self.theirs:
            self.amounts[Place(Labour.RUNS, frame.f_code, frame.f_lineno, WHOLE_LINE)] += 1
        else:
            self.note(Labour.STEPS, 1)

    def note(self, labour: Labour, amount: float) -> None:
        frame: FrameType | None = sys._getframe()
        while frame is not None and frame not in self.theirs:
            frame = frame.f_back
        if frame is not None:
            self.amounts[Place(labour, frame.f_code, frame.f_lineno, frame.f_lasti)] += amount

    def take(self) -> Amounts:
        amounts, self.amounts = self.amounts, defaultdict(float)
        return amounts


def worst_growth(small: Amounts, large: Amounts, allowed: float) -> Hotspot | None:
    """Return the place whose work went furthest past growing `allowed` times."""
    excess = {place: amount - allowed * small.get(place, 0) for place, amount in large.items()}
    place = max(excess, key=lambda each: excess[each], default=None)
    if place is None or excess[place] <= 0:
        return None
    return Hotspot(place.labour, text_at(place), place.line, round(large[place]))


def text_at(place: Place) -> str:
    line = linecache.getline(place.code.co_filename, place.line)
    if place.instruction != WHOLE_LINE:
        positions = islice(place.code.co_positions(), place.instruction // 2, None)
        first_line, last_line, start, end = next(positions)
        if first_line == last_line:
            return line.encode()[start:end].decode()  # columns count bytes
    return line.strip()

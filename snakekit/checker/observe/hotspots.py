"""Finding where a slow answer's work goes: a profiler that counts, and never times."""

import linecache
import sys
from collections import defaultdict
from itertools import islice
from types import CodeType, FrameType
from typing import NamedTuple

from snakekit.checker.observe.evidence import Hotspot, Labour
from snakekit.runtime.guard import Guard
from snakekit.runtime.ownership import TheirCode

WHOLE_LINE = -1


class Call(NamedTuple):
    """A line of the function being checked, which is waiting for a helper."""

    code: CodeType
    line: int


class Place(NamedTuple):
    labour: Labour
    code: CodeType
    line: int
    instruction: int  # its offset in the bytecode, or WHOLE_LINE
    call: Call | None  # what led here, if this is in a helper


Amounts = dict[Place, float]


class Profile:
    """Charges all work to the learner's own line or expression that was running."""

    def __init__(self, theirs: TheirCode) -> None:
        self.theirs = theirs
        self.amounts: Amounts = defaultdict(float)
        self.frame: FrameType | None = None  # the last that was charged
        self.call: Call | None = None  # what led to that

    def note_line(self, frame: FrameType) -> None:
        if frame in self.theirs:
            self.charge(frame, Labour.RUNS, WHOLE_LINE, 1)
        else:
            self.note(Labour.STEPS, 1)

    def note(self, labour: Labour, amount: float) -> None:
        frame: FrameType | None = sys._getframe()
        while frame is not None and frame not in self.theirs:
            frame = frame.f_back
        if frame is not None:
            self.charge(frame, labour, frame.f_lasti, amount)

    def charge(self, frame: FrameType, labour: Labour, instruction: int, amount: float) -> None:
        if frame is not self.frame:
            self.frame, self.call = frame, self.call_behind(frame)
        self.amounts[Place(labour, frame.f_code, frame.f_lineno, instruction, self.call)] += amount

    def call_behind(self, frame: FrameType) -> Call | None:
        """The function being checked is the outermost of theirs. Return its latest call."""
        stack = []
        caller: FrameType | None = frame
        while caller is not None and caller.f_code is not Guard.call.__code__:
            if caller in self.theirs:
                stack.append(caller)
            caller = caller.f_back
        checked = stack[-1].f_code
        if function_of(frame.f_code) == function_of(checked):
            return None
        latest = next(each for each in stack if each.f_code is checked)
        return Call(checked, latest.f_lineno)

    def take(self) -> Amounts:
        amounts, self.amounts = self.amounts, defaultdict(float)
        return amounts


def worst_growth(small: Amounts, large: Amounts, allowed: float) -> Hotspot | None:
    """Return the place whose work went furthest past growing `allowed` times."""
    excess = {place: amount - allowed * small.get(place, 0) for place, amount in large.items()}
    place = max(excess, key=lambda each: excess[each], default=None)
    if place is None or excess[place] <= 0:
        return None
    hotspot = Hotspot(place.labour, text_at(place), place.line, round(large[place]))
    if place.call is None:
        return hotspot
    call = linecache.getline(place.call.code.co_filename, place.call.line).strip()
    return hotspot._replace(line=place.call.line, helper=function_of(place.code), call=call)


def function_of(code: CodeType) -> str:
    """A comprehension, a lambda or an inner function counts as the function round it."""
    outermost = code.co_qualname.partition(".<locals>")[0]
    return outermost.rpartition(".")[2]


def text_at(place: Place) -> str:
    line = linecache.getline(place.code.co_filename, place.line)
    if place.instruction != WHOLE_LINE:
        positions = islice(place.code.co_positions(), place.instruction // 2, None)
        first_line, last_line, start, end = next(positions)
        if first_line == last_line:
            return line.encode()[start:end].decode()  # columns count bytes
    return line.strip()

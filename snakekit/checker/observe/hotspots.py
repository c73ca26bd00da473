"""Finding where a slow answer's work goes: a profiler that counts, and never times."""

import linecache
import sys
from collections import defaultdict
from itertools import islice
from types import CodeType, FrameType
from typing import NamedTuple

from snakekit.checker.cost import SLACK
from snakekit.checker.observe.evidence import Hotspot, Labour
from snakekit.runtime import guard
from snakekit.runtime.ownership import TheirCode

WHOLE_LINE = -1
GUARD = vars(guard)  # the globals of the frame at which an answer's stack ends


class Call(NamedTuple):
    """A line of the function being checked, which is waiting for a helper."""

    code: CodeType
    line: int

    def place(self) -> "Place":
        return Place(Labour.RUNS, self.code, self.line, WHOLE_LINE, None)


class Origin(NamedTuple):
    checked: str  # the outermost function of theirs on the stack
    call: Call | None  # None while that function itself is running


class Place(NamedTuple):
    labour: Labour
    code: CodeType
    line: int
    instruction: int  # its offset in the bytecode, or WHOLE_LINE
    call: Call | None  # what led here, if this is in a helper


Amounts = dict[Place, float]


def recursion_of(code: CodeType) -> Place:
    return Place(Labour.RECURS, code, code.co_firstlineno, WHOLE_LINE, None)


class Profile:
    """Charges all work to the learner's own line or expression that was running."""

    def __init__(self, theirs: TheirCode) -> None:
        self.theirs = theirs
        self.amounts: Amounts = defaultdict(float)
        self.origins: dict[FrameType, Origin] = {}

    def note_line(self, frame: FrameType) -> None:
        if frame in self.theirs:
            self.charge(frame, Labour.RUNS, WHOLE_LINE, 1)
        else:
            self.note(Labour.STEPS, 1)

    def note(self, labour: Labour, amount: float) -> None:
        if frame := self.nearest_of_theirs(sys._getframe()):
            self.charge(frame, labour, frame.f_lasti, amount)

    def charge(self, frame: FrameType, labour: Labour, instruction: int, amount: float) -> None:
        call = self.origin_of(frame).call
        self.amounts[Place(labour, frame.f_code, frame.f_lineno, instruction, call)] += amount

    def origin_of(self, frame: FrameType) -> Origin:
        """A frame's origin follows from its caller's, so the stack is never walked far."""
        if frame not in self.origins:
            self.origins[frame] = self.new_origin(frame)
        return self.origins[frame]

    def new_origin(self, frame: FrameType) -> Origin:
        caller = self.nearest_of_theirs(frame.f_back)
        if caller is None:
            return Origin(function_of(frame.f_code), None)
        checked, call = self.origin_of(caller)
        if function_of(frame.f_code) == checked:
            if frame.f_code is caller.f_code:
                self.amounts[recursion_of(frame.f_code)] += 1
            return Origin(checked, None)
        return Origin(checked, call or Call(caller.f_code, caller.f_lineno))

    def nearest_of_theirs(self, frame: FrameType | None) -> FrameType | None:
        while frame is not None and frame not in self.theirs:
            frame = None if frame.f_globals is GUARD else frame.f_back
        return frame

    def take(self) -> Amounts:
        amounts, self.amounts = self.amounts, defaultdict(float)
        self.origins.clear()
        return amounts


def worst_growth(small: Amounts, large: Amounts, allowed: float) -> Hotspot | None:
    """Of the places whose work grew well past `allowed` times, return the one with the most."""
    too_fast = [each for each in large if large[each] > SLACK * allowed * small.get(each, 0)]
    if not too_fast:
        return None
    place = max(too_fast, key=lambda each: large[each])
    for cause in causes_of(place):
        # If it costs as much each time as it did, then it is only reached too often.
        each_time = growth_of(place, small, large) / growth_of(cause, small, large)
        if cause in too_fast and each_time <= SLACK:
            place = cause
    labour = Labour.STEPS if counts_turns(place) else place.labour
    hotspot = Hotspot(labour, text_at(place), place.line, round(large[place]))
    if place.call is None:
        return hotspot
    call = linecache.getline(place.call.code.co_filename, place.call.line).strip()
    return hotspot._replace(line=place.call.line, helper=function_of(place.code), call=call)


def causes_of(place: Place) -> list[Place]:
    """Return what leads to a place, the nearest first: its line, a call, and then a recursion."""
    line = place._replace(labour=Labour.RUNS, instruction=WHOLE_LINE)
    causes = [] if counts_turns(line) else [line]
    if place.call is None:
        return [*causes, recursion_of(place.code)]
    return [*causes, place.call.place(), recursion_of(place.call.code)]


def counts_turns(place: Place) -> bool:
    """A line with a comprehension is counted at each turn of that, and not only as it runs."""
    return place.labour is Labour.RUNS and " for " in text_at(place)


def growth_of(place: Place, small: Amounts, large: Amounts) -> float:
    return (large.get(place) or 1) / (small.get(place) or 1)


def function_of(code: CodeType) -> str:
    """A comprehension, a lambda or an inner function counts as the function round it."""
    outermost = code.co_qualname.partition(".<locals>")[0]
    return outermost.rpartition(".")[2]


def text_at(place: Place) -> str:
    if place.labour is Labour.RECURS:
        return place.code.co_name
    line = linecache.getline(place.code.co_filename, place.line)
    if place.instruction != WHOLE_LINE:
        positions = islice(place.code.co_positions(), place.instruction // 2, None)
        first_line, last_line, start, end = next(positions)
        if first_line == last_line:
            return line.encode()[start:end].decode()  # columns count bytes
    return line.strip()

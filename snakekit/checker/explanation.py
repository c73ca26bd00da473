"""How a failing case is explained: an example of it, and some advice. `advice/` makes both."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from snakekit.runtime.problem import Problem


class Role(StrEnum):
    """What a panel shows."""

    BEFORE = auto()
    EXPECTED = auto()
    ALLOWED = auto()  # the solution's result, where many are right
    YOURS = auto()
    VALUES = auto()  # those that a failed test compared, if neither is known to be the right one
    OBJECTS = auto()  # those that a failed test had at hand
    PRINTED = auto()


class Panel(NamedTuple):
    role: Role
    text: str
    pictures: tuple[str, ...] = ()  # as SVG
    is_all_drawn: bool = False  # whether the text only spells out objects that the pictures show


class Example(NamedTuple):
    call: str  # the case, as code
    panels: list[Panel]
    printed: str
    problem: Problem | None
    is_hidden: bool  # whether only the grader has this case


class Kind(Enum):
    """How much a piece of advice can tell."""

    HELPER = auto()  # the fault may not be in this answer at all
    CAUSE = auto()  # what the code does wrong
    ERROR = auto()  # what an error means
    SYMPTOM = auto()  # only what went wrong
    SUSPECT_LINE = auto()  # a known kind of slip, on a line that bears on the failure
    REMARK = auto()  # a fact about the code, with no line to show for it
    REPAIR = auto()  # a place where one small edit was seen to make the answer right
    PROMPT = auto()  # nothing but a way to go on


class Advice(NamedTuple):
    kind: Kind
    text: str


class Explanation(NamedTuple):
    example: Example
    advice: list[Advice]

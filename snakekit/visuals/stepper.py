"""Running a function one line at a time, with a picture of its variables before each line."""

import inspect
import re
import sys
import traceback
from collections.abc import Callable
from functools import partial
from types import CodeType, FrameType
from typing import Any

from snakekit.learner.console import ShortOutput
from snakekit.learner.guard import Guard, Limits, Outcome
from snakekit.learner.ownership import TheirCode
from snakekit.visuals.diagrams.reading import ROWS, fields, is_body, is_node, label
from snakekit.visuals.diagrams.scene import Memory, Named, Pointers, Scene
from snakekit.visuals.slides import Listing, Slides, Step
from snakekit.visuals.structures import Picture

MOST_STEPS = 100
MOST_PRINTED_LINES = 12
MOST_NODES_READ = 30_000  # over all steps: each picture of a chain walks the whole of it
LIMITS = Limits(lines=1_000_000, cpu_seconds=2, seconds=5)  # the clocks also see us drawing
INDEXING = re.compile(r"([\w.]+)\[\s*(\w+)\s*(?:[-+]\s*1\s*)?\]")  # self.slots[index - 1]
NOT_WRITTEN = "This function is not written yet. Write it, run its code cell, and come back."


def step_through(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Slides:
    """Call `function(*arguments)`, and show it line by line, as in `step_through(body.pop)`.

    The call is real: whatever the function changes stays changed.
    """
    if not callable(function):
        raise TypeError(
            "step_through needs a function and then its arguments, as in "
            f"step_through(shift, cells, head), but it was given {label(function)}. "
            "Leave out the brackets after the function's name."
        )
    recorder = Recorder(function, [*arguments, *keywords.values()])
    call = partial(function, *arguments, **keywords)
    return recorder.slides(Guard(recorder.theirs, LIMITS, watch=recorder.watch).call(call))


class Recorder:
    """Watches one call, and keeps a step for each line of it."""

    def __init__(self, function: Callable[..., Any], arguments: list[Any]) -> None:
        self.code = getattr(function, "__code__", None)
        self.theirs = TheirCode(function, *arguments)
        owner = [function.__self__] if hasattr(function, "__self__") else []
        self.given: Named = [("", thing) for thing in owner + arguments if is_structure(thing)]
        self.steps: list[Step] = []
        self.memory = Memory()
        self.nodes_read = 0
        self.skipped = 0
        self.listings: dict[CodeType, Listing] = {}

    def follows(self, frame: FrameType) -> bool:
        code = frame.f_code
        is_inline = code.co_name in ("<listcomp>", "<genexpr>", "<setcomp>", "<dictcomp>")
        return code is self.code or (frame in self.theirs and not is_inline)

    def watch(self, frame: FrameType, event: str) -> None:
        if event != "line":
            return
        if len(self.steps) >= MOST_STEPS or self.nodes_read > MOST_NODES_READ:
            self.skipped = self.skipped or self.follows(frame)
        elif self.follows(frame):
            self.record(frame)

    def record(self, frame: FrameType) -> None:
        code, variables = frame.f_code, dict(frame.f_locals)
        if code not in self.listings:
            self.listings[code] = listing_of(code)
        listing = self.listings[code]
        if not self.steps:
            self.given = [(name_of(thing, variables), thing) for _, thing in self.given]
        things = [*self.held_by_callers(frame, variables), *variables.items()]
        picture = self.draw(things, pointers_in(listing, variables))
        printed = sys.stdout.getvalue() if isinstance(sys.stdout, ShortOutput) else ""
        caption = f"Line {frame.f_lineno} runs next."
        self.steps.append(Step(listing, frame.f_lineno, picture, caption, first_lines(printed)))

    def held_by_callers(self, frame: FrameType, variables: dict[str, Any]) -> Named:
        """Return the structures that this function has no name for, but that are not lost."""
        held = {id(thing): ("given", thing) for _, thing in self.given}
        for caller, _ in traceback.walk_stack(frame.f_back):
            if caller.f_code is Guard.call.__code__:
                break
            for name, thing in caller.f_locals.items():
                if self.follows(caller) and is_structure(thing):
                    held.setdefault(id(thing), ("caller" if name in variables else name, thing))
        return [(name, thing) for name, thing in held.values() if not name_of(thing, variables)]

    def draw(self, things: Named, pointers: Pointers | None = None) -> Picture:
        """Draw `things`. Without `pointers` the call is over, so its faults are named too."""
        sketch = Scene(things, self.memory, pointers).finish(with_faults=pointers is None)
        self.nodes_read += len(self.memory.nodes)
        return Picture(sketch.svg(), sketch.description())

    def slides(self, outcome: Outcome) -> Slides:
        """Return the steps, and one more that says how the call ended."""
        steps, problem = self.steps, outcome.problem
        listing = steps[0].listing if steps else Listing(1, [])
        result = [("returned", outcome.value)] if is_structure(outcome.value) else []
        picture = self.draw(self.given + result)
        if problem is None and steps and all(step.is_blank for step in steps):
            return Slides([Step(listing, None, picture, NOT_WRITTEN)])
        caption = str(problem) if problem else f"Finished. It returned {label(outcome.value)}."
        if self.skipped:
            caption = f"Only the first {len(steps)} steps are shown. This is the end.\n{caption}"
        last = Step(listing, None, picture, caption, first_lines(outcome.printed))
        if problem is None:
            return Slides([*steps, last])
        failed_at = problem.lines[-1].number if problem.lines else None
        if steps and not self.skipped and steps[-1].line == failed_at:
            last = steps[-1]._replace(caption=caption)  # with the variables that led to it
        return Slides([*steps, last], notice=f"This run stops early. {problem.summary}")


def first_lines(printed: str) -> str:
    lines = printed.splitlines()
    return "\n".join(lines[:MOST_PRINTED_LINES] + ["…"] * (len(lines) > MOST_PRINTED_LINES))


def is_structure(thing: object) -> bool:
    return isinstance(thing, ROWS) or is_body(thing) or is_node(thing)


def name_of(thing: object, variables: dict[str, Any]) -> str:
    """Return a variable that refers to `thing`, or "" if none does."""
    return next((name for name, value in variables.items() if value is thing), "")


def listing_of(code: CodeType) -> Listing:
    try:
        lines, first = inspect.getsourcelines(code)
    except OSError:  # made by exec, or typed at a prompt that keeps no source
        return Listing(code.co_firstlineno, [])
    return Listing(first, lines)


def pointers_in(listing: Listing, variables: dict[str, Any]) -> Pointers:
    """Find the variables that the code uses as indices, and the array that each one is for."""
    pointers: Pointers = {}
    for path, name in INDEXING.findall("".join(listing.lines)):
        first, *attributes = path.split(".")
        array = variables.get(first)
        for attribute in attributes:
            array = fields(array).get(attribute) if is_body(array) else None
        if isinstance(array, ROWS) and type(variables.get(name)) is int:
            pointers.setdefault(id(array), {})[name] = variables[name]
    return pointers

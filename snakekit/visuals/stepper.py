"""Running a function one line at a time, with a picture of its variables before each line."""

import dis
import inspect
import sys
import traceback
from collections.abc import Callable, Generator
from functools import partial
from types import AsyncGeneratorType, CodeType, CoroutineType, FrameType, GeneratorType
from typing import Any

from snakekit.language import N_, gettext, ngettext
from snakekit.runtime.console import ShortOutput
from snakekit.runtime.guard import Guard, Limits, Outcome
from snakekit.runtime.ownership import TheirCode
from snakekit.visuals.frames import Camera, Frame, label
from snakekit.visuals.slides import Listing, Slides, Step
from snakekit.visuals.structures import bare

MAX_STEPS = 100
MAX_PRINTED_LINES = 12
MAX_YIELDS = 100  # a generator may rightly have no end
MAX_YIELDS_TOLD = 10
MAX_PARTS_READ = 400_000  # over all steps: each picture of a list reads the whole of it
LIMITS = Limits(lines=1_000_000, cpu_seconds=2, seconds=5)
COMPREHENSIONS = ("<listcomp>", "<genexpr>", "<setcomp>", "<dictcomp>")
NOT_WRITTEN = N_("This function is not written yet. Write it, run its code cell, and come back.")
NOT_AWAITED = N_(
    "None of its lines has run. A function made with `async def` runs only when it is awaited, "
    "and step_through cannot wait."
)
NOT_STARTED = N_(
    "Finished. It returned a generator, and none of that generator's lines has run yet."
)
NO_FUNCTION = N_(
    "step_through needs a function and then its arguments, as in "
    "step_through(shift, cells, head), but it was given {value}. "
    "Leave out the brackets after the function's name."
)


def step_through(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Slides:
    """Call `function(*arguments)`, and show it line by line, as in `step_through(body.pop)`.

    The call is real: whatever the function changes stays changed. A generator is asked for its
    values, as a `for` loop would ask.
    """
    if not callable(function):
        raise TypeError(gettext(NO_FUNCTION).format(value=label(function)))
    recorder = Recorder(function, [*arguments, *keywords.values()])
    bare_keywords = {name: bare(value) for name, value in keywords.items()}
    call = partial(function, *map(bare, arguments), **bare_keywords)
    return recorder.slides(recorder.guard.call(recorder.run, call))


class Recorder:
    """Watches one call, and keeps a step for each line of it."""

    def __init__(self, function: Callable[..., Any], arguments: list[Any]) -> None:
        self.code = getattr(function, "__code__", None)
        self.theirs = TheirCode(function, *map(bare, arguments))
        self.guard = Guard(self.theirs, LIMITS, watch=self.watch)
        owner = [function.__self__] if hasattr(function, "__self__") else []
        self.camera = Camera(owner + arguments)
        self.steps: list[Step] = []
        self.skipped = False
        self.listings: dict[CodeType, Listing] = {}
        self.outermost: FrameType | None = None
        self.ending: list[Frame] = []  # the outermost call, as it was when it ended
        self.yielded: list[str] | None = None  # a label for each value, if it is a generator

    def run(self, call: Callable[[], Any]) -> Any:
        """Make the call. If that only makes a generator, run the generator."""
        result = call()
        if is_new_generator(result) and not self.steps:
            return self.run_generator(result)
        return result

    def run_generator(self, generator: Generator[Any, None, Any]) -> Any:
        """Ask for each value in turn, and return what the generator returns."""
        self.yielded = []
        try:
            while len(self.yielded) < MAX_YIELDS:
                self.yielded.append(label(next(generator)))
        except StopIteration as end:
            return end.value
        generator.close()  # now, so that its `finally` blocks run under the guard
        return None

    def follows(self, frame: FrameType) -> bool:
        """Return whether the lines of this call get steps."""
        code = frame.f_code
        # Only a function's: on Python 3.12, to read another frame's variables can change them.
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name not in COMPREHENSIONS
        return bool(is_function) and (code is self.code or frame in self.theirs)

    def has_room(self) -> bool:
        """Return whether another step can be kept."""
        return len(self.steps) < MAX_STEPS and self.camera.parts_read <= MAX_PARTS_READ

    def watch(self, frame: FrameType, event: str, value: Any) -> None:
        """Take one event from the tracer: a line is about to run, or a call is ending."""
        if event == "return" and frame is self.outermost:
            self.ending = [self.read(frame)]
            if self.yielded is not None and is_yielding(frame) and self.has_room():
                with self.guard.budget.paused():
                    caption = gettext("It yields {value}, and is asked for another value.")
                    self.record(frame, caption.format(value=label(value)))
        elif not self.has_room():
            self.skipped = self.skipped or self.follows(frame)
        elif self.follows(frame):
            self.outermost = self.outermost or frame
            with self.guard.budget.paused():  # our drawing is not their time
                if event == "line":
                    self.record(
                        frame, gettext("Line {line} runs next.").format(line=frame.f_lineno)
                    )
                elif is_returning(frame):
                    name = frame.f_code.co_name
                    caption = gettext("This call of {function} returns {value}.")
                    self.record(frame, caption.format(function=name, value=label(value)))

    def read(self, frame: FrameType) -> Frame:
        """Return a copy of how a running call stands."""
        code = frame.f_code
        if code not in self.listings:
            self.listings[code] = listing_of(code)
        source = "".join(self.listings[code].lines)
        return Frame(code, frame.f_lineno, source, dict(frame.f_locals), frame.f_globals)

    def record(self, frame: FrameType, caption: str) -> None:
        """Add a step that shows `frame` and the calls that led to it."""
        stack = []
        for caller, _ in traceback.walk_stack(frame):
            if caller.f_code is Guard.call.__code__:
                break
            if self.follows(caller):
                stack.append(self.read(caller))
        picture, calls = self.camera.shoot(stack)
        printed = first_lines(sys.stdout.getvalue() if isinstance(sys.stdout, ShortOutput) else "")
        listing = self.listings[frame.f_code]
        self.steps.append(Step(listing, frame.f_lineno, picture, caption, printed, calls))

    def slides(self, outcome: Outcome) -> Slides:
        """Return the steps, and one more that says how the call ended."""
        steps, problem = self.steps, outcome.problem
        listing = steps[0].listing if steps else Listing(1, [])
        if is_async(outcome.value) and not steps:
            if type(outcome.value) is CoroutineType:
                outcome.value.close()  # or Python would warn that it was never awaited
            return Slides([Step(listing, None, self.camera.shoot([])[0], gettext(NOT_AWAITED))])
        picture = self.camera.shoot_ending(self.ending, outcome.value)
        if problem is None and steps and all(step.is_blank for step in steps):
            return Slides([Step(listing, None, picture, gettext(NOT_WRITTEN))])
        return self.with_ending(Step(listing, None, picture, "", ""), outcome)

    def with_ending(self, last: Step, outcome: Outcome) -> Slides:
        steps, problem = self.steps, outcome.problem
        caption = problem.told() if problem else self.last_words(outcome.value)
        if self.skipped:
            skipped = ngettext(
                "Only the first {count} step is shown. This is the end.",
                "Only the first {count} steps are shown. This is the end.",
                len(steps),
            )
            caption = f"{skipped.format(count=len(steps))}\n{caption}"
        last = last._replace(caption=caption, printed=first_lines(outcome.printed))
        if problem is None:
            return Slides([*steps, last])
        failed_at = problem.lines[-1].number if problem.lines else None
        if steps and not self.skipped and steps[-1].line == failed_at:
            last = steps[-1]._replace(caption=caption)  # with the variables that led to it
        notice = gettext("This run stops early. {reason}").format(reason=problem.told_summary())
        return Slides([*steps, last], notice)

    def last_words(self, result: object) -> str:
        """Return the caption for a call that ended with no problem."""
        if is_new_generator(result):
            return gettext(NOT_STARTED)
        if self.yielded is None:
            return gettext("Finished. It returned {result}.").format(result=label(result))
        if len(self.yielded) == MAX_YIELDS:
            words = gettext("It yielded {values}. We asked for no more.")
        elif self.yielded and result is None:
            words = gettext("Finished. It yielded {values}.")
        elif self.yielded:
            words = gettext("Finished. It yielded {values}, and returned {result}.")
        elif result is None:
            words = gettext("Finished. It yielded nothing.")
        else:
            words = gettext("Finished. It yielded nothing, and returned {result}.")
        return words.format(values=first_values(self.yielded), result=label(result))


def first_values(labels: list[str]) -> str:
    """Return the first few of the values that a generator gave, and a count of the others."""
    values, hidden = ", ".join(labels[:MAX_YIELDS_TOLD]), len(labels) - MAX_YIELDS_TOLD
    if hidden <= 0:
        return values
    words = ngettext("{values} and {count} more", "{values} and {count} more", hidden)
    return words.format(values=values, count=hidden)


def is_new_generator(value: object) -> bool:
    """Return whether a value is a generator that has not been asked for anything."""
    return type(value) is GeneratorType and inspect.getgeneratorstate(value) == inspect.GEN_CREATED


def is_async(value: object) -> bool:
    return type(value) in (CoroutineType, AsyncGeneratorType)


def is_yielding(frame: FrameType) -> bool:
    """Return whether a call is pausing at a `yield`. Python 3.13 has moved on to what follows."""
    instruction = frame.f_code.co_code[frame.f_lasti]
    return dis.opname[instruction] in ("YIELD_VALUE", "RESUME")


def is_returning(frame: FrameType) -> bool:
    """Return whether a call is ending by `return`. The tracer reports a raise or a yield alike."""
    instruction = frame.f_code.co_code[frame.f_lasti]
    return dis.opname[instruction].startswith("RETURN")


def first_lines(printed: str) -> str:
    """Return the start of what was printed, with a mark if there is more."""
    lines = printed.splitlines()
    if len(lines) > MAX_PRINTED_LINES:
        lines = [*lines[:MAX_PRINTED_LINES], "…"]
    return "\n".join(lines)


def listing_of(code: CodeType) -> Listing:
    """Return a function's source, or no lines if it has none."""
    try:
        lines, first = inspect.getsourcelines(code)
    except OSError:  # made by exec, or typed at a prompt that keeps no source
        return Listing(code.co_firstlineno, [])
    return Listing(first, lines)

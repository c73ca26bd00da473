"""Running the solution or a mistake on one case, and seeing what it leaves."""

import inspect
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random
from types import FrameType, GeneratorType
from typing import Any, NamedTuple

from snakekit.checker.calls import OPERATORS, Calls, Step, calls_of, steps_of, take_step
from snakekit.checker.exercise import Function
from snakekit.checker.observe.case_pickles import pickled, unpickled
from snakekit.checker.observe.planning import as_case
from snakekit.checker.portable import Definable
from snakekit.drills.drill import RETURNED, Drill, NoQuestion, doc_of
from snakekit.drills.figures import Figure, code_of, figure_of, is_item, is_node
from snakekit.runtime.guard import Guard, Limits
from snakekit.runtime.ownership import TheirCode
from snakekit.runtime.snapshot import snapshot

LIMITS = Limits(lines=1500)  # far more than anyone works by hand; a mistake may never end
MOST_CALLS = 7  # of methods, in one question

Figures = dict[str, Figure]


class Performance(NamedTuple):
    """What a function or a class did with a case."""

    figures: Figures  # afterwards
    work: int


class StepCounter:
    """Counts the steps of a solution: each call, and each turn of a loop, in its own file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.steps = 0
        self.last_lines: dict[FrameType, int] = {}

    def watch(self, frame: FrameType, event: str, _: object) -> None:
        code = frame.f_code
        # Whether a comprehension is a call depends on the version of Python.
        if event == "line" and code.co_filename == self.file and not code.co_name.endswith("comp>"):
            if frame not in self.last_lines or frame.f_lineno < self.last_lines[frame]:
                self.steps += 1
            self.last_lines[frame] = frame.f_lineno


class Example:
    """One case of a drill. Each use gets a fresh copy of it."""

    def __init__(self, drill: Drill, rng: Random) -> None:
        self.drill = drill
        self.exercise = drill.exercise
        generate = drill.generate or self.exercise.generate
        assert generate, "a drill with no generator is refused before this"
        case = generate(rng)
        if self.exercise.is_class:
            case = cut_after(drill.method, case)
        elif drill.generate and (drill.view or self.exercise.run):
            case = case if type(case) is tuple else (case,)
        else:
            case = as_case(self.exercise, case)
        self.code: list[Definable] = []
        self.stored = pickled(case, self.code)
        things, _ = self.start(self.exercise.solution)
        self.given = {
            name: figure_of(name, value)
            for name, value in self.shown(None, things).items()
            if name != RETURNED
        }

    def start(self, answer: Function) -> tuple[list[Any], list[Step]]:
        """Return the arguments of a function; or the object of a class, and the calls to make."""
        case = unpickled(self.stored, self.code)
        if not isinstance(case, Calls):
            return list(case), []
        making, *steps = steps_of(case)
        make = self.drill.make or self.exercise.make
        arguments = making.arguments or ()
        if make:
            return [make(answer, *arguments, **making.keywords)], steps
        return [answer(*arguments, **making.keywords)], steps

    def operate(self, answer: Function, things: list[Any], steps: list[Step]) -> object:
        """Make the calls, and return the last result."""
        result = None if steps else answer(*self.arguments_among(things))
        for step in steps:
            result = take_step(things[0], step)
        return list(result) if isinstance(result, GeneratorType) else result

    def arguments_among(self, things: list[Any]) -> list[Any]:
        """A case may go on after the arguments, with things that are only for the view."""
        return things[: len(self.exercise.parameters)] if self.drill.view else things

    def by_the_solution(self) -> Performance:
        solution = self.exercise.solution
        things, steps = self.start(solution)
        counter = StepCounter(file_of(solution))
        guard = Guard(code_behind(solution), LIMITS, watch=counter.watch)
        outcome = guard.call(self.operate, solution, things, steps)
        if outcome.problem:
            raise NoQuestion("on its cases the solution raises an error, or works for too long")
        return Performance(self.figures(outcome.value, things), counter.steps)

    def by_a_mistake(self, mistake: Function) -> Figures | None:
        """Return None if the mistake leaves nothing that a person could give as an answer."""

        def perform() -> tuple[object, list[Any]]:
            things, steps = self.start(mistake)
            return self.operate(mistake, things, steps), things

        outcome = Guard(code_behind(mistake), LIMITS).call(perform)
        if outcome.problem:
            return None
        try:
            return self.figures(*outcome.value)
        except Exception:  # the author's view was written for sound structures
            return None

    def figures(self, result: object, things: list[Any]) -> Figures:
        """Return the figures that may be asked for, as they are after the call."""
        values = {RETURNED: result, **self.shown(result, things)}
        names = self.drill.asks or list(values)
        for name in names:
            if name not in values:
                shown = ", ".join(values)
                raise ValueError(f"{self.drill.name} asks for {name}, but shows only {shown}.")
        figures = {name: figure_of(name, values[name], name not in self.given) for name in names}
        for name, count in self.drill.boxes.items():
            if name not in figures:
                raise ValueError(f"{self.drill.name} has `boxes` for {name}, but does not ask it.")
            figures[name] = figures[name].with_spares(count)
        return figures

    def shown(self, result: object, things: list[Any]) -> Mapping[str, object]:
        view = self.drill.view or self.plain_view
        shown = view(result, *things)
        if not isinstance(shown, Mapping):
            raise TypeError(f"The `view` of {self.drill.name} must return a dict, by name.")
        return shown

    def plain_view(self, _: object, *things: Any) -> dict[str, object]:
        """Show each argument that is a structure. The inside of an object is its own affair."""
        if self.exercise.is_class:
            return {}
        named = self.named(list(things))
        structures = {name: thing for name, thing in named if not is_written_in_the_call(thing)}
        if share_anything([thing for thing in structures.values() if is_node(thing)]):
            raise NoQuestion("its arguments share nodes, and would be drawn as if they did not")
        return structures

    def named(self, arguments: list[Any]) -> list[tuple[str, Any]]:
        names = self.exercise.parameters
        if len(arguments) > len(names):
            names = [f"argument_{number}" for number in range(1, len(arguments) + 1)]
        return list(zip(names, arguments, strict=False))

    def calls(self) -> tuple[str, ...]:
        """Return the lines of code that the question asks about."""
        case = unpickled(self.stored, self.code)
        name = self.exercise.name
        if not isinstance(case, Calls):
            arguments = [
                each if each in self.given or not is_written_in_the_call(value) else code_of(value)
                for each, value in self.named(self.arguments_among(list(case)))
            ]
            return (f"{name}({', '.join(arguments)})",)
        making, *steps = steps_of(case)
        variable = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
        lines = [step_text(variable, step) for step in steps]
        if not self.drill.view:
            lines.insert(0, f"{variable} = {name}({', '.join(arguments_text(making))})")
        return tuple(lines)

    def rule(self, translate: Callable[[str], str] = str) -> str:
        """Return the drill's rule, or else the docstrings of what the case calls."""
        solution = self.exercise.solution
        case = unpickled(self.stored, self.code)
        if self.drill.rule or not isinstance(case, Calls):
            return translate(self.drill.rule) or doc_of(solution, translate)
        lines = [doc_of(solution, translate)]
        for name in dict.fromkeys(step.name for step in steps_of(case)):
            member = getattr(solution, name, None)
            if isinstance(member, property) or inspect.isfunction(member):
                lines += [f"`{name}`: {doc_of(member, translate)}"] if doc_of(member) else []
        return "\n".join(filter(None, lines))


@lru_cache(maxsize=256)
def code_behind(answer: Function) -> TheirCode:
    return TheirCode(answer)


def file_of(solution: Function) -> str:
    members = vars(solution).values() if isinstance(solution, type) else [inspect.unwrap(solution)]
    return next((each.__code__.co_filename for each in members if inspect.isfunction(each)), "")


def is_written_in_the_call(value: object) -> bool:
    return value is None or type(value) is str or is_item(value)


def share_anything(things: list[object]) -> bool:
    if len(things) < 2:
        return False
    return len(snapshot(*things).entries) < sum(len(snapshot(each).entries) for each in things)


def cut_after(method: str, case: object) -> Calls:
    """Return a case as far as its last early call of `method`; with no method, all of it."""
    if not isinstance(case, Calls):
        raise NoQuestion("its cases are not chains of `Calls`")
    steps = steps_of(case)
    ends = [index for index, step in enumerate(steps) if not method or step.name == method]
    ends = [index for index in ends if 0 < index <= MOST_CALLS]
    if not ends:
        raise NoQuestion(f"its cases do not call it within their first {MOST_CALLS} calls")
    return calls_of([(name, given, named) for name, given, named in steps[: ends[-1] + 1]])


def arguments_text(step: Step) -> list[str]:
    by_place = [code_of(value) for value in step.arguments or ()]
    return by_place + [f"{name}={code_of(value)}" for name, value in step.keywords.items()]


def step_text(variable: str, step: Step) -> str:
    if step.arguments is None:
        return f"{variable}.{step.name}"
    if step.name in OPERATORS:
        return OPERATORS[step.name].code.format(variable, *arguments_text(step))
    return f"{variable}.{step.name}({', '.join(arguments_text(step))})"

"""A case as the code that would try it."""

import re
from collections.abc import Iterator
from itertools import count, groupby, zip_longest
from pprint import pformat
from textwrap import indent

from snakekit.checker.advice.brief import brief
from snakekit.checker.calls import (
    BESIDE,
    FOLLOW,
    FUNCTION,
    GENERATED,
    LOOK,
    OPERATORS,
    Calls,
    CaseFunction,
    Lead,
    Step,
    steps_of,
)
from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import Key
from snakekit.checker.observe.nesting import nested_in
from snakekit.language import N_, gettext
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import current_language
from snakekit.language.retelling import retold
from snakekit.runtime.problem import Problem

MANY_TIMES = 4  # the same call, in a row; from here on it is shown as a loop
# Translators: a comment in code. {name} is a function, such as list_the_slots().
OUR_STEP = N_("Then the check takes a step of its own: {name}")
# Translators: a comment on a line of code. {kind} is such as IndexError.
RAISES = N_("raises {kind}, and the check goes on")
SHARE_NOTHING = N_("Two objects must share nothing.")
MAX_VALUE = 2_000  # characters, of a variable that a function case reads


class Code:
    """Stands among the arguments of a call, and shows as its text."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text


def case_text(key: Key, case: int, last_step: int) -> str:
    fresh = key.plan.case(case)
    if isinstance(fresh, Calls):
        steps = steps_of(fresh)[: last_step + 1]
        variable = variable_for(key.exercise.name)
        spare_names = (f"{variable}_{number}" for number in count(2))
        errors = errors_due(key, case, len(steps) - 1)
        return Writer(key.exercise, spare_names).script_text(steps, variable, errors)
    return call_text(key.exercise, fresh)


def errors_due(key: Key, case: int, last_step: int) -> dict[int, str]:
    """Return the earlier steps that must raise an error. The panels show only the last."""
    effects = enumerate(key.expected(case).steps[:last_step])
    return {step: effect.kind for step, effect in effects if isinstance(effect, Problem)}


def call_text(exercise: Exercise, arguments: tuple[object, ...]) -> str:
    if exercise.describe:
        return with_comments_retold(str(exercise.describe(*arguments)))
    names = [] if exercise.run else exercise.parameters[: len(arguments)]
    texts = [
        f"{name}={brief(value)}" if name else brief(value)
        for name, value in zip_longest(names, arguments)
    ]
    return f"{exercise.name}({', '.join(texts)})"


def with_comments_retold(code: str) -> str:
    return re.sub(r"(?<=# ).+", lambda comment: retold(comment[0]), code)


class Writer:
    """Writes the steps of a class's case. Objects after the first take `spare_names`."""

    def __init__(self, exercise: Exercise, spare_names: Iterator[str]) -> None:
        self.exercise = exercise
        self.spare_names = spare_names

    def script_text(
        self, steps: list[Step], variable: str, errors: dict[int, str] | None = None
    ) -> str:
        making, *calls = steps
        lines: list[str] = []
        if making.arguments is not None:
            making, _ = self.with_objects(making, lines)
            lines.append(f"{variable} = {self.making_text(making)}")
        for number, (step, after) in enumerate(zip_longest(calls, calls[1:]), 1):
            if step.name != FOLLOW:
                lead = Lead.of(after) if after and after.name == FOLLOW else None
                variable = self.add_step(step, lead, variable, lines)
                if errors and number in errors:
                    lines[-1] += "  # " + gettext(RAISES).format(kind=errors[number])
        return "\n".join(with_loops(lines))

    def add_step(self, step: Step, lead: Lead | None, variable: str, lines: list[str]) -> str:
        """Add a step to `lines`, and return the variable that the next one uses."""
        if step.name == BESIDE:
            (second,) = step.arguments or ()
            comment = gettext(SHARE_NOTHING)
            lines.append(f"# {comment}\n{self.script_text(steps_of(second), 'other')}")
            return variable
        step, objects = self.with_objects(step, lines, lead.argument if lead else None)
        if step.name == FUNCTION:
            case = CaseFunction.of(step)
            lines.append(function_text(case))
            name = case.function.__name__
            call = f"{name if name.isidentifier() else 'case'}({self.exercise.name})"
        else:
            call = step_text(step, variable, is_followed=lead is not None)
        if lead and lead.argument is None:
            lines.append(f"result = {along_path(call, step, lead)}")
            return "result"
        lines.append(call)
        return objects[lead.argument] if lead and lead.argument is not None else variable

    def with_objects(
        self, step: Step, lines: list[str], followed: int | None = None
    ) -> tuple[Step, list[str]]:
        """Put code for each `Calls` in a step. One that needs a variable adds to `lines`."""
        nested = nested_in(step)
        texts = []
        for place, script in enumerate(map(steps_of, nested.scripts)):
            if len(script) > 1 or place == followed:
                texts.append(next(self.spare_names))
                lines.append(self.script_text(script, texts[-1]))
            else:
                making, _ = self.with_objects(script[0], lines)
                texts.append(self.making_text(making))
        return nested.filled_with(list(map(Code, texts))) if texts else step, texts

    def making_text(self, making: Step) -> str:
        if self.exercise.describe:
            code = self.exercise.describe(*making.arguments or (), **making.keywords)
            return with_comments_retold(str(code))
        return f"{self.exercise.name}({', '.join(argument_texts(making))})"


def function_text(case: CaseFunction) -> str:
    """Return a function's own lines, under the values that it reads from outside."""
    values = {name: value for name, value in case.variables.items() if not callable(value)}
    lines = [f"{name} = {value_text(value)}" for name, value in values.items()]
    return "\n".join([*lines, case.source])


def value_text(value: object) -> str:
    text = pformat(value, sort_dicts=False)
    return text if len(text) <= MAX_VALUE and " object at 0x" not in text else brief(value)


def along_path(call: str, step: Step, lead: Lead) -> str:
    if lead.path and step.name in OPERATORS and step.name != "__iter__":
        call = f"({call})"
    for key, is_attribute in lead.path:
        if key == GENERATED:
            call = f"list({call})"
        else:
            call += f".{key}" if is_attribute else f"[{key!r}]"
    return call


def with_loops(lines: list[str]) -> list[str]:
    """Every call is shown, since the case may need each. Only repeats are made shorter."""
    shown = []
    for line, repeats in groupby(lines):
        times = len(list(repeats))
        if times >= MANY_TIMES and "#" not in line:
            shown.append(f"for _ in range({times}):\n{indent(line, '    ')}")
        else:
            shown += [line] * times
    return shown


def step_text(step: Step, variable: str, is_followed: bool) -> str:
    if step.arguments is None:
        return f"{variable}.{step.name}"
    if step.name == LOOK:
        name = step.arguments[0].__name__
        if is_followed:
            return f"{name}({variable})"
        return "# " + gettext(OUR_STEP).format(name=words_for_step(name))
    if step.name in OPERATORS:
        return OPERATORS[step.name].code.format(variable, *argument_texts(step))
    return f"{variable}.{step.name}({', '.join(argument_texts(step))})"


def words_for_step(name: str) -> str:
    """A function's name reads as words only in English. Elsewhere it is a name in code."""
    return name.replace("_", " ") if current_language() == ENGLISH else f"{name}()"


def argument_texts(step: Step) -> list[str]:
    keywords = [f"{name}={brief(value)}" for name, value in step.keywords.items()]
    return [*map(brief, step.arguments or ()), *keywords]


def variable_for(class_name: str) -> str:
    """Return the last word of a class's name: "body" for RingBody."""
    capitals = [place for place, letter in enumerate(class_name) if letter.isupper()]
    word = class_name[max(capitals, default=0) :].lower()
    return word if len(word) > 2 and word not in ("set", "list", "dict", "map") else f"my_{word}"

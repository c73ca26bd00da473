"""A case as the code that would try it."""

from itertools import groupby, zip_longest
from textwrap import indent

from snakekit.checker.advice.brief import brief
from snakekit.checker.calls import BESIDE, LOOK, OPERATORS, Calls, Step, steps_of
from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import Key

MANY_TIMES = 4  # the same call, in a row; from here on it is shown as a loop
OUR_STEP = "# Then the check takes a step of its own: {name}"
SHARE_NOTHING = "# Two objects must share nothing."


def case_text(key: Key, case: int, last_step: int) -> str:
    fresh = key.plan.case(case)
    if isinstance(fresh, Calls):
        steps = steps_of(fresh)[: last_step + 1]
        return script_text(key.exercise, steps, variable_for(key.exercise.name))
    return call_text(key.exercise, fresh)


def call_text(exercise: Exercise, arguments: tuple[object, ...]) -> str:
    if exercise.describe:
        return str(exercise.describe(*arguments))
    names = [] if exercise.run else exercise.parameters[: len(arguments)]
    texts = [
        f"{name}={brief(value)}" if name else brief(value)
        for name, value in zip_longest(names, arguments)
    ]
    return f"{exercise.name}({', '.join(texts)})"


def script_text(exercise: Exercise, steps: list[Step], variable: str) -> str:
    making, *calls = steps
    if exercise.describe:
        made = exercise.describe(*making.arguments or (), **making.keywords)
    else:
        made = making_text(exercise.name, making)
    lines = [step_text(exercise, step, variable) for step in calls]
    return "\n".join([f"{variable} = {made}", *with_loops(lines)])


def with_loops(lines: list[str]) -> list[str]:
    """Every call is shown, since the case may need each. Only repeats are made shorter."""
    shown = []
    for line, repeats in groupby(lines):
        count = len(list(repeats))
        if count >= MANY_TIMES and "#" not in line:
            shown.append(f"for _ in range({count}):\n{indent(line, '    ')}")
        else:
            shown += [line] * count
    return shown


def step_text(exercise: Exercise, step: Step, variable: str) -> str:
    if step.arguments is None:
        return f"{variable}.{step.name}"
    if step.name == LOOK:
        (function,) = step.arguments
        return OUR_STEP.format(name=function.__name__.replace("_", " "))
    if step.name == BESIDE:
        (second,) = step.arguments
        return f"{SHARE_NOTHING}\n{script_text(exercise, steps_of(second), 'other')}"
    lines, arguments = [], argument_texts(exercise.name, step)
    for place, argument in enumerate(step.arguments):
        if isinstance(argument, Calls) and len(steps_of(argument)) > 1:  # it has calls of its own
            arguments[place] = f"{variable}_{place + 2}"
            lines.append(script_text(exercise, steps_of(argument), arguments[place]))
    return "\n".join([*lines, method_text(step, variable, arguments)])


def method_text(step: Step, variable: str, arguments: list[str]) -> str:
    if step.name in OPERATORS:
        return OPERATORS[step.name].code.format(variable, *arguments)
    return f"{variable}.{step.name}({', '.join(arguments)})"


def making_text(class_name: str, making: Step) -> str:
    return f"{class_name}({', '.join(argument_texts(class_name, making))})"


def argument_texts(class_name: str, step: Step) -> list[str]:
    def text(value: object) -> str:
        if isinstance(value, Calls):
            return making_text(class_name, steps_of(value)[0])
        return brief(value)

    keywords = [f"{name}={text(value)}" for name, value in step.keywords.items()]
    return [*map(text, step.arguments or ()), *keywords]


def variable_for(class_name: str) -> str:
    """Return the last word of a class's name: "body" for RingBody."""
    capitals = [place for place, letter in enumerate(class_name) if letter.isupper()]
    word = class_name[max(capitals, default=0) :].lower()
    return word if len(word) > 2 and word not in ("set", "list", "dict", "map") else f"my_{word}"

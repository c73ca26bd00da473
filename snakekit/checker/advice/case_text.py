"""A case as the code that would try it."""

from itertools import zip_longest

from snakekit.checker.advice.brief import brief
from snakekit.checker.calls import BESIDE, LOOK, OPERATORS, Calls, Step, steps_of
from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import Key

FIRST_CALLS = 5  # of a long case, only these and the last few are shown
LAST_CALLS = 2
MORE_CALLS = "# ... {count} more calls"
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
    left_out = len(lines) - FIRST_CALLS - LAST_CALLS
    if left_out > 1:
        lines = [*lines[:FIRST_CALLS], MORE_CALLS.format(count=left_out), *lines[-LAST_CALLS:]]
    return "\n".join([f"{variable} = {made}", *lines])


def step_text(exercise: Exercise, step: Step, variable: str) -> str:
    if step.arguments is None:
        return f"{variable}.{step.name}"
    if step.name == LOOK:
        (function,) = step.arguments
        return f"{function.__name__}({variable})"
    if step.name == BESIDE:
        (second,) = step.arguments
        return f"{SHARE_NOTHING}\n{script_text(exercise, steps_of(second), 'other')}"
    arguments = argument_texts(exercise.name, step)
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

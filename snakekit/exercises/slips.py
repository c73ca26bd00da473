"""The slips that beginners make in any exercise, and the words for each."""

import inspect
from collections import deque
from collections.abc import Callable
from typing import Any

from snakekit.exercises.example import Example
from snakekit.exercises.habits import Habits
from snakekit.exercises.observing import Seen
from snakekit.exercises.plain import Opaque, same

CAPITALS = "`True`, `False` and `None` start with a capital letter."

# Some words from Python's message, and what they mean for a beginner. The first match is used.
ERROR_ADVICE = {
    "not 'slice'": "A body is not a list: it cannot be sliced with [a:b]. A list made from it can.",
    "'tuple' object does not support item": "A tuple cannot be changed. Make a new one.",
    "Body() takes no arguments": "Your class has no base class. Its name goes in brackets on the "
    "first line, as in `class RingBody(RingBase):`. It gives you the attributes.",
    "__len__() should return": "`self.length` has gone below 0. `-= 1` is not the same as `= -1`.",
    "'NoneType' object": "Something on that line is None. Which value could be missing there?",
    "UnboundLocalError": "That line reads a variable before this function has given it a value.",
    "name 'true'": CAPITALS,
    "name 'false'": CAPITALS,
    "name 'none'": CAPITALS,
    "takes exactly one argument (2": "That takes one value. For a cell, the two numbers need "
    "brackets of their own: ((x, y)).",
    "unary -: 'tuple'": "A minus sign works on a number, not on a tuple. Unpack the tuple first.",
    "'Slots' object has no attribute": "Slots are not a list: they have no methods that add or "
    "remove. You can only read and write one slot, with square brackets.",
    "NameError": "Python does not know that name. Look at its spelling, and whether the code cell "
    "that defines or imports it has been run.",
    "mutated during iteration": "The body was changed while a loop was still going through it.",
    "has no attribute 'cell'": "Each link must lead to a node, with a `cell` and a `next`. The "
    "base class reads the body by those two names.",
    "values to unpack": "The number of names left of the = must match the number of values.",
    "unhashable type: 'list'": "A set or a dict cannot hold a list. A cell is a tuple: (x, y).",
    "'str' object is not callable": "That is a value, not a method. To set it, use =.",
    "is not callable": "Round brackets call a function. To pick out an item, use square ones.",
    "positional argument": "That call has the wrong number of arguments. A cell counts as one, so "
    "it needs brackets of its own.",
    "'int' object is not iterable": "That line needs several values, but it has one number.",
    "unpack non-iterable NoneType": "That line unpacks None. Which value could be missing there?",
    "'dict' object has no attribute": "A whole dict is being used where one of its values is "
    "needed. Pick that out with square brackets.",
    "is not subscriptable": "Square brackets pick out an item, but that value has no items.",
    "IndexError": "That line asks for a place that does not exist. With n items, the places "
    "are 0 to n - 1.",
    "AttributeError": "That value has nothing by that name after the dot. Look at the spelling.",
    "KeyError": "That line looks up a key that is not in the dict.",
    "TypeError": "That line uses a value of the wrong kind. Print each value in it to see which.",
}
KIND_NAMES = {
    tuple: "a tuple, with round brackets",
    list: "a list, with square brackets",
    deque: "a deque",
    set: "a set",
    dict: "a dict",
    str: "a string",
    bool: "True or False",
    int: "a whole number",
    float: "a number with a decimal point",
}
NO_RETURN = "Your code gave back None, as a function does when it ends without reaching a return."
NO_IDEA = "Follow your code by hand with these values. Where does it part from what is expected?"


def plain_slip(example: Example, habits: Habits, solution: Callable[..., Any]) -> str | None:
    """Return advice for a slip that the evidence leaves no doubt about."""
    if example.got.problem:
        is_type_error = example.got.problem.kind == "TypeError"
        return wrong_parameters(habits, solution) if is_type_error else None
    advice = uses_outer_variable(habits) or wrong_effect(example, habits)
    return advice or (None if habits.returns else gives_none(example, habits))


def likely_slip(example: Example, habits: Habits) -> str:
    """Return the best guess, when no known mistake fits."""
    if problem := example.got.problem:
        meaning = next((text for key, text in ERROR_ADVICE.items() if key in problem.summary), "")
        is_a_name = problem.kind in ("NameError", "UnboundLocalError")
        in_a_class = isinstance(example.solution, type)
        return f"{meaning} Does it need self. before it?" if is_a_name and in_a_class else meaning
    if advice := gives_none(example, habits) or gives_wrong_kind(example):
        return advice
    value = returned(example.got, example)
    if isinstance(value, Opaque) and value.text.startswith(("IndexError", "<class IndexError")):
        return "Your code returns the error as a value. To stop with an error, use raise."
    if habits.changed_outside:
        return remembers(habits.changed_outside[0])
    if ignored := [name for name in habits.ignored if name != "self"]:
        return f"Your code never uses its parameter {ignored[0]}, but the answer depends on it."
    match example.expected and example.expected.value:
        case (int(x), int(y)) if same((y, x), example.got.value):
            return "The two numbers are the wrong way round. A cell is (x, y): across, then down."
    return NO_IDEA


def wrong_parameters(habits: Habits, solution: Callable[..., Any]) -> str | None:
    wanted = list(inspect.signature(solution).parameters)
    if habits.parameters is None or len(habits.parameters) == len(wanted):
        return None
    return (
        f"The parameters should be ({', '.join(wanted)}), but yours are "
        f"({', '.join(habits.parameters)}). You may choose their names, but not their number."
    )


def uses_outer_variable(habits: Habits) -> str | None:
    ignored = [name for name in habits.ignored if name != "self"]
    outside = habits.read_outside
    variables = [name for name in outside if not name.isupper() or name.lower() in ignored]
    if not (ignored and variables):
        return None
    return (
        f"Your code uses the global {' and '.join(variables)}, from outside the "
        f"function, and never its own parameter {' or '.join(ignored)}. "
        "Each call brings its own values: use those."
    )


def remembers(name: str) -> str:
    return (
        f"Your code changes {name}, which lives outside the function, as a global does. So one "
        "call affects the next. Work only from the parameters."
    )


def wrong_effect(example: Example, habits: Habits) -> str | None:
    """Return advice if an argument should have changed and did not, or the other way round."""
    should, did = example.changed_by(example.expected), example.changed_by(example.got)
    if example.expected and did and not should and example.expected.value is not None:
        name = example.parameters[did[0]]
        return f"Your code changes its argument {name}. The caller still needs it as it was."
    if not should or did:
        return None
    name = (habits.parameters or example.parameters)[should[0]]
    if name in habits.rebound:
        return (
            f"{name} = ... only points the name {name} at something new, inside your function. "
            "The caller still has the old one, unchanged. Change that one, in place."
        )
    if example.got.value is not None:
        return f"Your code returns something new, but the task is to change {name} in place."
    return None


def returned(seen: Seen, example: Example) -> Any:
    """Return what the answer returned. A scenario may list that among other things that it saw."""
    is_listed = example.trial.scenario and isinstance(seen.value, dict) and "returned" in seen.value
    return seen.value["returned"] if is_listed else seen.value


def gives_none(example: Example, habits: Habits) -> str | None:
    if example.expected is None or returned(example.got, example) is not None:
        return None
    if returned(example.expected, example) is None:
        return None
    if not habits.falls_off:
        return "Your code does reach a return, but the value there is None. Where is it from?"
    if example.got.printed:
        return f"{NO_RETURN} print only shows a value; return gives it to the caller."
    return f"{NO_RETURN} Does every path through yours return a value?"


def gives_wrong_kind(example: Example) -> str | None:
    expected, got = example.expected, example.got
    if expected is None:
        return None
    if example.changed_by(expected) and expected.value is None:
        return wrong_kind(expected.arguments, got.arguments)
    return wrong_kind(returned(expected, example), returned(got, example))


def wrong_kind(expected: Any, got: Any) -> str | None:
    """Return advice for the first place where `got` has another type than `expected`."""
    kinds = type(expected), type(got)
    if kinds[0] is kinds[1] and isinstance(expected, tuple | list | deque):
        return next(filter(None, map(wrong_kind, expected, got)), None)
    if same(expected, got) or kinds[0] is kinds[1] or not set(kinds) <= set(KIND_NAMES):
        return None
    return f"Yours has {KIND_NAMES[kinds[1]]}. It should be {KIND_NAMES[kinds[0]]}."

"""Judging a learner's test: it must pass on right code, and fail on the bug."""

import dis
import re
import traceback
from random import Random
from types import FunctionType
from typing import Any

from snakekit.bodies import Body, Cell, RingBody
from snakekit.engine.parts import OUR_PARTS, Part
from snakekit.engine.rules import place_food
from snakekit.exercises.course.bug_hunt.faulty_parts import BUGS
from snakekit.exercises.course.bug_hunt.spying import MAX_COMPARED, Spy

RIGHT_PARTS = OUR_PARTS | {"grow": RingBody.grow}
RIGHT, OTHER_RIGHT, BUGGY = range(3)  # the versions of a part
MAX_CELLS_TOLD = 8


FAILS_WHEN_RIGHT = "Your test fails on right code, so what it asserts is not true there."
LAST_CALL = "The last `{part}` that it ran gave {outcome}."
FOODS_SEEN = "Calls of `place_food` so far: {calls}. They gave {cells}."
PASSES_ON_BUG = "Your test passes on right code, which is good. But it passes on the bug too."
NOT_NOTICED = "It does reach the bug: one call gives {difference}. No `assert` notices that."
NOT_REACHED = "In each call that it makes, the bug does just what right code does."
TRY_THE_MOMENT = "What was special about the moment when the game went wrong? Test that."
WHICH_IS_WRONG = "Does that show the bug? If so, no `assert` notices. If not, try other calls."
ON_THE_SNAKE = (
    "It does reach the bug: call {call} puts the food on {food}, under the snake. No `assert` "
    "notices that."
)
NEVER_A_LIST = "A body never equals a list: compare `list(body)`."


def place_food_turned(body: Body, width: int, height: int, rng: Random) -> Cell | None:
    """As right as `place_food`, but it counts from the far corner, so a seed gives another cell."""

    def turned(cell: Cell) -> Cell:
        return (width - 1 - cell[0], height - 1 - cell[1])

    cells: Any = [turned(cell) for cell in body]
    food = place_food(cells, width, height, rng)
    return food and turned(food)


def run_test(test: Part, number: int, version: int) -> dict[str, Any]:
    """Give a test one version of the code, and say what came of it."""
    bug = BUGS[number]
    versions = {RIGHT: RIGHT_PARTS[bug.part], OTHER_RIGHT: place_food_turned, BUGGY: bug.code}
    can_compare = version == BUGGY and bug.part != "place_food"  # right draws differ too
    spy = Spy(versions[version], versions[RIGHT] if can_compare else None)

    def code(*arguments: Any, **named: Any) -> Any:  # so that only behaviour tells them apart
        return spy.call(*arguments, **named)

    try:
        returned = test(code)
    except Exception as error:
        # Another error counts as failing too, so long as right code does not raise it.
        if version != BUGGY and not isinstance(error, AssertionError):
            raise
        seen = {"the test fails": True, "_called": True, "_saw": calls_told(spy, bug.part)}
        if version != BUGGY:  # the line that catches the bug would give the model test away
            seen["at"] = traceback.extract_tb(error.__traceback__)[-1].line
        return seen
    why = why_missed(spy) if can_compare else why_no_food_was_caught(spy, bug.part)
    return {
        "the test fails": False,
        "_called": bool(spy.results),
        "_saw": why,
        "_returned": returned is not None,
        "_asserts": may_fail(test),
    }


def calls_told(spy: Spy, part: str) -> str:
    """Say what the test's calls gave: every place for food, or else the last outcome."""
    if part != "place_food" or not spy.results:
        return LAST_CALL.format(part=part, outcome=spy.last) if spy.last else ""
    cells = list(dict.fromkeys(map(str, spy.results)))
    told = ", ".join(cells[:MAX_CELLS_TOLD])
    if len(cells) > MAX_CELLS_TOLD:
        told += ", and others"
    return FOODS_SEEN.format(calls=len(spy.results), cells=told)


def why_missed(spy: Spy) -> str:
    """Say whether a test that passed on the bug never reached it, or did not notice it."""
    if spy.difference:
        return NOT_NOTICED.format(difference=spy.difference)
    compared_all = len(spy.results) <= MAX_COMPARED
    return f"{NOT_REACHED} {TRY_THE_MOMENT}" if compared_all else TRY_THE_MOMENT


def why_no_food_was_caught(spy: Spy, part: str) -> str:
    if part == "place_food" and spy.on_the_snake:
        call = spy.on_the_snake[0]
        return ON_THE_SNAKE.format(call=call, food=spy.results[call - 1])
    return f"{calls_told(spy, part)} {WHICH_IS_WRONG}"


def may_fail(test: Part) -> bool:
    """Return whether the test has an `assert` or a `raise`, or calls a helper that might."""
    if not isinstance(test, FunctionType):
        return True
    steps = list(dis.get_instructions(test))
    names = (step.argval for step in steps if step.opname == "LOAD_GLOBAL")
    has_helper = any(isinstance(test.__globals__.get(name), FunctionType) for name in names)
    return has_helper or any(step.opname in ("RAISE_VARARGS", "MAKE_FUNCTION") for step in steps)


def flaw_in_test(seen: Any, number: int, version: int) -> str | None:
    """Say why the test should have ended the other way on this version, if it should."""
    part, fails = BUGS[number].part, seen["the test fails"]
    if not seen["_called"]:
        return f"Your test never runs the `{part}` that it is given as its parameter."
    if fails == (version == BUGGY):
        return None
    if version == RIGHT:
        sentences = [FAILS_WHEN_RIGHT]
        if seen["_saw"]:
            sentences.append(seen["_saw"])
        if part == "move" and re.search(r"\bbody == \[", seen["at"] or ""):
            sentences.append(NEVER_A_LIST)
        return " ".join(sentences)
    if version == OTHER_RIGHT:
        return (
            "Your test fails on a right `place_food` that draws in another order. Do not expect "
            "one cell from one seed. Assert what is true of every right answer."
        )
    if seen["_returned"]:
        return "Your test returns its finding, and nobody reads that. To fail, it must `assert`."
    if not seen["_asserts"]:
        return "Your test has no `assert`, so nothing can make it fail."
    return f"{PASSES_ON_BUG} {seen['_saw']}"


def tell_test(number: int, version: int) -> str:
    given = "the bug, the test should fail" if version == BUGGY else "right code, it should pass"
    return f"test_bug_{number}({BUGS[number].part})  # given {given}"

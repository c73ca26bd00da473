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
from snakekit.exercises.course.bug_hunt.spying import MAX_COMPARED, Outcome, Spy
from snakekit.language import N_, gettext, recorded
from snakekit.language.retelling import retold

RIGHT_PARTS = OUR_PARTS | {"grow": RingBody.grow}
RIGHT, OTHER_RIGHT, BUGGY = range(3)  # the versions of a part
MAX_CELLS_TOLD = 8

FAILS = recorded("the test fails")
# Translators: the label of the line of code at which a test failed.
AT = recorded("at")

FAILS_WHEN_RIGHT = N_("Your test fails on right code, so what it asserts is not true there.")
PASSES_ON_BUG = N_("Your test passes on right code, which is good. But it passes on the bug too.")
NEVER_A_LIST = N_("A body never equals a list: compare `list(body)`.")

# What the spy saw.
LAST_RESULT = recorded("The last `{part}` that it ran gave `{result}`.")
LAST_BODY = recorded("The last `{part}` that it ran gave the cells `{cells}`.")
LAST_GAME = recorded(
    "The last `{part}` that it ran gave `{result}` with the cells `{cells}` and a score of {score}."
)
FOODS_SEEN = recorded("Calls of `place_food` so far: {calls}. They gave {cells}.")
MANY_FOODS_SEEN = recorded("Calls of `place_food` so far: {calls}. They gave {cells}, and others.")
OTHER_RESULT = recorded(
    "It does reach the bug: one call gives `{result}`, and not `{right_result}`."
)
OTHER_BODY = recorded(
    "It does reach the bug: one call gives the cells `{cells}`, and not the cells `{right_cells}`."
)
OTHER_GAME = recorded(
    "It does reach the bug: one call gives `{result}` with the cells `{cells}` and a score of "
    "{score}, and not `{right_result}` with the cells `{right_cells}` and a score of {right_score}."
)
ON_THE_SNAKE = recorded(
    "It does reach the bug: call {call} puts the food on {food}, under the snake."
)
NOT_NOTICED = recorded(
    "Yet every `assert` passes. Make one notice this, or set up a moment in which the bug does "
    "more harm."
)
NOT_REACHED = recorded("In each call that it makes, the bug does just what right code does.")
TRY_THE_MOMENT = recorded("What was special about the moment when the game went wrong? Test that.")
WHICH_IS_WRONG = recorded(
    "Does that show the bug? If so, no `assert` notices. If not, try other calls."
)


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
        seen = {FAILS: True, "_called": True, "_saw": calls_told(spy, bug.part)}
        if version != BUGGY:  # the line that catches the bug would give the model test away
            seen[AT] = traceback.extract_tb(error.__traceback__)[-1].line
        return seen
    why = why_missed(spy) if can_compare else why_no_food_was_caught(spy, bug.part)
    return {
        FAILS: False,
        "_called": bool(spy.results),
        "_saw": why,
        "_returned": returned is not None,
        "_asserts": may_fail(test),
    }


def calls_told(spy: Spy, part: str) -> str:
    """Say what the test's calls gave: every place for food, or else the last outcome."""
    if part != "place_food" or not spy.results:
        return last_call_told(part, spy.last) if spy.last else ""
    cells = list(dict.fromkeys(map(str, spy.results)))
    message = MANY_FOODS_SEEN if len(cells) > MAX_CELLS_TOLD else FOODS_SEEN
    return message.format(calls=len(spy.results), cells=", ".join(cells[:MAX_CELLS_TOLD]))


def last_call_told(part: str, outcome: Outcome) -> str:
    if outcome.score is not None:
        return LAST_GAME.format(part=part, **outcome._asdict())
    if outcome.cells is not None:
        return LAST_BODY.format(part=part, cells=outcome.cells)
    return LAST_RESULT.format(part=part, result=outcome.result)


def difference_told(outcome: Outcome, right: Outcome) -> str:
    if outcome.score is not None:
        return OTHER_GAME.format(
            **outcome._asdict(),
            right_result=right.result,
            right_cells=right.cells,
            right_score=right.score,
        )
    if outcome.cells is not None:
        return OTHER_BODY.format(cells=outcome.cells, right_cells=right.cells)
    return OTHER_RESULT.format(result=outcome.result, right_result=right.result)


def why_missed(spy: Spy) -> str:
    """Say whether a test that passed on the bug never reached it, or did not notice it."""
    if spy.difference:
        return f"{difference_told(*spy.difference)} {NOT_NOTICED}"
    compared_all = len(spy.results) <= MAX_COMPARED
    return f"{NOT_REACHED} {TRY_THE_MOMENT}" if compared_all else TRY_THE_MOMENT


def why_no_food_was_caught(spy: Spy, part: str) -> str:
    if part == "place_food" and spy.on_the_snake:
        call = spy.on_the_snake[0]
        return f"{ON_THE_SNAKE.format(call=call, food=spy.results[call - 1])} {NOT_NOTICED}"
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
    part, fails = BUGS[number].part, seen[FAILS]
    if not seen["_called"]:
        return gettext(
            "Your test never runs the `{part}` that it is given as its parameter."
        ).format(part=part)
    if fails == (version == BUGGY):
        return None
    if version == RIGHT:
        sentences = [gettext(FAILS_WHEN_RIGHT)]
        if seen["_saw"]:
            sentences.append(retold(seen["_saw"]))
        if part == "move" and re.search(r"\bbody == \[", seen[AT] or ""):
            sentences.append(gettext(NEVER_A_LIST))
        return " ".join(sentences)
    if version == OTHER_RIGHT:
        return gettext(
            "Your test fails on a right `place_food` that draws in another order. Do not expect "
            "one cell from one seed. Assert what is true of every right answer."
        )
    if seen["_returned"]:
        return gettext(
            "Your test returns its finding, and nobody reads that. To fail, it must `assert`."
        )
    if not seen["_asserts"]:
        return gettext("Nothing can make your test fail. It needs an `assert` that can be false.")
    return gettext(PASSES_ON_BUG) + " " + retold(seen["_saw"])


def tell_test(number: int, version: int) -> str:
    if version == BUGGY:
        comment = recorded("given the bug, the test should fail")
    else:
        comment = recorded("given right code, it should pass")
    return f"test_bug_{number}({BUGS[number].part})  # {comment}"

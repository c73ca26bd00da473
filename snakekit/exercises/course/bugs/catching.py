"""Judging a learner's test: it must pass on right code, and fail on the bug."""

import traceback
from collections.abc import Sequence
from random import Random
from typing import Any

from snakekit import Exercise
from snakekit.bodies import Body, Cell, RingBody
from snakekit.engine.parts import OUR_PARTS, Part
from snakekit.engine.rules import place_food
from snakekit.exercises.course.bugs.faulty_parts import BUGS

RIGHT_PARTS = OUR_PARTS | {"grow": RingBody.grow}
RIGHT, OTHER_RIGHT, BUGGY = range(3)  # the versions of a part
IMPORTS = "from random import Random\n\nRingBody = bodies.RingBody"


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
    was_called = False

    def code(*arguments: Any, **named: Any) -> Any:  # so that only behaviour tells them apart
        nonlocal was_called
        was_called = True
        return versions[version](*arguments, **named)

    try:
        returned = test(code)
    except Exception as error:
        # Another error counts as failing too, so long as right code does not raise it.
        if version != BUGGY and not isinstance(error, AssertionError):
            raise
        line = traceback.extract_tb(error.__traceback__)[-1].line
        return {"the test fails": True, "at": line, "_called": True}
    return {"the test fails": False, "_called": was_called, "_returned": returned is not None}


def flaw_in_test(seen: Any, number: int, version: int) -> str | None:
    part, fails = BUGS[number].part, seen["the test fails"]
    if not seen["_called"]:
        return f"Your test never runs the `{part}` that it is given as its parameter."
    if fails == (version == BUGGY):
        return None
    if version == RIGHT:
        return (
            "Your test fails on right code. Assert what should happen, not what the bug does. "
            "If you compare a body, mind that it never equals a list: use `list(body)`."
        )
    if version == OTHER_RIGHT:
        return (
            "Your test fails on a right `place_food` that draws in another order. Do not expect "
            "one cell from one seed. Assert what is true of every right answer."
        )
    if seen["_returned"]:
        return "Your test returns its finding, and nobody reads that. To fail, it must `assert`."
    return (
        "Your test passes on right code, which is good. But it passes on the bug too. Has it an "
        "`assert`? What was special about the moment when the game went wrong? Test that."
    )


def tell_test(number: int, version: int) -> str:
    given = "the bug, the test should fail" if version == BUGGY else "right code, it should pass"
    return f"test_bug_{number}({BUGS[number].part})  # given {given}"


def catching(number: int, test: Part, hints: Sequence[str], why: str) -> Any:
    """Return the exercise to write a test that fails on this bug and passes on right code."""
    others = [OTHER_RIGHT] if BUGS[number].part == "place_food" else []
    return Exercise(
        test,
        cases=[(number, version) for version in (RIGHT, *others, BUGGY)],
        run=run_test,
        accept=lambda seen, *case: flaw_in_test(seen, *case) or True,
        most_lines=2_000_000,
        describe=tell_test,
        hints=hints,
        why=why,
        given=[IMPORTS, f"play_bug({number})"],
    )

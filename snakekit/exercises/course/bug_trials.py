"""The two kinds of exercise in the bug hunt: a test that catches a bug, and the bug's fix."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from types import FunctionType
from typing import Any

from snakekit.bodies import Body, Cell, RingBody
from snakekit.engine.parts import OUR_PARTS, Part
from snakekit.engine.rules import place_food
from snakekit.exercises.course.buggy import BUGS
from snakekit.exercises.exercise import Exercise
from snakekit.exercises.listing import plain_source
from snakekit.exercises.trial import Trial
from snakekit.learner.ownership import TheirCode
from snakekit.learner.problem import lines_behind

RIGHT_PARTS = OUR_PARTS | {"grow": RingBody.grow}
RIGHT, OTHER_RIGHT, BUGGY = "right code", "other right code", "the bug"


def place_food_turned(body: Body, width: int, height: int, rng: Random) -> Cell | None:
    """As right as `place_food`, but it counts from the far corner, so a seed gives another cell."""

    def turned(cell: Cell) -> Cell:
        return (width - 1 - cell[0], height - 1 - cell[1])

    cells: Any = [turned(cell) for cell in body]
    food = place_food(cells, width, height, rng)
    return food and turned(food)


def run_test(test: Part, number: int, version: str) -> str:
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
    except AssertionError as error:
        return " ".join(
            ["fails", *(f"at: {line.text}" for line in lines_behind(error, TheirCode(test))[-1:])]
        )
    except Exception as error:
        if version != BUGGY:
            raise
        return f"fails with {type(error).__name__}"  # it did not on right code, so this counts
    if not was_called:
        return "calls nothing"
    return "passes" if returned is None else "passes, and returns a value"


def flaw_in_test(outcome: str, number: int, version: str) -> str | None:
    part, fails = BUGS[number].part, outcome.startswith("fails")
    if outcome == "calls nothing":
        return f"Your test never runs the `{part}` that it is given as its parameter."
    if fails == (version == BUGGY):
        return None
    if version == RIGHT:
        return (
            "Your test fails on right code. Assert what should happen, not what the bug does. "
            "Mind that a deque never equals a list: compare `list(body)`."
        )
    if version == OTHER_RIGHT:
        return (
            "Your test fails on a right `place_food` that draws in another order. Do not expect "
            "one cell from one seed. Assert what is true of every right answer."
        )
    if outcome != "passes":
        return "Your test returns its finding, and nobody reads that. To fail, it must `assert`."
    return (
        "Your test passes on right code, which is good. But it passes on the bug too. Has it an "
        "`assert`? What was special about the moment when the game went wrong? Test that."
    )


def tell_test(number: int, version: str) -> str:
    should = "fail" if version == BUGGY else "pass"
    return f"test_bug_{number}({BUGS[number].part})  # given {version}, the test should {should}"


def catching(number: int, test: Part, hints: Sequence[str], why: str) -> Exercise:
    """Return the exercise to write a test that fails on this bug and passes on right code."""
    others = [OTHER_RIGHT] if BUGS[number].part == "place_food" else []
    cases = [(number, version) for version in (RIGHT, *others, BUGGY)]
    trial = Trial(cases, scenario=run_test, flaw=flaw_in_test, describe=tell_test)
    return Exercise(test, trials=[trial], hints=hints, why=why)


class Fix(Exercise):
    """To mend a bug. The solution is the kit's own part, under a name of its own, so that saving
    a fix never replaces the learner's answer to an earlier lesson."""

    def __init__(self, number: int, **details: Any) -> None:
        self.part: Any = RIGHT_PARTS[BUGS[number].part]
        renamed = FunctionType(self.part.__code__, self.part.__globals__, f"fix_bug_{number}")
        renamed.__qualname__ = renamed.__name__
        super().__init__(renamed, **details)

    @cached_property
    def source(self) -> str:
        return plain_source(self.part).replace(self.part.__name__, self.name, 1)

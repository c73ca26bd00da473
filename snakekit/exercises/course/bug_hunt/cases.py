"""Builders for the two kinds of exercise: to catch a bug with a test, and to fix it."""

from collections.abc import Sequence
from dataclasses import replace

from snakekit import Exercise
from snakekit.engine.parts import Part
from snakekit.exercises.course.bug_hunt.faulty_parts import BUGS
from snakekit.exercises.course.bug_hunt.judging import (
    BUGGY,
    OTHER_RIGHT,
    RIGHT,
    flaw_in_test,
    run_test,
    tell_test,
)

IMPORTS = "from random import Random\n\nRingBody = bodies.RingBody"


def catching(number: int, test: Part, hints: Sequence[str], why: str) -> Exercise:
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


def fixing(number: int, earlier: Exercise, hints: Sequence[str]) -> Exercise:
    """Return the exercise to fix this bug: the `earlier` one for the same part, with new hints.

    It has a name of its own, so that saving a fix never replaces the answer to the earlier lesson.
    """
    name = f"fix_bug_{number}"

    def describe(*case: object) -> str:
        assert earlier.describe
        return str(earlier.describe(*case)).replace(earlier.name, name, 1)

    renamed = describe if earlier.describe else None
    return replace(earlier, name=name, describe=renamed, hints=hints, given=[f"show_bug({number})"])

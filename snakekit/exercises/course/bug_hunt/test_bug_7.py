"""`test_bug_7`, for the bug in which `place_food` ignores its `rng`."""

from snakekit.exercises.course.bug_hunt import solutions
from snakekit.exercises.course.bug_hunt.cases import catching

EXERCISE = catching(
    7,
    solutions.test_bug_7,
    hints=[
        "Different seeds should not all give the same cell.",
        "For 20 seeds, place food with `Random(seed)` and add the answer to a set. Assert that "
        "the set has more than one cell.",
    ],
    why="Two seeds can agree by chance. Twenty will not, unless the seed is being ignored.",
)

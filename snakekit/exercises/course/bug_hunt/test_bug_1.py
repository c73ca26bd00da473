"""`test_bug_1`, for the bug in which `turn` lets some reversals through."""

from snakekit.exercises.course.bug_hunt import solutions
from snakekit.exercises.course.bug_hunt.cases import catching

EXERCISE = catching(
    1,
    solutions.test_bug_1,
    hints=[
        "There are four reversals. Did the game refuse all four?",
        "A snake that goes DOWN and wants UP should still go DOWN. Assert that `turn` says so.",
    ],
    why="There are only four reversals, so the test tries them all. Two of them hid the bug.",
)

"""`test_bug_3`, for the bug in which `hits_self` misses a tight turn."""

from snakekit.exercises.course.bug_hunt import solutions
from snakekit.exercises.course.bug_hunt.cases import catching

EXERCISE = catching(
    3,
    solutions.test_bug_3,
    hints=[
        "Draw a snake that goes round a square of four cells and enters the first again.",
        "Make a deque of five cells whose first and last are equal. Assert `hits_self` of it.",
    ],
    why="The buggy code still sees a bite after a wide turn. Only the smallest case shows it.",
)

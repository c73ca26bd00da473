"""`test_bug_2`, for the bug in which `wrap` lands one short at the left wall."""

from snakekit.exercises.course.bug_hunt import solutions
from snakekit.exercises.course.bug_hunt.cases import catching

EXERCISE = catching(
    2,
    solutions.test_bug_2,
    hints=[
        "Which wall did the snake go through? What is x just beyond that wall?",
        "On a board 4 wide, a cell with x = -1 should come back with x = 3. Assert that.",
    ],
    why="Each wall has its own line of code, so each needs its own line in the test.",
)

"""`test_bug_8`, for the bug in which a snake of one cell goes through the wall."""

from snakekit.exercises.course.bug_hunt import solutions
from snakekit.exercises.course.bug_hunt.cases import catching

EXERCISE = catching(
    8,
    solutions.test_bug_8,
    hints=[
        "How long is a snake before its first meal?",
        "Start a snake of one cell in the last column, facing right. Step once, and assert "
        'that the status is "dead".',
    ],
    why="A loop over the rest of the body does not run at all when there is no rest.",
)

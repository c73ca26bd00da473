"""`test_bug_9`, for the bug in which a meal moves the snake twice."""

from snakekit.exercises.course.bug_hunt import solutions
from snakekit.exercises.course.bug_hunt.cases import catching

EXERCISE = catching(
    9,
    solutions.test_bug_9,
    hints=[
        "Where should the head be, just after a meal?",
        "Put the food one cell ahead of the head. Step once, and assert that `game.cells[0]` "
        "is the cell where the food was.",
    ],
    why="The length and the score are right even with the bug. Only the place is wrong.",
)

"""`test_bug_5`, for the bug in which food can land on the body."""

from snakekit.exercises.course.bug_hunt import solutions
from snakekit.exercises.course.bug_hunt.cases import catching

EXERCISE = catching(
    5,
    solutions.test_bug_5,
    hints=[
        "The food was never on the head. How long must the snake in your test be?",
        "Put a snake of three cells on a 3×2 board. In a loop, place food 100 times, and "
        "assert each time that it is not in the body.",
    ],
    why="It asserts what is true of every right answer, often enough that luck cannot hide a bug.",
)

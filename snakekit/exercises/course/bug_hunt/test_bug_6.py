"""`test_bug_6`, for the bug in which food never lands in the last row."""

from snakekit.exercises.course.bug_hunt import solutions
from snakekit.exercises.course.bug_hunt.cases import catching

EXERCISE = catching(
    6,
    solutions.test_bug_6,
    hints=[
        "Which part of the board was still empty when the game stopped?",
        "On a 2×2 board with a snake of one cell, place food 100 times and add each answer to "
        "a set. Assert that the set has all three free cells.",
    ],
    why="No single answer is wrong, so the test has to look at many answers together.",
)

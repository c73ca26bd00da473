"""`test_bug_4`, for the bug in which `move` removes the tail by its value."""

from snakekit.exercises.course.bug_hunt import solutions
from snakekit.exercises.course.bug_hunt.cases import catching

EXERCISE = catching(
    4,
    solutions.test_bug_4,
    hints=[
        "The snake froze when its new head was the same cell as its tail.",
        "Make a deque of four cells in a square. Move its head to the tail's cell, without "
        "growing. Assert that this cell is now first, with the old first three after it.",
    ],
    why="For a moment the body holds one cell twice. That is the only time the bug can show.",
)

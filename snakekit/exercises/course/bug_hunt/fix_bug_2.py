"""`fix_bug_2`, which must pass all that `wrap` did."""

from snakekit.exercises.course import collisions
from snakekit.exercises.course.bug_hunt.cases import fixing

EXERCISE = fixing(
    2,
    collisions.WRAP,
    hints=[
        "Compare the lines for x with the lines for y.",
        "`last_x` is already the last column. Nothing more should be taken from it.",
    ],
)

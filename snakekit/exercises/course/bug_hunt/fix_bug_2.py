"""`fix_bug_2`, which must pass all that `wrap` did."""

from snakekit.exercises.course.bug_hunt.cases import fixing
from snakekit.exercises.course.collisions import wrap

EXERCISE = fixing(
    2,
    wrap.EXERCISE,
    hints=[
        "Compare the lines for x with the lines for y.",
        "`last_x` is already the last column. Nothing more should be taken from it.",
    ],
)

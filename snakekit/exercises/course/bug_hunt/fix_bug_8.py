"""`fix_bug_8`, which must pass all that `tick` did."""

from snakekit.exercises.course.bug_hunt.cases import fixing
from snakekit.exercises.course.game import tick

EXERCISE = fixing(
    8,
    tick.EXERCISE,
    hints=[
        "How many times does the `for` loop run for a snake of one cell?",
        "The wall has nothing to do with the body. Test for it once, outside the loop.",
    ],
)

"""`fix_bug_1`, which must pass all that `turn` did."""

from snakekit.exercises.course.bug_hunt.cases import fixing
from snakekit.exercises.course.move import turn

EXERCISE = fixing(
    1,
    turn.EXERCISE,
    hints=[
        "Work out `opposite` by hand when `current` is DOWN, which is (0, 1).",
        "The opposite direction has both signs changed, not only the sign of dx.",
    ],
)

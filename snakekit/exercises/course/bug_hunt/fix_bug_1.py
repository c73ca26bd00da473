"""`fix_bug_1`, which must pass all that `turn` did."""

from snakekit.exercises.course import move
from snakekit.exercises.course.bug_hunt.cases import fixing

EXERCISE = fixing(
    1,
    move.TURN,
    hints=[
        "Work out `opposite` by hand when `current` is DOWN, which is (0, 1).",
        "The opposite direction has both signs changed, not only the sign of dx.",
    ],
)

"""`fix_bug_9`, which must pass all that `tick` did."""

from snakekit.exercises.course.bug_hunt.cases import fixing
from snakekit.exercises.course.game import tick

EXERCISE = fixing(
    9,
    tick.EXERCISE,
    hints=[
        "Count the calls to `rules.move` on a tick with a meal.",
        "Ask whether the snake eats before it moves. Then move once, with that as `grow`.",
    ],
)

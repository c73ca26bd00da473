"""`fix_bug_7`, which must pass all that `place_food` did."""

from snakekit.exercises.course.bug_hunt.cases import fixing
from snakekit.exercises.course.food import placing

EXERCISE = fixing(
    7,
    placing.PLACE_FOOD,
    hints=[
        "What happens to the `rng` that the game passes in?",
        "Draw with the `rng` that you are given, and do not make a new one.",
    ],
)

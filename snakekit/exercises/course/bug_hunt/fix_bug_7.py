"""`fix_bug_7`, which must pass all that `place_food` did."""

from snakekit.exercises.course.bug_hunt.cases import fixing
from snakekit.exercises.course.food import place_food

EXERCISE = fixing(
    7,
    place_food.EXERCISE,
    hints=[
        "What happens to the `rng` that the game passes in?",
        "Draw with the `rng` that you are given, and do not make a new one.",
    ],
)

"""`fix_bug_6`, which must pass all that `place_food` did."""

from snakekit.exercises.course.bug_hunt.cases import fixing
from snakekit.exercises.course.food import place_food

EXERCISE = fixing(
    6,
    place_food.EXERCISE,
    hints=[
        "On a board 4 high, list the values that y takes.",
        "`range` already stops before its number, so it needs the whole height.",
    ],
)

"""`fix_bug_5`, which must pass all that `place_food` did."""

from snakekit.exercises.course.bug_hunt.cases import fixing
from snakekit.exercises.course.food import place_food

EXERCISE = fixing(
    5,
    place_food.EXERCISE,
    hints=[
        "Which cells does the `if` in the loop refuse? Which should it refuse?",
        "Return the cell only if it is not in the body at all.",
    ],
)

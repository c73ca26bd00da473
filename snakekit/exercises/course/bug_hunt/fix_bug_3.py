"""`fix_bug_3`, which must pass all that `hits_self` did."""

from snakekit.exercises.course.bug_hunt.cases import fixing
from snakekit.exercises.course.collisions import hits_self

EXERCISE = fixing(
    3,
    hits_self.EXERCISE,
    hints=[
        "In your test, at which index is the cell that the head hits? Is it in `far_cells`?",
        "Leave out only the head, at index 0. Then there is no number to get wrong.",
    ],
)

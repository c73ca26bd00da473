"""`fix_bug_4`, which must pass all that `move` did."""

from snakekit.exercises.course.bug_hunt.cases import fixing
from snakekit.exercises.course.move import move

EXERCISE = fixing(
    4,
    move.EXERCISE,
    hints=[
        "When the head and the tail are equal, which of the two does `remove` find first?",
        "Take the tail by its place, not by its value: a deque has a method for its right end.",
    ],
)

"""`fix_bug_4`, which must pass all that `move` did."""

from snakekit.exercises.course import move
from snakekit.exercises.course.bug_hunt.cases import fixing

EXERCISE = fixing(
    4,
    move.MOVE,
    hints=[
        "When the head and the tail are equal, which of the two does `remove` find first?",
        "Take the tail by its place, not by its value: a deque has a method for its right end.",
    ],
)

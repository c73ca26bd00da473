"""`test_bug_10`, for the bug in which `grow` copies in the order of the slots."""

from snakekit.exercises.course.bug_hunt import solutions
from snakekit.exercises.course.bug_hunt.cases import catching

EXERCISE = catching(
    10,
    solutions.test_bug_10,
    hints=[
        "In a new ring, the head is in slot 0. In the game, where was it?",
        "Make a ring with 2 cells in 3 slots. Add a head with `appendleft`, and then grow it. "
        "Assert that `list(ring)` has the three cells, head first.",
    ],
    why="The order of the slots and the order of the snake differ only once the head has moved.",
)

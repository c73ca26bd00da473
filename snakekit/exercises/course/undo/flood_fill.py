"""`flood_fill`: a room, filled by recursion."""

from snakekit import Cost, Exercise
from snakekit.exercises.course.undo.cases import (
    FILL_OPTIONS,
    SET_ERRORS,
    WHAT_N_IS,
    mistakes_of,
    open_board,
)
from snakekit.exercises.course.undo.solutions import flood_fill

MISTAKES = mistakes_of(flood_fill)

EXERCISE = Exercise(
    flood_fill,
    **FILL_OPTIONS,
    recursive=True,
    cost=[Cost("O(n)", open_board, sizes=(16, 196), advice=WHAT_N_IS)],
    mistakes=MISTAKES,
    errors=SET_ERRORS
    | {
        "calls deep": "The board is too small to need so many calls. Do you stop at a cell that is "
        "not free, and at one that is in `room`? Is the cell in `room` before the next call? "
        "Does that call get the same `room`?",
        "takes 3 positional arguments but 4": "A cell is one argument, so its two numbers need "
        "brackets of their own.",
    },
    hints=[
        "Begin with the two base cases. When is there nothing to do for this cell?",
        "If the cell is not in `free`, or is in `room`, return. If not, add it to `room`. For "
        "each (dx, dy) of UP, DOWN, LEFT and RIGHT, call `flood_fill` on that neighbour, with the "
        "same two sets. Put no `return` in that loop: all four must run.",
    ],
    why="All the calls share one `room`, so each cell is added once and makes four calls: O(n).",
)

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
        "calls deep": "The board is too small to need so many calls. Either they come back to the "
        "same cells, or they go on past the free ones.",
        "takes 3 positional arguments but 4": "That call has one argument too many. A cell counts "
        "as one only in brackets of its own.",
    },
    hints=[
        "Begin with the two base cases. When is there nothing to do for this cell?",
        "If the cell is not in `free`, or is in `room`, return. If not, add it to `room`. For "
        "each (dx, dy) of UP, DOWN, LEFT and RIGHT, call `flood_fill` on that neighbour, with the "
        "same two sets. Put no `return` in that loop: all four must run.",
    ],
    why="All the calls share one `room`, so each cell is added once and makes four calls: O(n).",
)

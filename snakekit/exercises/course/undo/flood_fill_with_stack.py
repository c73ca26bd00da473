"""`flood_fill_with_stack`: the same room, filled by a loop."""

from snakekit import Cost, Exercise
from snakekit.exercises.course.undo.cases import (
    FILL_OPTIONS,
    SET_ERRORS,
    WHAT_N_IS,
    mistakes_of,
    open_board,
)
from snakekit.exercises.course.undo.solutions import flood_fill_with_stack

MISTAKES = mistakes_of(flood_fill_with_stack)

EXERCISE = Exercise(
    flood_fill_with_stack,
    **FILL_OPTIONS,
    recursive=False,
    cost=[Cost("O(n)", open_board, sizes=(25, 400), advice=WHAT_N_IS)],
    mistakes=MISTAKES,
    errors=SET_ERRORS
    | {
        "'list' object has no attribute 'push'": "On a list, push is called `append`.",
    },
    hints=[
        "Start from your `flood_fill`. Where it made a call, push that cell. Where it returned at "
        "a base case, do not return: other cells are still waiting.",
        "Start with `waiting = [start]`. While it is not empty, pop a cell. If that cell is in "
        "`free` and not in `room`, add it to `room`, and append its four neighbours to `waiting`.",
    ],
    why="The list remembers the cells that are still to do, as the call stack did. But a list can "
    "grow for as long as there is memory.",
)

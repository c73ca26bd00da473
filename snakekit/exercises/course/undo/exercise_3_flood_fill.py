"""`flood_fill` and `flood_fill_with_stack`. They do one job, so they share cases and mistakes."""

from collections.abc import Callable
from itertools import product
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Cost, Exercise
from snakekit.bodies import Cell
from snakekit.engine.rules import next_head
from snakekit.exercises.course.undo import flood_fill, flood_fill_with_stack
from snakekit.exercises.course.undo.rooms import any_board, draw_room, drawn, open_board

Fill = Callable[[Cell, set[Cell], set[Cell]], None]

BOARDS = [
    "S#.",
    "S.",
    "S..",
    "..S",
    "S . .",
    ". . S",
    ".X.",
    "S# #.",
    "S.#. ..#.",
    "#.# .S. #.#",
    "... .#. ..S",
    "S#... .#.#. ...#.",
    "..#... .S#.#. ###...",
]
HIDDEN_BOARDS = ["..#. .X#. ....", "..... .###. .#S#. .###. .....", "." * 60 + "S"]
SETS_ARE_QUICK = "Here n is the number of free cells. `in` is quick on a set, but not on a list."
POP_THE_END = "`pop()` is quick on a list, but `pop(0)` shifts every item."


def mistakes_of(fill: Fill) -> list[Fill]:
    """Return wrong answers that are made from the right one, `fill`."""

    def only_the_start(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours adds the first cell and no other. Do its four neighbours each get their turn?"""
        fill(start, free & {start}, room)

    def only_one_step(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours stops one step from the first cell. Each new cell has four neighbours too."""
        near = {next_head(start, way) for way in (UP, DOWN, LEFT, RIGHT)}
        fill(start, free & {start, *near}, room)

    def trusts_the_start(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours adds the first cell even when it is not free. Test it as you test the others."""
        fill(start, free | {start}, room)

    def uses_up_free(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours removes cells from `free`, which the game still needs. Ask `room` what is done."""
        fill(start, free, room)
        free -= room

    def cuts_corners(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours goes between cells that touch only at a corner. A snake cannot step that way."""
        if start in free and start not in room:
            room.add(start)
            for way in product([-1, 0, 1], [-1, 0, 1]):
                cuts_corners(next_head(start, way), free, room)

    def visits_directions(start: Cell, free: set[Cell], room: set[Cell]) -> None:
        """Yours takes a direction for a neighbour. `(dx, dy)` is only a step: add it to x and y."""
        if start in free:
            room |= free & {start, UP, DOWN, LEFT, RIGHT}

    return [
        only_the_start,
        only_one_step,
        trusts_the_start,
        uses_up_free,
        cuts_corners,
        visits_directions,
    ]


SHARED: dict[str, Any] = {
    "cases": lambda: map(drawn, BOARDS),
    "generate": any_board,
    "hidden": lambda rng: [*map(drawn, HIDDEN_BOARDS), *map(any_board, [rng] * 10)],
    "picture": draw_room,
}
SET_ERRORS = {"'set' object has no attribute 'append'": "`room` is a set. Its method is `add`."}

FLOOD_FILL = Exercise(
    flood_fill,
    **SHARED,
    recursive=True,
    cost=[Cost("O(n)", open_board, sizes=(16, 196), advice=SETS_ARE_QUICK)],
    mistakes=mistakes_of(flood_fill),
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

FLOOD_FILL_WITH_STACK = Exercise(
    flood_fill_with_stack,
    **SHARED,
    recursive=False,
    cost=[Cost("O(n)", open_board, sizes=(25, 400), advice=f"{SETS_ARE_QUICK} {POP_THE_END}")],
    mistakes=mistakes_of(flood_fill_with_stack),
    errors=SET_ERRORS
    | {
        "'list' object has no attribute 'push'": "On a list, push is called `append`.",
        "did not finish": "Does each turn of the loop pop a cell? Do you push neighbours only "
        "for a cell that is free, and was not in `room` yet?",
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

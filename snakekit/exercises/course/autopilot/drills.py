"""Lesson 12 by hand: the cells that are one step away, and a shortest way round a wall."""

from random import Random
from typing import Any

from snakekit import Drill
from snakekit.bodies import Cell
from snakekit.exercises.course.autopilot import neighbours, shortest_path, solutions
from snakekit.exercises.course.drill_cases import cells_of, letter_of, lettered_board

WIDTH, HEIGHT = 5, 4
CELLS = cells_of(WIDTH, HEIGHT)
BESIDE = {cell: solutions.neighbours(cell, set(), WIDTH, HEIGHT) for cell in CELLS}
STEPS = "A step goes up, down, left or right, and never onto a dark cell or off the board. "


def cell_at_an_edge(rng: Random) -> tuple[Cell, set[Cell], int, int]:
    """One neighbour is off the board, and one is blocked."""
    cell = rng.choice([(WIDTH - 1, rng.randint(1, 2)), (rng.randint(1, 3), HEIGHT - 1)])
    beside = BESIDE[cell]
    others = [each for each in CELLS if each != cell and each not in beside]
    return cell, {rng.choice(beside), *rng.sample(others, 3)}, WIDTH, HEIGHT


def as_a_board(found: Any, cell: Cell, blocked: set[Cell], *_: int) -> dict[str, object]:
    rows = [["#" if (x, y) in blocked else None for x in range(WIDTH)] for y in range(HEIGHT)]
    return {"blocked": rows, "returned": set(found or ())}


def ignores_what_is_blocked(cell: Cell, blocked: set[Cell], *size: int) -> list[Cell]:
    return solutions.neighbours(cell, set(), *size)


def swaps_x_and_y(cell: Cell, blocked: set[Cell], *size: int) -> list[Cell]:
    return [(y, x) for x, y in solutions.neighbours(cell, blocked, *size)]


def one_detour(rng: Random) -> tuple[Cell, Cell, set[Cell], int, int]:
    """The goal is the furthest cell. Only one way to it is shortest, and that is a detour."""
    while True:
        start, *walls = rng.sample(CELLS, 6)
        ways, closed = {start: 1}, {start, *walls}  # how many shortest ways end at each cell
        steps = 0
        while further := one_step_on(ways, closed):
            ways, steps = further, steps + 1
            closed.update(further)
        (x, y), *_ = ways
        is_a_detour = abs(x - start[0]) + abs(y - start[1]) < steps <= 9
        if len(closed) == len(CELLS) and sum(ways.values()) == 1 and is_a_detour:
            return start, (x, y), set(walls), WIDTH, HEIGHT


def one_step_on(ways: dict[Cell, int], closed: set[Cell]) -> dict[Cell, int]:
    further: dict[Cell, int] = {}
    for cell, count in ways.items():
        for beside in BESIDE[cell]:
            if beside not in closed:
                further[beside] = further.get(beside, 0) + count
    return further


def as_letters(path: Any, start: Cell, goal: Cell, blocked: Any, *_: int) -> dict[str, object]:
    return {
        "blocked": lettered_board(set(CELLS) - blocked, WIDTH, HEIGHT),
        "start": letter_of(start, WIDTH),
        "goal": letter_of(goal, WIDTH),
        "returned": [letter_of(cell, WIDTH) for cell in path or ()],
    }


def runs_backward(*case: Any) -> list[Cell]:
    return (solutions.shortest_path(*case) or [])[::-1]


def leaves_out_the_goal(*case: Any) -> list[Cell]:
    return (solutions.shortest_path(*case) or [])[:-1]


DRILLS = [
    Drill(
        neighbours.EXERCISE,
        rule="A cell is (x, y): x is along the top, and y is down the side. The board is 5 wide "
        "and 4 high. " + STEPS + "List the cells that are one step from the cell in the call.",
        generate=cell_at_an_edge,
        view=as_a_board,
        asks="returned",
        mistakes={
            neighbours.one_too_far: "That has a cell which is off the board. The last x is 4, and "
            "the last y is 3.",
            ignores_what_is_blocked: "That has a cell which is blocked.",
            neighbours.includes_corners: "That has cells which touch only at a corner. A snake "
            "cannot step that way.",
            swaps_x_and_y: "Those cells have y first. A cell is (x, y), with x along the top.",
        },
    ),
    Drill(
        shortest_path.EXERCISE,
        rule=STEPS
        + "The call returns the shortest path from `start` to `goal`. List its letters in "
        "order: leave out `start`, and end with `goal`.",
        generate=one_detour,
        view=as_letters,
        asks="returned",
        mistakes={
            shortest_path.keeps_the_start: "That is the right way, but the snake is on `start` "
            "already. The list has only the cells that it steps onto.",
            runs_backward: "That is the right way, backward. The first step comes first.",
            leaves_out_the_goal: "That is the right way, but for its last step, onto `goal`.",
        },
    ),
]

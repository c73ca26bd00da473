"""`neighbours` and `shortest_path`."""

from collections import Counter, deque
from itertools import pairwise, product
from math import isqrt
from random import Random
from typing import Any

from snakekit import Board, Cost, Exercise
from snakekit.bodies import Cell
from snakekit.engine.autopilot import distance
from snakekit.engine.rules import hits_wall
from snakekit.exercises.course.search import neighbours, shortest_path


def flaw_in_cells(cells: Any, width: int, height: int) -> str | None:
    """Say what is wrong, unless `cells` is a list of cells on the board with none twice."""
    if cells is None:
        return "Your code gave back None, but a list is needed here."
    if not isinstance(cells, list | deque):
        return "The answer should be a list of cells, with square brackets."
    for cell in cells:
        if type(cell) is not tuple or [type(number) for number in cell] != [int, int]:
            return "Each item should be a cell, a tuple like (2, 1), but one is not."
        if hits_wall(cell, width, height):
            return (
                f"{cell} is off the board. x runs from 0 to {width - 1}, and y from 0 to "
                f"{height - 1}."
            )
    twice = [cell for cell, count in Counter(cells).items() if count > 1]
    return f"{twice[0]} is in your list more than once." if twice else None


def flaw_in_steps(cells: list[Cell], blocked: Any = ()) -> str | None:
    for cell, following in pairwise(cells):
        if following in blocked:
            return f"{following} is blocked, so the snake cannot go there."
        if distance(cell, following) != 1:
            return f"From {cell} to {following} is not one step up, down, left or right."
    return None


def flaw_in_neighbours(found: Any, cell: Cell, blocked: set[Cell], *size: int) -> str | None:
    if flaw := flaw_in_cells(found, *size):
        return flaw
    missing = [
        f"{each} is free and beside {cell}, but yours leaves it out."
        for each in neighbours(cell, blocked, *size)
        if each not in found
    ]
    flaws = [flaw_in_steps([cell, each], blocked) for each in found] + missing
    return next(filter(None, flaws), None)


def cells_to_look_round() -> list[Any]:
    return [
        ((1, 1), set(), 3, 3),
        *((cell, set(), 4, 3) for cell in product(range(4), range(3))),
        ((2, 0), {(1, 0), (1, 1)}, 5, 3),
        *(((1, 2), {cell}, 3, 4) for cell in [(1, 1), (1, 3), (0, 2), (2, 2), (1, 2)]),
        ((0, 0), {(1, 0), (0, 1)}, 3, 3),
        ((0, 0), set(), 1, 1),
        ((20, 11), {(20, 12)}, 32, 24),
    ]


def includes_corners(cell: Cell, blocked: set[Cell], width: int, height: int) -> list[Cell]:
    """Yours includes cells that touch only at a corner. A snake goes up, down, left or right."""
    around = [(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    return [each for each in around if each not in blocked and not hits_wall(each, width, height)]


NEIGHBOURS = Exercise(
    neighbours,
    cases=cells_to_look_round,
    generate=lambda rng: ((case := any_maze(rng))[0], *case[2:]),
    hidden=lambda: [(cell, {(1, 1), (0, 4)}, 2, 6) for cell in product((0, 1), range(6))],
    accept=lambda found, *case: flaw_in_neighbours(found, *case) or True,
    picture=lambda found, cell, blocked, width, height: Board(
        [cell, *sorted(blocked - {cell})], width, height, marks=found or []
    ),
    mistakes=[includes_corners],
    hints=[
        "There is one cell to try for each direction. What are the two reasons to skip one?",
        "Start an empty list. For each (dx, dy) of UP, DOWN, LEFT and RIGHT, add it to the cell. "
        "Keep the result if it is on the board and not in `blocked`. Return the list.",
    ],
    why="The four directions are data, so one loop and one test serve them all.",
)


def maze(drawing: str) -> Any:
    """Return a case from rows of text: S is the start, G the goal and # a blocked cell."""
    rows = drawing.split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    where = {letter: cell for cell, letter in letters.items()}
    blocked = {cell for cell, letter in letters.items() if letter == "#"}
    return (where["S"], where.get("G", where["S"]), blocked, len(rows[0]), len(rows))


MAZES = [
    "SG. ...",
    "S..G ....",
    "S.. ... ..G",
    "G.. ... ..S",
    "S#G .#. ...",
    "S#G .#. .#.",
    "S. ..",
    "..G.. ..... ..S.. .....",
    ".... S..G .... ....",
    ".S.. .... .... .G..",
    "..... ..... G...S .....",
    "..#.. ..#.. .S#G. .....",
    "...... .####. .S..#G .####. .#....",
    "S#... .#.#. .#.#. ...#G",
    "S.... ...#. ..#G# ...#.",
    ".G.# .#.# .... ..S#",
    "G.... .###. ...#. .#... ....S",
    " ".join(["S" + "." * 11, *["." * 12] * 8, "." * 11 + "G"]),
]
HIDDEN_MAZES = ["G.#. #... ..#S", ".#S .#. G#.", "....... .##.##. G#..S#. .##.##. ......."]


def any_maze(rng: Random) -> Any:
    width, height = rng.randint(2, 8), rng.randint(2, 8)
    cells = list(product(range(width), range(height)))
    start, goal, *blocked = rng.sample(cells, 2 + rng.randint(len(cells) // 8, len(cells) // 3))
    return start, goal, set(blocked), width, height


def open_board(cells: int) -> Any:
    side = isqrt(cells)
    return (0, 0), (side - 1, side - 1), set(), side, side


def flaw_in_path(path: Any, start: Cell, goal: Cell, blocked: set[Cell], *size: int) -> str | None:
    best = shortest_path(start, goal, blocked, *size)
    if best is None:
        return None if path is None else "No path reaches the goal here, so return None."
    if flaw := flaw_in_cells(path, *size):
        return flaw
    if start in path:
        return keeps_the_start.__doc__
    if len(path) > 1 and path[0] == goal:
        return "Your path is backwards: it begins with the goal. Turn it round."
    if [start, *path][-1] != goal:
        return f"The path should end with the goal, {goal}."
    too_long = (
        f"Your path has {len(path)} steps, but {len(best)} are enough. A search is sure of the "
        "shortest way if it always goes on from the oldest cell that is waiting."
    )
    return flaw_in_steps([start, *path], blocked) or (too_long if len(path) > len(best) else None)


def draw_path(path: Any, start: Cell, goal: Cell, blocked: set[Cell], *size: int) -> Board:
    width, height = size
    return Board([start, *sorted(blocked)], width, height, food=goal, marks=path or [])


def keeps_the_start(start: Cell, goal: Cell, blocked: set[Cell], *size: int) -> Any:
    """Your path has the start in it. List only the cells to step onto."""
    path = shortest_path(start, goal, blocked, *size)
    return None if path is None else [start, *path]


SHORTEST_PATH = Exercise(
    shortest_path,
    cases=lambda: map(maze, MAZES),
    generate=any_maze,
    hidden=lambda rng: [*map(maze, HIDDEN_MAZES), *(any_maze(rng) for _ in range(10))],
    accept=lambda path, *case: flaw_in_path(path, *case) or True,
    cost=[
        Cost(
            "O(n)",
            open_board,
            sizes=(100, 400),
            advice="Here n is the number of cells. `in` is quick on a set, but not on a list.",
        )
    ],
    picture=draw_path,
    given=['neighbours = recall("neighbours")'],
    mistakes=[keeps_the_start],
    hints=[
        "Write the search first, and return None at the goal for now. A cell must go into "
        "`came_from` at the same moment as it goes into the queue, or it may be queued for ever.",
        "Add cells at one end and take them from the other. At the goal, start a list. While the "
        "cell is not the start, append it and go to `came_from[cell]`. Reverse the list and return "
        "it. After the search loop, return None.",
    ],
    why="The queue gives cells in order of distance, so each is first reached by a shortest way. "
    "Each goes in once, so the search is O(n) for n cells.",
)

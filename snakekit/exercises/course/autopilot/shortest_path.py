"""`shortest_path`. Any path is right that is as short as ours."""

from math import isqrt
from typing import Any

from snakekit import Board, Cost, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.autopilot.cases import Maze, any_maze, flaw_in_cells, flaw_in_steps
from snakekit.exercises.course.autopilot.solutions import shortest_path
from snakekit.language import gettext, ngettext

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
    "S.... ...#G .....",  # to head straight for the goal is a longer way
    "...#G ..... S....",
    " ".join(["S" + "." * 11, *["." * 12] * 8, "." * 11 + "G"]),
]
BLOCKED_GOAL = ((0, 0), (2, 0), {(2, 0)}, 3, 2)
HIDDEN_MAZES = ["G.#. #... ..#S", ".#S .#. G#.", "....... .##.##. G#..S#. .##.##. ......."]


def maze(drawing: str) -> Maze:
    """Return a case from rows of text: S is the start, G the goal and # a blocked cell."""
    rows = drawing.split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    where = {letter: cell for cell, letter in letters.items()}
    blocked = {cell for cell, letter in letters.items() if letter == "#"}
    return (where["S"], where.get("G", where["S"]), blocked, len(rows[0]), len(rows))


def open_board(cells: int) -> Maze:
    """Return a square board of about this many cells, to cross from corner to corner."""
    side = isqrt(cells)
    return (0, 0), (side - 1, side - 1), set(), side, side


def flaw_in_path(path: Any, start: Cell, goal: Cell, blocked: set[Cell], *size: int) -> str | None:
    best = shortest_path(start, goal, blocked, *size)
    if best is None:
        return None if path is None else gettext("No path reaches the goal here, so return None.")
    if start == goal and path is None:
        return gettext("The start is the goal here, so the path has no steps. It is an empty list.")
    if flaw := flaw_in_cells(path, *size):
        return flaw
    if start in path:
        return gettext(str(keeps_the_start.__doc__))
    if len(path) > 1 and path[0] == goal:
        return gettext("Your path is backwards: it begins with the goal. Turn it round.")
    end = path[-1] if path else start
    if end != goal:
        return gettext("The path should end with the goal, {goal}.").format(goal=goal)
    if flaw := flaw_in_steps([start, *path], blocked):
        return flaw
    if len(path) > len(best):
        steps = ngettext("{count} step", "{count} steps", len(path)).format(count=len(path))
        # Translators: steps is the message "{count} steps", for the learner's path.
        return ngettext(
            "Your path has {steps}, but {count} is enough.",
            "Your path has {steps}, but {count} are enough.",
            len(best),
        ).format(steps=steps, count=len(best))
    return None


def draw_path(path: Any, start: Cell, goal: Cell, blocked: set[Cell], *size: int) -> Board:
    width, height = size
    return Board([start, *sorted(blocked)], width, height, food=goal, marks=path or [])


MISTAKES = Mistakes()


@MISTAKES.add
def keeps_the_start(start: Cell, goal: Cell, blocked: set[Cell], *size: int) -> list[Cell] | None:
    """Your path has the start in it. List only the cells to step onto."""
    path = shortest_path(start, goal, blocked, *size)
    return None if path is None else [start, *path]


EXERCISE = Exercise(
    shortest_path,
    cases=lambda: [*map(maze, MAZES), BLOCKED_GOAL],
    generate=any_maze,
    hidden=lambda rng: [*map(maze, HIDDEN_MAZES), *(any_maze(rng) for _ in range(10))],
    accept=lambda path, *case: flaw_in_path(path, *case) or True,
    cost=[
        Cost(
            "O(n)",
            open_board,
            sizes=(100, 400),
            advice="Here n is the number of cells.",
        )
    ],
    picture=draw_path,
    given=['neighbours = recall("neighbours")'],
    mistakes=MISTAKES,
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

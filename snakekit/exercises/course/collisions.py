"""Lesson 06: `hits_wall`, `hits_self` and `wrap`."""

from collections import deque
from itertools import product
from random import Random
from typing import Any

from snakekit import Board, Exercise
from snakekit.bodies import Body, Cell
from snakekit.engine.rules import hits_self, hits_wall, wrap
from snakekit.exercises.course.snakes import (
    BODIES,
    BODY_ERRORS,
    any_cell,
    any_size,
    any_snake,
    any_step,
    winding,
)


def round_the_edges(width: int, height: int) -> list[Any]:
    """Return cells in the middle, on each edge and just outside it, and then in the corners."""
    middle = (width // 2, height // 2)
    xs, ys = (width - 1, width, 0, -1), (height - 1, height, 0, -1)
    cells = [middle, *((x, middle[1]) for x in xs), *((middle[0], y) for y in ys), *product(xs, ys)]
    return [(cell, width, height) for cell in dict.fromkeys(cells)]


def on_boards(*sizes: tuple[int, int]) -> list[Any]:
    return [case for size in sizes for case in round_the_edges(*size)]


def one_step_on_any_board(rng: Random) -> Any:
    width, height = any_size(rng), any_size(rng)
    return any_step(rng, any_cell(rng, width, height)), width, height


def one_too_far(cell: Cell, width: int, height: int) -> bool:
    """Your snake can go one cell too far. Counting starts at 0, so on a board 4 wide, what is the
    biggest x?"""
    return hits_wall(cell, width + 1, height + 1)


def dies_on_the_far_edge(cell: Cell, width: int, height: int) -> bool:
    """The last column and the last row are still part of the board, but yours calls them wall."""
    return hits_wall(cell, width - 1, height - 1)


def dies_on_zero(cell: Cell, width: int, height: int) -> bool:
    """Column 0 and row 0 are part of the board, but yours calls them wall."""
    return hits_wall(cell, width, height) or 0 in cell


def no_near_walls(cell: Cell, width: int, height: int) -> bool:
    """There are walls on the left and at the top too. What are x and y beyond those?"""
    return cell[0] >= width or cell[1] >= height


def no_top_or_bottom(cell: Cell, width: int, height: int) -> bool:
    """Yours finds the walls on the left and the right. What about y?"""
    return not 0 <= cell[0] < width


def swaps_sides(cell: Cell, width: int, height: int) -> bool:
    """x and y are swapped. x goes across, so it belongs with the width; y with the height."""
    return hits_wall(cell, height, width)


def needs_two_walls(cell: Cell, width: int, height: int) -> bool:
    """Yours says True only in a corner, beyond two walls at once. Is that `and`, or `or`?"""
    return not 0 <= cell[0] < width and not 0 <= cell[1] < height


def never_hits(cell: Cell, width: int, height: int) -> bool:
    """Yours never says True, not even here. To be beyond any one wall is enough."""
    return False


def says_the_opposite(cell: Cell, width: int, height: int) -> bool:
    """Yours says whether the cell is on the board. The question is whether it is off it."""
    return not hits_wall(cell, width, height)


HITS_WALL = Exercise(
    hits_wall,
    cases=lambda: [
        *on_boards((4, 3), (3, 5), (1, 1), (32, 24)),
        *((cell, 4, 3) for cell in [(6, 1), (1, 5), (-3, 1), (1, -3), (1, 1), (2, 2)]),
    ],
    generate=one_step_on_any_board,
    hidden=lambda: on_boards((7, 2), (45, 61)),
    mistakes=[
        one_too_far,
        dies_on_the_far_edge,
        dies_on_zero,
        no_near_walls,
        no_top_or_bottom,
        swaps_sides,
        needs_two_walls,
        never_hits,
        says_the_opposite,
    ],
    hints=[
        "On a board 4 wide, which values of x are on the board? List them.",
        "There are four ways to be off the board: x is below 0, x is `width` or more, and the "
        "same two for y and `height`. Any one of them is enough.",
    ],
    why="The columns are 0 to width - 1, so x equal to the width is already outside.",
    picture=lambda hit, cell, width, height: Board([cell], width, height, marks=[cell] * bool(hit)),
)


def bites(length: int, *places: int) -> list[Any]:
    """Return a snake that is safe, and the same one with its head on each of these places."""
    rest = winding(length - 1, width=2 if length < 10 else 8)
    safe = winding(length, width=2 if length < 10 else 8)
    return [(deque(cells),) for cells in [safe, *([rest[place - 1], *rest] for place in places)]]


def snakes_that_may_bite() -> list[Any]:
    curl = [(1, 1), (1, 2), (2, 2), (2, 1), (1, 1), (0, 1)]
    cases = [
        *(case for length in (1, 2, 3, 4) for case in bites(length)),
        *[(deque(curl),), (deque(curl[:5]),), (deque([(1, 0), (0, 0), (1, 0)]),)],
        *bites(2, 1),
        *bites(8, *range(1, 8)),
        (deque([(0, 0), (0, 0), (0, 0)]),),
        *bites(60, 4, 31, 58, 59),
        *bites(120, 119),
    ]
    # As in a game, each cell is a tuple of its own, so `is` cannot stand in for `==`.
    on_deques = [deque((x, y) for x, y in body) for (body,) in cases]
    return on_deques + [kind([(x, y) for x, y in curl]) for kind in BODIES[1:]]


def any_bite(rng: Random) -> Any:
    cells = any_snake(rng, 5, 5, most=25)
    return rng.choice(BODIES)([any_step(rng, cells[0]), *cells])


def head_meets_itself(body: Body) -> bool:
    """Yours says True for every snake. The head is part of the body, so it always finds itself."""
    return True


def looks_at_one_cell(body: Body) -> bool:
    """Yours gives up after the first cell that it looks at. Is a `return False` inside your loop?
    You only know that the snake is safe after the loop."""
    return len(body) > 1 and body[1] == body[0]


def never_bitten(body: Body) -> bool:
    """Yours never says True. Here the head's cell is in the body a second time."""
    return False


def skips_the_tail(body: Body) -> bool:
    """Yours never looks at the last cell. The snake has already moved, so its tail counts too."""
    return body[0] in list(body)[1:-1]


def skips_the_neck(body: Body) -> bool:
    """Your search skips the first few cells behind the head. Only the head should be left out."""
    return body[0] in list(body)[3:]


HITS_SELF = Exercise(
    hits_self,
    cases=snakes_that_may_bite,
    generate=any_bite,
    hidden=lambda rng: [any_bite(rng) for _ in range(12)],
    state=lambda body: [list(body)],
    errors=BODY_ERRORS,
    mistakes=[
        head_meets_itself,
        looks_at_one_cell,
        never_bitten,
        skips_the_tail,
        skips_the_neck,
    ],
    hints=[
        "The head is `body[0]`. In a safe snake, how many times is that cell in the body?",
        "Count how many times the head's cell is in the body. Once is the head itself, so the "
        "snake has hit itself if there are more.",
    ],
    why="Counting needs no slice, so it works on every body. The game's own body keeps a tally "
    "of its cells, so it can answer without a scan.",
    picture=lambda hit, body: Board(body, marks=[body[0]] * bool(hit)),
)


def lands_one_short(cell: Cell, width: int, height: int) -> Cell:
    """Your snake never reaches the last column or the last row. How many columns are there?"""
    return wrap(cell, max(1, width - 1), max(1, height - 1))


def skips_the_far_edge(cell: Cell, width: int, height: int) -> Cell:
    """Leaving on the left or at the top, your snake skips a cell. What is the biggest x?"""
    x, y = wrap(cell, width, height)
    return (x - (cell[0] < 0), y - (cell[1] < 0))


def wraps_too_late(cell: Cell, width: int, height: int) -> Cell:
    """A cell whose x equals the width is already off the board, and the same goes for y."""
    x, y = wrap(cell, width, height)
    return (width if cell[0] == width else x, height if cell[1] == height else y)


def wraps_with_swapped_sides(cell: Cell, width: int, height: int) -> Cell:
    """x and y are swapped. x goes across, so it belongs with the width; y with the height."""
    return wrap(cell, height, width)


def sticks_to_the_wall(cell: Cell, width: int, height: int) -> Cell:
    """Your snake stops at the wall. It should come back in on the opposite side."""
    return (min(max(cell[0], 0), width - 1), min(max(cell[1], 0), height - 1))


def over_one_wall(*sizes: tuple[int, int]) -> list[Any]:
    """A snake steps across or down, never both, so it is never beyond two walls at once."""
    cases = on_boards(*sizes)
    return [((x, y), w, h) for (x, y), w, h in cases if 0 <= x < w or 0 <= y < h]


WRAP = Exercise(
    wrap,
    cases=lambda: [*over_one_wall((4, 3), (3, 5), (1, 1), (32, 24)), ((1, 1), 4, 3)],
    generate=one_step_on_any_board,
    hidden=lambda: over_one_wall((7, 2), (45, 61)),
    mistakes=[
        lands_one_short,
        skips_the_far_edge,
        wraps_too_late,
        wraps_with_swapped_sides,
        sticks_to_the_wall,
    ],
    hints=[
        "The ring's indices also went off one end and came back at the other. What did that?",
        "Use `%` on x with the width, and on y with the height. Return the two as a tuple.",
    ],
    why="`%` leaves 0 to width - 1 alone, turns the width into 0, and turns -1 into width - 1.",
    picture=lambda result, cell, width, height: Board([result or cell], width, height),
)

"""`roomiest_way`: a pilot's choice, made with flood fill. In a full tie, either way will do."""

from collections.abc import Callable
from itertools import product
from random import Random
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Cost, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.engine.rules import next_head
from snakekit.exercises.course.undo.cases import SET_ERRORS, WHAT_N_IS, open_board
from snakekit.exercises.course.undo.solutions import flood_fill_with_stack, roomiest_way
from snakekit.language import gettext

Case = tuple[Cell, Cell, set[Cell]]  # the head, the food, and the free cells

WAYS = [UP, DOWN, LEFT, RIGHT]
BOARDS = ["HF", "FH", "H F", "F H", "FH..", "..HF", "F H . .", ".. H. .F", "..H.F", "F.H..", "H#F"]
TIES = ["... FH. ...", ".F. .H. ...", "... .H. .F."]  # of four ways, with the best early or late
FAR_TIES = ["F....... .......H ........", "........ H....... .......F", "F . . . . . H . . . . . ."]
TRAPS = ["....H..F", ". . . . H . . F", "###. ###. ###. ###. F..H"]  # the food is in the small room
HIDDEN_BOARDS = ["F#... .H... ##...", "..#.. .#H#. ..#.F", "F" + "." * 20 + "H" + "." * 22]


def drawn(drawing: str) -> Case:
    """Return a case from rows of text: H is the head, F the food, and # is blocked."""
    rows = drawing.split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    where = {letter: cell for cell, letter in letters.items()}
    return where["H"], where["F"], {cell for cell, letter in letters.items() if letter in "F."}


def any_board(rng: Random) -> Case:
    cells = list(product(range(rng.randint(3, 6)), range(rng.randint(2, 5))))
    head, *free = rng.sample(cells, rng.randint(2 * len(cells) // 3, len(cells)))
    return head, free[0], set(free)


def from_a_corner(cells: int) -> Case:
    head, free, _ = open_board(cells)
    return head, max(free), free - {head}


def room_size(cell: Cell, free: set[Cell]) -> int:
    room: set[Cell] = set()
    flood_fill_with_stack(cell, free, room)
    return len(room)


def steps_between(cell: Cell, food: Cell) -> int:
    return abs(food[0] - cell[0]) + abs(food[1] - cell[1])


def is_roomiest(way: Any, head: Cell, food: Cell, free: set[Cell], expected: Any) -> bool | str:
    if expected is None:
        return way is None or gettext("No neighbour of the head is free, so return None.")
    if way not in WAYS:
        return gettext("A neighbour of the head is free, so return UP, DOWN, LEFT or RIGHT.")
    cell, best = next_head(head, way), next_head(head, expected)
    if cell not in free:
        return gettext("Your way leads to {cell}, which is not free.").format(cell=cell)
    size, biggest = room_size(cell, free), room_size(best, free)
    if size < biggest:
        # Translators: {size} and {biggest} are numbers of cells. {cell} and {best} are cells.
        words = gettext(
            "Your way leads to {cell}, in a room of {size}. {best} is in a room of {biggest}."
        )
        return words.format(cell=cell, size=size, best=best, biggest=biggest)
    if steps_between(cell, food) > steps_between(best, food):
        words = gettext(
            "Your way leads to {cell}. {best} has as much room, and is nearer to the food."
        )
        return words.format(cell=cell, best=best)
    return True


def draw_way(way: Any, head: Cell, food: Cell, free: set[Cell]) -> Board:
    """Draw blocked cells in grey, and mark the room that the way leads into."""
    width, height = (max(numbers) + 1 for numbers in zip(head, *free, strict=True))
    blocked = set(product(range(width), range(height))) - free - {head}
    room: set[Cell] = set()
    if way in WAYS:
        flood_fill_with_stack(next_head(head, way), free, room)
    colours = dict.fromkeys(sorted(blocked), "grey")
    return Board([head], width, height, food=food, marks=room, colours=colours)


def best_by(worth: Callable[[Cell], Any], head: Cell, free: set[Cell]) -> Direction | None:
    ways = [way for way in WAYS if next_head(head, way) in free]
    return max(ways, key=lambda way: worth(next_head(head, way)), default=None)


MISTAKES = Mistakes()


@MISTAKES.add
def follows_the_food(head: Cell, food: Cell, free: set[Cell]) -> Direction | None:
    """Yours goes toward the food, even into a smaller room. The size of each neighbour's own room
    comes first, and the food only settles a tie."""
    return best_by(lambda cell: -steps_between(cell, food), head, free)


@MISTAKES.add
def ignores_the_food(head: Cell, food: Cell, free: set[Cell]) -> Direction | None:
    """Your way leads to a biggest room, but here another has as much room. Then the one that is
    nearer to the food must win."""
    return best_by(lambda cell: room_size(cell, free), head, free)


@MISTAKES.add
def takes_the_smallest(head: Cell, food: Cell, free: set[Cell]) -> Direction | None:
    """Yours goes into the smallest room. It should go into the biggest."""
    return best_by(lambda cell: (-room_size(cell, free), -steps_between(cell, food)), head, free)


@MISTAKES.add
def returns_the_cell(head: Cell, food: Cell, free: set[Cell]) -> Cell | None:
    """Yours returns the right neighbour. Return the direction that leads to it."""
    way = roomiest_way(head, food, free)
    return next_head(head, way) if way else None


EXERCISE = Exercise(
    roomiest_way,
    cases=lambda: map(drawn, BOARDS + TIES + FAR_TIES + TRAPS),
    generate=any_board,
    hidden=lambda rng: [*map(drawn, HIDDEN_BOARDS), *map(any_board, [rng] * 10)],
    accept=is_roomiest,
    cost=[Cost("O(n)", from_a_corner, sizes=(16, 196), advice=WHAT_N_IS)],
    given=['flood_fill_with_stack = recall("flood_fill_with_stack")'],
    picture=draw_way,
    mistakes=MISTAKES,
    errors=SET_ERRORS,
    hints=[
        "Try the four directions, and remember the best so far. Each free neighbour needs a fill "
        "of its own, into a new, empty set.",
        "For each free neighbour, fill a new `room`, and work out its steps to the food. It is the "
        "new best if `len(room)` is bigger than the best one's, or the same with fewer steps.",
    ],
    why="A trap is a small room, so its size warns of it before the snake goes in. Four fills are "
    "still O(n).",
)

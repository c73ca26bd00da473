"""`safe_move`: a move and the test for a bite in O(1), with a set beside the deque."""

from collections import deque
from random import Random
from typing import Any

from snakekit import Board, Cost, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.exercises.course.collisions.solutions import safe_move
from snakekit.exercises.course.snakes import any_snake, any_step, winding
from snakekit.language import recorded

RETURNED = recorded("returned")
SQUARE = [(1, 2), (2, 2), (2, 1), (1, 1)]


def one_move(answer: Any, cells: list[Cell], head: Cell) -> dict[str, Any]:
    """Return what every right answer would agree on. A bitten snake may be left in any state."""
    body, taken = deque(cells), set(cells)
    returned = answer(body, taken, head)
    if returned is False:
        return {RETURNED: returned}
    return {RETURNED: returned, "body": list(body), "taken": taken}


def any_move(rng: Random) -> tuple[list[Cell], Cell]:
    cells = any_snake(rng, 4, 4, most=12)
    return cells, any_step(rng, cells[0])


def long_move(length: int) -> tuple[deque[Cell], set[Cell], Cell]:
    head, *cells = winding(length + 1)
    return deque(cells), set(cells), head


def tell_move(cells: list[Cell], head: Cell) -> str:
    return f"body = deque({cells})\ntaken = set(body)\nsafe_move(body, taken, head={head})"


def draw_move(seen: Any, cells: list[Cell], head: Cell) -> Board | None:
    """Draw the snake before or after the move. After a bite, we do not look at it."""
    if seen is None:
        return Board(cells, marks=[head])
    return Board(seen["body"], marks=[head]) if "body" in seen else None


MISTAKES = Mistakes()


@MISTAKES.add
def tail_kills(body: deque[Cell], taken: set[Cell], head: Cell) -> bool:
    """The head enters the cell that the tail is leaving, and yours calls that a bite. By the end of
    the move, the tail is no longer there."""
    return head not in taken and safe_move(body, taken, head)


@MISTAKES.add
def keeps_the_old_tail(body: deque[Cell], taken: set[Cell], head: Cell) -> bool:
    """Afterwards, `taken` still has the old tail's cell. It must have just the cells of `body`."""
    tail = body[-1]
    is_safe = safe_move(body, taken, head)
    taken.add(tail)
    return is_safe


@MISTAKES.add
def never_adds_the_head(body: deque[Cell], taken: set[Cell], head: Cell) -> bool:
    """Afterwards, the new head's cell is in `body`, but not in `taken`. They must have the same
    cells."""
    is_safe = safe_move(body, taken, head)
    taken.discard(head)
    return is_safe


@MISTAKES.add
def removes_the_tail_last(body: deque[Cell], taken: set[Cell], head: Cell) -> bool:
    """The head is on the old tail's cell, and that cell is missing from `taken`. A set holds a cell
    only once, so to remove it for the tail removes it for the head too."""
    tail = body[-1]
    is_safe = safe_move(body, taken, head)
    taken.discard(tail)
    return is_safe


@MISTAKES.add
def leaves_the_set(body: deque[Cell], taken: set[Cell], head: Cell) -> bool:
    """The snake has moved, but `taken` is as it was. It must change in place, with `add` and
    `remove`."""
    return safe_move(body, set(taken), head)


@MISTAKES.add
def always_bites(body: deque[Cell], taken: set[Cell], head: Cell) -> bool:
    """Yours returns False, which means a bite, but this move is safe. It is a bite only if another
    part of the snake stays on that cell."""
    return False


@MISTAKES.add
def pops_the_set(body: deque[Cell], taken: set[Cell], head: Cell) -> bool:
    """`taken` has lost another cell than the tail's. A set has no order and no end, so it must be
    told which cell to remove."""
    body.pop()
    taken.pop()
    if head in taken:
        return False
    body.appendleft(head)
    taken.add(head)
    return True


EXERCISE = Exercise(
    safe_move,
    cases=[
        ([(1, 0), (0, 0)], (2, 0)),
        ([(0, 0)], (0, 1)),
        (SQUARE, (0, 2)),
        (SQUARE, (1, 1)),
        ([*SQUARE, (0, 1)], (1, 1)),
        (SQUARE, (2, 2)),
    ],
    generate=any_move,
    hidden=lambda rng: [any_move(rng) for _ in range(12)],
    run=one_move,
    cost=[Cost("O(1)", long_move, advice="A set that is already made answers `in` with no scan.")],
    describe=tell_move,
    picture=draw_move,
    mistakes=MISTAKES,
    hints=[
        "Three things happen: the tail leaves, the head arrives, and you test for a bite. In which "
        "order is the tail's cell free for the head?",
        "Pop the tail, and remove that cell from `taken`. If `head` is in `taken`, return False. "
        "Otherwise add `head` to both, and return True.",
    ],
    why="The deque knows which cell is the tail, and the set knows which cells are taken. Each is "
    "asked only what it can answer in O(1).",
)

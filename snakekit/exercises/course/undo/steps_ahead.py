"""`steps_ahead`: a first recursion."""

from random import Random

from snakekit import DOWN, LEFT, RIGHT, UP, Cost, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.engine.rules import next_head
from snakekit.exercises.course.snakes import WAYS
from snakekit.exercises.course.undo.cases import any_board, drawn
from snakekit.exercises.course.undo.solutions import steps_ahead

Look = tuple[Cell, Direction, set[Cell]]  # the arguments of `steps_ahead`

LINES = [
    ("X#.", RIGHT),
    ("X.", RIGHT),
    ("X...", RIGHT),
    ("X..#.", RIGHT),
    (".S..", RIGHT),
    ("..X.", LEFT),
    (".. X. .. ..", DOWN),
    (".. .# .. .X", UP),
]


def looking(drawing: str, direction: Direction) -> Look:
    start, free, _ = drawn(drawing)
    return start, direction, free


def any_look(rng: Random) -> Look:
    start, free, _ = any_board(rng)
    return start, rng.choice(WAYS), free - {start}


MISTAKES = Mistakes()


@MISTAKES.add
def always_zero(cell: Cell, direction: Direction, free: set[Cell]) -> int:
    """Yours gives 0, but the way is free. The cell ahead has two numbers, `x + dx` and `y + dy`. If
    it is free, that step adds 1 to the count."""
    ahead = next_head(cell, direction)
    return always_zero(ahead, direction, free) if ahead in free else 0


@MISTAKES.add
def one_too_many(cell: Cell, direction: Direction, free: set[Cell]) -> int:
    """Your count is 1 too big. When the cell ahead is blocked, the count is 0."""
    return 1 + steps_ahead(cell, direction, free)


@MISTAKES.add
def tests_its_own_cell(cell: Cell, direction: Direction, free: set[Cell]) -> int:
    """Yours gives 0 when `cell` itself is not free, but the head stands there. Only the cells ahead
    of it count."""
    return 1 + steps_ahead(cell, direction, free) if cell in free else 0


EXERCISE = Exercise(
    steps_ahead,
    cases=lambda: [looking(*line) for line in LINES],
    generate=any_look,
    hidden=lambda rng: [looking("." * 40 + "X", LEFT), *map(any_look, [rng] * 10)],
    recursive=True,
    cost=[Cost("O(n)", lambda n: looking("X" + "." * n, RIGHT), sizes=(10, 150))],
    mistakes=MISTAKES,
    errors={
        "calls deep": "The calls never end. Which cell does each one start from, and which should "
        "be the last?",
        "'int' and 'NoneType'": "One of those two values is None. Where does that None come from?",
    },
    hints=[
        "Work out the cell ahead: it is `(x + dx, y + dy)`. If it is not free, you know the answer "
        "at once: that is the base case.",
        "If it is free, take that 1 step. `steps_ahead`, called from the cell ahead, counts all "
        "the others. Return the sum.",
    ],
    why="Each call takes one step, and leaves a shorter way to the next call. At a blocked cell "
    "no way is left, so the calls end.",
)

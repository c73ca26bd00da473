"""`way_to_food`: the choice that a first pilot makes."""

from itertools import product

from snakekit import Board, Exercise, Mistakes
from snakekit.bodies import Cell
from snakekit.engine.directions import DOWN, RIGHT, Direction
from snakekit.exercises.course.play.solutions import way_to_food
from snakekit.exercises.course.snakes import WAYS, any_cell

WIDTH, HEIGHT = 6, 4


def heading(way: Direction | None, head: Cell, food: Cell) -> Board:
    """Draw the head and the food, and mark the cell that the head will enter."""
    if way is None or way not in WAYS:
        return Board([head], WIDTH, HEIGHT, food)
    return Board([head], WIDTH, HEIGHT, food, way, marks=[(head[0] + way[0], head[1] + way[1])])


MISTAKES = Mistakes()


@MISTAKES.add
def always_right(head: Cell, food: Cell) -> Direction:
    """Yours goes `RIGHT` here, but the food is in another row. To the right, the snake will never
    meet it."""
    return RIGHT


@MISTAKES.add
def always_down(head: Cell, food: Cell) -> Direction:
    """The head is in the food's row here, but yours goes `DOWN`, and so leaves that row."""
    return DOWN


@MISTAKES.add
def wrong_way_round(head: Cell, food: Cell) -> Direction:
    """It is the wrong way round: yours goes `DOWN` in the food's row, and `RIGHT` in the others."""
    return DOWN if head[1] == food[1] else RIGHT


@MISTAKES.add
def compares_columns(head: Cell, food: Cell) -> Direction:
    """Yours goes `RIGHT` when the food is in the same column. A cell's row is its second number,
    y."""
    return RIGHT if head[0] == food[0] else DOWN


@MISTAKES.add
def only_down_to_the_food(head: Cell, food: Cell) -> Direction:
    """The food is in a row above the head, and yours goes `RIGHT`. This board wraps, so going
    `DOWN` reaches that row too."""
    return DOWN if head[1] < food[1] else RIGHT


EXERCISE = Exercise(
    way_to_food,
    cases=[((2, 1), food) for food in [(4, 1), (4, 3), (2, 3), (4, 0), (0, 1), (2, 0), (1, 2)]],
    generate=lambda rng: (
        any_cell(rng, 3, HEIGHT),
        (rng.randrange(3, WIDTH), rng.randrange(HEIGHT)),
    ),
    hidden=[((5, 2), food) for food in product([0, 3], range(HEIGHT))],
    given=["from snakekit import DOWN, RIGHT", 'same_row = recall("same_row")'],
    mistakes=MISTAKES,
    hints=[
        "There are two answers, so you need one `if`. You have written its question already.",
        "If `same_row` says True for the head and the food, return `RIGHT`. Otherwise return "
        "`DOWN`. Write the directions with no quotes.",
    ],
    why="On a board that wraps, going down reaches every row, and going right every column.",
    picture=heading,
)

"""`Coordinate` and `Snake`."""

from collections import deque
from itertools import product
from random import Random
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Calls, Exercise
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.exercises.course.objects import Coordinate, Snake
from snakekit.exercises.course.snakes import WAYS, any_cell, any_snake

WIDTH, HEIGHT = 5, 3
TWO = [(1, 1), (0, 1)]
SQUARE = [(1, 1), (1, 2), (2, 2), (2, 1)]


def places(cells: list[Cell]) -> list[Coordinate]:
    return [Coordinate(x, y) for x, y in cells]


def as_cell(place: Any) -> Any:
    """Return a coordinate as a cell. Anything else goes in a list, so it cannot pass for one."""
    return (place.x, place.y) if hasattr(place, "x") else place and [place]


def cells_of(snake: Any) -> list[Any]:
    return [as_cell(place) for place in snake.body]


class EqualOnOneAxis(Coordinate):
    """Yours calls two places equal when only x, or only y, is the same. Is that `and`, or `or`?"""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Coordinate) and (self.x == other.x or self.y == other.y)


class ExpectsACoordinate(Coordinate):
    """`other` can be anything. When there is no food, it is None, which has no x. Ask with
    `isinstance` first."""

    def __eq__(self, other: Any) -> bool:
        return bool(self.x == other.x and self.y == other.y)


class MovesItself(Coordinate):
    """`moved` changed the coordinate that it was called on. The old head must stay where it is, as
    the neck. Make a new Coordinate."""

    def moved(self, direction: Direction) -> Coordinate:
        self.x, self.y = self.x + direction[0], self.y + direction[1]
        return self


COORDINATE = Exercise(
    Coordinate,
    cases=lambda: [
        Calls(3, 2),
        Calls(0, -1),
        *(Calls(3, 2).__eq__(Calls(*cell)) for cell in [(3, 2), (3, 1), (1, 2), (2, 3), (0, 0)]),
        *(Calls(3, 2).__eq__(other) for other in [None, "food"]),
        *(Calls(*cell).moved(way) for cell in [(3, 2), (0, 0)] for way in WAYS),
    ],
    generate=lambda rng: Calls(*any_cell(rng, 12, 2)).__eq__(Calls(*any_cell(rng, 2, 12))),
    hidden=lambda: [Calls(700, 0).__eq__(Calls(700, 0)), Calls(14, 9).moved(UP)],
    state=lambda place: {"x": place.x, "y": place.y},
    mistakes=[EqualOnOneAxis, ExpectsACoordinate, MovesItself],
    hints={
        "__init__": [
            "A parameter is gone when the method ends. What is stored on `self` stays.",
            "Store x in `self.x`, and y in `self.y`.",
        ],
        "__eq__": [
            "There are two questions: is `other` a Coordinate at all, and is it the same place?",
            "If `other` is not an instance of Coordinate, return False. Otherwise return whether "
            "both the x values and the y values are equal.",
        ],
        "moved": [
            "A method can make an object of its own class, by calling `Coordinate(...)`.",
            "Unpack the direction into dx and dy. Return a new Coordinate at x + dx and y + dy.",
        ],
    },
    why="A coordinate is a value, like a tuple: it is equal by what it holds, and never changes.",
)


def any_advance(rng: Random) -> Any:
    calls = Calls(places(any_snake(rng, WIDTH, HEIGHT, most=6)), rng.choice(WAYS))
    for _ in range(rng.randint(1, 3)):
        calls = calls.advance(rng.choice([False, True]))
    return calls.ahead()


def snake_state(snake: Any) -> dict[str, Any]:
    is_a_deque = isinstance(snake.body, deque)
    return {"body": cells_of(snake), "direction": snake.direction, "body is a deque": is_a_deque}


class SharesOneBody(Snake):
    """Making a second snake changed the first, so they share one body. Make a new deque inside
    `__init__`, and store it on `self`."""

    body: deque[Coordinate] = deque()

    def __init__(self, cells: list[Coordinate], direction: Direction) -> None:
        self.body.clear()
        self.body.extend(cells)
        self.direction = direction


class KeepsTheList(Snake):
    """The body is still the caller's list. Make a deque from it: a list has no `appendleft`."""

    def __init__(self, cells: Any, direction: Direction) -> None:
        self.body, self.direction = cells, direction


class KeepsItsTail(Snake):
    """Your snake gets longer on every step. What should happen to the tail when `grow` is false?"""

    def advance(self, grow: bool) -> None:
        super().advance(True)


SNAKE = Exercise(
    Snake,
    cases=lambda: [
        Calls(places(TWO), RIGHT),
        Calls(places([(2, 0)]), LEFT),
        *(Calls(places(TWO), way).ahead() for way in (RIGHT, UP, DOWN)),
        *(
            Calls(places(cells), way).advance(grow)
            for cells, way, grow in product([TWO, [(1, 1)], SQUARE], [RIGHT, UP], [False, True])
        ),
    ],
    generate=any_advance,
    hidden=lambda rng: [any_advance(rng) for _ in range(6)],
    state=snake_state,
    picture=lambda _, state: Board(state["body"], WIDTH, HEIGHT, direction=state["direction"]),
    given=['Coordinate = recall("Coordinate")'],
    mistakes=[SharesOneBody, KeepsTheList, KeepsItsTail],
    hints={
        "__init__": [
            "The snake needs two attributes. The class's docstring gives their names.",
            "Store `deque(cells)` in `self.body`, and the direction in `self.direction`.",
        ],
        "ahead": [
            "The head is a Coordinate, and a Coordinate already knows how to find the next one.",
            "Take `self.body[0]`, and return what its `moved` gives for the snake's direction.",
        ],
        "advance": [
            "This is `move` from lesson 05, but the snake can find its own new head.",
            "Add `self.ahead()` at the left of the body. If not growing, pop the tail.",
        ],
    },
    why="Each snake makes its own deque, so two share nothing. The head is stored once, in it.",
)

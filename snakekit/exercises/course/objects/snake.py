"""`Snake`, which owns the body and the direction."""

from collections import deque
from itertools import product
from random import Random
from typing import Any

from snakekit import DOWN, LEFT, RIGHT, UP, Board, Calls, Exercise, Mistakes
from snakekit.engine.directions import Direction
from snakekit.exercises.course.objects import Coordinate, Snake
from snakekit.exercises.course.objects.cases import HEIGHT, SQUARE, TWO, WIDTH, cells_of, places
from snakekit.exercises.course.snakes import WAYS, any_snake
from snakekit.language import recorded


def any_advance(rng: Random) -> Any:
    calls = Calls(places(any_snake(rng, WIDTH, HEIGHT, most=6)), rng.choice(WAYS))
    for _ in range(rng.randint(1, 3)):
        calls = calls.advance(rng.choice([False, True]))
    return calls.ahead()


def turn_the_snake_up(snake: Any) -> None:
    snake.direction = UP


def snake_state(snake: Any) -> dict[str, Any]:
    return {
        "body": cells_of(snake),
        "direction": snake.direction,
        # Translators: body and deque are names in code, so they stay in English.
        recorded("body is a deque"): isinstance(snake.body, deque),
    }


MISTAKES = Mistakes()


@MISTAKES.add
class SharesOneBody(Snake):
    """Making a second snake changed the first one's body. Each snake needs a deque of its own, made
    when that snake is made."""

    body: deque[Coordinate] = deque()

    def __init__(self, cells: list[Coordinate], direction: Direction) -> None:
        self.body.clear()
        self.body.extend(cells)
        self.direction = direction


@MISTAKES.add
class KeepsTheList(Snake):
    """`self.body` is not a deque. It must be one, made from the cells, because a snake needs
    `appendleft`."""

    def __init__(self, cells: Any, direction: Direction) -> None:
        self.body, self.direction = cells, direction


@MISTAKES.add
class KeepsItsTail(Snake):
    """Your snake gets longer on a step where `grow` is False. What should happen to the tail
    then?"""

    def advance(self, grow: bool) -> None:
        super().advance(True)


@MISTAKES.add
class StartsBackwards(Snake):
    """Your body is back to front. It must have the cells in the order that they are given, head
    first."""

    def __init__(self, cells: list[Coordinate], direction: Direction) -> None:
        super().__init__(cells[::-1], direction)


@MISTAKES.add
class AddsAtTheTail(Snake):
    """After `advance`, the new head is not at the front of the body. The head is at index 0, on the
    left."""

    def advance(self, grow: bool) -> None:
        self.body.append(self.ahead())
        if not grow:
            self.body.pop()


@MISTAKES.add
class NeverGrows(Snake):
    """Here `grow` is True, but your snake does not get longer. What should happen to the tail
    then?"""

    def advance(self, grow: bool) -> None:
        super().advance(False)


EXERCISE = Exercise(
    Snake,
    cases=lambda: [
        Calls(places(TWO), RIGHT),
        Calls(places([(2, 0)]), LEFT),
        *(Calls(places(TWO), way).ahead() for way in (RIGHT, UP, DOWN)),
        Calls(places(TWO), RIGHT).look_at(turn_the_snake_up).ahead(),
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
    mistakes=MISTAKES,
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
